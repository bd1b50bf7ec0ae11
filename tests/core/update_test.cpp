// Holds a solver that follows edits to a fresh one, for every algorithm of the catalog.
#include "core/engine/terrain.h"
#include "core/engine/workspace.h"
#include "core/search/run.h"
#include "core/trace/recorder.h"
#include "tests/core/helpers.h"
#include "tests/support/every_search.h"
#include "tests/support/suite.h"

#include <QTest>

#include <thread>

using namespace pathlight;
using namespace pathlight::test;

namespace {

// A few cells, a line that may cut the map in two, or a block.
void editAtRandom(Random& random, Grid& grid, bool weights) {
    const auto anyWeight = [&] {
        return Weight(random.chance(0.45)             ? wall
                      : weights && random.chance(0.5) ? random.between(2, 9)
                                                      : 1);
    };
    const Point from = anyPoint(random, grid);
    const Weight weight = anyWeight();
    if (random.chance(0.6)) {
        for (int left = random.below(5); left > 0; --left) {
            grid.set(anyPoint(random, grid), anyWeight());
        }
    } else if (random.chance(0.7)) {
        const Point step = offsets[random.below(directionCount)];
        for (Point at = from; grid.contains(at); at = at + step) {
            grid.set(at, weight);
        }
    } else {
        const Point to = anyPoint(random, grid);
        for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
            for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
                grid.set({x, y}, weight);
            }
        }
    }
}

