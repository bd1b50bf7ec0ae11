#include "core/search/run_view.h"
#include "core/study/student_run.h"
#include "core/trace/recording.h"
#include "tests/support/reference.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

#include <cmath>

using namespace pathlight;
using namespace pathlight::test;

namespace {

std::vector<Point> orderOf(const std::shared_ptr<const Trace>& trace) {
    std::vector<Point> order;
    for (Playhead playhead(trace); playhead.step() < trace->published().steps;) {
        playhead.seekStep(playhead.step() + 1);
        order.push_back(trace->layout().point(playhead.current()->node()));
    }
    return order;
}

Submission solved(const Map& map, const Options& options) {
    return {map, options, {orderOf(record(map, options).trace)}};
}

// A* as a student writes it: floating-point sums, and ties broken by chance.
struct Student {
    double diagonal = std::sqrt(2.0);
    bool euclidean = false;
    double weight = 1;
    bool improves = true;

    [[nodiscard]] std::vector<Point> run(const Map& map, Random& random) const {
        const Point end = map.markers.ends[0];
        std::map<Point, double> open{{map.markers.starts[0], 0}};
        const auto f = [&](Point cell) {
            const auto [low, high] =
                std::minmax({std::abs(cell.x - end.x), std::abs(cell.y - end.y)});
            return open[cell] +
                   weight * (euclidean ? std::hypot(low, high) : high + (diagonal - 1) * low);
        };
        std::vector<Point> order;
        while (!open.empty() && (order.empty() || order.back() != end)) {
            std::vector<Point> cells;
            cells.reserve(open.size());
            for (const auto& entry : open) {
                cells.push_back(entry.first);
            }
            random.shuffle(cells);
            const Point cell = order.emplace_back(std::ranges::min(cells, {}, f));
            for (const Point step : offsets) {
                const Point next = cell + step;
                if (stepCost(map.grid, Moves::Diagonal, cell, next) &&
                    std::ranges::count(order, next) == 0) {
                    const double g =
                        open[cell] + map.grid.at(next) * (step.x * step.y == 0 ? 1 : diagonal);
                    double& known = open.try_emplace(next, g).first->second;
                    known = improves ? std::min(known, g) : known;
                }
            }
            open.erase(cell);
        }
        return order;
    }
};

Map obstacleCourse() {
    return mapOf("........#.......|.S...3..#..5....|..#..3..#..5.##.|..#.....#.......|"
                 "..####..####..#.|.....#........#.|.99..#..#..3..#.|........#..3..#E");
}

RunView viewOf(const Submission& submission, const Run::Script& script) {
    return RunView(runToEnd({.terrain = std::make_shared<SharedTerrain>(submission.map.grid),
                             .markers = submission.map.markers,
                             .options = submission.options,
                             .script = script}));
}

std::pair<RunView, RunView> bothRuns(const Submission& submission) {
    const auto shared = std::make_shared<const Submission>(submission);
    const Verdict verdict = *check(submission);
    return {viewOf(submission, studentRun(shared, verdict)),
            viewOf(submission, correction(shared, verdict))};
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void theSolversOwnOrderIsExactlyRight() {
        Random random(1);
        for (int i = 0; i < 600; ++i) {
            const Options options{std::array{"astar", "dijkstra", "best-first", "bfs"}[i % 4],
                                  allMoves[random.below(4)], Heuristic(random.below(6)),
                                  random.chance(0.5) ? 1 : 1.7, Ties(random.below(3))};
            Submission submission = solved(randomMap(random), options);
            submission.exactTies = true;
            QCOMPARE(check(submission)->reason, "");
        }
    }

    void theDepthFirstSolversOrdersAreLegal() {
        Random random(4);
        for (int i = 0; i < 300; ++i) {
            const Options options{std::array{"dfs", "iddfs", "idastar"}[i % 3],
                                  allMoves[random.below(4)], Heuristic(random.below(6))};
            const Map map = randomMap(random, 9);
            const Verdict verdict = *check(solved(map, options));
            QVERIFY2(verdict.valid(),
                     (options.algorithm + verdict.reason + '\n' + textOf(map)).c_str());
        }
    }

    void printedNumbersAreCheckedAndShown() {
        Submission submission{
            mapOf("S2.E"),
            {},
            {{{0, 0}, {1, 0}, {2, 0}, {3, 0}}, {{0, 30}, {20, 20}, {30, 10}, {40, 0}}}};
        QCOMPARE(check(submission)->outcome, "Its path should cost 4.");
        submission.printed.numbers[2].g = 35;
        QCOMPARE(check(submission)->step, 3);
        QCOMPARE(check(submission)->reason, "2,0 is printed with g = 35, but its g is 30.");

        RunView theirs = bothRuns(submission).first;
        theirs.seek(2);
        QCOMPARE(theirs.note().sentence, "Your program expanded (1,0), with g 20, h 20.");
        QVERIFY((theirs.outline().values == std::vector<std::string>{"g", "h", "step"}));
        QCOMPARE(theirs.outline().key, 2U); // so g and h keep their corners
        QCOMPARE(theirs.node({1, 0}).values[0], 20);
    }

    void aLegalOrderCanHaveAWrongPathOrCost() {
        Submission submission = solved(mapOf("S.E|..."), {.moves = Moves::Straight});
        const auto faultOf = [&](const std::vector<Point>& path, double cost) {
            submission.printed.path = path;
            submission.printed.cost = cost;
            return check(submission)->fault;
        };
        QCOMPARE(faultOf({{0, 0}, {1, 0}, {2, 0}}, 2), Fault::None);
        QCOMPARE(faultOf({{2, 0}, {1, 0}}, 2), Fault::None);
        QCOMPARE(faultOf({{0, 0}, {1, 0}, {2, 0}}, 3), Fault::WrongCost);
        QCOMPARE(faultOf({{0, 0}, {2, 0}}, 2), Fault::WrongPath);
        QCOMPARE(faultOf({{0, 0}, {1, 0}}, 2), Fault::WrongPath);
        QCOMPARE(faultOf({}, INFINITY), Fault::WrongPath);
        QCOMPARE(faultOf({{0, 0}, {0, 1}, {1, 1}, {1, 0}, {2, 0}}, 2), Fault::WrongPath);
        VERIFY_CONTAINS(check(submission)->reason.c_str(), "costs 4. Its path should cost 2.");
    }

    void theCorrectionKeepsStepWithOldEntries() {
        auto [theirs, right] =
            bothRuns({mapOf("S..|..E"),
                      {"bfs"},
                      {{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 0}, {1, 1}, {2, 1}}}});
        QCOMPARE(right.lastStep(), theirs.lastStep());
        right.seek(6);
        VERIFY_CONTAINS(right.note().sentence.c_str(), "Skipped an old entry for (1,1)");
        right.seek(5);
        VERIFY_CONTAINS(right.note().sentence.c_str(), "Took (2,0)");
    }

