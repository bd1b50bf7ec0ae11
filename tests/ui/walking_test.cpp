#include "tests/ui/driver.h"

#include "core/io/formats.h"
#include "ui/panels/open_list_view.h"
#include "ui/panels/pseudocode_view.h"

#include <QLabel>
#include <QSlider>

using namespace pathlight;
using namespace pathlight::test;

namespace {

constexpr const char* hall = "............|S..........E|............|............";

const RunView& runOf(const Driver& ui, std::size_t pane = 0) {
    return ui.player.pane(pane).run();
}

const std::vector<Change>& changesOf(const Driver& ui) {
    return ui.document.map().markers.changes;
}

void walkTo(Driver& ui, int move) {
    ui.settle();
    ui.menu("Step by move");
    ui.keys("Home");
    for (int press = 0; press <= move && ui.player.move() < move; ++press) {
        ui.keys(".");
        ui.settle();
    }
    QCOMPARE(ui.player.move(), move);
}

} // namespace

class WalkingTest : public QObject {
    Q_OBJECT

private slots:
    void anEditInMidWalkIsAChangeAtThatMove() {
        Driver ui(hall);
        ui.choose("Algorithm", "D* Lite");
        ui.settle();
        QCOMPARE(ui.find<QLabel>("edits").text(), "Edits: the map itself");
        ui.click({0, 3});
        QVERIFY(ui.document.map().grid.at({0, 3}) == wall && changesOf(ui).empty());

        walkTo(ui, 3);
        QCOMPARE(ui.find<QLabel>("edits").text(), "Edits: at this move");
        ui.drag({{5, 0}, {5, 2}});
        ui.click({3, 1}); // the walker is there
        ui.settle();
        QVERIFY(changesOf(ui) == (std::vector<Change>{{3, {5, 0}}, {3, {5, 1}}, {3, {5, 2}}}));
        QCOMPARE(ui.document.undoStack().undoText(), "Paint walls at move 3");
        QCOMPARE(ui.player.move(), 3);
        QCOMPARE(runOf(ui).grid()->at({5, 1}), wall);
        VERIFY_CONTAINS(ui.resultLine(), "1 replan");

        ui.keys(",");
        ui.settle();
        QCOMPARE(runOf(ui).grid()->at({5, 1}), 1);
        ui.keys(". . Ctrl+Z");
        ui.settle();
        QVERIFY(changesOf(ui).empty() && ui.player.move() == 4);
        ui.keys("Ctrl+Shift+Z");
        ui.settle();
        QVERIFY(changesOf(ui).size() == 3 && ui.player.move() == 4);

        const QString path = ui.files.path("walk.pathlight");
        ui.answerWithFile(path);
        ui.keys("Ctrl+S");
        QVERIFY(readMap(path) == ui.document.project());
    }

    void playbackGoesOnWithoutGoingBack() {
        Driver ui(hall);
        ui.menu("D* Lite  /  Repeated A*");
        ui.settle();
        ui.player.setSpeed(25);
        std::int64_t reached = 0;
        const QObject scope;
        connect(&ui.player, &Player::frame, &scope, [&] {
            const std::int64_t moves = runOf(ui).journey()->moves();
            if (reached == 0 && moves > 0) {
                ui.player.hold(true); // until the stroke begins, however slow the machine
            }
            QVERIFY(moves >= std::exchange(reached, moves));
            QVERIFY(runOf(ui, 1).result() || runOf(ui).result() ||
                    runOf(ui, 1).journey()->moves() == moves);
        });
        ui.keys("Space");
        QTRY_VERIFY(reached > 0);
        ui.drag({{10, 0}, {10, 2}});
        QVERIFY(ui.player.isPlaying() && changesOf(ui).size() == 3);
        QTRY_VERIFY(!ui.player.isPlaying());
        ui.settle();
        for (const std::size_t pane : {0, 1}) {
            QVERIFY(std::ranges::count(runOf(ui, pane).result()->path, Point{10, 3}) == 1);
        }
    }

