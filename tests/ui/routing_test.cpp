// Routes in the window: maps with no end, and the maximum cost.
#include "tests/ui/driver.h"

using namespace pathlight;
using namespace pathlight::test;

class RoutingTest : public QObject {
    Q_OBJECT

private slots:
    void aMapWithStationsOpensWithoutAnEnd() {
        Driver ui("*.S...*");
        QCOMPARE(ui.text(), "*.S...*");
        ui.keys("End");
        QVERIFY(ui.resultLine().contains("cost 8 · 2 of 2 stations"));
        ui.document.setPanes({{.algorithm = "round-trip"}});
        ui.keys("End");
        QVERIFY(ui.resultLine().contains("cost 12 · 2 of 2 stations"));
    }

    void theEndMayGoWhileThereIsAStation() {
        Driver ui("S.*.E..");
        ui.keys("X");
        ui.click({4, 0});
        QCOMPARE(ui.text(), "S.*....");
        ui.click({2, 0});
        QCOMPARE(ui.text(), "S.....E");
        ui.click({6, 0});
        QCOMPARE(ui.text(), "S.....E");
        ui.keys("Ctrl+Z");
        QCOMPARE(ui.text(), "S.*....");
        ui.menu("Remove all stations");
        QCOMPARE(ui.text(), "S.....E");
    }

    void theCostShownFitsAsTheMaximum() {
        Driver ui("S.*|..E"); // 2.41421
        ui.document.setPanes({{.algorithm = "most-stops"}});
        const auto lineWith = [&](const QString& maximum) {
            ui.type("Maximum cost", maximum);
            ui.player.seekEnd();
            return ui.resultLine();
        };
        QVERIFY(lineWith("2.4").contains("the end costs 2.41, above the maximum of 2.4 "));
        QVERIFY(lineWith("2.41").contains("cost 2.41 · 0 of 1 station"));
        QVERIFY(lineWith("2.412").contains("the end costs 2.414214, above the maximum of 2.412"));
    }
};

PATHLIGHT_SUITE(RoutingTest)
#include "routing_test.moc"