    void anyTieOrderInFloatingPointIsRight() {
        Random random(2);
        for (int i = 0; i < 300; ++i) {
            Map map = randomMap(random);
            map.markers.starts.resize(1);
            map.markers.ends.resize(1);
            const Student student{.euclidean = i % 2 == 0, .weight = i % 3 == 0 ? 2.5 : 1};
            const Options options{.heuristic =
                                      student.euclidean ? Heuristic::Euclidean : Heuristic::Auto,
                                  .heuristicWeight = student.weight};
            QCOMPARE(check({map, options, {student.run(map, random)}})->reason, "");
        }
    }

    void verdicts_data() {
        QTest::addColumn<QString>("map");
        QTest::addColumn<QString>("algorithm");
        QTest::addColumn<QString>("order"); // each cell as two digits, x and y
        QTest::addColumn<QString>("fault");
        QTest::addColumn<int>("step");
        const auto row = [](const char* name, const QString& map, const QString& algorithm,
                            const QString& order, const QString& fault, int step) {
            QTest::newRow(name) << map << algorithm << order << fault << step;
        };
        row("one step", "SE", "astar", "00 10", "none", 0);
        row("empty", "S.E", "astar", "", "incomplete", 1);
        row("no start", "S.E", "astar", "10 20", "not-open", 1);
        row("cut short", "S..E", "astar", "00 10", "incomplete", 3);
        row("goes on", "S.E.", "astar", "00 10 20 30", "overlong", 4);
        row("off the map", "S.E", "astar", "00 01", "off-map", 2);
        row("wall", "S#E|...", "astar", "00 10 20", "wall", 2);
        row("corner", "S#|.E", "astar", "00 11", "corner", 2);
        row("leap", "S..E", "astar", "00 20 30", "not-open", 2);
        row("twice", "S..E", "astar", "00 10 10 20 30", "expanded-twice", 3);
        row("not lowest", ".S.E", "astar", "10 00 20 30", "not-lowest", 2);
        row("end left out", "S.E", "astar", "00 10", "none", 0);
        row("end left out too soon", "S.|.E", "dijkstra", "00", "stopped-when-opened", 2);
        row("old entry in its turn", "S..|..E", "bfs", "00 10 01 11 20 11 21", "none", 0);
        row("old entry too late", "S...E", "dijkstra", "00 10 20 30 00 40", "expanded-twice", 5);
        row("dfs backs up too soon", "..S.#E", "dfs", "20 10 30 00", "not-lowest", 3);
        row("iddfs", "S..E", "iddfs", "00 00 10 00 10 20 00 10 20 30", "none", 0);
        row("iddfs with no limit", "S...E", "iddfs", "00 10 20 30 40", "not-lowest", 4);
        row("end too soon", "S.|.E", "dijkstra", "00 11", "stopped-when-opened", 2);
        row("bfs leaves out the end", ".S.E", "bfs", "10 00 20", "none", 0);
        row("bfs lists the end at once", ".S.E", "bfs", "10 20 30", "none", 0);
        row("bfs goes too deep", ".S..E", "bfs", "10 20 30 40", "not-lowest", 3);
        row("greedy leaves out the end", "S.E", "best-first", "00 10", "none", 0);
        row("no path", ".S.#E", "astar", "10 20 00", "none", 0);
        row("gives up", ".S.#E", "astar", "10 20", "incomplete", 3);
    }
    void verdicts() {
        QFETCH(QString, map);
        QFETCH(QString, algorithm);
        QFETCH(QString, order);
        Submission submission{mapOf(map.toStdString()), Options{algorithm.toStdString()}};
        for (const QString& cell : order.split(' ', Qt::SkipEmptyParts)) {
            submission.printed.order.push_back({cell[0].digitValue(), cell[1].digitValue()});
        }
        const Verdict verdict = *check(submission);
        QTEST(QString::fromStdString(faultNames.of(verdict.fault)), "fault");
        QTEST(int(verdict.step), "step");
    }

