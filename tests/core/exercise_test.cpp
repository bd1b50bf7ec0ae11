#include "core/study/exercise.h"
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

    void badRequestsAreRefused() {
        QVERIFY_THROWS_EXCEPTION(InputError, makeExercises({"jps"}, 1, 1));
        QVERIFY_THROWS_EXCEPTION(InputError, makeExercises({}, 0, 1));
        QVERIFY_THROWS_EXCEPTION(InputError, makeExercises({}, maxExercises + 1, 1));
    }
};

PATHLIGHT_SUITE(ExerciseTest)
#include "exercise_test.moc"
