// Landmarks that the user has pinned, the overlays that explain them, and their preparation.
#include "core/map/generate.h"
#include "core/map/paint.h"
#include "core/prepare/landmarks.h"
#include "core/search/estimates.h"
#include "core/search/run_view.h"
#include "core/study/field.h"
#include "tests/core/helpers.h"
#include "tests/support/every_search.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace pathlight;
using namespace pathlight::test;

namespace {

using Points = std::vector<Point>;

// They fall on walls, on each other and in any part of the map.
Map pinnedMap(Random& random, int side) {
    Map map = randomMap(random, side);
    for (int left = random.below(6); left > 0; --left) {
        map.markers.landmarks.push_back(
            {random.between(0, map.grid.width() - 1), random.between(0, map.grid.height() - 1)});
    }
    return map;
}

Options withLandmarks(int count, Moves moves = Moves::Diagonal) {
    return {.moves = moves, .heuristic = Heuristic::Landmarks, .landmarks = count};
}

Points openCells(const Grid& grid) {
    Points cells = cellsOf(grid);
    std::erase_if(cells, [&](Point cell) { return !grid.isOpen(cell); });
    return cells;
}

} // namespace

class LandmarksTest : public QObject {
    Q_OBJECT

private slots:
    void hIsAdmissibleAndConsistentOnBothSides() {
        for (int seed = 0; seed < 500; ++seed) {
            Random random(seed);
            const Map map = pinnedMap(random, 9);
            const Options options = withLandmarks(random.between(1, 5), allMoves[random.below(4)]);
            const Terrain terrain(map.grid);
            for (const Side side : {Side::Forward, Side::Backward}) {
                const bool isForward = side == Side::Forward;
                Options used = settled(options);
                used.bidirectional = !isForward;
                const Estimate h =
                    estimateFor(terrain, map.markers, options, used, side, Deadline()).value();
                const Points& targets = isForward ? map.markers.ends : map.markers.starts;
                for (const Point target : targets) {
                    QCOMPARE(h(target), 0);
                }
                for (const auto& [from, unused] : leastCosts(map.grid, options.moves, targets)) {
                    for (const Point offset : offsets) {
                        const Point to = from + offset;
                        if (const auto step = stepCost(map.grid, options.moves, from, to)) {
                            const Cost fall = isForward ? h(from) - h(to) : h(to) - h(from);
                            QVERIFY2(toReal(fall) <= *step + 1e-6, textOf(map).c_str());
                        }
                    }
                }
            }
        }
    }

    void everySearchThatTakesThemKeepsItsPromise() {
        for (const Algorithm& algorithm : catalog()) {
            for (int seed = 0; algorithm.takes(setting::landmarks) && seed < 300; ++seed) {
                Random random(seed);
                Map map = pinnedMap(random, algorithm.isSlow ? 7 : 12);
                Options options = withLandmarks(random.between(1, 5), allMoves[random.below(4)]);
                options.algorithm = algorithm.name;
                options.bidirectional = random.chance(0.5);
                suit(map.grid, options);
                const Result result = solve(map, options);
                const std::optional<double> least = leastCost(map, options.moves);
                const std::string where = algorithm.name + ' ' + textOf(map);
                QVERIFY2(result.found() == least.has_value(), where.c_str());
                QVERIFY2(!least || algorithm.promise != Promise::LeastCost ||
                             (result.optimal && near(result.cost, *least)),
                         where.c_str());
            }
        }
    }

    void pinsComeFirstAndTheRestPlaceThemselves() {
        const Terrain terrain(mapOf("..#......").grid);
        const auto placesOf = [&](const Points& pins, int count) {
            return Landmarks::of(terrain, pins, withLandmarks(count), Deadline())->places();
        };
        QVERIFY(placesOf({{4, 0}, {0, 0}}, 1) == (Points{{4, 0}}));
        QVERIFY(placesOf({{4, 0}, {0, 0}}, 3) == (Points{{4, 0}, {0, 0}, {8, 0}}));
        QVERIFY(placesOf({{2, 0}, {7, 0}, {7, 0}}, 2) == (Points{{7, 0}, {3, 0}}));
    }

    void aTableIsSharedUntilThePinsOrTheMapChange() {
        Map map = mapOf("S.#..|..#.E|.....");
        map.markers.landmarks = {{4, 0}};
        Solver solver(map.grid);
        const auto solved = [&] { return solver.solve(map.markers, withLandmarks(1)); };
        QVERIFY(solved().preparation.waited > 0);
        QCOMPARE(solved().preparation.waited, 0);
        map.markers.landmarks = {{4, 1}};
        QVERIFY(solved().preparation.waited > 0);
        for (const auto& [cell, weight] : {std::pair{Point{2, 0}, Weight{1}}, {{4, 0}, wall}}) {
            map.markers.landmarks = {{4, 0}};
            solved();
            map.grid.set(cell, weight);
            solver.update(map.grid);
            QVERIFY(near(solved().cost, leastCost(map, Moves::Diagonal).value()));
        }
    }

