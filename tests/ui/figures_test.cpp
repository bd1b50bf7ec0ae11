// The export dialog: what its preview shows is what is written.
#include "tests/support/figures.h"
#include "tests/ui/driver.h"
#include "ui/export/preview.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>

using namespace pathlight;
using namespace pathlight::test;

class FiguresTest : public QObject {
    Q_OBJECT

    static constexpr const char* map = "S...#.......|..3.#.......|...........E";

    static QImage preview(Driver& ui) {
        const Preview& shown = ui.find<Preview>();
        return QTest::qWaitFor([&] { return !shown.picture().isNull(); }, 60'000)
                   ? shown.picture().convertToFormat(QImage::Format_ARGB32)
                   : QImage();
    }

    static void exportTo(Driver& ui, const QString& name, const std::function<void()>& choose) {
        ui.onDialog([&](QDialog& dialog) {
            choose();
            ui.answerWithFile(ui.files.path(name));
            ui.press("Export");
            dialog.reject();
        });
        ui.keys("Ctrl+Shift+E");
    }

private slots:
    void eachChoiceShowsInThePreviewAndInTheFile() {
        Driver ui(map);
        ui.keys("End");
        ui.settle();
        QList<QImage> seen;
        exportTo(ui, "a", [&] {
            const auto look = [&] {
                const QImage picture = preview(ui);
                QVERIFY2(!picture.isNull() && !seen.contains(picture),
                         QByteArray::number(seen.size()));
                seen << picture;
            };
            look();
            for (const char* box : {"Caption", "Legend", "Numbers", "Rulers", "Search tree"}) {
                ui.press(box);
                look();
            }
            for (const auto& [box, item] : {std::pair{"Overlay", "Cost contours"},
                                            {"Background", "White"},
                                            {"Background", "Clear"},
                                            {"Theme", "Dark"}}) {
                ui.choose(box, item);
                look();
            }
            ui.choose("Part", "A rectangle of cells");
            for (const auto& [box, number] : {std::pair{"Columns from", "1"},
                                              {"Columns to", "8"},
                                              {"Rows to", "1"},
                                              {"Step", "3"},
                                              {"Width", "400"}}) {
                ui.type(box, number);
                look();
            }
        });
        QCOMPARE(QImage(ui.files.path("a.png")), seen.back());
        QVERIFY(seen.back().width() <= 400);
    }

    void zoomedInItOffersWhatIsInView() {
        Driver ui;
        ui.session.changeView().camera = {{30, 18}, 150};
        ui.settle();
        exportTo(ui, "a", [&] { ui.choose("Format", "SVG drawing"); });
        const QStringList numbers = textsOfSvg(ui.files.read("a.svg"));
        const QRect cells = ui.canvas().viewport().visibleCells(ui.document.map().grid);
        QVERIFY(numbers.contains(QString::number(cells.left())));
        QVERIFY(!numbers.contains(QString::number(cells.left() - 1)));
        QVERIFY(numbers.contains(QString::number(cells.top())));
        QVERIFY(!numbers.contains(QString::number(cells.top() - 1)));
    }

    void slidesHaveAPageForEachStep() {
        Driver ui(map);
        exportTo(ui, "slides", [&] {
            ui.choose("Format", "PDF slides, one a step");
            ui.type("Steps from", "2");
            ui.type("Steps to", "6");
        });
        exportTo(ui, "figure", [&] { ui.choose("Format", "PDF figure"); });
        const QStringList figure = pageSizesOfPdf(ui.files.read("figure.pdf"));
        QCOMPARE(figure.size(), 1);
        QCOMPARE(pageSizesOfPdf(ui.files.read("slides.pdf")), QStringList(5, figure[0]));
    }

    void saysWhatCannotBeExported() {
        Driver ui;
        ui.onDialog([&](QDialog& dialog) {
            const auto expect = [&](const char* cause) {
                VERIFY_CONTAINS(ui.find<QLabel>("note").text(), cause);
                QVERIFY(!ui.find<QPushButton>("Export").isEnabled());
            };
            ui.choose("Format", "GIF animation");
            ui.choose("Background", "Clear");
            expect("cannot be clear");
            ui.choose("Format", "PDF slides, one a step");
            QVERIFY(ui.find<QPushButton>("Export").isEnabled());
            ui.type("Steps to", "210");
            expect("the limit is 200");
            dialog.reject();
        });
        ui.keys("Ctrl+Shift+E");
    }
};

PATHLIGHT_SUITE(FiguresTest)
#include "figures_test.moc"
