// Holds the lesson on flow fields against the real solver.
#include "core/map/place.h"
#include "core/query/flow_field.h"
#include "tests/io/lesson.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

using namespace pathlight;
using namespace pathlight::test;

class FlowLessonTest : public QObject {
    Q_OBJECT

private slots:
    void flow_fields() {
        Audited lesson("22-flow-fields");
        lesson.says("these % starts", lesson.runWanted().paths.size());
        lesson.turn();
        const Result flood = lesson.run();
        const Point pushed = lesson.pointed();
        lesson.says("pushed to %", pushed);
        lesson.cellsToClickAre({flood.field->next(pushed)});
        lesson.says("That costs %", *flood.field->cost(pushed));
        lesson.says("the way through would cost %",
                    *walkCost(lesson.map().grid, Moves::Straight,
                              {pushed, {9, 2}, {8, 2}, {7, 2}, {6, 2}, lesson.goal()}));
        lesson.turn();
        lesson.says("these % units, the flood expanded % cells", flood.paths.size(),
                    flood.expanded);
        Map crowded = lesson.map();
        scatter(crowded, &Markers::starts, 50, 1, crowded.grid);
        lesson.says("expand for %", crowded.markers.starts.size());
        lesson.rightChoiceIs(double(solve(crowded, lesson.pane()).expanded));
        lesson.turn();
        lesson.claims("Right: A*", lesson.run(0).expanded < lesson.run(1).expanded);
        lesson.says("A* expands % cells, and the flood all %", lesson.run(0).expanded,
                    lesson.run(1).expanded);
    }
};

PATHLIGHT_SUITE(FlowLessonTest)
#include "flow_lesson_test.moc"
