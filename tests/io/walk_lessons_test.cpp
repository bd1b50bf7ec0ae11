// Holds every number and claim in the lessons on walks against the real solver.
#include "core/map/changes.h"
#include "tests/io/lesson.h"
#include "tests/support/suite.h"

using namespace pathlight;
using namespace pathlight::test;

class WalkLessonsTest : public QObject {
    Q_OBJECT

private slots:
    void replanning() {
        Audited lesson("25-replanning");
        lesson.claims("Right: Straight into the pocket", lesson.run().path.at(6) == Point{7, 3});
        lesson.says("pays %, where % would do", lesson.run().cost,
                    lesson.run().walk->leastCost.value());
        lesson.turn();
        lesson.claims("A wall has just fallen", lesson.view().grid()->at({4, 1}) == wall &&
                                                    lesson.view(-2).grid()->at({4, 1}) != wall);
        const auto g = [&](int later) {
            return lesson.view(later).node(lesson.pointed()).values[0];
        };
        lesson.says("still has a g of %", g(0));
        int later = 0;
        while (later < 20 && g(later) == g(0)) {
            ++later;
        }
        lesson.claims("Right: It becomes infinite", std::isinf(g(later)));
        lesson.turn();
        lesson.claims("Right: D* Lite", lesson.run(0).expanded < lesson.run(1).expanded);
        lesson.says("expands % cells, and repeated A* %", lesson.run(0).expanded,
                    lesson.run(1).expanded);
        lesson.claims("walk different ways", lesson.run(0).path != lesson.run(1).path);
        lesson.turn();
        Map chased = lesson.map();
        for (const char* change : {"4:7,1=wall", "4:7,2=wall", "4:7,3=wall"}) {
            addChange(chased, change);
        }
        lesson.isSolvedBy(chased);
        lesson.says("pay % or more", solve(chased, lesson.pane(0)).cost);
        lesson.claims("repeated A* is often the quicker",
                      solve(chased, lesson.pane(1)).expanded <
                          solve(chased, lesson.pane(0)).expanded);
    }

    void learning_on_the_way() {
        Audited lesson("26-learning-on-the-way");
        const auto h = [&](int later, Point cell) {
            return lesson.view(later).node(cell).values[1];
        };
        lesson.claims("led it into this dead end", lesson.view().walker() == lesson.pointed());
        lesson.says(
            "has an h of %, but its only neighbour has an h of %, and the move there costs %",
            h(0, lesson.pointed()), h(0, {2, 2}), lesson.map().grid.costAt({2, 2}));
        lesson.rightChoiceIs(h(1, lesson.pointed()));
        lesson.says("h rises to %", h(1, lesson.pointed()));
        lesson.turn();
        lesson.says("cost of %, where the least is %", lesson.run().cost,
                    lesson.run().walk->leastCost.value());
        lesson.turn();
        lesson.says("Trials to %", lesson.wanted().trials);
        const std::vector<double> trials = lesson.runWanted().walk->trials;
        lesson.says("cost %, %, %, %, and from then on %", trials[0], trials[1], trials[2],
                    trials[3], *std::max_element(trials.begin() + 4, trials.end()));
    }
};

PATHLIGHT_SUITE(WalkLessonsTest)
#include "walk_lessons_test.moc"
