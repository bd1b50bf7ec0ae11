#include "core/study/exercise.h"
#include "core/study/exercise_numbers.h"
#include "tests/support/suite.h"
#include "tests/support/textbook.h"

#include <QTest>

#include <set>

using namespace pathlight;
using namespace pathlight::test;

class ExerciseTest : public QObject {
    Q_OBJECT

private slots:
    void theAnswersAreTheTextbooks() {
        Random random(1);
        for (const char* algorithm : {"astar", "dijkstra", "best-first", "bfs", "dfs"}) {
            for (const Moves moves : allMoves) {
                const Options options{
                    .algorithm = algorithm, .moves = moves, .ties = Ties(random.below(3))};
                for (const Exercise& exercise : makeExercises(options, 5, random.next())) {
                    QVERIFY(exercise.run.result->found());
                    QVERIFY(exercise.steps.size() <= maxExerciseSteps);
                    Textbook textbook(exercise.map, options);
                    for (const auto& [expanded, open] : exercise.steps) {
                        QVERIFY(textbook.step() == expanded.cell);
                        QVERIFY(near(expanded.values[0], textbook.nodes().at(expanded.cell).g));
                        QVERIFY(near(expanded.values[1], textbook.h(expanded.cell)));
                        QVERIFY(open.size() <= maxExerciseOpen);
                        QVERIFY(std::ranges::equal(open, textbook.openList(), {},
                                                   &Exercise::Entry::cell));
                    }
                    QVERIFY(!textbook.step());
                }
            }
        }
    }

    void aWholeClassGetsDifferentOnes() {
        std::set<std::string> maps;
        for (const Exercise& exercise : makeExercises({}, maxExercises, 1)) {
            maps.insert(textOf(exercise.map));
        }
        QCOMPARE(int(maps.size()), maxExercises);
    }

    void aSeedKeepsItsSeries() {
        QCOMPARE(makeExercises({}, 2, 7)[1].map, makeExercises({}, 4, 7)[1].map);
        QVERIFY(makeExercises({}, 1, 7)[0].map != makeExercises({}, 1, 8)[0].map);
    }

    // With the printed √2, each g is its parent's plus the step, and each f is g + h, to the digit.
    void theSumsAddUpAsWritten() {
        Random random(2);
        for (int turn = 0; turn < 200; ++turn) {
            const Map map = randomMap(random, 9);
            const Options options{.moves = allMoves[random.below(4)],
                                  .heuristic = Heuristic(random.below(6)),
                                  .formula = turn % 4 == 0 ? "(dx + dy) / 3" : ""};
            const Exercise exercise = exerciseOn(map, options);
            const double root = std::stod(rootOfTwo(exercise.decimals));
            Textbook textbook(map, options);
            std::map<Point, double> gs;
            for (const Exercise::Step& step : exercise.steps) {
                const auto& [cell, values, texts] = step.expanded;
                QVERIFY(textbook.step() == cell);
                double g = 0;
                if (const auto parent = textbook.nodes().at(cell).parent) {
                    g = gs.at(*parent) +
                        map.grid.at(cell) * (parent->x != cell.x && parent->y != cell.y ? root : 1);
                }
                gs[cell] = std::stod(texts[0]);
                QVERIFY(std::abs(gs[cell] - g) < 1e-9);
                QVERIFY(std::abs(std::stod(texts[1]) - textbook.h(cell)) < 0.005);
                QVERIFY(std::abs(g + std::stod(texts[1]) - std::stod(texts[2])) < 1e-9);
            }
            QVERIFY(!exercise.run.result->found() ||
                    exercise.cost == exercise.steps.back().expanded.texts[0]);
        }
    }

    void onHeavyGroundHIsThePrintedFormula() {
        QCOMPARE(exerciseOn(mapOf("S555555E|55555555"), {}).steps[0].expanded.texts[1], "7");
    }

    void badRequestsAreRefused() {
        QVERIFY_THROWS_EXCEPTION(InputError, makeExercises({"jps"}, 1, 1));
        QVERIFY_THROWS_EXCEPTION(InputError, makeExercises({}, 0, 1));
        QVERIFY_THROWS_EXCEPTION(InputError, makeExercises({}, maxExercises + 1, 1));
        const Markers corners{{{0, 0}}, {{21, 13}}};
        QVERIFY(exerciseOn({Grid(22, 14), corners}, {}).run.result->found());
        QVERIFY_THROWS_EXCEPTION(InputError, exerciseOn({Grid(23, 14), corners}, {}));
        QVERIFY_THROWS_EXCEPTION(InputError, exerciseOn({Grid(22, 14), corners}, {"dijkstra"}));
    }
};

PATHLIGHT_SUITE(ExerciseTest)
#include "exercise_test.moc"
