// The searches that prepare a map first, as the window shows them.
#include "core/map/kinds.h"
#include "core/search/legend.h"
#include "tests/ui/driver.h"
#include "ui/paint/cell_summary.h"
#include "ui/panels/pseudocode_view.h"
#include "ui/widgets/formula_box.h"
#include "ui/widgets/number_box.h"

#include <QDialog>
#include <QLabel>
#include <QTabWidget>

#include <algorithm>

using namespace pathlight;
using namespace pathlight::test;

namespace {

constexpr const char* room = "S..#....|...#..#.|......#E";

// Each has four corners.
Map pillars(int side) {
    Map map{Grid(side, side), {{{0, 0}}, {{side - 1, side - 2}}}};
    for (int y = 1; y < side - 2; y += 3) {
        for (int x = 1; x < side - 2; x += 3) {
            map.grid.set({x, y}, wall);
        }
    }
    return map;
}

bool lists(const RunView& run, Role role, int series = 0) {
    return std::ranges::any_of(legendOf(run), [&](const LegendEntry& entry) {
        return entry.role == role && entry.series == series;
    });
}

} // namespace

class PreparedTest : public QObject {
    Q_OBJECT

private slots:
    void noPseudocodeSetsTheSizeOfTheWindow() {
        Driver ui(room);
        ui.window.resize(1280, 640);
        ui.keys("Ctrl+E");
        ui.settle();
        const int height = ui.window.height();
        for (const Algorithm& algorithm : catalog()) {
            ui.document.setPanes({{.algorithm = algorithm.name}});
            ui.keys("End");
            ui.settle();
            const auto& code = ui.find<PseudocodeView>();
            QCOMPARE(ui.window.height(), height);
            QVERIFY2(code.litRow().isNull() ||
                         code.visibleRegion().contains(code.litRow().center()),
                     algorithm.title);
        }
    }

    void mixedWeightsCanBeLevelled() {
        Driver ui("S.3.|.#9E");
        Map map = ui.document.map();
        map.grid.setKinds({kindFor("swamp", 0, 9)});
        map.grid.writeKinds({2, 1}, std::array{KindId{1}});
        ui.document.edit(map, "Swamp");
        ui.keys("Ctrl+E");
        ui.document.setPanes({{.algorithm = "subgoal"}});
        QVERIFY(ui.resultLine().startsWith("Cannot search"));
        VERIFY_CONTAINS(ui.find<QLabel>("sentence").text(), "There was no search: subgoal needs");
        QCOMPARE(ui.find<PseudocodeView>().litLine(), "");
        ui.press("Level weights");
        QVERIFY(ui.resultLine().startsWith("Shortest"));
        QCOMPARE(ui.text(), "S...|.#.E");
        ui.keys("Ctrl+Z");
        QVERIFY(ui.document.map() == map);
    }

    void theMoveRuleCanBeSet() {
        Driver ui(room);
        ui.document.setPanes({{.algorithm = "hub-labels", .moves = Moves::Straight}});
        QVERIFY(ui.resultLine().startsWith("Cannot search"));
        ui.press("Use that rule");
        QVERIFY(ui.resultLine().startsWith("Shortest"));
    }

    void aLongRefusalIsShownWhole() {
        Driver ui("S.3.|.#9E");
        ui.document.setPanes({{.algorithm = "subgoal"}, {}, {}, {}});
        ui.settle();
        const auto& reason = ui.find<QLabel>("reason");
        QVERIFY(reason.text().endsWith("large patches"));
        QVERIFY(reason.height() >= reason.heightForWidth(reason.width()));
        ui.press("Level weights");
        ui.settle();
        QVERIFY(reason.isHidden());
    }

    void aDialogHearsEnterAndEscapeInANumber() {
        Driver ui("S.3E");
        for (const auto& [key, after] :
             {std::pair{Qt::Key_Escape, "S.3E"}, {Qt::Key_Return, "S.7E"}}) {
            ui.onDialog([&ui, pressed = key](QDialog& dialog) {
                auto& box = ui.find<NumberBox>();
                box.selectAll();
                QTest::keyClicks(&box, "7");
                QTest::keyClick(&box, pressed);
                if (dialog.isVisible()) {
                    dialog.reject();
                    QFAIL("The dialog stayed open.");
                }
            });
            ui.menu("Set all weights");
            QCOMPARE(ui.text(), after);
        }
    }

    void theLandmarksComeFirst() {
        Driver ui(room);
        ui.keys("Ctrl+E");
        ui.document.setPanes({{.heuristic = Heuristic::Landmarks}});
        ui.keys("Home");
        ui.settle();
        QCOMPARE(ui.find<PseudocodeView>().litLine(), "once a map: flood from landmarks");
    }

    void everyStepHasACaptionAndEverySignAKey() {
        for (const Map& map : {mapOf(room), pillars(30)}) {
            for (const char* name : {"subgoal", "hub-labels", "hpa", "visibility"}) {
                RunView run(
                    runToEnd({std::make_shared<SharedTerrain>(map.grid), map.markers, {name}}));
                bool hasHubs = false;
                for (std::int64_t step = 1; step <= run.lastStep(); ++step) {
                    run.seek(step);
                    QVERIFY2(!run.caption().verdict.empty() || !run.caption().figures.empty(),
                             name);
                    for (const Shape* shape : run.shapes()) {
                        const Role role = shape->role;
                        hasHubs = hasHubs || role == Role::Hub;
                        const bool needsKey = role == Role::Link || role == Role::Join ||
                                              role == Role::Hub || role == Role::Meeting;
                        QVERIFY2(!needsKey || lists(run, role, shape->series), name);
                    }
                }
                QCOMPARE(lists(run, Role::Hub), hasHubs);
                QCOMPARE(lists(run, Role::Open), !hasHubs);
            }
        }
    }

    void aFallbackIsToldAndHasTheKeysOfASearch() {
        const Map map = mapOf(room);
        for (const char* name : {"hub-labels", "visibility"}) {
            Run::Output output =
                runToEnd({std::make_shared<SharedTerrain>(map.grid), map.markers, {name}});
            const auto result = std::make_shared<Result>(*output.result);
            result->fallback = "A*";
            output.result = result;
            const RunView run(output);
            QVERIFY(lists(run, Role::Open) && !lists(run, Role::Hub));
            const Note note = run.narrator()->conclude({*result, nullptr, map.markers, false});
            QCOMPARE(note.caption.figures.back(), "by A*, with no room for labels");
        }
    }

    void aHubTellsItsCostsAndTheOpenListComesBack() {
        Driver ui("S#E|...");
        ui.keys("Ctrl+E");
        ui.document.setPanes({{.algorithm = "hub-labels"}});
        ui.keys("End");
        ui.click({0, 1}, Qt::ControlModifier);
        ui.settle();
        VERIFY_CONTAINS(cellSummary(ui.session.scene(0), {0, 1}), "hub, 1 from the start");
        ui.document.setPanes({{}});
        ui.settle();
        QCOMPARE(ui.find<QTabWidget>().currentIndex(), 0);
    }

    void anEmptyFormulaHasNothingToPointAt() {
        FormulaBox box;
        box.pointAt(0, Qt::red);
        QVERIFY(box.extraSelections().isEmpty());
    }
};

PATHLIGHT_SUITE(PreparedTest)
#include "prepared_test.moc"