    void aTieRuleBindsOnlyWhenAsked() {
        Submission submission = solved(obstacleCourse(), {.ties = Ties::Oldest});
        submission.options.ties = Ties::Newest;
        QVERIFY(check(submission)->valid());
        submission.exactTies = true;
        QCOMPARE(check(submission)->fault, Fault::WrongTie);
        VERIFY_CONTAINS(check(submission)->reason.c_str(), "tie rule is oldest");
    }

    void theLikelyCauseIsNamed() {
        const Map map = obstacleCourse();
        Random random(3);
        const auto reason = [&](const std::vector<Point>& order) {
            return QString::fromStdString(check({map, Options{}, {order}})->reason);
        };
        VERIFY_CONTAINS(reason(Student{.diagonal = 1}.run(map, random)), "cost 1 instead");
        VERIFY_CONTAINS(reason(Student{.improves = false}.run(map, random)), "first g");
        VERIFY_CONTAINS(reason(solved(map, {.moves = Moves::CutCorners}).printed.order),
                        "cross the corners");
        VERIFY_CONTAINS(reason(solved(map, {.heuristic = Heuristic::Manhattan}).printed.order),
                        "manhattan");
        VERIFY_CONTAINS(reason(solved(map, {"best-first"}).printed.order), "greedy");

        std::vector<Point> order = solved(map, {}).printed.order;
        for (Point& cell : order) {
            std::swap(cell.x, cell.y);
        }
        VERIFY_CONTAINS(reason(order), "swapped");

        // Five diagonals cost 7.07, and so 1.4 shows only on a map with room for them.
        const Map field{Grid(16, 16), {{{0, 0}}, {{15, 15}}, {}}};
        order = Student{.diagonal = 1.4, .weight = 0}.run(field, random);
        VERIFY_CONTAINS(check({field, Options{"dijkstra"}, {order}})->reason.c_str(),
                        "cost 1.4 instead");
    }

    void aRightHThatTheKeyLeavesOutIsNamed() {
        const Submission submission{
            mapOf(".S.E"),
            {},
            {{{1, 0}, {0, 0}, {2, 0}, {3, 0}}, {{0, 2}, {1, 3}, {1, 1}, {2, 0}}}};
        VERIFY_CONTAINS(check(submission)->reason.c_str(), "takes the lowest g alone");
    }

    void causesAreSoughtUnderEitherReadingOfAuto() {
        Submission submission = solved({Grid(9, 5, 3), {{{1, 2}}, {{7, 2}}}}, {});
        for (Point& cell : submission.printed.order) {
            cell = cell + Point{1, 1};
        }
        QVERIFY(check(submission)->cause == Cause::FromOne);
    }

    void noCauseIsMadeUp() {
        for (const char* algorithm : {"astar", "dijkstra", "best-first", "bfs"}) {
            const Map map = mapOf("...S...E");
            const Verdict verdict = *check(
                {map, Options{algorithm}, {{{3, 0}, {4, 0}, {5, 0}, {2, 0}, {6, 0}, {7, 0}}}});
            QCOMPARE(verdict.fault, Fault::NotLowest);
            QVERIFY2(verdict.reason.find("Likely") == std::string::npos, verdict.reason.c_str());
        }
    }

