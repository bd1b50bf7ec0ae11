// Dragging landmarks, and the overlays that explain them.
#include "core/io/formats.h"
#include "tests/ui/driver.h"
#include "ui/paint/captions.h"
#include "ui/paint/cell_summary.h"

using namespace pathlight;
using namespace pathlight::test;

namespace {

using Points = std::vector<Point>;

constexpr const char* room = "......|.S.#..|...#E.|...#..";

// Gives the cells of the two landmarks that the pane then shows.
Points useLandmarks(Driver& ui) {
    ui.document.setPane(0, {.heuristic = Heuristic::Landmarks, .landmarks = 2});
    ui.settle();
    Points cells;
    for (const Spot spot : ui.player.activePane().run().shapes().at(0)->spots) {
        cells.push_back({int(spot.x), int(spot.y)});
    }
    return cells;
}

} // namespace

class PinningTest : public QObject {
    Q_OBJECT

private slots:
    void aDragPinsThemAllInOneStep() {
        Driver ui(room);
        const Points placed = useLandmarks(ui);
        const auto pins = [&] { return ui.document.map().markers.landmarks; };
        ui.click(placed.at(1));
        QVERIFY(pins().empty());
        ui.drag({placed.at(1), {2, 2}, {2, 0}});
        const Points pinned{placed.at(0), {2, 0}};
        QVERIFY(pins() == pinned);
        QCOMPARE(ui.text(), room);
        ui.keys("Ctrl+Z");
        QVERIFY(pins().empty());
        ui.keys("Ctrl+Shift+Z");
        QVERIFY(pins() == pinned);

        writeMap(ui.files.path("a.pathlight"), {ui.document.map(), {}});
        QVERIFY(readMap(ui.files.path("a.pathlight")).map.markers.landmarks == pinned);
        ui.settle();
        ui.press("Place automatically");
        QVERIFY(pins().empty());
    }

    void aWallMayCoverOneButNoneIsDroppedOnAWall() {
        Driver ui(room);
        ui.drag({useLandmarks(ui).at(0), {2, 0}, {3, 1}});
        QVERIFY(ui.document.map().markers.landmarks.at(0) == (Point{2, 0}));
        ui.settle();
        ui.drag({{2, 2}, {2, 0}});
        QVERIFY(!ui.document.map().grid.isOpen({2, 0}));
        ui.keys("End");
        QVERIFY(ui.resultLine().startsWith("No path"));
    }

    void aPaneWithoutLandmarksPaintsOnThem() {
        Driver ui(room);
        ui.drag({useLandmarks(ui).at(0), {0, 1}});
        ui.document.setPane(0, {});
        ui.settle();
        ui.click({0, 1});
        QVERIFY(!ui.document.map().grid.isOpen({0, 1}));
    }

    void theOverlaysHaveKeysAndWords() {
        Driver ui(room);
        const auto says = [&](const QString& key, const QString& ofTheCell) {
            QTRY_VERIFY(ui.player.activePane().field());
            const std::array scenes{ui.session.scene(0)};
            QVERIFY(std::ranges::count(legendFor(scenes), key, &LegendItem::text) == 1);
            VERIFY_CONTAINS(cellSummary(scenes[0], {2, 2}), ofTheCell);
        };
        ui.menu("How far h is from the truth");
        says("h is too low", "h is 4 too low");
        useLandmarks(ui);
        const QImage gaps = ui.picture();
        ui.menu("Which landmark gives h");
        says("h from the distance", "h from landmark");
        QVERIFY(ui.picture() != gaps);
    }
};

PATHLIGHT_SUITE(PinningTest)
#include "pinning_test.moc"
