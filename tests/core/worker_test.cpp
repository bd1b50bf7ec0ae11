#include "core/map/generate.h"
#include "core/prepare/jump_table.h"
#include "core/search/run_view.h"
#include "core/search/worker.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QTest>

#include <future>

using namespace pathlight;
using namespace pathlight::test;

namespace {

Run::Request requestFor(const Map& map, const Options& options,
                        std::int64_t bytes = TraceBudget::usualBytes) {
    return {std::make_shared<SharedTerrain>(map.grid),
            map.markers,
            options,
            std::make_shared<TraceBudget>(bytes),
            {}};
}

void unexpected(const std::exception_ptr& failure) {
    std::rethrow_exception(failure);
}

Map openField(int side) {
    return {Grid(side, side), {{{0, 0}}, {{side - 1, side - 1}}, {}}};
}

} // namespace

class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    void runsOnlyTheLatestTask() {
        std::promise<void> begun;
        std::promise<void> release;
        std::promise<bool> firstWasStopped;
        std::promise<int> next;
        Worker worker;
        worker.start(
            [&](const std::stop_token& stop) {
                begun.set_value();
                release.get_future().wait();
                firstWasStopped.set_value(stop.stop_requested());
            },
            unexpected);
        begun.get_future().wait();
        for (int task = 1; task <= 5; ++task) {
            worker.start(
                [&, task](const std::stop_token& stop) {
                    next.set_value(stop.stop_requested() ? 0 : task);
                },
                unexpected);
        }
        release.set_value();
        QVERIFY(firstWasStopped.get_future().get());
        QCOMPARE(next.get_future().get(), 5);
    }

    void stepsCanBeReadWhileTheyAreWritten() {
        const Map map = generate(openField(400), {.kind = "terrain"});
        const auto request = requestFor(map, {.algorithm = "dijkstra"});
        std::array runs{Run(request), Run(request)};
        std::array<Worker, 2> workers;
        for (std::size_t i = 0; i < runs.size(); ++i) {
            workers[i].start([&run = runs[i]](const std::stop_token& stop) { run.execute(stop); },
                             unexpected);
        }
        RunView view(runs[0].narrator());
        while (!view.output().done) {
            view.update(runs[0].output());
            view.seek(view.lastStep());
            QCOMPARE(view.step(), view.lastStep());
            QVERIFY(view.isBetweenSteps());
        }
        const Result expected = solve(map, request.options);
        QCOMPARE(view.step(), expected.expanded);
        QVERIFY(view.result()->path == expected.path);
        QVERIFY(near(toReal(view.playhead()->g(expected.path.back())), expected.cost));
    }

    void aTraceGivesItsMemoryBack() {
        const auto request = requestFor(openField(400), {.algorithm = "dijkstra"}, 600'000);
        {
            const Run::Output output = runToEnd(request);
            QVERIFY(output.trace->published().truncated);
            QVERIFY(!request.budget->take(600'000));
        }
        QVERIFY(request.budget->take(600'000));
    }

    void solversShareTheirTables() {
        const auto terrain = std::make_shared<const Terrain>(openField(300).grid);
        std::array<std::future<std::shared_ptr<const JumpTable>>, 3> tables;
        for (auto& table : tables) {
            table = std::async(std::launch::async, [&] {
                Solver(terrain).solve(openField(300).markers, {.algorithm = "jps"});
                return terrain->table<JumpTable>(Deadline(0), Moves::Diagonal);
            });
        }
        // No table could have been made by that deadline.
        const auto first = tables[0].get();
        QVERIFY(first && first == tables[1].get() && first == tables[2].get());
        QVERIFY(!terrain->table<JumpTable>(Deadline(0), Moves::Straight));
    }

    void theAnswerWaitsForPlayback() {
        Run run(requestFor(mapOf("S.9.E|....."), {.algorithm = "best-first"}));
        run.execute({});
        RunView view(run.output());
        view.seek(view.lastStep() - 1);
        QVERIFY(!view.result());
        view.seek(view.lastStep());
        QCOMPARE(view.result()->cost, 12);
        QCOMPARE(view.caption().verdict, "7.17 above the least cost");
    }

    void badInputBecomesAnError() {
        Run run(requestFor(mapOf("S.."), {}));
        run.execute({});
        QVERIFY(run.output().done && !run.output().result);
        QCOMPARE(run.output().error, "the map has no end");
    }

    void movesByLineAndByLayer() {
        RunView view(runToEnd(requestFor(mapOf(".....|..S..|....E"),
                                         {.algorithm = "dijkstra", .moves = Moves::Straight})));
        std::vector<std::int64_t> open;
        for (int line = 0; line < 6; ++line) {
            view.move(RunView::Stride::Line, true);
            open.push_back(view.openCount());
        }
        QCOMPARE(open, (std::vector<std::int64_t>{0, 1, 2, 3, 4, 3}));
        view.seek(0);
        for (const auto& [forward, step] :
             {std::pair{true, 1}, {true, 5}, {true, 11}, {false, 5}, {false, 1}, {false, 0}}) {
            view.move(RunView::Stride::Layer, forward);
            QCOMPARE(view.step(), step);
        }
    }

    void tellsACellsHistory() {
        // The end is opened by a dear diagonal, and improved by a straight step.
        Map map = mapOf("S.|.E");
        map.grid.set({1, 1}, 9);
        const RunView view(runToEnd(requestFor(map, {.algorithm = "dijkstra"})));
        QStringList told;
        for (const RunView::Happening& happening : view.history({1, 1}, 10)) {
            told << QString("%1 %2").arg(happening.step).arg(happening.what);
        }
        QCOMPARE(told.join(", "), "1 opened, 2 improved, 4 expanded");
    }
};

PATHLIGHT_SUITE(WorkerTest)
#include "worker_test.moc"
