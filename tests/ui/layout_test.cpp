// Where the panes go, their rulers, and the cells that texts name.
#include "tests/ui/driver.h"
#include "ui/paint/rulers.h"
#include "ui/panels/open_list_view.h"
#include "ui/widgets/cell_label.h"

#include <QApplication>
#include <QListWidget>

using namespace pathlight;
using namespace pathlight::test;

class LayoutTest : public QObject {
    Q_OBJECT

    static QRect mapOnScreen(Driver& ui, std::size_t pane = 0) {
        const Grid& grid = ui.document.map().grid;
        const QRectF map =
            ui.canvas(pane).viewport().rectOf(QRect(0, 0, grid.width(), grid.height()));
        return map.translated(ui.canvas(pane).mapTo(&ui.window.panes(), QPoint())).toRect();
    }

    static std::vector<Point> lit(Driver& ui) {
        ui.settle();
        std::vector<Point> cells;
        for (const auto& [text, named] : ui.session.view().named) {
            cells.insert(cells.end(), named.begin(), named.end());
        }
        return cells;
    }

    static void pointAt(QWidget& widget, QPointF position) {
        QMouseEvent move(QEvent::MouseMove, position, widget.mapToGlobal(position), Qt::NoButton,
                         {}, {});
        QApplication::sendEvent(&widget, &move);
    }

private slots:
    void anyNumberOfPanesFitsAnyRoom() {
        for (const QSize room : {QSize(400, 420), QSize(840, 600), QSize(1900, 1000)}) {
            for (const QSize map :
                 {QSize(36, 22), QSize(1024, 1024), QSize(9, 70), QSize(4096, 1)}) {
                for (std::size_t count = 1; count <= maxPanes; ++count) {
                    const Contents contents{.paneCount = count,
                                            .cells = {{}, map},
                                            .legend = {{Symbol::Wall, "Wall"}},
                                            .textWidth = 400};
                    const QRect all({}, room);
                    const Arrangement places = contents.fitted(all, contents.columnsFor(room));
                    QRegion taken = places.legend;
                    for (const Arrangement::Pane& pane : places.panes) {
                        QVERIFY(all.contains(pane.whole) && !taken.intersects(pane.whole));
                        taken += pane.whole;
                        QVERIFY(pane.whole.contains(pane.title | pane.frame | pane.result));
                        QVERIFY(std::abs(pane.map.width() - map.width() * places.cell) < 1);
                        QVERIFY(std::abs(pane.map.height() - map.height() * places.cell) < 1);
                        QVERIFY(pane.map.top() - pane.title.bottom() < 24);
                        QVERIFY(pane.result.top() - pane.map.bottom() < 12);
                    }
                    QVERIFY(places.legend.top() - places.panes.back().result.bottom() < 8);
                    const QRect group = taken.boundingRect();
                    QVERIFY(std::abs(group.top() - (all.bottom() - group.bottom())) <= 1);
                }
            }
        }
    }

    void theShapeOfTheMapChoosesTheColumns() {
        for (const auto& [map, columns] :
             {std::pair{QSize(90, 6), 1}, {QSize(36, 22), 2}, {QSize(10, 50), 4}}) {
            QCOMPARE((Contents{.paneCount = 4, .cells = {{}, map}}.columnsFor({1500, 900})),
                     columns);
        }
    }

    void nothingMovesWhileARunPlays() {
        Driver ui;
        ui.keys("Ctrl+T Ctrl+T Ctrl+T Ctrl+E");
        for (const char* mode : {"Home", "F5"}) {
            ui.keys(mode);
            ui.settle();
            const QRect before = mapOnScreen(ui, 3);
            for (const char* key : {".", ".", "End", "Home"}) {
                ui.keys(key);
                ui.settle();
                QCOMPARE(mapOnScreen(ui, 3), before);
            }
        }
    }

    void zoomedInTheMapTakesAllTheRoomAndZoomingOutFitsItAgain() {
        Driver ui;
        ui.document.load({blankMap(10, 40), {}}, "Tall");
        ui.settle();
        const QRect fitted = mapOnScreen(ui);
        QVERIFY(ui.canvas().width() < ui.window.panes().width() / 4);
        ui.keys("Ctrl+=");
        QVERIFY(ui.canvas().width() > ui.window.panes().width() - 20);
        ui.keys("Ctrl+- Ctrl+- Ctrl+-");
        QCOMPARE(mapOnScreen(ui), fitted);
    }