    void theCorrectionSharesTheLegalSteps() {
        Submission submission = solved(obstacleCourse(), {.ties = Ties::Oldest});
        submission.options = {};
        submission.printed.order.resize(20);
        const std::vector<Point> legal = submission.printed.order;
        // A wall, a repeat, a cell off the map, and the end out of nowhere.
        submission.printed.order.insert(submission.printed.order.end(),
                                        {{8, 0}, {1, 1}, {-1, 99}, {15, 7}});
        const Verdict verdict = *check(submission);
        QCOMPARE(verdict.step, 21);

        auto [theirs, right] = bothRuns(submission);
        QCOMPARE(theirs.lastStep(), 24);
        theirs.seek(23);
        QCOMPARE(theirs.note().sentence, "Your program expanded (-1,99).");
        QCOMPARE(theirs.node({8, 0}).values[0], 21);
        QCOMPARE(theirs.node({1, 1}).values[0], 1);

        submission.printed.order = orderOf(right.output().trace);
        QVERIFY(std::equal(legal.begin(), legal.end(), submission.printed.order.begin()));
        QVERIFY(submission.printed.order[20] == verdict.expected);
        QVERIFY(check(submission)->valid());
        QVERIFY(near(right.output().result->cost, *leastCost(submission.map, Moves::Diagonal)));
    }

    void aStudentsRunClaimsOnlyTheirOrder() {
        const Map map = obstacleCourse();
        Random random(3);
        RunView theirs = bothRuns({map, {}, {Student{.improves = false}.run(map, random)}}).first;
        QVERIFY(theirs.outline().values == std::vector<std::string>{"step"});
        for (std::int64_t step = 1; step <= theirs.lastStep(); ++step) {
            theirs.seek(step);
            QVERIFY(theirs.openCount() == 0 && !theirs.node(map.markers.ends[0]).parent);
            for (const Shape* shape : theirs.shapes()) {
                QCOMPARE(shape->role, Role::Current);
            }
        }
        QVERIFY(!theirs.result()->found() && !theirs.hasPath());
        QVERIFY(theirs.caption().verdict.starts_with("Wrong from step"));
    }

    void aWrongStepIsNeverCalledTheLowest() {
        auto [theirs, right] = bothRuns({mapOf("......|.S...E|......"), {}, {{{1, 1}, {0, 0}}}});
        theirs.seek(2);
        VERIFY_CONTAINS(theirs.note().sentence.c_str(),
                        "0,0 has f = 6.83, which is not the lowest");
        right.seek(2);
        VERIFY_CONTAINS(right.note().sentence.c_str(), "Took (2,1), with f 4 (g 1 + h 3)");
    }

    void aCellThatWasChosenIsSaidToTie() {
        RunView right = bothRuns({mapOf(".S.E"), {"bfs"}, {{{1, 0}, {0, 0}, {2, 0}}}}).second;
        right.seek(2);
        VERIFY_CONTAINS(right.note().sentence.c_str(), "Took (0,0), with depth 1: that ties");
    }

    void eitherReadingOfAutoIsRightOnHeavyGround() {
        const Map map{Grid(9, 5, 3), {{{1, 2}}, {{7, 2}}}};
        for (const Heuristic heuristic : {Heuristic::Auto, Heuristic::Octile}) {
            Submission submission = solved(map, {.heuristic = heuristic});
            submission.options = {};
            QVERIFY(check(submission)->valid());
            QCOMPARE(orderOf(bothRuns(submission).second.output().trace), submission.printed.order);
        }
    }

    void aPassedDeadlineGivesNoVerdict() {
        QVERIFY(!check(solved({Grid(30, 30), {{{0, 0}}, {{29, 29}}, {}}}, {"bfs"}), Deadline(0)));
    }

    void otherSearchesAreRefused() {
        QVERIFY_THROWS_EXCEPTION(InputError, check({mapOf("S.E"), Options{"jps"}}));
        QVERIFY_THROWS_EXCEPTION(InputError, check({mapOf("S.E"), Options{.bidirectional = true}}));
        QVERIFY_THROWS_EXCEPTION(InputError, check({mapOf("S*E"), Options{}}));
        QVERIFY_THROWS_EXCEPTION(InputError, check({mapOf("S.."), Options{}}));
    }
};

PATHLIGHT_SUITE(CheckTest)
#include "check_test.moc"
