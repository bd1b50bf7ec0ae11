#include "core/study/check.h"
#include "core/trace/playhead.h"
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
        order.push_back(trace->terrain().point(playhead.current()->cell()));
    }
    return order;
}

Submission solved(const Map& map, const Options& options) {
    return {map, options, orderOf(record(map, options).trace)};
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

template <class Record>
Recording recordWith(const Submission& submission, Record record) {
    const auto trace = std::make_shared<Trace>(std::make_shared<Terrain>(submission.map.grid),
                                               submission.map.markers, submission.options);
    Recorder recorder(*trace);
    return {trace, record(recorder)};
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
            QCOMPARE(check({map, options, student.run(map, random)})->reason, "");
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
        row("end left out", "S.E", "astar", "00 10", "stopped-when-opened", 3);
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
            submission.order.push_back({cell[0].digitValue(), cell[1].digitValue()});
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
            return QString::fromStdString(check({map, Options{}, order})->reason);
        };
        VERIFY_CONTAINS(reason(Student{.diagonal = 1}.run(map, random)), "cost 1 instead");
        VERIFY_CONTAINS(reason(Student{.improves = false}.run(map, random)), "first g");
        VERIFY_CONTAINS(reason(solved(map, {.moves = Moves::CutCorners}).order),
                        "cross the corners");
        VERIFY_CONTAINS(reason(solved(map, {.heuristic = Heuristic::Manhattan}).order),
                        "manhattan");
        VERIFY_CONTAINS(reason(solved(map, {"best-first"}).order), "greedy");

        std::vector<Point> order = solved(map, {}).order;
        for (Point& cell : order) {
            std::swap(cell.x, cell.y);
        }
        VERIFY_CONTAINS(reason(order), "swapped");

        // Five diagonals cost 7.07, and so 1.4 shows only on a map with room for them.
        const Map field{Grid(16, 16), {{{0, 0}}, {{15, 15}}, {}}};
        order = Student{.diagonal = 1.4, .weight = 0}.run(field, random);
        VERIFY_CONTAINS(check({field, Options{"dijkstra"}, order})->reason.c_str(),
                        "cost 1.4 instead");
    }

    void noCauseIsMadeUp() {
        for (const char* algorithm : {"astar", "dijkstra", "best-first", "bfs"}) {
            const Map map = mapOf("...S...E");
            const Verdict verdict =
                *check({map, Options{algorithm}, {{3, 0}, {4, 0}, {5, 0}, {2, 0}, {6, 0}, {7, 0}}});
            QCOMPARE(verdict.fault, Fault::NotLowest);
            QVERIFY2(verdict.reason.find("Likely") == std::string::npos, verdict.reason.c_str());
        }
    }

    void theCorrectionSharesTheLegalSteps() {
        Submission submission = solved(obstacleCourse(), {.ties = Ties::Oldest});
        submission.options = {};
        submission.order.resize(20);
        const std::vector<Point> legal = submission.order;
        // A wall, a repeat, a cell off the map, and the end out of nowhere.
        submission.order.insert(submission.order.end(), {{8, 0}, {1, 1}, {-1, 99}, {15, 7}});
        const Verdict verdict = *check(submission);
        QCOMPARE(verdict.step, 21);

        const Recording theirs = recordWith(
            submission, [&](Recorder& recorder) { return recordStudent(submission, recorder); });
        std::vector<Point> shown = legal;
        shown.insert(shown.end(), {{8, 0}, {15, 7}});
        QCOMPARE(orderOf(theirs.trace), shown);
        QVERIFY(!theirs.result.found());

        const Recording right = recordWith(submission, [&](Recorder& recorder) {
            return recordCorrection(submission, verdict, recorder);
        });
        submission.order = orderOf(right.trace);
        QVERIFY(std::equal(legal.begin(), legal.end(), submission.order.begin()));
        QVERIFY(submission.order[20] == verdict.expected);
        QVERIFY(check(submission)->valid());
        QVERIFY(near(right.result.cost, *leastCost(submission.map, Moves::Diagonal)));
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
