// What Predict shows, and what it keeps back.
#include "tests/ui/driver.h"
#include "ui/panels/open_list_view.h"
#include "ui/widgets/banner.h"

#include <QListWidget>

using namespace pathlight;
using namespace pathlight::test;

class QuizTest : public QObject {
    Q_OBJECT

private slots:
    void nothingTellsTheNextCell() {
        Driver ui("...|.S.|..E");
        ui.press("Explain");
        ui.keys("P");
        ui.settle();
        const OpenListModel& list = ui.find<OpenListView>().list();
        QVERIFY(list.cellAt(0) == Point(0, 0) && list.cellAt(7) == Point(2, 2));
        ui.keys("Esc");
        ui.settle();
        QVERIFY(list.cellAt(0) == Point(2, 2));

        ui.click({2, 2}, Qt::ControlModifier);
        ui.settle();
        const auto& history = ui.find<QListWidget>("History of the cell");
        QCOMPARE(history.count(), 2); // opened, and expanded
        ui.keys("P");
        ui.settle();
        QCOMPARE(history.count(), 1);
    }

    void theAnswerIsAlwaysInSightWithItsNumbers() {
        std::string map;
        for (int y = 0; y < 90; ++y) {
            map += std::string(45, '.') +
                   (y == 45  ? 'S'
                    : y == 0 ? 'E'
                             : '.') +
                   std::string(45, '.') + '|';
        }
        map.pop_back();
        Driver ui(map);
        ui.choose("Algorithm", "Dijkstra");
        ui.session.changeView().showValues = false;
        ui.settle();
        for (const int step : {1, 900}) {
            ui.player.seek(step);
            ui.settle();
            ui.keys("P");
            for (int turn = 0; turn < 10; ++turn) {
                ui.settle();
                const Spot next = ui.player.activePane().run().openList(1).front().spot;
                const Viewport view = ui.canvas().viewport();
                QVERIFY(view.cell >= 40 && view.area.contains(view.centreOf(next)));
                QVERIFY(ui.session.scene(0).showValues);
                ui.click({int(next.x), int(next.y)});
            }
            VERIFY_CONTAINS(ui.window.banner().text(), "10 of 10");
            ui.keys("Esc");
            QVERIFY(!ui.session.view().camera && !ui.session.scene(0).showValues);
        }
    }

    void bothWaysItSaysWhoseTurnItIs() {
        Driver ui("S......|......E");
        ui.press("Bidirectional");
        ui.settle();
        ui.keys("P");
        for (int turn = 0; turn < 3; ++turn) {
            ui.settle();
            const bool back =
                ui.player.activePane().run().playhead()->next()->side() == Side::Backward;
            VERIFY_CONTAINS(ui.window.banner().text(), back ? "end's turn" : "start's turn");
            ui.click({3, 0});
        }
    }
};

PATHLIGHT_SUITE(QuizTest)
#include "quiz_test.moc"
