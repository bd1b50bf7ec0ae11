// Holds every number and claim in the lesson on an agent's size against the real solver.
#include "tests/io/lesson.h"
#include "tests/support/suite.h"

using namespace pathlight;
using namespace pathlight::test;

class AgentLessonTest : public QObject {
    Q_OBJECT

private slots:
    void agent_size() {
        Audited lesson("21-agent-size");
        lesson.says("square of %×% cells", lesson.pane(1).size, lesson.pane(1).size);
        lesson.claims("Right: The lower door",
                      std::ranges::count(lesson.run(1).path, Point{6, 5}) > 0);
        lesson.says("pays % where the small agent pays %", lesson.run(1).cost, lesson.run(0).cost);
        lesson.turn();
        lesson.says("radius to %", lesson.wanted().radius);
        lesson.claims("there is no path", lesson.runWanted().status == Status::NoPath);
        lesson.turn();
        lesson.says("stops at %, which is % from the end", lesson.runWanted().path.back(),
                    lesson.runWanted().shortfall());
        lesson.turn();
        Map wider = lesson.map();
        wider.grid.set({6, 2}, 1);
        lesson.claims("every centre is 0.5 from a wall",
                      solve(wider, {.radius = 0.5}).cost == 10 &&
                          !solve(wider, {.radius = 0.51}).found());
        wider.grid.set({6, 3}, 1);
        lesson.isSolvedBy(wider);
        lesson.claims("a door of 3 cells", solve(wider, lesson.pane()).found());
        lesson.says("only % across", 2 * lesson.pane().radius);
    }
};

PATHLIGHT_SUITE(AgentLessonTest)
#include "agent_lesson_test.moc"
