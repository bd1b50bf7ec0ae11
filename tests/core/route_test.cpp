// What the route algorithms report, record and keep when they are stopped.
#include "core/map/generate.h"
#include "core/query/words.h"
#include "core/route/linear_program.h"
#include "core/route/route_narrator.h"
#include "core/search/solver.h"
#include "core/trace/recorder.h"
#include "core/trace/trace.h"
#include "tests/support/reference.h"
#include "tests/support/route_cases.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

#include <cmath>
#include <numbers>
#include <numeric>
#include <thread>

using namespace pathlight;
using namespace pathlight::test;

namespace {

using Points = std::vector<Point>;
using Steps = std::vector<std::size_t>;

constexpr std::array algorithms{"visit-all", "round-trip", "most-stops", "greedy-stops"};

struct Recorded {
    Result result;
    std::vector<Note> notes;
};

// With `stopAt`, another thread stops the run once it has seen a note with that cue.
Recorded record(const Map& map, const Options& options, std::optional<Cue> stopAt = {},
                std::int64_t bytes = TraceBudget::usualBytes) {
    Solver solver(map.grid);
    Trace trace(map, settled(options), narratorFor(options), std::make_shared<TraceBudget>(bytes));
    Recorder recorder(trace);
    std::stop_source stop;
    const std::jthread watcher([&](const std::stop_token& over) {
        for (std::int64_t seen = 0; stopAt && !over.stop_requested() && !stop.stop_requested();) {
            if (seen == trace.published().steps) {
                std::this_thread::yield();
            } else if (trace.note(seen++).cue == stopAt) {
                stop.request_stop();
            }
        }
    });
    Recorded run{solver.solve(map.markers, options, stop.get_token(), &recorder)};
    for (std::int64_t step = 0; step < trace.published().steps; ++step) {
        if (trace.note(step).phase != Phase::Show) {
            run.notes.push_back(trace.note(step));
        }
    }
    return run;
}

// The number that follows these words in a note's caption or sentence.
std::optional<double> numberAfter(const Note& note, const QString& words) {
    const QString text =
        QString::fromStdString(words::joined(note.caption.figures, " · ") + " · " + note.sentence);
    const QRegularExpressionMatch match =
        QRegularExpression(words + R"((\d+(\.\d+)?))").match(text);
    return match.hasMatch() ? std::optional(match.captured(1).toDouble()) : std::nullopt;
}

// To the two decimals that are shown.
bool showsCost(const Note& note, double cost) {
    return std::abs(numberAfter(note, "^cost ").value_or(-1) - cost) < 0.0051;
}

// What a note says of a route is true of the legs that it draws, and none of them passes for a
// path.
void checkLegs(const Map& map, const Options& options, const Note& note) {
    const auto sumOf = [](const Shape& shape) {
        return std::accumulate(shape.amounts.begin(), shape.amounts.end(), 0.0);
    };
    for (const Shape& shape : note.shapes) {
        QVERIFY(shape.role != Role::Path && shape.role != Role::Leg);
        if (shape.role == Role::Best) {
            QVERIFY(showsCost(note, sumOf(shape)));
        }
    }
    if (note.cue == route::step::candidate) {
        const Shape& tried = note.shapes.back();
        const bool hasMore = note.sentence.find("one more station") != std::string::npos;
        QCOMPARE(tried.amounts.size(), note.shapes.front().amounts.size() + (hasMore ? 1 : 0));
        const double said = *numberAfter(note, hasMore ? "but it costs " : "has .*? for ");
        QVERIFY(std::abs(sumOf(tried) - said) < 0.0051);
        QVERIFY(hasMore ? said > options.maxCost : said >= *numberAfter(note, "^cost "));
        const auto cellOf = [](Spot spot) { return Point{int(spot.x), int(spot.y)}; };
        const Map leg{map.grid, {{cellOf(tried.spots[0])}, {cellOf(tried.spots[1])}}};
        QVERIFY(std::abs(solve(leg, {.moves = options.moves}).cost - tried.amounts[0]) < 1e-3);
    }
}

// Walls in the last station, and drops any other that stood beside it.
Map withSealedStation(Map map) {
    const Point sealed = map.markers.stations.back();
    for (const Point offset : offsets) {
        if (map.grid.contains(sealed + offset)) {
            map.grid.set(sealed + offset, wall);
            std::erase(map.markers.stations, sealed + offset);
        }
    }
    return map;
}

} // namespace

class RouteTest : public QObject {
    Q_OBJECT

private slots:
    void marksWhereEachLegEnds() {
        const Map map = mapOf("*.S.*.E");
        const Result oneWay = solve(map, {.algorithm = "visit-all"});
        QVERIFY(oneWay.stations == (Points{{0, 0}, {4, 0}}));
        QCOMPARE(oneWay.legEnds, (Steps{2, 6, 8}));
        QCOMPARE(solve(mapOf("S.E.*"), {.algorithm = "round-trip"}).legEnds, (Steps{2, 4, 8}));
    }

