// Holds every number and claim in the lesson on clusters against the real solver.
#include "core/engine/live_terrain.h"
#include "core/prepare/cluster_graph.h"
#include "tests/io/lesson.h"
#include "tests/support/suite.h"

using namespace pathlight;
using namespace pathlight::test;

class ClustersLessonTest : public QObject {
    Q_OBJECT

private slots:
    void clusters() {
        Audited lesson("27-clusters");
        const Result shortest = solve(lesson.map());
        const Point count = Clusters(lesson.map().grid, lesson.pane().cluster).count();
        lesson.says("into % clusters", count.x * count.y);
        lesson.says("A* expands % cells", shortest.expanded);
        lesson.says("Just %", lesson.run().expanded);
        lesson.turn();
        lesson.says("path costs %, and the shortest, dashed, costs %", lesson.run().cost,
                    shortest.cost);
        lesson.says("side to %", lesson.wanted().cluster);
        lesson.says("path costs %, but the search expands % cells instead of %",
                    lesson.runWanted().cost, lesson.runWanted().expanded, lesson.run().expanded);
        lesson.turn();
        Grid grid = lesson.map().grid;
        LiveTerrain terrain(grid);
        const auto linkedAgain = [&] {
            terrain.update(grid);
            return terrain->table<ClusterGraph>(Deadline(), Moves::Diagonal, lesson.pane().cluster)
                ->repaired()
                .size();
        };
        QCOMPARE(linkedAgain(), 0);
        grid.set(lesson.pointed(), wall);
        lesson.rightChoiceIs(double(linkedAgain()));
    }
};

PATHLIGHT_SUITE(ClustersLessonTest)
#include "clusters_lesson_test.moc"
