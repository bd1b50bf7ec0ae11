// The corner graph against its definition, and the searches on it against a plain one.
#include "core/map/generate.h"
#include "core/prepare/hub_labels.h"
#include "core/search/run_view.h"
#include "tests/core/helpers.h"
#include "tests/support/every_search.h"
#include "tests/support/no_threads.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

#include <set>

using namespace pathlight;
using namespace pathlight::test;

namespace {

Map evenMap(Random& random, int largestSide) {
    Map map = randomMap(random, largestSide);
    Options options{"subgoal"};
    suit(map.grid, options);
    return map;
}

Grid generated(const char* kind, int side) {
    return generate({Grid(side, side), {{{0, 0}}, {{side - 1, side - 1}}}}, {kind}).grid;
}

bool isCorner(const Grid& grid, Point cell) {
    return grid.isOpen(cell) && std::ranges::any_of(std::span(offsets).last(4), [&](Point step) {
               return !grid.isOpen(cell + step) && grid.isOpen(cell + Point{step.x, 0}) &&
                      grid.isOpen(cell + Point{0, step.y});
           });
}

// Tries every order of the moves.
bool isLinked(const Grid& grid, Point from, Point to) {
    return std::ranges::all_of(offsets, [&](Point step) {
        const Point next = from + step;
        return octile(from, next) + octile(next, to) > octile(from, to) ||
               (stepCost(grid, Moves::Diagonal, from, next) &&
                (next == to || (!isCorner(grid, next) && isLinked(grid, next, to))));
    });
}

void checkQueries(Solver& solver, const char* algorithm, int count, std::string_view fallback) {
    const Grid& grid = solver.terrain()->grid();
    Random random(3);
    for (int query = 0; query < count; ++query) {
        Markers markers;
        for (int i = query % 5 == 0 ? 3 : 1; i > 0; --i) {
            markers.starts.push_back(openCell(random, grid));
            markers.ends.push_back(openCell(random, grid));
        }
        const Result result = solver.solve(markers, {algorithm});
        const Result plain = solver.solve(markers);
        QCOMPARE(result.status, plain.status);
        QCOMPARE(result.cost, plain.cost);
        if (result.found()) {
            QVERIFY(near(walkCost(grid, Moves::Diagonal, result.path).value_or(-1), result.cost));
            QCOMPARE(result.fallback, fallback);
        }
    }
}

std::set<Point> spotsOf(const Note& note, Role role, int series = 0) {
    std::set<Point> cells;
    for (const Shape& shape : note.shapes) {
        for (const Spot spot : shape.spots) {
            if (shape.role == role && shape.series == series) {
                cells.insert({int(spot.x), int(spot.y)});
            }
        }
    }
    return cells;
}

// One way from end to end, of more than so many moves.
Map serpentine(int moves) {
    const int width = 1000;
    const int height = 2 * (moves / (width - 2)) + 3;
    Map map{Grid(width, height), {{{0, 0}}, {{0, height - 1}}}};
    for (int y = 1; y < height; y += 2) {
        map.grid.write({y / 2 % 2, y}, std::vector(width - 1, wall));
    }
    return map;
}

} // namespace

