// Holds flow fields against a search from every cell.
#include "core/query/flow_field.h"
#include "core/search/run_view.h"
#include "tests/core/helpers.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace pathlight;
using namespace pathlight::test;

namespace {

bool agree(std::optional<double> a, std::optional<double> b) {
    return a && b ? near(*a, *b) : a == b;
}

} // namespace

class FlowFieldTest : public QObject {
    Q_OBJECT

private slots:
    void everyCellHasItsLeastCostAndAMoveThatKeepsIt() {
        const int maps = mapCount(200);
        for (int seed = 0; seed < maps; ++seed) {
            Random random(seed);
            const Map map = randomMap(random, 11);
            const Moves moves = allMoves[seed % 4];
            const QByteArray where = placeOf(seed, map);
            const Result result = solve(map, {.algorithm = "flow-field", .moves = moves});
            const FlowField& field = *result.field;
            for (Point cell{0, -1}; cell.y <= map.grid.height(); ++cell.y) {
                for (cell.x = -1; cell.x <= map.grid.width(); ++cell.x) {
                    const std::optional<double> least =
                        map.grid.isOpen(cell)
                            ? leastCost({map.grid, {{cell}, map.markers.ends}}, moves)
                            : std::nullopt;
                    QVERIFY2(agree(field.cost(cell), least), where);
                    const Point next = field.next(cell);
                    QVERIFY2(least.value_or(0) == 0
                                 ? next == cell
                                 : near(stepCost(map.grid, moves, cell, next).value() +
                                            field.cost(next).value(),
                                        *least),
                             where);
                }
            }
        }
    }

    void everyStartHasItsPath() {
        for (int seed = 0; seed < 500; ++seed) {
            Random random(seed);
            const Map map = randomMap(random);
            const Moves moves = allMoves[seed % 4];
            const QByteArray where = placeOf(seed, map);
            const Result result = solve(map, {.algorithm = "flow-field", .moves = moves});
            const std::set starts(map.markers.starts.begin(), map.markers.starts.end());
            QVERIFY2(std::ranges::equal(result.paths, starts, {}, &PathFrom::start), where);
            for (const auto& [start, cost, path] : result.paths) {
                QVERIFY2(agree(cost, leastCost({map.grid, {{start}, map.markers.ends}}, moves)),
                         where);
                QVERIFY2(cost ? path.front() == start &&
                                    std::ranges::count(map.markers.ends, path.back()) > 0 &&
                                    agree(walkCost(map.grid, moves, path), cost)
                              : path.empty(),
                         where);
            }
        }
    }

    void aFieldOutlivesTheNextQuery() {
        const Map map = mapOf("S.5E");
        Solver solver(map.grid);
        const Result first = solver.solve(map.markers, {.algorithm = "flow-field"});
        solver.solve({{{3, 0}}, {{0, 0}}}, {.algorithm = "flow-field"});
        QCOMPARE(first.field->cost({0, 0}).value(), 7);
        QCOMPARE(first.field->cost({2, 0}).value(), 1); // a cell's own weight is behind it
    }

    void decimalCostsAreShownAsGiven() {
        Map map = mapOf("S..E");
        map.grid.set({1, 0}, 0.5);
        map.grid.set({2, 0}, 2.5);
        const Result result = solve(map, {.algorithm = "flow-field"});
        QCOMPARE(result.paths[0].cost.value(), 4);
        QCOMPARE(result.field->cost({1, 0}).value(), 3.5);
        QCOMPARE(result.field->highestCost(), 4);
    }

    void tellsOfEveryStart() {
        const RunView view = finished(mapOf("S.S.E#S"), {"flow-field"});
        QCOMPARE(
            view.caption(false).figures,
            (std::vector<std::string>{"2 paths", "cost 2 to 4", "1 start cut off", "5 expanded"}));
        const Shape& branch = *view.shapes().front();
        QVERIFY(branch.role == Role::Branch);
        QVERIFY((branch.spots == std::vector<Spot>{{0, 0}, {2, 0}}));
        QCOMPARE(finished(mapOf("S#E"), {"flow-field"}).caption().verdict, "No path");
    }
};

PATHLIGHT_SUITE(FlowFieldTest)
#include "flow_field_test.moc"
