#include "core/engine/parallel.h"
#include "core/search/failure.h"
#include "core/search/run.h"
#include "core/search/worker.h"
#include "core/study/bench.h"
#include "tests/support/no_threads.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QTest>

#include <latch>

using namespace pathlight;
using namespace pathlight::test;

class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void routesAndQueriesNeedNoOtherThread() {
        Map map = mapOf("S......E");
        map.markers.stations = {{2, 0}, {5, 0}};
        const NoThreads none;
        QCOMPARE(solve(map, {.algorithm = "visit-all"}).cost, 7);
        const std::vector<Query> queries = randomQueries(map.grid, Moves::Straight, 20, 1, {});
        QCOMPARE(queries.size(), 20);
        for (const Query& query : queries) {
            QCOMPARE(query.cost.value_or(-1), std::abs(query.start.x - query.end.x));
        }
    }

    void whatAThreadHadNoMemoryForIsDoneByAnother() {
        std::vector<int> done(50);
        std::latch othersHaveBegun(2);
        const auto work = [&](std::size_t item) {
            othersHaveBegun.wait();
            ++done[item];
        };
        inParallel(done.size(), 3, work, [&] {
            return [&](std::size_t) {
                othersHaveBegun.count_down();
                throw std::bad_alloc();
            };
        });
        QCOMPARE(done, std::vector(50, 1));
    }

    void aWorkerReportsFailuresAndCarriesOn() {
        if (!NoThreads::works) {
            QSKIP("this system cannot be made to refuse a thread");
        }
        std::array<std::promise<std::string>, 2> told;
        const auto tell = [&](int i) {
            return [&, i](const std::exception_ptr& why) { told[i].set_value(failureText(why)); };
        };
        const auto task = [](const std::stop_token&) { throw std::logic_error("oops"); };
        Worker worker;
        {
            const NoThreads none;
            worker.start(task, tell(0));
        }
        QVERIFY(told[0].get_future().get().starts_with("no thread can be started"));
        worker.start(task, tell(1));
        QCOMPARE(told[1].get_future().get(), "a fault in Pathlight: oops");
    }

    void anyExceptionEndsARunWithAnError() {
        const Map map = mapOf("S.E");
        Run run({std::make_shared<SharedTerrain>(map.grid),
                 map.markers,
                 {},
                 std::make_shared<TraceBudget>(),
                 Run::Script{[](Recorder&, const std::stop_token&) -> Result {
                                 throw std::range_error("far");
                             },
                             narratorFor({})}});
        run.execute({});
        QVERIFY(run.output().done);
        QCOMPARE(run.output().error, "a fault in Pathlight: far");
    }
};

PATHLIGHT_SUITE(ThreadsTest)
#include "threads_test.moc"
