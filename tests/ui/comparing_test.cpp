#include "tests/ui/driver.h"

#include "core/search/solver.h"
#include "ui/panels/plot.h"
#include "ui/panels/table_panel.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableView>

using namespace pathlight;
using namespace pathlight::test;

class ComparingTest : public QObject {
    Q_OBJECT

private slots:
    void panesShareTheMapTheClockAndTheView() {
        Driver ui("S....|.....|....E");
        ui.press("Compare");
        ui.choose("Algorithm", "Breadth-first");
        QCOMPARE(ui.document.panes()[0].algorithm, "astar");
        QCOMPARE(ui.document.panes()[1].algorithm, "bfs");
        ui.keys(". . . Ctrl++");
        VERIFY_CONTAINS(ui.resultLine(0), "3 expanded");
        VERIFY_CONTAINS(ui.resultLine(1), "3 expanded");
        QCOMPARE(ui.canvas(1).viewport().cell, ui.canvas(0).viewport().cell);
        ui.keys("End");
        for (const int y : {0, 1, 2}) {
            ui.keys("F6");
            ui.click({2, y}, {}, Qt::LeftButton, y % 2);
        }
        VERIFY_CONTAINS(ui.resultLine(0), "No path");
        VERIFY_CONTAINS(ui.resultLine(1), "No path");
        ui.keys("Ctrl+T Ctrl+T Ctrl+T");
        QCOMPARE(ui.player.paneCount(), maxPanes);
        ui.settle();
        ui.press("Close pane 1");
        QCOMPARE(ui.document.panes()[0].algorithm, "bfs");
    }

    void theDifferenceShowsWhatOnlyOneRunExpanded() {
        Driver ui("S...E|.....|.....");
        ui.menu("Dijkstra  /  A*");
        ui.keys("D End");
        const QImage picture = ui.picture();
        QVERIFY(!ui.canvas(1).isVisible());
        QCOMPARE(picture.pixelColor(ui.at({1, 2})), ui.session.theme().sides[0].far);
        QCOMPARE(picture.pixelColor(ui.at({1, 0}) + QPoint(0, 30)),
                 ui.session.theme().bothColour());
        QCOMPARE(picture.pixelColor(ui.at({4, 2})), ui.session.theme().floor);
    }

    void theTableSortsAndShowsARun() {
        Driver ui;
        ui.keys("Ctrl+B");
        auto& table = ui.find<QTableView>("Comparison");
        const QAbstractItemModel& rows = *table.model();
        QTRY_VERIFY_WITH_TIMEOUT(rows.rowCount() > 0 && !ui.find<TablePanel>().isBusy(), 30'000);
        const int count = rows.rowCount();
        const qsizetype refused = ui.find<QLabel>("Notes on the table").text().count("Left out");
        // Four run both ways too, and A* with landmarks.
        QCOMPARE(count + refused, std::ssize(contenders({}, {})) + 5);
        VERIFY_CONTAINS(rows.index(count - 1, 0).data().toString(), "IDA*");
        QHeaderView& header = *table.horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionViewportPosition(4) + 20, 8});
        for (int row = 1; row < rows.rowCount(); ++row) {
            QVERIFY(rows.index(row - 1, 4).data(Qt::UserRole).toDouble() <=
                    rows.index(row, 4).data(Qt::UserRole).toDouble());
        }
        Driver::clickRow(table, 0);
        VERIFY_CONTAINS(ui.resultLine(), " " + rows.index(0, 4).data().toString() + " expanded");
        QCOMPARE(ui.player.activePane().title(), rows.index(0, 0).data().toString());

        ui.answerWithFile(ui.files.path("table"));
        ui.press("Save as CSV");
        QCOMPARE(ui.files.read("table.csv").count('\n'), count + 1);
        ui.click({1, 1});
        QCOMPARE(rows.rowCount(), 0); // they were about another map
    }

    void theTableRunsRandomQueriesAndCanBeCancelled() {
        Driver ui("S..#....|.#.#.5#.|.#...5.E");
        ui.keys("Ctrl+B");
        ui.choose("What to compare on", "Over random queries");
        const QAbstractItemModel& rows = *ui.find<QTableView>("Comparison").model();
        QTRY_VERIFY_WITH_TIMEOUT(rows.rowCount() > 14 && !ui.find<TablePanel>().isBusy(), 30'000);
        for (int row = 0; row < rows.rowCount(); ++row) {
            QCOMPARE(rows.index(row, 1).data().toString(), "0 of 200"); // promises broken
        }
        QCOMPARE(rows.index(0, 2).data().toString(), "0"); // the mean gap
        ui.document.load({blankMap(600, 600), {}}, "Large");
        ui.type("Number of queries", "100000");
        QTRY_VERIFY(ui.find<TablePanel>().isBusy());
        ui.press("Cancel");
        QTRY_VERIFY(!ui.find<TablePanel>().isBusy());
        QCOMPARE(rows.rowCount(), 0);
    }

    void theTableShowsEveryRowAndHeadingOnALaptop() {
        Driver ui("S..#....|.#.#.5#.|.#...5.E");
        ui.window.resize(1280, 700);
        ui.keys("Ctrl+E Ctrl+B");
        const auto& table = ui.find<QTableView>("Comparison");
        const QHeaderView& header = *table.horizontalHeader();
        for (const char* mode : {"Between the markers", "Over random queries"}) {
            ui.choose("What to compare on", mode);
            QTRY_VERIFY(table.model()->rowCount() > 0 && !ui.find<TablePanel>().isBusy());
            QTRY_COMPARE(header.length(), table.viewport()->width());
            QVERIFY(table.verticalHeader()->length() <= table.viewport()->height());
            for (int column = 0; column < header.count(); ++column) {
                const QString heading =
                    table.model()->headerData(column, Qt::Horizontal).toString();
                const int needed = header.fontMetrics().size(0, heading).width() + 8;
                QVERIFY(header.isSectionHidden(column) ? column > 7
                                                       : header.sectionSize(column) >= needed);
            }
        }
    }

    void thePlotScrubs() {
        Driver ui;
        ui.keys("Ctrl+L");
        auto& plot = ui.find<Plot>();
        QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.chart(0).center().toPoint());
        QVERIFY(std::abs(ui.player.step() - ui.player.lastStep() / 2) <= 1);
    }
};

PATHLIGHT_SUITE(ComparingTest)
#include "comparing_test.moc"