    void aPinWhereTheAgentDoesNotFitIsPassedOver() {
        Map map = mapOf("S....|.....|...E.|.....");
        map.markers.landmarks = {{4, 3}};
        Options options = withLandmarks(1);
        options.size = 2;
        QVERIFY(near(solve(map, options).cost, solve(map).cost));
    }

    void floodsOnSeveralThreadsGiveTheSameTable() {
        const Map map = generate({Grid(150, 150), {{{3, 3}}, {{140, 120}}}}, {"terrain"});
        const Terrain terrain(map.grid);
        const auto placed = Landmarks::of(terrain, {}, withLandmarks(6), Deadline());
        const auto pinned = Landmarks::of(terrain, placed->places(), withLandmarks(6), Deadline());
        QVERIFY(placed != pinned);
        for (const Point cell : openCells(map.grid)) {
            QCOMPARE(pinned->bound(cell, map.markers.ends, Side::Forward),
                     placed->bound(cell, map.markers.ends, Side::Forward));
        }
        QVERIFY(near(solve(map, withLandmarks(6)).cost, leastCost(map, Moves::Diagonal).value()));
    }

    void aStopLeavesNoTable() {
        const Terrain terrain(Grid(150, 150));
        const Points pins{{0, 0}, {149, 0}, {0, 149}};
        std::stop_source source;
        Ledger ledger;
        ledger.listener = [&](Headway headway) {
            if (headway.share > 0) {
                source.request_stop();
            }
        };
        QVERIFY(!Landmarks::of(terrain, pins, withLandmarks(3),
                               Deadline(noTimeLimit, source.get_token(), &ledger)));
        QVERIFY(Landmarks::of(terrain, pins, withLandmarks(3), Deadline()));
    }

    void pinsFollowTheMapsSize() {
        Map map = mapOf("SE...");
        map.markers.landmarks = {{4, 0}, {2, 0}};
        QVERIFY(resized(map, 3, 1).markers.landmarks == (Points{{2, 0}}));
        map.markers.landmarks = {{5, 0}};
        QVERIFY_THROWS_EXCEPTION(InputError, solve(map));
    }

    void theFloodsAreStepsToWatch() {
        Map map = mapOf("S#E|...");
        map.markers.landmarks = {{2, 0}, {0, 1}};
        RunView view(outputOf(map, withLandmarks(2, Moves::Straight)));
        QCOMPARE(view.leadIn(), 3);
        view.seek(1);
        QCOMPARE(view.note().phase, Phase::Prepare);
        QCOMPARE(qRound(view.note().field.costs->at(0)), 4);
        view.seek(2);
        QCOMPARE(qRound(view.note().field.costs->at(0)), 1);
        view.seek(3);
        QVERIFY(view.note().sentence.ends_with("(0,0) is 4; by the distance alone, it is 2."));
        view.seek(4);
        QCOMPARE(view.caption().figures.at(0), "1 expanded");
    }

    void theOverlaysTellTheGapAndWhoGivesH() {
        int given = 0;
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const Map map = pinnedMap(random, 7);
            const Moves moves = allMoves[random.below(4)];
            const Options options = withLandmarks(random.between(1, 4), moves);
            const Options inflated{.moves = moves, .heuristicWeight = 3};
            const Terrain terrain(map.grid);
            const auto fieldOf = [&](Overlay overlay, const Options& each) {
                return measureField(overlay, terrain, map.markers, each).value();
            };
            const Field h = fieldOf(Overlay::Heuristic, options);
            const Field plain = fieldOf(Overlay::Heuristic, {.moves = moves});
            const Field gaps = fieldOf(Overlay::Gap, inflated);
            const Field givers = fieldOf(Overlay::Landmarks, options);
            const auto cost = [&](Point from, Point to) {
                return leastCost({map.grid, {{from}, {to}}}, moves).value_or(NAN);
            };
            for (const Point cell : openCells(map.grid)) {
                const std::size_t i = std::size_t(cell.y) * map.grid.width() + cell.x;
                const auto truth = leastCost({map.grid, {{cell}, map.markers.ends}}, moves);
                QVERIFY(truth ? std::abs(*truth - 3 * plain.values[i] - gaps.values[i]) < 0.01
                              : std::isinf(gaps.values[i]));
                QCOMPARE(std::isfinite(givers.values[i]), h.values[i] > plain.values[i]);
                if (std::isfinite(givers.values[i])) {
                    const Point mark = givers.landmarks.at(std::size_t(givers.values[i]) - 1);
                    QVERIFY(std::ranges::any_of(map.markers.ends, [&](Point end) {
                        return std::abs(std::max(cost(mark, end) - cost(mark, cell),
                                                 cost(cell, mark) - cost(end, mark)) -
                                        h.values[i]) < 0.01;
                    }));
                    ++given;
                }
            }
        }
        QVERIFY(given > 100);
    }
};

PATHLIGHT_SUITE(LandmarksTest)
#include "landmarks_test.moc"