    void allMarkersMayShareACell() {
        const Map map{Grid(2, 2), {{{1, 1}}, {{1, 1}}, {{1, 1}}}};
        for (const char* algorithm : algorithms) {
            const Result result = solve(map, {.algorithm = algorithm, .maxCost = 0});
            QVERIFY(result.path == map.markers.starts);
            QVERIFY(result.stations == map.markers.stations);
            QCOMPARE(result.cost, 0.0);
        }
    }

    void namesUnreachableStations() {
        for (const char* algorithm : algorithms) {
            const Result result = solve(mapOf("S*.E#*"), {.algorithm = algorithm});
            QCOMPARE(result.found(), findAlgorithm(algorithm).takes(setting::maxCost));
            QVERIFY(result.unreachable == (Points{{5, 0}}));

            const Result noEnd = solve(mapOf("S*#E"), {.algorithm = algorithm});
            QCOMPARE(noEnd.status, Status::NoPath);
            QVERIFY(noEnd.unreachable.empty() && !noEnd.costNeeded);
        }
    }

    void keepsToOneSideOfAWall() {
        const Map map = mapOf("S*E#S.**E");
        QVERIFY(solve(map, {.algorithm = "round-trip"}).unreachable == (Points{{1, 0}}));
        QVERIFY(solve(map, {.algorithm = "most-stops"}).stations == (Points{{6, 0}, {7, 0}}));
    }

    void saysWhatTheEndWouldCost() {
        for (const char* algorithm : {"most-stops", "greedy-stops"}) {
            const Result result = solve(mapOf("S*9E"), {.algorithm = algorithm, .maxCost = 10});
            QCOMPARE(result.status, Status::NoPath);
            QCOMPARE(result.costNeeded.value_or(0), 11.0);
        }
    }

    void aPrintedCostFitsItsMaximum() {
        const Map map = mapOf("S..|.*.|..E"); // 2.82842712
        QVERIFY(solve(map, {.algorithm = "most-stops", .maxCost = 2.828427}).found());
        QVERIFY(!solve(map, {.algorithm = "most-stops", .maxCost = 2.828426}).found());
        QVERIFY(!solve(map, {.algorithm = "most-stops", .maxCost = 2.82}).found());
    }

    void aCostInHundredthsFitsAndAWholeMaximumIsHard() {
        for (int side = 1; side <= 170; ++side) {
            const Map map{Grid(side + 1, side + 1), {{{0, 0}}, {{side, side}}}};
            const double cost = side * std::numbers::sqrt2;
            const double shown = std::round(cost * 100) / 100;
            for (const char* algorithm : {"most-stops", "greedy-stops"}) {
                const auto fits = [&](double maxCost) {
                    return solve(map, {.algorithm = algorithm, .maxCost = maxCost}).found();
                };
                QCOMPARE(fits(shown), side != 169); // 239.002
                QVERIFY(fits(std::round(cost * 1e6) / 1e6));
                QVERIFY(!fits(std::round(cost * 100 - 1) / 100) && !fits(std::floor(cost)));
            }
        }
    }

    void withoutAnEndFinishesAtTheLastStationOrTheStart() {
        const Map map = mapOf("*.S...*");
        for (const std::string algorithm : algorithms) {
            const Result result = solve(map, {.algorithm = algorithm});
            const bool back = algorithm == "round-trip";
            QCOMPARE(result.cost, back ? 12.0 : 8.0);
            QCOMPARE(result.legEnds.size(), back ? 3U : 2U);
            QVERIFY(result.path.back() == (back ? Point{2, 0} : Point{6, 0}));
            QVERIFY_THROWS_EXCEPTION(InputError, solve(mapOf("S.."), {.algorithm = algorithm}));
        }
        const Result stranded = solve(map, {.algorithm = "most-stops", .maxCost = 1});
        QVERIFY(stranded.optimal && stranded.path == map.markers.starts);
    }

    void knowsThereIsNoRouteAfterOneFlood() {
        const Map map = withSealedStation(routeMap(Moves::Diagonal, 100, 1));
        for (const char* algorithm : algorithms) {
            const auto [result, notes] = record(map, {.algorithm = algorithm, .maxCost = 1});
            QCOMPARE(result.status, Status::NoPath);
            QVERIFY(std::ranges::count(result.unreachable, map.markers.stations.back()) == 1);
            QVERIFY(result.expanded <= std::int64_t(map.grid.cellCount()));
            QVERIFY(numberAfter(notes.back(), "stop 1 of ") == 1);
        }
    }