// Nothing for a query that is refused.
std::optional<Result> answer(Solver& solver, const Markers& markers, const Options& options) {
    try {
        return solver.solve(markers, options);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool agree(const std::optional<Result>& updated, const std::optional<Result>& fresh) {
    if (!updated || !fresh) {
        return !updated && !fresh;
    }
    const auto told = [](const Result& result) {
        return std::tuple(result.status, result.path, result.cost, result.optimal, result.stations,
                          result.unreachable, result.paths.size(),
                          result.walk ? result.walk->replans : 0, bool(result.audit));
    };
    return told(*updated) == told(*fresh) &&
           (updated->expanded == fresh->expanded ||
            (updated->status == Status::NoPath && updated->expanded == 0));
}

// The east is walled off from the west, but for what `door` is.
Grid halves(Weight door = wall) {
    Grid grid(100, 70);
    for (int y = 0; y < grid.height(); ++y) {
        grid.set({50, y}, y == 30 ? door : wall);
    }
    return grid;
}

struct Plain {
    explicit Plain(const Terrain& terrain) : corner(terrain.grid().at({0, 0})) {}
    static bool prepare(const Deadline& /*deadline*/) { return true; }

    Weight corner;
};

struct Mended : Plain {
    using Plain::Plain;
    bool repair(const Terrain& terrain, CellEdits edits, const Deadline& deadline) {
        corner = terrain.grid().at({0, 0});
        heard = edits.size();
        return !deadline.passed();
    }

    std::size_t heard = 0;
};

} // namespace

class UpdateTest : public QObject {
    Q_OBJECT

private slots:
    void anUpdatedSolverAgreesWithAFreshOne_data() {
        QTest::addColumn<QString>("name");
        for (const Algorithm& algorithm : catalog()) {
            QTest::newRow(algorithm.name.c_str()) << QString::fromStdString(algorithm.name);
        }
    }
    void anUpdatedSolverAgreesWithAFreshOne() {
        QFETCH(QString, name);
        const Algorithm& algorithm = findAlgorithm(name.toStdString());
        const int maps = mapCount(40);
        int answered = 0;
        for (int seed = 0; seed < maps; ++seed) {
            Random random(seed);
            const int side = algorithm.isSlow ? 10 : seed % 10 == 0 ? 90 : 24;
            Map map = randomMap(random, side, algorithm.visitsStations ? 3 : 0);
            const bool weights = Terrain(map.grid).weighted() || random.chance(0.3);
            const auto anyOptions = [&] {
                const bool both = algorithm.takes(setting::bidirectional) && random.chance(0.3);
                Options chosen = randomOptions(random, algorithm, both);
                chosen.moves = algorithm.needs.moves.value_or(chosen.moves);
                chosen.size = algorithm.takes(setting::size) && random.chance(0.15) ? 2 : 1;
                chosen.radius = algorithm.takes(setting::radius) && random.chance(0.1) ? 1 : 0;
                chosen.nearest = algorithm.takes(setting::nearest) && random.chance(0.2);
                return chosen;
            };
            const std::array options{anyOptions(), anyOptions()};
            Solver solver(map.grid);
            std::shared_ptr<const Terrain> held;
            for (int turn = 0; turn < 25; ++turn) {
                held = random.chance(0.15) ? solver.terrain() : nullptr;
                if (random.chance(0.03)) {
                    map = randomMap(random, side, algorithm.visitsStations ? 3 : 0);
                }
                editAtRandom(random, map.grid, weights);
                if (random.chance(0.5)) {
                    map.markers.starts[0] = anyPoint(random, map.grid);
                }
                for (const Point marker : map.markers.all()) {
                    map.grid.set(marker, std::max<Weight>(map.grid.at(marker), 1));
                }
                solver.update(map.grid);
                for (int asked = random.below(3); asked > 0; --asked) {
                    const Options& chosen = options[random.below(2)];
                    Solver fresh(map.grid);
                    const std::optional<Result> result = answer(solver, map.markers, chosen);
                    QVERIFY2(agree(result, answer(fresh, map.markers, chosen)),
                             qPrintable(QString("seed %1, turn %2").arg(seed).arg(turn)));
                    answered += int(result && result->found());
                }
            }
        }
        QVERIFY(answered > maps / 2);
    }

    void anEditedTerrainIsAFreshOne() {
        for (int seed = 0; seed < 100; ++seed) {
            Random random(seed);
            Grid grid(random.between(1, 140), random.between(1, 140));
            LiveTerrain live(grid);
            for (int turn = 0; turn < 10; ++turn) {
                editAtRandom(random, grid, true);
                live.update(grid);
                QCOMPARE(live->heaviest(), Terrain(grid).heaviest());
            }
            const Terrain fresh(grid);
            for (Cell cell = 0; cell < fresh.cellCount(); ++cell) {
                QVERIFY(live->weight(cell) == fresh.weight(cell) &&
                        live->around(cell) == fresh.around(cell));
            }
        }
    }

    void aTerrainIsEditedInPlaceUnlessItIsShared() {
        const Markers markers{.starts = {{0, 30}}, .ends = {{99, 30}}};
        const Options jps{.algorithm = "jps"};
        Grid grid = halves(1);
        Solver solver(grid);
        const Terrain* first = solver.terrain().get();
        grid.set({50, 30}, 2);
        solver.update(grid);
        QCOMPARE(solver.terrain().get(), first);
        QCOMPARE(solver.solve(markers, jps).cost, 100);

        Solver other(solver.terrain());
        double lowest = 1e9;
        std::jthread reader([&] {
            for (int i = 0; i < 50; ++i) {
                lowest = std::min(lowest, other.solve(markers, jps).cost);
            }
        });
        grid.set({50, 30}, wall);
        solver.update(grid);
        QCOMPARE(solver.solve(markers, jps).status, Status::NoPath);
        reader.join();
        QCOMPARE(lowest, 100);
        QCOMPARE(Solver(other.terrain()).solve(markers, jps).cost, 100);
    }

    void aTableIsRepairedOrDroppedAndNeverChangesUnderItsHolder() {
        Grid grid(40, 40);
        LiveTerrain live(grid);
        const auto paint = [&](Weight weight) {
            grid.set({0, 0}, weight);
            live.update(grid);
        };
        const auto held = live->table<Mended>(Deadline());
        QCOMPARE(live->table<Plain>(Deadline())->corner, 1);
        paint(2);
        QCOMPARE(live->table<Plain>(Deadline())->corner, 2);
        QVERIFY(!live->table<Mended>(Deadline(0)));
        const std::shared_ptr<const Terrain> shared = live.shared();
        paint(3);
        QCOMPARE(live->table<Mended>(Deadline())->heard, 2);
        QCOMPARE(live->table<Mended>(Deadline())->corner, 3);
        QCOMPARE(shared->table<Mended>(Deadline())->corner, 2);
        QCOMPARE(held->corner, 1);

        // One that keeps up is never made again, and one that falls far behind is.
        for (int turn = 0; turn < 1000; ++turn) {
            paint(4 + turn % 2);
            QCOMPARE(live->table<Mended>(Deadline())->heard, 1);
        }
        for (int turn = 0; turn < 1000; ++turn) {
            paint(4 + turn % 2);
        }
        QCOMPARE(live->table<Mended>(Deadline())->heard, 0);
    }

    void scratchIsRepairedOrDropped() {
        Grid grid(4, 4);
        LiveTerrain live(grid);
        Workspace workspace(*live);
        workspace.follow(*live, Deadline());
        workspace.scratch<Plain>(Moves::Diagonal).emplace(*live);
        workspace.scratch<Mended>(Moves::Diagonal).emplace(*live);
        grid.set({0, 0}, 7);
        live.update(grid);
        workspace.follow(*live, Deadline());
        QVERIFY(!workspace.scratch<Plain>(Moves::Diagonal));
        QCOMPARE(workspace.scratch<Mended>(Moves::Diagonal).value().corner, 7);
        workspace.follow(Terrain(grid), Deadline());
        QVERIFY(!workspace.scratch<Mended>(Moves::Diagonal));
    }

    void aCutOffEndIsSearchedForOnce() {
        for (const Moves moves : allMoves) {
            Grid grid = halves();
            Solver solver(grid);
            const auto ask = [&](int row) {
                solver.update(grid);
                return solver.solve({.starts = {{0, row}}, .ends = {{99, 30}}}, {.moves = moves});
            };
            QCOMPARE(ask(0).expanded, 50 * 70);
            QCOMPARE(ask(0).expanded, 0);
            QCOMPARE(ask(5).expanded, 0);
            grid.set({51, 9}, wall);
            grid.set({50, 9}, 1); // a gap that only diagonal steps between walls pass
            grid.set({51, 8}, wall);
            const bool passes = moves == Moves::Squeeze;
            QCOMPARE(ask(5).found(), passes);
            QCOMPARE(ask(6).expanded > 0, passes);
            grid.set({51, 9}, 3);
            QVERIFY(ask(5).found());
            grid.set({50, 9}, wall);
            QCOMPARE(ask(5).expanded, 50 * 70);
            QCOMPARE(ask(6).expanded, 0);
            QCOMPARE(ask(6).status, Status::NoPath);
        }
    }

    void aWatchedOrMeasuredRunAlwaysSearches() {
        const Map map{halves(), {.starts = {{0, 0}}, .ends = {{99, 30}}}};
        Solver solver(map.grid);
        solver.solve(map.markers);
        Trace trace(map, settled({}), narratorFor({}), std::make_shared<TraceBudget>());
        Recorder recorder(trace);
        QCOMPARE(solver.solve(map.markers, {}, {}, &recorder).expanded, 50 * 70);

        Solver measured(map.grid);
        measured.alwaysSearch();
        measured.solve(map.markers);
        QCOMPARE(measured.solve(map.markers).expanded, 50 * 70);
    }

    void runsBeforeAndAfterAnEditShareOneTerrain() {
        SharedTerrain before(halves());
        SharedTerrain after(halves(1), &before);
        const Terrain* first = before.get().get();
        QCOMPARE(after.get().get(), first);
        const auto held = after.get();
        QCOMPARE(before.get()->grid().at({50, 30}), wall);
        QCOMPARE(held->grid().at({50, 30}), 1);
        QCOMPARE(SharedTerrain(Grid(3, 2), &after).get()->grid().width(), 3);
    }
};

PATHLIGHT_SUITE(UpdateTest)
#include "update_test.moc"