    void aClickOnARulerEditsNothing() {
        Driver ui;
        ui.session.changeView().camera = {{18, 11}, 90};
        ui.settle();
        const QString before = ui.text();
        QTest::mouseClick(&ui.canvas(), Qt::LeftButton, {}, {4, 4});
        QCOMPARE(ui.text(), before);
    }

    void theRulersNumbersAreRoundAndNeverTouch() {
        for (int cellsInView = 4; cellsInView < 9000; cellsInView += cellsInView / 4) {
            const double cell = 600.0 / cellsInView;
            const int interval = rulerInterval(cell, 26);
            QVERIFY(QString::number(interval).contains(QRegularExpression("^[125]0*$")));
            QVERIFY(interval * cell > 32 && interval * cell < 170);
        }
    }

    void theRulersMarkThePointedColumnAndRow() {
        Driver ui;
        const auto marks = [&] {
            ui.settle();
            const QImage picture = ui.canvas().grab().toImage();
            const QPoint corner = ui.canvas().viewport().origin.toPoint();
            const QPoint cell = ui.at({7, 5});
            const auto hasAccent = [&](const QRect& area) {
                const QImage part = picture.copy(area).convertToFormat(QImage::Format_RGB32);
                return std::ranges::count(std::span(reinterpret_cast<const QRgb*>(part.constBits()),
                                                    part.width() * part.height()),
                                          ui.session.theme().accent.rgb()) > 0;
            };
            return int(hasAccent({cell.x() - 6, 0, 12, corner.y()})) +
                   int(hasAccent({0, cell.y() - 6, corner.x(), 12}));
        };
        ui.moveMouse(ui.at({20, 15}));
        QCOMPARE(marks(), 0);
        ui.moveMouse(ui.at({7, 5}));
        QCOMPARE(marks(), 2);
    }

    void theCellsOfTheSentenceAreLitWhileItShows() {
        Driver ui("....|S..E");
        ui.keys(". .");
        QVERIFY(lit(ui).empty());
        ui.keys("Ctrl+E");
        QVERIFY((lit(ui) == std::vector<Point>{{1, 1}}));
        const QImage withLight = ui.picture();
        ui.session.changeView().named.clear();
        QVERIFY(ui.picture() != withLight);
        ui.keys("Ctrl+E");
        QVERIFY(lit(ui).empty());
        ui.keys("F5 .");
        QVERIFY((lit(ui) == std::vector<Point>{{2, 1}}));
    }

    void pointingAtANameSinglesOutItsCell() {
        Driver ui;
        ui.session.changeView().camera = {{3, 3}, 90};
        ui.window.banner().say("From (1,2) to (30,20), and not (99,99).");
        ui.settle();
        CellLabel& label = ui.window.banner().label();
        const std::vector<QRectF> names = label.namePlaces();
        const ViewState& view = ui.session.view();
        pointAt(label, names[1].center());
        QVERIFY(view.singledOut && view.hovered == (Point{30, 20}));
        QTest::mouseClick(&label, Qt::LeftButton, {}, names[1].center().toPoint());
        QVERIFY(ui.canvas().rect().contains(ui.at({30, 20})));
        pointAt(label, names[2].center());
        QVERIFY(!view.singledOut && !view.hovered);
        ui.window.banner().dismiss();
        QVERIFY(lit(ui).empty());
    }

    void aReplyInPredictLightsItsCells() {
        Driver ui("....|S..E");
        ui.keys("P");
        ui.settle();
        ui.click({0, 0});
        QCOMPARE(std::ranges::count(lit(ui), Point{1, 1}), 1);
    }

    void pointingAtARowSinglesOutItsCell() {
        Driver ui("....|S..E");
        ui.keys("Ctrl+E .");
        ui.settle();
        const ViewState& view = ui.session.view();
        auto& open = ui.find<OpenListView>();
        pointAt(*open.viewport(), open.visualRect(open.model()->index(1, 0)).center());
        QVERIFY(view.singledOut && view.hovered == open.list().cellAt(1));
        ui.moveMouse(ui.at({3, 0}));
        QVERIFY(!view.singledOut);
        ui.click({2, 1}, Qt::ControlModifier);
        ui.settle();
        auto& history = ui.find<QListWidget>("History of the cell");
        pointAt(*history.viewport(), history.visualItemRect(history.item(0)).center());
        QVERIFY(view.singledOut && view.hovered == (Point{2, 1}));
    }
};

PATHLIGHT_SUITE(LayoutTest)
#include "layout_test.moc"
