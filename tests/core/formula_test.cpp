// A user's own heuristic: its text, its audit, and what each search then promises.
#include "core/query/formula.h"
#include "core/search/run.h"
#include "tests/core/helpers.h"
#include "tests/support/every_search.h"
#include "tests/support/suite.h"
#include "tests/support/textbook.h"

#include <QTest>

using namespace pathlight;
using namespace pathlight::test;

class FormulaTest : public QObject {
    Q_OBJECT

private slots:
    void hasTheUsualArithmetic() {
        const std::vector<std::pair<const char*, double>> cases{
            {"x", 5},
            {"y", 2},
            {"dx", 3},
            {"dy", 4},
            {" 1 + 2*3 ", 7},
            {"(1 + 2) * 3", 9},
            {"8 - 3 - 2", 3},
            {"8 / 4 / 2", 1},
            {"-2^2", -4},
            {"2^3^2", 512},
            {"2 ** -1", 0.5},
            {"27^(1/3)", 3},
            {"4^1.5", 8},
            {"(-2)^3", -8},
            {"0^0", 1},
            {"-1 % 3", 2},
            {".5e1", 5},
            {"sqrt(dx^2 + dy^2)", 5},
            {"min(x, y, dx) + max(dx, dy)", 6},
            {"abs(y - x)", 3},
            {"floor(1.5) + ceil(1.5) + round(2.5)", 6},
            {"x == 5 && y != 2 || dx <= 3", 1},
            {"x < 5 ? 1 : y >= 2 ? 2 : 3", 2},
            {"x > 0 ? 1 : sqrt(-1)", 1}};
        for (const auto& [text, value] : cases) {
            QVERIFY2(near(parseFormula(text)({5, 2}, {2, 6}), value), text);
        }
    }

    void aMistakeHasAPlaceAndACause() {
        const std::vector<std::tuple<std::string, std::size_t, const char*>> cases{
            {"dx +", 4, "name is missing"},
            {"dx + dz", 5, "\"dz\" is unknown"},
            {"2dx", 1, "operator"},
            {"max(dx dy)", 7, "operator"},
            {"(dx", 3, "\")\" is missing"},
            {"dx)", 2, "closes nothing"},
            {"max(dx)", 0, "two values"},
            {"abs(1, 2)", 0, "one value"},
            {"sqrt 2", 5, "\"(\" is missing"},
            {"x = 1", 2, "=="},
            {"1 < x < 3", 6, "&&"},
            {"x ? 1", 5, "\":\" is missing"},
            {"dx × 2", 3, "this sign"},
            {"1e999", 0, "range"},
            {".", 0, "digit"},
            {" ", 1, "missing"},
            {std::string(500, '('), 500, "missing"},
            {std::string(501, '1'), 500, "limit of 500"}};
        for (const auto& [text, position, cause] : cases) {
            try {
                parseFormula(text);
                QFAIL(text.c_str());
            } catch (const FormulaError& error) {
                QVERIFY2(error.position() == position && QString(error.cause()).contains(cause),
                         error.what());
            }
        }
    }

    void aBadValueNamesItsCell() {
        for (const char* text :
             {"1 - x * y", "sqrt(1 - x * y)", "1 / (2 - x * y)", "max(0, sqrt(1 - x * y))"}) {
            try {
                solve(mapOf("SE..|...."), {.formula = text});
                QFAIL(text);
            } catch (const InputError& error) {
                QVERIFY2(QString(error.what()).contains("cell 2,1"), error.what());
            }
        }
        QVERIFY(solve(mapOf("SE.|..#"), {.formula = "1 - x * y"}).found()); // a wall has no h
        QVERIFY(solve(mapOf("S.E"), {.formula = "0.3 - 3 * 0.1"}).optimal);
    }

    void hugeValuesDoNotOverflow() {
        for (const Algorithm& algorithm : catalog()) {
            if (algorithm.takes(setting::formula)) {
                const Result result =
                    solve(mapOf(algorithm.needs.evenGround ? "S.#.|..#.|...E" : "S.#.|.9#.|...E"),
                          {.algorithm = algorithm.name,
                           .heuristicWeight = maxHeuristicWeight,
                           .formula = "1e305 * (dx + dy)"});
                QVERIFY(result.found() && !result.optimal && !result.audit->admissible());
            }
        }
    }

    void aBuiltInsFormulaGivesTheSameRun() {
        for (int seed = 0; seed < 400; ++seed) {
            Random random(seed);
            const Map map = randomMap(random);
            Options options{.moves = allMoves[random.below(4)],
                            .heuristic = Heuristic(random.between(1, 5)),
                            .ties = Ties(random.below(3)),
                            .bidirectional = random.chance(0.3)};
            const Result builtIn = solve(map, options);
            options.formula = formulaOf(options.heuristic);
            const Result own = solve(map, options);
            QVERIFY(own.path == builtIn.path);
            // Both ways, an outdated entry of the open list can put off the stop.
            QVERIFY(options.bidirectional || own.expanded == builtIn.expanded);
            QVERIFY(own.optimal || !builtIn.optimal);
        }
    }