class CornersTest : public QObject {
    Q_OBJECT

private slots:
    void linksAreWhatTheManualSays() {
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const Terrain terrain(evenMap(random, 12).grid);
            const Grid& grid = terrain.grid();
            const auto corners = terrain.table<CornerGraph>(Deadline());
            const Point from = openCell(random, grid);
            std::vector<CornerGraph::Link> links;
            corners->scan(from, links);
            std::multiset<Point> found;
            for (const CornerGraph::Link link : links) {
                const Point to = *found.insert(corners->pointOf(link.to));
                QCOMPARE(Cost{link.length}, octile(from, to));
                QCOMPARE(int(link.heading), headingOf(to - from));
            }
            std::multiset<Point> expected;
            for (int i = 0; i < int(grid.cellCount()); ++i) {
                const Point to{i % grid.width(), i / grid.width()};
                QCOMPARE(corners->cornerAt(to) != noCell, isCorner(grid, to));
                if (to != from && isCorner(grid, to) && isLinked(grid, from, to)) {
                    expected.insert(to);
                }
            }
            QVERIFY2(found == expected, QByteArray::number(seed));
        }
    }

    void oneSolverAnswersManyQueries_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"random", "maze", "rooms", "caves"}) {
            QTest::newRow(kind) << kind;
        }
    }
    void oneSolverAnswersManyQueries() {
        QFETCH(QString, kind);
        Solver solver(generated(qPrintable(kind), 90));
        checkQueries(solver, "subgoal", 200, "");
        checkQueries(solver, "hub-labels", 400, "");
    }

    void anEditIsSeen() {
        Random random(1);
        Grid grid = generated("caves", 40);
        Solver solver(grid);
        for (int edit = 0; edit < 20; ++edit) {
            grid.set({random.below(40), random.below(40)}, edit % 2 == 0 ? wall : 1);
            solver.update(grid);
            checkQueries(solver, "subgoal", 10, "");
            checkQueries(solver, "hub-labels", 10, "");
        }
    }

    void labelsAreTheSameOnOneThread() {
        const Grid grid = generated("random", 60);
        const auto entries = [&] {
            const Terrain terrain(grid);
            const auto labels = terrain.table<HubLabels>(Deadline());
            std::vector<std::array<std::uint32_t, 3>> all;
            for (Cell corner = 1; corner <= labels->corners().count(); ++corner) {
                for (const CornerGraph::Link link : labels->corners().linksOf(corner)) {
                    for (const auto [hub, length, step] : labels->onward(link)) {
                        all.push_back({hub, length, step});
                    }
                }
            }
            return all;
        };
        const auto together = entries();
        const NoThreads alone;
        QVERIFY(!together.empty() && entries() == together);
    }

    void tooManyCornersGetLandmarks() {
        Solver solver(generated("random", 680));
        QVERIFY(solver.terrain()->table<CornerGraph>(Deadline())->count() > HubLabels::mostCorners);
        checkQueries(solver, "hub-labels", 30, "subgoal with landmarks");
    }

    void tooLongAWayIsSearchedAndSaysSo() {
        const Map map = serpentine(3 * HubLabels::longestWay);
        RunView view(outputOf(map, {"hub-labels"}));
        QCOMPARE(view.output().result->cost, solve(map).cost);
        view.seek(3);
        QVERIFY(view.note().sentence.starts_with("Labels for this map would be too large."));
        view.seek(6);
        QVERIFY(view.note().sentence.starts_with("Took ") && view.line());
        view.seek(view.lastStep());
        QCOMPARE(view.caption(false).figures.back(), "by A*, with no room for labels");
    }

    void tooManyCornersAreRefused() {
        // Every other cell of every other row is a wall, and the cells between four are corners.
        const int side = 6400;
        Map map{Grid(side, side), {{{0, 0}}, {{2, 0}}}};
        std::vector<Weight> row(side, 1);
        for (int x = 1; x < side; x += 2) {
            row[x] = wall;
        }
        for (int y = 1; y < side; y += 2) {
            map.grid.write({0, y}, row);
        }
        QVERIFY_THROWS_EXCEPTION(Refusal, solve(map, {"hub-labels"}));
    }

    void aStopAtAnyStageLeavesNoHalfTable() {
        const Terrain terrain(generated("random", 50));
        for (int reports = 1;; reports += 1 + reports / 4) {
            std::stop_source source;
            std::atomic<int> left = reports;
            Ledger ledger;
            ledger.listener = [&](Headway) {
                if (--left == 0) {
                    source.request_stop();
                }
            };
            if (const auto labels =
                    terrain.table<HubLabels>(Deadline(noTimeLimit, source.get_token(), &ledger))) {
                QVERIFY(reports > 1 && labels->fit());
                QCOMPARE(labels->entryCount(),
                         Terrain(terrain.grid()).table<HubLabels>(Deadline())->entryCount());
                return;
            }
        }
    }

    void aLookUpShowsWhatItFound() {
        static const QRegularExpression sum(
            R"(share (\d+) hubs?\. .* at \((\d+),(\d+)\): ([\d.]+) from the start and ([\d.]+) to)");
        int throughHubs = 0;
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const Map map = evenMap(random, 14);
            RunView view(outputOf(map, {"hub-labels"}));
            const Result& result = *view.output().result;
            QVERIFY(result.path == solve(map, {"hub-labels"}).path);
            for (std::int64_t step = 0; step <= view.lastStep(); ++step) {
                view.seek(step);
                const Note& note = view.note();
                QVERIFY2(view.line() && note.sentence.ends_with('.'), note.sentence.c_str());
                const QRegularExpressionMatch said = sum.match(note.sentence.c_str());
                if (!said.hasMatch() || spotsOf(note, Role::Meeting).empty()) {
                    continue;
                }
                ++throughHubs;
                const Point hub{said.captured(2).toInt(), said.captured(3).toInt()};
                QVERIFY(spotsOf(note, Role::Meeting) == std::set{hub});
                QVERIFY(std::ranges::count(result.path, hub) == 1);
                const double toHub = leastCosts(map.grid, Moves::Diagonal, map.markers.starts)[hub];
                QVERIFY(std::abs(said.captured(4).toDouble() - toHub) < 0.006);
                QVERIFY(std::abs(said.captured(5).toDouble() - (result.cost - toHub)) < 0.006);
                const std::set ofEnd = spotsOf(note, Role::Hub, 1);
                QCOMPARE(std::ranges::count_if(spotsOf(note, Role::Hub),
                                               [&](Point cell) { return ofEnd.contains(cell); }),
                         said.captured(1).toInt());
            }
        }
        QVERIFY(throughHubs > 20);
    }
};

PATHLIGHT_SUITE(CornersTest)
#include "corners_test.moc"
