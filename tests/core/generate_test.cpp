#include "core/map/generate.h"
#include "core/map/place.h"
#include "core/search/solver.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace pathlight;

namespace {

bool markersAreJoined(const Map& map) {
    Solver solver(map.grid);
    return std::ranges::all_of(map.markers.all(), [&](Point marker) {
        return solver.solve({map.markers.starts, {marker}, {}}, {"bfs", Moves::Straight}).found() &&
               solver.solve({{marker}, {map.markers.ends[0]}, {}}, {"bfs", Moves::Straight})
                   .found();
    });
}

template <class Test>
int countCells(const Grid& grid, Test test) {
    int count = 0;
    for (Point cell; cell.y < grid.height(); ++cell.y) {
        for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
            count += int(test(cell));
        }
    }
    return count;
}

// Zero for a tree, which has one link fewer than it has cells.
int loopsIn(const Grid& grid) {
    const auto open = [&](Point step) {
        return countCells(grid, [&](Point p) { return grid.isOpen(p) && grid.isOpen(p + step); });
    };
    return open({1, 0}) + open({0, 1}) - open({0, 0}) + 1;
}

Grid row(std::vector<Weight> weights) {
    Grid grid(int(weights.size()), 1);
    grid.write({0, 0}, weights);
    return grid;
}

} // namespace

class GenerateTest : public QObject {
    Q_OBJECT

private slots:
    void everySizeGetsAJoinedStartAndEnd() {
        for (const Generator& generator : generators()) {
            for (const int width : {1, 2, 3, 4, 5, 18, 70}) {
                for (const int height : {1, 2, 3, 4, 15, 66}) {
                    const Map map = generate({Grid(width, height), {}}, {generator.name});
                    QVERIFY(map.grid.sameSize(Grid(width, height)));
                    QCOMPARE(map.markers.all().size(), 2U);
                    QCOMPARE(map.markers.starts == map.markers.ends, width * height == 1);
                    QVERIFY(markersAreJoined(map));
                }
            }
        }
    }

    void givenMarkersStayAndAreJoined() {
        const Markers markers{{{0, 0}, {12, 8}}, {{29, 19}}, {{29, 0}, {0, 19}, {14, 10}}};
        for (const Generator& generator : generators()) {
            for (std::uint64_t seed = 0; seed < 20; ++seed) {
                const Map map = generate({Grid(30, 20), markers}, {generator.name, seed});
                QCOMPARE(map.markers, markers);
                QVERIFY(markersAreJoined(map));
            }
        }
    }

    void aLoneMarkerGetsItsPartner() {
        for (const double density : {0.3, 1.0}) {
            const Map map = generate({Grid(20, 20), {{}, {{7, 7}}, {}}}, {"random", 1, density});
            QCOMPARE(map.markers.ends, (std::vector<Point>{{7, 7}}));
            QVERIFY(map.markers.starts != map.markers.ends);
            QVERIFY(markersAreJoined(map));
        }
    }

    void mazesHaveLoopsOnlyWhenAsked() {
        for (const char* kind : {"maze", "prim", "division"}) {
            const Map like{Grid(41, 31), {}};
            QCOMPARE(loopsIn(generate(like, {kind}).grid), 0);
            QCOMPARE(loopsIn(generate(like, {kind, 1, {}, 1.0}).grid), 19 * 14);
        }
    }

    void densityIsTheShareOfWalls() {
        const Grid grid = generate({Grid(100, 100), {}}, {"random", 1, 0.2}).grid;
        QVERIFY(std::abs(countCells(grid, [&](Point p) { return !grid.isOpen(p); }) - 2000) < 150);
    }

    // People share seeds, so a seed's map must not depend on the machine or the compiler.
    void aSeedKeepsItsMap() {
        QStringList prints;
        for (const Generator& generator : generators()) {
            const Map like{Grid(50, 40), {}};
            const Grid grid = generate(like, {generator.name, 7}).grid;
            QVERIFY(grid != generate(like, {generator.name, 8}).grid);
            std::uint32_t print = 0;
            for (int y = 0; y < grid.height(); ++y) {
                for (const Weight weight : grid.row(y)) {
                    print = print * 31 + weight;
                }
            }
            prints << QString::number(print, 16);
        }
        QCOMPARE(prints.join(' '),
                 "c465b2a4 9f158c0d 2235912d 1faed3d3 20571caa 25ec0ebd 2b9de3ca");
    }

    void badRecipesAreRefused() {
        const Map like{Grid(9, 9), {}};
        QVERIFY_THROWS_EXCEPTION(InputError, generate(like, {"swamp"}));
        QVERIFY_THROWS_EXCEPTION(InputError, generate(like, {"maze", 1, 0.5}));
        QVERIFY_THROWS_EXCEPTION(InputError, generate(like, {"random", 1, 1.5}));
        QVERIFY_THROWS_EXCEPTION(InputError, generate(like, {"maze", 1, {}, qQNaN()}));
        QVERIFY_THROWS_EXCEPTION(InputError, generate({Grid(9, 9), {{{9, 0}}, {}, {}}}, {}));
    }

    void markersGoToTheEndsOfTheLargestArea() {
        Map map{row({1, 1, wall, 1, 5, 1, 1, wall, 1}), {}};
        placeMarkers(map);
        QCOMPARE(map.markers, (Markers{{{3, 0}}, {{6, 0}}, {}}));
    }

    void aMissingMarkerJoinsTheOthersOnAFreeCell() {
        Map map{row({1, 1, 1, wall, 1, 1, 1, 1}), {{{0, 0}}, {}, {{2, 0}}}};
        placeMarkers(map);
        QVERIFY(map.markers.ends.empty()); // a route needs none
        placeStartAndEnd(map);
        QCOMPARE(map.markers, (Markers{{{0, 0}}, {{1, 0}}, {{2, 0}}}));
    }

    void solidRockGetsNoMarkers() {
        Map map{Grid(4, 4, wall), {}};
        placeMarkers(map);
        QVERIFY(map.markers.all().empty());
    }
};

PATHLIGHT_SUITE(GenerateTest)
#include "generate_test.moc"