    void roundingIsNoFaultOnLongHeavyWays() {
        const Map map{Grid(900, 700, maxWeight), {{{0, 0}}, {{899, 699}}, {}}};
        QVERIFY(solve(map, {.formula = "255 * (max(dx,dy) + (sqrt(2)-1)*min(dx,dy))"}).optimal);
        QVERIFY(solve(map, {.formula = "255 * (dx + dy + (2^0.5 - 2) * min(dx, dy))"}).optimal);
        QVERIFY(solve(map, {.formula = "255 * sqrt(dx^2 + dy^2)"}).optimal);
        QVERIFY(
            solve(map, {.moves = Moves::Straight, .formula = "(dx + dy) * 0.1 * 2550"}).optimal);
        QVERIFY(
            !solve(map, {.moves = Moves::Straight, .formula = "(dx + dy) * 255.000001"}).optimal);
    }

    void theAuditAgreesWithThePlainDefinitions() {
        for (int seed = 0; seed < 500; ++seed) {
            Random random(seed);
            const Map map = randomMap(random, 7);
            const Options options{.moves = allMoves[random.below(4)],
                                  .formula = randomFormula(random)};
            const Audit audit = *solve(map, options).audit;
            const Textbook textbook(map, options);
            std::int64_t cells = 0;
            std::int64_t steps = 0;
            for (const auto& [cell, unused] :
                 leastCosts(map.grid, options.moves, map.markers.ends)) {
                const double least =
                    *leastCost({map.grid, {{cell}, map.markers.ends}}, options.moves);
                const bool tooHigh = textbook.h(cell) > least + 1e-6;
                QCOMPARE(audit.at(cell).overestimated, tooHigh);
                cells += int(tooHigh);
                for (int direction = 0; direction < directionCount; ++direction) {
                    const Point next = cell + offsets[direction];
                    const auto cost = stepCost(map.grid, options.moves, cell, next);
                    const bool steep = cost && textbook.h(cell) > *cost + textbook.h(next) + 1e-6;
                    QCOMPARE(has(audit.at(cell).inconsistent, direction), steep);
                    steps += int(steep);
                }
            }
            QCOMPARE(audit.overestimates.count, cells);
            QCOMPARE(audit.inconsistencies.count, steps);
        }
    }

    // Each cell gets its true cost or nothing, by lot: always admissible, and seldom consistent.
    void anAdmissibleFunctionNeedsReopening() {
        int misled = 0;
        for (int seed = 0; seed < 400; ++seed) {
            Random random(seed);
            const Map map = randomMap(random, 7);
            const Moves moves = allMoves[random.below(4)];
            const std::optional<double> least = leastCost(map, moves);
            if (!least) {
                continue;
            }
            // Both ways, the same function also estimates the cost from a start.
            const auto byLot = [&](Point cell, Point end) {
                const auto between = [&](Point a, Point b) {
                    return leastCost({map.grid, {{a}, {b}}}, moves).value_or(0);
                };
                return Random(seed * 99 + cell.y * 8 + cell.x).chance(0.5)
                           ? 0.999 * std::min(between(cell, end), between(end, cell))
                           : 0;
            };
            Options options{.moves = moves, .bidirectional = random.chance(0.5), .function = byLot};
            const Run::Output plain = outputOf(map, options);
            QVERIFY(plain.result->audit->admissible());
            QCOMPARE(plain.result->optimal, plain.result->audit->consistent());
            if (!near(plain.result->cost, *least)) {
                ++misled;
                QVERIFY(
                    QString::fromStdString(plain.conclusion->sentence).contains("ot consistent"));
            }
            options.reopen = true;
            for (const char* name : {"astar", "idastar"}) {
                options.algorithm = name;
                const Result result = solve(map, options);
                QVERIFY(result.optimal && near(result.cost, *least));
            }
            options.algorithm = "jps"; // which takes no reopening
            const Result jumped = solve(map, options);
            QVERIFY(jumped.found() && jumped.optimal == jumped.audit->consistent());
        }
        QVERIFY(misled > 0);
    }

    void bothWaysTheEstimateBackIsJudgedToo() {
        const Map map = mapOf("S...E");
        QVERIFY(solve(map, {.formula = "4 - x"}).optimal);
        QVERIFY(!solve(map, {.bidirectional = true, .formula = "4 - x"}).audit->admissible());
    }

    void jumpsArePrunedUnderAConsistentFormula() {
        const Map map = mapOf("S....#....|..#..#..#.|..#.....#E");
        const std::string octile(formulaOf(Heuristic::Octile));
        QCOMPARE(solve(map, {.algorithm = "jps", .formula = octile}).scanned,
                 solve(map, {.algorithm = "jps"}).scanned);
    }
};

PATHLIGHT_SUITE(FormulaTest)
#include "formula_test.moc"