    void aWalkerThatIsShutInCanBeLetOut() {
        Driver ui("S....E");
        ui.choose("Algorithm", "LRTA*");
        walkTo(ui, 1);
        ui.click({3, 0});
        VERIFY_CONTAINS(ui.resultLine(), "No path");
        ui.click({3, 0}, {}, Qt::RightButton);
        ui.settle();
        QVERIFY(changesOf(ui).empty() && ui.player.move() == 1 && ui.player.lastMove() == 5);
    }

    void oneThatWasShutInFirstCanBeLetOutBesideAnother() {
        Driver ui("S.......#E");
        ui.document.setPanes(
            {{.algorithm = "dstar-lite", .sight = 5}, {.algorithm = "dstar-lite", .sight = 1}});
        ui.keys("End");
        VERIFY_CONTAINS(ui.resultLine(0), "No path");
        QVERIFY(runOf(ui, 0).lastMove() == 3 && runOf(ui, 1).lastMove() == 7);
        ui.click({8, 0}, {}, Qt::RightButton);
        ui.settle();
        ui.keys("End");
        QVERIFY(changesOf(ui).size() == 1 && changesOf(ui).front().moves == 3);
        VERIFY_CONTAINS(ui.resultLine(0), "Arrived");
        VERIFY_CONTAINS(ui.resultLine(1), "Arrived");
    }

    void noEditIsLostToAnAlgorithmThatDoesNotWalk() {
        Driver ui(hall);
        ui.choose("Algorithm", "Repeated A*");
        walkTo(ui, 2);
        ui.drag({{5, 0}, {5, 2}});
        ui.choose("Algorithm", "Dijkstra");
        ui.keys("End");
        ui.settle();
        QVERIFY(std::ranges::count(runOf(ui).result()->path, Point{5, 3}) == 1);
        ui.click({5, 1}, {}, Qt::RightButton);
        ui.click({8, 0});
        ui.settle();
        QVERIFY(runOf(ui).grid()->at({5, 1}) == 1 && runOf(ui).grid()->at({8, 0}) == wall);
        QCOMPARE(changesOf(ui).size(), 2U);

        ui.menu("Make the changes part of the map");
        QCOMPARE(ui.text(), ".....#..#...|S..........E|.....#......|............");
        ui.keys("Ctrl+Z");
        ui.menu("Remove all changes");
        QVERIFY(changesOf(ui).empty() && ui.document.map().grid.at({5, 0}) == 1);
    }

    void fogVeilsWhatHasNotBeenSeen() {
        Driver ui(hall);
        ui.choose("Algorithm", "D* Lite");
        const QImage clear = ui.picture();
        ui.type("Sight", "1");
        QCOMPARE(ui.document.panes()[0].sight, 1);
        const auto isVeiled = [&](Point cell) {
            return ui.picture().pixel(ui.at(cell)) != clear.pixel(ui.at(cell));
        };
        QVERIFY(!isVeiled({1, 2}) && isVeiled({2, 2}) && isVeiled({1, 3}));
        ui.moveMouse(ui.at({2, 2}));
        ui.settle();
        VERIFY_CONTAINS(ui.find<QLabel>("status").text(), "not seen");
    }

    void explainListsBothPartsOfEachKey() {
        Driver ui("S..E");
        ui.choose("Algorithm", "D* Lite");
        ui.settle();
        ui.keys("Ctrl+E . .");
        ui.settle();
        const QAbstractItemModel& table = ui.find<OpenListView>().list();
        QStringList row;
        for (int column = 0; column < table.columnCount(); ++column) {
            row << table.headerData(column, Qt::Horizontal).toString() + ' ' +
                       table.index(0, column).data().toString();
        }
        QCOMPARE(row.join(", "), "Cell (2,0), g ∞, rhs 1, k1 3, k2 1");
        QCOMPARE(ui.find<PseudocodeView>().litLine(), "else if g > rhs: g = rhs");
        ui.find<QSlider>("Timeline").setValue(2);
        ui.settle();
        VERIFY_CONTAINS(ui.find<QLabel>("sentence").text(), "Moved to (2,0)");
    }
};

PATHLIGHT_SUITE(WalkingTest)
#include "walking_test.moc"