    void floodsOnlyWhereTheFuelReaches() {
        Map map{Grid(200, 200), {{{10, 10}, {190, 190}}, {{12, 10}, {188, 190}}}};
        map.markers.stations = {{11, 14}, {189, 186}, {11, 27}, {100, 100}, {150, 20}};
        for (const char* algorithm : {"most-stops", "greedy-stops"}) {
            const auto [result, notes] = record(map, {.algorithm = algorithm, .maxCost = 20});
            QCOMPARE(result.stations.size(), 1U);
            QVERIFY(numberAfter(notes.front(), "stop 1 of ") == 3);
            QVERIFY(result.expanded < 8 * 41 * 41);
        }
    }

    void aSealedStationAddsNothingToTheFloods() {
        const Map map{Grid(200, 200), {{{10, 10}}, {{12, 10}}, {{11, 14}, {15, 9}, {8, 8}}}};
        Map sealed = map;
        sealed.markers.stations.push_back({100, 100});
        const Options options{.algorithm = "most-stops", .maxCost = 1e6};
        QCOMPARE(solve(withSealedStation(sealed), options).expanded, solve(map, options).expanded);
    }

    void greedyClaimsNoProof() {
        const Options options{.algorithm = "greedy-stops"};
        QVERIFY(!solve(mapOf("S**E"), options).optimal);
        QVERIFY(solve(mapOf("S..E"), options).optimal);
    }

    // A lattice is all ties, and heavy weights leave the least room for rounding.
    void provesALattice() {
        Map map{Grid(300, 300, maxWeight), {{{0, 0}}, {{0, 50}}}};
        for (int i = 1; i < 36; ++i) {
            map.markers.stations.push_back({i % 6 * 50, i / 6 * 50});
        }
        const Result result = solve(map, {.algorithm = "round-trip", .timeLimit = noTimeLimit});
        QVERIFY(result.optimal);
        QCOMPARE(result.cost, 36.0 * 50 * maxWeight);
    }

    void hasNoAnswerWithNoTime() {
        for (const char* algorithm : algorithms) {
            const Result result = solve(mapOf("S*E"), {.algorithm = algorithm, .timeLimit = 0});
            QCOMPARE(result.status, Status::Stopped);
            QVERIFY(result.cutShort && !result.optimal && result.path.empty());
        }
    }

    void aLargeMapHasARouteBeforeTheLegsAreMeasured() {
        Random random(3);
        Map like{Grid(700, 700), {{{5, 5}}, {{690, 600}}, {}}};
        for (int station = 0; station < 150; ++station) {
            like.markers.stations.push_back({10 + 4 * station, random.between(10, 590)});
        }
        const Map map = generate(like, {.kind = "caves"});
        for (const char* algorithm : algorithms) {
            const Options options{
                .algorithm = algorithm, .maxCost = 3000, .timeLimit = noTimeLimit};
            const auto [result, notes] = record(map, options, route::step::best);
            QCOMPARE(notes.front().cue, route::step::best);
            QVERIFY(result.found() && result.cutShort && !result.optimal);
            QVERIFY(near(walkCost(map.grid, options.moves, result.path).value_or(-1), result.cost));
            if (findAlgorithm(algorithm).takes(setting::maxCost)) {
                QVERIFY(result.cost <= options.maxCost &&
                        result.stopsBound >= int(result.stations.size()));
            } else {
                QVERIFY(result.stations.size() == 150 && result.costBound > 0 &&
                        result.costBound < result.cost);
            }
        }
    }

    void aSealedStationDoesNotCostTheDraft() {
        Map map{Grid(700, 700), {{{5, 5}}, {}, {}}};
        for (int station = 0; station < 150; ++station) {
            map.markers.stations.push_back({10 + 4 * station, 10 + station * station % 600});
        }
        for (const char* algorithm : {"most-stops", "greedy-stops"}) {
            const Options options{
                .algorithm = algorithm, .maxCost = 3000, .timeLimit = noTimeLimit};
            const auto [result, notes] = record(withSealedStation(map), options, route::step::best);
            QCOMPARE(notes.front().cue, route::step::best);
            QVERIFY(result.found() && !result.stations.empty());
            QVERIFY(result.unreachable == Points{map.markers.stations.back()});
        }
    }

