#include "tests/ui/driver.h"

#include "core/query/words.h"
#include "tests/support/textbook.h"
#include "ui/panels/open_list_view.h"
#include "ui/panels/pseudocode_view.h"
#include "ui/text/figures.h"

#include <QLabel>
#include <QListWidget>

using namespace pathlight;
using namespace pathlight::test;

class ExplainingTest : public QObject {
    Q_OBJECT

private slots:
    void theValuesShownAreThoseOfAPlainRun() {
        Driver ui("S..3....|.##3.#..|..#..#.E|........");
        ui.keys("Ctrl+E");
        Textbook textbook(ui.document.map(), {});
        const QAbstractItemModel& table = ui.find<OpenListView>().list();
        std::vector<QString> sentences;
        for (std::optional<Point> taken = textbook.step(); taken != Point{7, 2};
             taken = textbook.step()) {
            ui.keys(".");
            ui.moveMouse(ui.at(*taken));
            ui.settle();
            const auto values = [&](Point cell) {
                const double g = textbook.nodes().at(cell).g;
                QStringList texts;
                std::ranges::transform(words::addingUp(g, textbook.h(cell)),
                                       std::back_inserter(texts), QString::fromStdString);
                return texts;
            };
            const QStringList own = values(*taken);
            sentences.push_back(ui.find<QLabel>("sentence").text());
            VERIFY_CONTAINS(sentences.back(), QString("Took %1, with f %4 (g %2 + h %3)")
                                                  .arg(cellText(*taken), own[0], own[1], own[2]));
            VERIFY_CONTAINS(ui.find<QLabel>("status").text(),
                            QString("expanded · g %1 · h %2 · f %3").arg(own[0], own[1], own[2]));
            const std::vector<Point> open = textbook.openList();
            QCOMPARE(table.rowCount(), int(open.size()));
            for (int row = 0; row < table.rowCount(); ++row) {
                const auto shown = [&](int column) { return table.index(row, column).data(); };
                const double g = textbook.nodes().at(open[row]).g;
                QCOMPARE(shown(0).toString(), cellText(open[row]));
                // Equal keys look equal, and each row adds up.
                QCOMPARE(shown(3).toString(), amountText(g + textbook.h(open[row])));
                QVERIFY(std::abs(shown(1).toDouble() + shown(2).toDouble() - shown(3).toDouble()) <
                        0.0061);
                QVERIFY(std::abs(shown(1).toDouble() - g) < 0.00501);
            }
        }
        for (sentences.pop_back(); !sentences.empty(); sentences.pop_back()) {
            ui.keys(",");
            ui.settle();
            QCOMPARE(ui.find<QLabel>("sentence").text(), sentences.back());
        }
    }

    void everyLineOfEveryAlgorithmIsExplained() {
        for (const Algorithm& algorithm : catalog()) {
            Driver ui(algorithm.visitsStations     ? "S..*|*#..|..*E"
                      : algorithm.needs.evenGround ? "S...|.#..|...E"
                                                   : "S...|.#3.|...E");
            ui.keys("Ctrl+E");
            ui.menu("Step by line");
            ui.document.setPanes(
                {{.algorithm = algorithm.name, .bidirectional = true, .maxCost = 6}});
            for (ui.settle(); !ui.player.activePane().run().result(); ui.settle()) {
                ui.keys(".");
                ui.settle();
                const QString sentence = ui.find<QLabel>("sentence").text();
                QVERIFY2(sentence.endsWith('.') && !sentence.contains('%'), qPrintable(sentence));
                QVERIFY2(!ui.find<PseudocodeView>().litLine().isEmpty(), qPrintable(sentence));
            }
        }
    }

    void stepsByLineByLayerAndToACell() {
        Driver ui(".....|..S..|....E");
        ui.document.setPanes({{.algorithm = "dijkstra", .moves = Moves::Straight}});
        ui.keys("Ctrl+E");
        ui.choose("Step by", "Line");
        ui.settle();
        ui.keys(". .");
        ui.settle();
        QCOMPARE(ui.find<QLabel>("sentence").text(), "Opened (2,0) from (2,1), with g 1.");
        QCOMPARE(ui.find<PseudocodeView>().litLine(), "open it with g, parent = current");
        ui.menu("Step by f-layer or iteration");
        ui.keys("Home . .");
        QCOMPARE(ui.player.step(), 5);
        ui.keys("J");
        ui.click({0, 1});
        ui.settle();
        VERIFY_CONTAINS(ui.find<QLabel>("sentence").text(), "Took (0,1)");
        QCOMPARE(ui.document.undoStack().count(), 0);
    }

    void greedySearchShowsNoF() {
        Driver ui("S..E");
        ui.choose("Algorithm", "Greedy best-first");
        ui.keys("End");
        ui.moveMouse(ui.at({1, 0}));
        ui.settle();
        QCOMPARE(ui.find<QLabel>("status").text(), "(1,0) · weight 1 · expanded · g 1 · h 2");
    }

    void theOpenListAndTheGridPointAtEachOther() {
        Driver ui("...|.S.|..E");
        ui.keys("Ctrl+E .");
        ui.moveMouse(ui.at({0, 1}));
        ui.settle();
        auto& list = ui.find<OpenListView>();
        QCOMPARE(list.selectionModel()->selectedRows().value(0).data().toString(), "(0,1)");
        Driver::clickRow(list, 0);
        QVERIFY(ui.session.view().hovered == (Point{2, 2}));
    }

    void aCellsHistoryLinksToItsSteps() {
        Driver ui("S...E");
        ui.click({2, 0}, Qt::ControlModifier);
        ui.settle();
        auto& history = ui.find<QListWidget>("History of the cell");
        QCOMPARE(history.count(), 2);
        QCOMPARE(history.item(0)->text(), "Step 2: opened");
        Driver::clickRow(history, 1);
        QCOMPARE(ui.player.step(), 3);
    }

    void namesTheSettingThatMissesTheShortest() {
        Driver ui("S...|.#..|...E");
        ui.press("Don't cross corners");
        ui.choose("Heuristic", "Manhattan");
        ui.keys("Ctrl+E End");
        ui.settle();
        VERIFY_CONTAINS(ui.find<QLabel>("sentence").text(),
                        "costs 3.83. The cause is the heuristic: Manhattan");
        const QImage without = ui.picture();
        ui.menu("Where the heuristic overestimates");
        QTRY_VERIFY(ui.player.activePane().field());
        QVERIFY(ui.picture() != without);
        ui.moveMouse(ui.at({2, 1}));
        ui.settle();
        VERIFY_CONTAINS(ui.find<QLabel>("status").text(), "h is 0.59 too high");
    }
};

PATHLIGHT_SUITE(ExplainingTest)
#include "explaining_test.moc"
