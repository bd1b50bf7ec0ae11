// Whatever is said of a map with a unit is what is said of its whole weights, times that unit.
#include "core/query/words.h"
#include "core/search/run_view.h"
#include "core/study/check.h"
#include "core/study/exercise.h"
#include "core/study/exercise_rules.h"
#include "core/study/field.h"
#include "tests/core/helpers.h"
#include "tests/support/every_search.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

#include <cmath>

using namespace pathlight;
using namespace pathlight::test;

namespace {

Map inUnit(Map map, double unit) {
    Grid grid(map.grid.width(), map.grid.height(), wall, Unit(unit));
    for (int y = 0; y < grid.height(); ++y) {
        grid.write({0, y}, map.grid.row(y));
    }
    map.grid = grid;
    return map;
}

Options inUnit(Options options, double unit) {
    options.maxCost *= unit;
    if (!options.formula.empty()) {
        options.formula = words::fill("(%1) * %2", {options.formula, words::amount(unit)});
    }
    return options;
}

// Nothing if the algorithm refuses the map or the options.
std::optional<Run::Output> runOf(const Map& map, const Options& options) {
    try {
        return outputOf(map, options);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

QString wordsOf(const RunView& view) {
    // These have decimals, and are no costs.
    static const QRegularExpression others(
        R"(\([-\d.]+,[-\d.]+\)|[\d.]+(%|·[gh]| (µs|ms|s|[kKMG]i?B|bytes?|hubs|short|from the end)\b))");
    const Caption caption = view.caption(false);
    return QString::fromStdString(words::joined({view.note().sentence, caption.verdict,
                                                 words::joined(caption.figures, " ")},
                                                " "))
        .remove(others);
}

// A whole number may be a count, and stay as it is. One with decimals is a cost.
bool saysInUnit(const QString& whole, const QString& scaled, double unit) {
    static const QRegularExpression number(R"(\d+(,\d\d\d)*(\.\d+)?)");
    if (whole.split(number) != scaled.split(number)) {
        return false;
    }
    auto others = number.globalMatch(scaled);
    for (const QRegularExpressionMatch& match : number.globalMatch(whole)) {
        const double first = match.captured().remove(',').toDouble();
        const double second = others.next().captured().remove(',').toDouble();
        const bool isScaled = std::abs(first * unit - second) <= 0.01 * std::max(unit, 1.0);
        if (!isScaled && (first != second || match.captured().contains('.'))) {
            return false;
        }
    }
    return true;
}

bool isInUnit(double whole, double scaled, double unit) {
    return whole * unit == scaled || (std::isnan(whole) && std::isnan(scaled)) ||
           std::abs(whole * unit - scaled) <= 1e-5 * std::abs(scaled);
}

bool isInUnit(std::optional<double> whole, std::optional<double> scaled, double unit) {
    return whole && scaled ? isInUnit(*whole, *scaled, unit) : whole == scaled;
}

void compareResults(const Result& whole, const Result& scaled, double unit) {
    QCOMPARE(scaled.status, whole.status);
    QCOMPARE(scaled.path, whole.path);
    QCOMPARE(scaled.optimal, whole.optimal);
    QCOMPARE(scaled.expanded, whole.expanded);
    QVERIFY(isInUnit(whole.cost, scaled.cost, unit));
    QVERIFY(isInUnit(whole.costBound, scaled.costBound, unit));
    QVERIFY(isInUnit(whole.costNeeded, scaled.costNeeded, unit));
    for (std::size_t i = 0; i < whole.paths.size(); ++i) {
        QVERIFY(isInUnit(whole.paths[i].cost, scaled.paths.at(i).cost, unit));
    }
    if (whole.audit) {
        QVERIFY(saysInUnit(whole.audit->admissibleSentence().c_str(),
                           scaled.audit->admissibleSentence().c_str(), unit));
        QVERIFY(saysInUnit(whole.audit->consistentSentence().c_str(),
                           scaled.audit->consistentSentence().c_str(), unit));
    }
}

void compareMoments(const RunView& whole, const RunView& scaled, double unit) {
    QVERIFY2(saysInUnit(wordsOf(whole), wordsOf(scaled), unit),
             qPrintable(wordsOf(whole) + " | " + wordsOf(scaled)));
    const double ofValues = whole.outline().countsMoves ? 1 : unit;
    const Grid& grid = *whole.grid();
    for (int i = 0; whole.search() && i < int(grid.cellCount()); ++i) {
        const Point cell{i % grid.width(), i / grid.width()};
        const Values first = whole.node(cell).values;
        const Values second = scaled.node(cell).values;
        for (std::size_t place = 0; place < whole.outline().values.size(); ++place) {
            QVERIFY(isInUnit(first[place], second[place], ofValues));
        }
    }
    QVERIFY(isInUnit(whole.note().field.reach, scaled.note().field.reach, unit));
    const std::vector<const Shape*> first = whole.shapes();
    const std::vector<const Shape*> second = scaled.shapes();
    QCOMPARE(second.size(), first.size());
    for (std::size_t i = 0; i < first.size(); ++i) {
        const bool areCounts = first[i]->role == Role::Visited || first[i]->label == "hub of";
        for (std::size_t place = 0; place < first[i]->amounts.size(); ++place) {
            QVERIFY(isInUnit(first[i]->amounts[place], second[i]->amounts.at(place),
                             areCounts ? 1 : unit));
        }
    }
}

} // namespace

class UnitsTest : public QObject {
    Q_OBJECT

private slots:
    void everyAlgorithmKeepsTheRatio_data() {
        QTest::addColumn<QString>("name");
        for (const Algorithm& algorithm : catalog()) {
            QTest::newRow(algorithm.name.c_str()) << QString::fromStdString(algorithm.name);
        }
    }

    void everyAlgorithmKeepsTheRatio() {
        QFETCH(QString, name);
        const Algorithm& algorithm = findAlgorithm(name.toStdString());
        Random random(7);
        int compared = 0;
        for (int i = 0; i < 400 && compared < 16; ++i) {
            Map map = randomMap(random, 8, algorithm.visitsStations ? 4 : 0);
            map.markers.starts.resize(i % 2 == 0 ? 1 : map.markers.starts.size());
            map.grid.set(map.markers.starts.front(), 1); // so that a distance has one scale
            const double unit = compared % 2 == 0 ? 0.5 : 4;
            Options options = randomOptions(
                random, algorithm, algorithm.takes(setting::bidirectional) && random.chance(0.3));
            options.maxCost = 2 * random.between(3, 20);
            options.smooth = random.chance(0.2);
            options.nearest = random.chance(0.2);
            const std::optional<Run::Output> first = runOf(map, options);
            const std::optional<Run::Output> second =
                runOf(inUnit(map, unit), inUnit(options, unit));
            QCOMPARE(second.has_value(), first.has_value());
            if (!first) {
                continue;
            }
            ++compared;
            compareResults(*first->result, *second->result, unit);
            RunView whole(*first);
            RunView scaled(*second);
            QCOMPARE(scaled.lastStep(), whole.lastStep());
            for (std::int64_t step = 0; step <= whole.lastStep() && !QTest::currentTestFailed();
                 step = std::max(step + 1, std::min(step * 9 / 8, whole.lastStep()))) {
                whole.seek(step);
                scaled.seek(step);
                compareMoments(whole, scaled, unit);
                if (whole.move(RunView::Stride::Line, true) &&
                    scaled.move(RunView::Stride::Line, true)) {
                    compareMoments(whole, scaled, unit);
                }
            }
            for (std::size_t place = 0; place < whole.samples().size(); ++place) {
                QVERIFY(isInUnit(whole.samples()[place].values[1],
                                 scaled.samples().at(place).values[1],
                                 whole.outline().countsMoves ? 1 : unit));
            }
            QVERIFY(!QTest::currentTestFailed());
        }
        QCOMPARE(compared, 16);
    }

    void overlaysKeepTheRatio() {
        const Map map = mapOf("S.3.|.#5.|..2E");
        const auto fieldOf = [](const Map& each) {
            return measureField(Overlay::Contours, *Solver(each.grid).terrain(), each.markers, {},
                                {});
        };
        QVERIFY(isInUnit(fieldOf(map)->highest, fieldOf(inUnit(map, 0.1))->highest, 0.1));
    }

    void aDistanceIsNeverTooHighNorFeeble() {
        Map map{Grid(40, 40), {{{0, 0}}, {{39, 20}}, {}}};
        const Map plain = map;
        map.grid.set({0, 39}, 1.1);
        Map roads = map;
        for (int x = 0; x < 40; ++x) {
            roads.grid.set({x, 30}, 0.1);
        }
        const double least = solve(roads, {.algorithm = "dijkstra"}).cost;
        for (const Heuristic heuristic : {Heuristic::Auto, Heuristic::Octile, Heuristic::Euclidean,
                                          Heuristic::Chebyshev, Heuristic::Landmarks}) {
            const Options options{.heuristic = heuristic};
            QVERIFY(solve(map, options).expanded <= solve(plain, options).expanded * 5 / 4);
            const Result result = solve(roads, options);
            QVERIFY(result.optimal && near(result.cost, least));
        }
    }

    void aCheckTakesRealCosts() {
        const Map map = inUnit(mapOf("S3E"), 0.5);
        const auto verdictOn = [&](const char* algorithm, double g, double cost) {
            Submission submission{map, {.algorithm = algorithm}, {}};
            submission.printed.order = {{0, 0}, {1, 0}, {2, 0}};
            submission.printed.numbers.resize(3);
            submission.printed.numbers[1].g = g;
            submission.printed.cost = cost;
            return check(submission, Deadline()).value();
        };
        QVERIFY(verdictOn("astar", 1.5, 2).valid());
        QCOMPARE(verdictOn("astar", 1.5, 2).cost, std::optional(2.0));
        QVERIFY(!verdictOn("astar", 3, 2).valid());
        QVERIFY(!verdictOn("astar", 1.5, 4).valid());
        QVERIFY(verdictOn("bfs", 1, 2).valid());
    }

    void aWorksheetAddsUpOnPaper() {
        Map map = mapOf("S.|.E");
        map.grid.set({1, 1}, 1.1);
        map.grid.set({1, 0}, 0.9);
        const Exercise exercise = exerciseOn(map, {});
        QCOMPARE(exercise.cost, "1.5554"); // 1.414 * 1.1
        const std::string rules = words::joined(exerciseRules(exercise), " ");
        QVERIFY2(rules.find("h = 0.9 * (") != std::string::npos &&
                     rules.find("(1,1) weighs 1.1") != std::string::npos,
                 rules.c_str());
    }
};

PATHLIGHT_SUITE(UnitsTest)
#include "units_test.moc"