    // The groups lie far apart, so the first floods measure no leg from one to another.
    void aTourIsShownOnlyOnceItsLegsAreMeasured() {
        Map map{Grid(900, 900), {{{20, 20}}, {}, {}}};
        for (int i = 0; i < 57; ++i) {
            map.markers.stations.push_back(
                {40 + i % 3 * 400 + i * 7 % 31, 30 + i % 3 % 2 * 300 + i});
        }
        for (int y = 0; y < 600; ++y) {
            map.grid.set({300, y}, wall);
        }
        const Options options{.algorithm = "round-trip", .timeLimit = noTimeLimit};
        const auto [result, notes] = record(map, options);
        QVERIFY(result.optimal && showsCost(notes.back(), result.cost));
        QVERIFY(std::ranges::count(notes, route::step::flood, &Note::cue) > 58);
        for (const Note& note : notes) {
            QVERIFY(numberAfter(note, "^cost ").value_or(result.cost) >= result.cost - 0.0051);
            QVERIFY(numberAfter(note, "· bound ").value_or(0) <= result.cost + 0.0051);
            checkLegs(map, options, note);
        }
    }

    void stopKeepsTheBestSoFar() {
        const Map map = routeMap(Moves::Diagonal, 200, 1);
        for (const std::string algorithm : {"visit-all", "round-trip", "most-stops"}) {
            const Options options{.algorithm = algorithm, .maxCost = 600, .timeLimit = noTimeLimit};
            const auto [result, notes] = record(map, options, route::step::bound);
            QVERIFY(result.found());
            QVERIFY(near(walkCost(map.grid, options.moves, result.path).value_or(-1), result.cost));
            QVERIFY(showsCost(notes.back(), result.cost));
            QCOMPARE(result.optimal, !result.cutShort);
            if (result.cutShort && algorithm == "most-stops") {
                QVERIFY(result.stopsBound.value_or(0) >= int(result.stations.size()));
            } else if (result.cutShort) {
                QVERIFY(result.costBound > 0 && result.costBound <= result.cost);
            }
        }
    }

    void recordsATrueStory() {
        for (int seed = 0; seed < 40; ++seed) {
            const Map map = routeMap(Moves::Diagonal, 5 + seed, seed);
            const Options options{.algorithm = algorithms[seed % 4], .maxCost = 200};
            const auto [result, notes] = record(map, options);
            const Result unwatched = solve(map, options);
            QVERIFY(result.path == unwatched.path);
            QCOMPARE(result.expanded, unwatched.expanded);

            const auto narrator = narratorFor(options);
            double floods = 0;
            for (const Note& note : notes) {
                QVERIFY(std::ranges::any_of(narrator->outline().pseudocode, [&](const auto& line) {
                    return std::ranges::count(line.cues, note.cue) > 0;
                }));
                if (note.cue == route::step::flood) {
                    const std::optional<double> number = numberAfter(note, ": stop ");
                    floods += number == floods ? 0 : 1;
                    QVERIFY(number == floods);
                    const auto x = int(*numberAfter(note, R"(from \()"));
                    const auto y = int(*numberAfter(note, R"(from \(\d+,)"));
                    QCOMPARE(note.field.costs->at(y * map.grid.width() + x), 0.0F);
                }
                QVERIFY(numberAfter(note, "· bound ").value_or(0) <= result.cost + 0.0051);
                QVERIFY(numberAfter(note, "· at most ").value_or(maxMarkers) >=
                        double(result.stations.size()));
                checkLegs(map, options, note);
            }
            QVERIFY(numberAfter(notes.front(), "stop 1 of ") == floods);
            QVERIFY(showsCost(notes.back(), result.cost));
            QVERIFY(numberAfter(notes.back(), "^cost [^·]*· ").value_or(0) ==
                    double(result.stations.size()));
            const std::vector<Spot>& best = notes.back().shapes.front().spots;
            QVERIFY(best.front() == result.path.front() && best.back() == result.path.back());
        }
    }

    void recordsFloodsWithoutFieldsWhenTheyDoNotFit() {
        const Map map = routeMap(Moves::Diagonal, 60, 1);
        const auto [result, notes] = record(map, {.algorithm = "visit-all"}, {}, 500'000);
        QCOMPARE(notes.front().cue, route::step::flood);
        QVERIFY(!notes.front().field.costs);
        QVERIFY(showsCost(notes.back(), result.cost));
    }

    void solvesALinearProgram() {
        // Each two of three columns must add up to 1 or more.
        route::LinearProgram program({2, 2, 2});
        for (const std::vector<int>& pair : {std::vector{0, 1}, {0, 2}, {1, 2}}) {
            program.addRow({pair, 1, 2});
        }
        QVERIFY(program.solve(100, Deadline()));
        QCOMPARE(program.bound(), 3.0);
        QCOMPARE(program.value(0), 0.5);

        program.addRow({{0}, 0, 0});
        QVERIFY(program.solve(100, Deadline()));
        QCOMPARE(program.bound(), 4.0);

        program.addRow({{1}, 0, 0});
        QVERIFY(!program.solve(100, Deadline()));
        QVERIFY(program.bound() > 100);
    }
};

PATHLIGHT_SUITE(RouteTest)
#include "route_test.moc"
