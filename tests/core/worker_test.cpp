#include "core/map/generate.h"
#include "core/search/replay.h"
#include "core/search/worker.h"
#include "core/trace/navigate.h"
#include "core/trace/recording.h"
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
        Replay replay;
        while (!replay.progress().done) {
            replay.update(runs[0].progress());
            replay.seek(replay.lastStep());
            QCOMPARE(replay.step(), replay.lastStep());
            QVERIFY(replay.isBetweenSteps());
        }
        const Result expected = solve(map, request.options);
        QCOMPARE(replay.step(), expected.expanded);
        QVERIFY(replay.result()->path == expected.path);
        QVERIFY(near(toReal(replay.playhead()->g(expected.path.back())), expected.cost));
    }

    void aFullTraceLeavesTheResultRight() {
        for (const char* name : {"dijkstra", "iddfs"}) {
            const Map map = openField(name == std::string("iddfs") ? 80 : 400);
            const auto request = requestFor(map, {.algorithm = name}, 600'000);
            {
                Run run(request);
                run.execute({});
                Replay replay;
                replay.update(run.progress());
                QVERIFY(run.progress().trace->published().truncated);
                QVERIFY(replay.lastStep() > 0 &&
                        replay.lastStep() < run.progress().result->expanded);
                replay.seek(replay.lastStep());
                QCOMPARE(replay.playhead()->step(), replay.lastStep());
                QVERIFY(near(replay.result()->cost, *leastCost(map, Moves::Diagonal)));
                replay.seek(0);
                QVERIFY(replay.playhead()->openList() == map.markers.starts);
                QVERIFY(!request.budget->take(600'000));
            }
            QVERIFY(request.budget->take(600'000));
        }
    }

    void theAnswerWaitsForPlayback() {
        Run run(requestFor(mapOf("S.9.E|....."), {.algorithm = "best-first"}));
        run.execute({});
        Replay replay;
        replay.update(run.progress());
        replay.seek(replay.lastStep() - 1);
        QVERIFY(!replay.result());
        replay.seek(replay.lastStep());
        QCOMPARE(replay.result()->cost, 12);
        QVERIFY(near(replay.progress().shortest->cost, 2 + 2 * std::sqrt(2.0)));
    }

    void badInputBecomesAnError() {
        Run run(requestFor(mapOf("S.."), {}));
        run.execute({});
        QVERIFY(run.progress().done && !run.progress().result);
        QCOMPARE(run.progress().error, "the map has no end");
    }

    void movesByLineAndByLayer() {
        const Recording recording =
            record(mapOf(".....|..S..|....E"), {.algorithm = "dijkstra", .moves = Moves::Straight});
        Playhead playhead(recording.trace);
        std::vector<std::int64_t> open;
        for (int line = 0; line < 6; ++line) {
            moveByLine(playhead, true);
            open.push_back(playhead.openCount());
        }
        QCOMPARE(open, (std::vector<std::int64_t>{0, 1, 2, 3, 4, 3}));
        playhead.seekStep(0);
        for (const auto& [forward, step] :
             {std::pair{true, 1}, {true, 5}, {true, 11}, {false, 5}, {false, 1}, {false, 0}}) {
            moveByLayer(playhead, forward);
            QCOMPARE(playhead.step(), step);
        }
    }

    void tellsACellsHistory() {
        // The end is opened by a dear diagonal, and improved by a straight step.
        Map map = mapOf("S.|.E");
        map.grid.set({1, 1}, 9);
        const Recording recording = record(map, {.algorithm = "dijkstra"});
        std::vector<std::pair<Cue, std::int64_t>> moments;
        for (const Moment& moment : history(*recording.trace, {1, 1}, 10)) {
            moments.emplace_back(moment.cue, moment.step);
        }
        QVERIFY(moments ==
                (decltype(moments){{Cue::Open, 1}, {Cue::Improve, 2}, {Cue::Expand, 4}}));
    }
};

PATHLIGHT_SUITE(WorkerTest)
#include "worker_test.moc"
