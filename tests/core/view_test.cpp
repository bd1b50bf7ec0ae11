// Holds what the view of a run shows and says against what the solver really did.
#include "core/map/generate.h"
#include "tests/core/helpers.h"
#include "tests/support/every_search.h"
#include "tests/support/suite.h"
#include "tests/support/witness.h"

#include <QRegularExpression>
#include <QTest>

#include <ranges>

using namespace pathlight;
using namespace pathlight::test;

namespace {

using Nodes = std::map<Witnessed::Id, Witnessed::Node>;

constexpr std::array bothSides{Side::Forward, Side::Backward};

Witnessed::Id idOf(const RunView::Node& node) {
    return {node.side, {int(node.spot.x), int(node.spot.y)}};
}

QString nameOf(Point cell) {
    return QString("(%1,%2)").arg(cell.x).arg(cell.y);
}

bool showsNodes(const RunView& view, const Nodes& nodes) {
    for (const Side side : bothSides) {
        for (const Point cell : cellsOf(*view.grid())) {
            const RunView::Node shown = view.node(cell, side);
            const auto real = nodes.find({side, cell});
            if (real == nodes.end()
                    ? shown.state != CellState::Unseen
                    : shown.state != real->second.state ||
                          shown.parent != std::optional<Spot>(real->second.parent) ||
                          shown.values[0] != toReal(real->second.g)) {
                return false;
            }
        }
    }
    return true;
}

// The list has the open cells and no other. Of those that wait unchanged, the solver takes none
// before one that is listed above it.
bool listsInOrder(const RunView& view, const Witnessed& run) {
    const Nodes& now = run.steps[view.step()].nodes;
    std::vector<RunView::Node> list = view.openList(Playhead::noLimit);
    const auto isOpen = [](const auto& entry) { return entry.second.state == CellState::Open; };
    if (std::ssize(list) != std::ranges::count_if(now, isOpen) ||
        view.openCount() != std::ssize(list)) {
        return false;
    }
    for (std::size_t step = view.step() + 1; step < run.steps.size(); ++step) {
        if (!run.steps[step].expands()) {
            continue;
        }
        const Nodes& before = run.steps[step - 1].nodes;
        std::erase_if(list, [&](const RunView::Node& node) {
            const auto real = before.find(idOf(node));
            return real == before.end() || !isOpen(*real) ||
                   real->second.version != now.at(idOf(node)).version;
        });
        const Witnessed::Deed& taking = run.steps[step].deeds.front();
        const auto place = std::ranges::find(list, taking.id, idOf);
        if (place != list.end() &&
            (place != std::ranges::find(list, taking.id.first, &RunView::Node::side) ||
             place->values[view.outline().key] != toReal(taking.key))) {
            return false;
        }
    }
    return true;
}

// Every value that the sentence names is that cell's, and a sum adds up as it is written.
bool namesValuesOf(const QString& sentence, const RunView& view, Witnessed::Id id) {
    static const QRegularExpression value(R"(\b(depth|f|g|h) (\d+(\.\d+)?))");
    const RunView::Node node = view.node(id.second, id.first);
    const std::vector<std::string>& names = view.outline().values;
    std::map<std::string, double> said;
    for (const QRegularExpressionMatch& match : value.globalMatch(sentence)) {
        const std::string name = match.captured(1).toStdString();
        const auto index = std::size_t(std::ranges::find(names, name) - names.begin());
        said[name] = match.captured(2).toDouble();
        if (index == names.size() || std::abs(said[name] - node.values[index]) > 0.00501) {
            return false;
        }
    }
    return said.contains(names[view.outline().key]) &&
           (!said.contains("f") || std::abs(said["g"] + said["h"] - said["f"]) < 1e-9);
}

// The number of cells after these words; 0 if the sentence has none.
int cellsAfter(const QString& sentence, const QString& words) {
    return QRegularExpression(words + R"( (\d+) cell)").match(sentence).captured(1).toInt();
}

void checkSentence(const RunView& view, const Witnessed& run, const QByteArray& where) {
    const QString sentence = QString::fromStdString(view.note().sentence);
    const QByteArray what = where + ' ' + sentence.toUtf8();
    const Witnessed::Step& step = run.steps[view.step()];
    if (!step.expands()) {
        QVERIFY2(view.line() && sentence.endsWith('.'), what);
        return;
    }
    const Witnessed::Deed& taking = step.deeds.front();
    QVERIFY2(view.line() && sentence.contains("ook " + nameOf(taking.id.second)), what);
    QCOMPARE(sentence.startsWith("From the end"), taking.id.first == Side::Backward);
    if (sentence.contains("the last cell within the bound")) {
        const auto isOpen = [](const auto& entry) { return entry.second.state == CellState::Open; };
        QVERIFY2(std::ranges::none_of(taking.nodes, isOpen), what);
        return;
    }
    QVERIFY2(namesValuesOf(sentence, view, taking.id), what);
    const auto count = [&](Event::Kind kind) {
        return int(std::ranges::count(step.deeds, kind, &Witnessed::Deed::kind));
    };
    QVERIFY2(cellsAfter(sentence, R"(\bopened)") == count(Event::Open), what);
    QVERIFY2(cellsAfter(sentence, "(?:way to|moved)") == count(Event::Improve), what);
    QVERIFY2(cellsAfter(sentence, "reopened") == count(Event::Reopen), what);

    const Playhead& playhead = *view.playhead();
    for (const auto& [id, node] : taking.nodes) {
        if (node.state == CellState::Open && id.first == taking.id.first) {
            const Cost h = playhead.h(id.second, id.first);
            const Cost key = view.outline().values.back() == "h" ? h : node.g + h;
            QVERIFY2(!sentence.contains("the lowest") || key >= taking.key, what);
        }
    }
    if (sentence.contains("within the bound")) {
        const double bound = std::stod(view.caption().figures.back().substr(sizeof("bound")));
        QVERIFY2(toReal(taking.key) <= bound + 0.00501, what);
        for (const RunView::Node& node : view.openList(Playhead::noLimit)) {
            QVERIFY2(node.values[view.outline().key] <= bound + 0.00501, what);
        }
    }
}

std::int64_t expansionsOf(const Trace& trace) {
    return std::ranges::count_if(std::views::iota(std::size_t{0}, trace.published().events),
                                 [&](std::size_t i) { return trace.event(i).expands(); });
}

} // namespace

class ViewTest : public QObject {
    Q_OBJECT

private slots:
    void showsEveryStepBothWays_data() { addEveryOpenList(); }
    void showsEveryStepBothWays() {
        forRandomRuns(120, [](const Witnessed& run, const QByteArray& where) {
            RunView view(run.output);
            const std::int64_t last = std::ssize(run.steps) - 1;
            QCOMPARE(view.lastStep(), last);
            // There, back, and there again over ground that has been covered.
            for (std::int64_t turn = 1; turn <= 3 * last && !QTest::currentTestFailed(); ++turn) {
                view.seek(turn <= last ? turn : std::abs(2 * last - turn));
                QVERIFY2(listsInOrder(view, run), where);
                if (view.step() > 0) {
                    QVERIFY2(showsNodes(view, run.steps[view.step()].nodes), where);
                    checkSentence(view, run, where);
                }
            }
        });
    }

    void showsEveryLine_data() { addEveryOpenList(); }
    void showsEveryLine() {
        forRandomRuns(60, [](const Witnessed& run, const QByteArray& where) {
            RunView view(run.output);
            for (const Witnessed::Step& step : std::span(run.steps).subspan(1)) {
                for (const Witnessed::Deed& deed : step.deeds) {
                    // Scans and meetings have lines too.
                    const Playhead& playhead = *view.playhead();
                    do {
                        QVERIFY2(view.move(RunView::Stride::Line, true) && view.line(), where);
                    } while (playhead.trace().event(playhead.position() - 1).kind() >
                             Event::Expand);
                    QVERIFY2(showsNodes(view, deed.nodes), where);
                    const QString sentence = QString::fromStdString(view.note().sentence);
                    if (!view.result() && step.expands() && deed.kind != Event::Expand) {
                        const std::optional<Point> parent = deed.nodes.at(deed.id).parent;
                        QVERIFY2(sentence.contains(nameOf(deed.id.second)) &&
                                     (!parent || sentence.contains(nameOf(*parent))) &&
                                     namesValuesOf(sentence, view, deed.id),
                                 where + ' ' + sentence.toUtf8());
                    }
                }
            }
        });
    }

    void watchingChangesNothing_data() { addEveryOpenList(); }
    void watchingChangesNothing() {
        forRandomMaps(150, [](const Map& map, const Options& options, const QByteArray& where) {
            const RunView view(outputOf(map, options));
            const Result& watched = *view.output().result;
            const Result plain = solve(map, options);
            QVERIFY2(watched.path == plain.path && watched.scanned == plain.scanned, where);
            QCOMPARE(expansionsOf(*view.output().trace), plain.expanded);
            // The plot's peak is the table's. With two sides, the table adds up the peaks of both.
            double peak = 0;
            for (const Trace::Sample& sample : view.samples()) {
                peak = std::max(peak, sample.values[0]);
            }
            QVERIFY2(options.bidirectional || peak == double(plain.largestOpen), where);
        });
    }

    void theLastStepIsRightWhenTheOthersDoNotFit_data() { addEveryOpenList(); }
    void theLastStepIsRightWhenTheOthersDoNotFit() {
        QFETCH(QString, name);
        QFETCH(bool, bidirectional);
        Options options{
            .algorithm = name.toStdString(), .bidirectional = bidirectional, .cluster = 4};
        const int side = findAlgorithm(options.algorithm).isSlow ? 50 : 360;
        Map map =
            generate({Grid(side, side), {{{side - 1, 0}}, {{side - 1, side - 1}}}}, {"terrain"});
        if (refuses(map.grid, options)) {
            map = generate(map, {"random"});
            suit(map.grid, options);
        }
        // A wall with one gap, far from the straight way, keeps even a greedy search busy.
        map.grid.write({1, side / 2}, std::vector(side - 1, wall));
        RunView whole(outputOf(map, options));
        RunView cut(outputOf(map, options, 0));
        QVERIFY(cut.output().trace->published().truncated);
        QCOMPARE(cut.lastStep(), whole.lastStep());

        cut.seek(cut.lastStep() - 1);
        QVERIFY(!cut.isRecorded() && !cut.search() && !cut.result());
        QCOMPARE(cut.caption().verdict, "Not recorded");
        for (const std::int64_t step : {cut.lastStep(), std::int64_t{100}, cut.lastStep()}) {
            whole.seek(step);
            cut.seek(step);
            QCOMPARE(cut.note().sentence, whole.note().sentence);
            for (const Side each : bothSides) {
                for (const Point cell : cellsOf(map.grid)) {
                    const RunView::Node a = cut.node(cell, each);
                    const RunView::Node b = whole.node(cell, each);
                    QVERIFY(a.state == b.state && a.parent == b.parent && a.values == b.values);
                }
            }
            QVERIFY(std::ranges::equal(cut.openList(Playhead::noLimit),
                                       whole.openList(Playhead::noLimit), {}, idOf, idOf));
        }
    }

    void theMeetingIsToldBeforeTheSearchesStop() {
        RunView view(outputOf({Grid(4, 1), {{{0, 0}}, {{3, 0}}}}, {.bidirectional = true}));
        bool told = false;
        while (view.move(RunView::Stride::Line, true)) {
            told = told || (view.note().cue == "meet" && !view.result());
        }
        QVERIFY(told && view.result());
    }

    void theRandomRunsDoReopen() {
        int reopened = 0;
        for (int seed = 0; seed < 120; ++seed) {
            Random random(seed);
            const Map map = randomMap(random, 10);
            for (const auto& step :
                 witness(map, randomOptions(random, findAlgorithm("astar"), false)).steps) {
                reopened +=
                    int(std::ranges::count(step.deeds, Event::Reopen, &Witnessed::Deed::kind));
            }
        }
        QVERIFY(reopened > 0);
    }

private:
    static void forRandomMaps(int count, auto check) {
        QFETCH(QString, name);
        QFETCH(bool, bidirectional);
        const Algorithm& algorithm = findAlgorithm(name.toStdString());
        for (int seed = 0; seed < count && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            Map map = randomMap(random, algorithm.isSlow ? 7 : 10);
            Options options = randomOptions(random, algorithm, bidirectional);
            suit(map.grid, options);
            check(map, options, placeOf(seed, map));
        }
    }

    static void forRandomRuns(int count, auto check) {
        forRandomMaps(count, [&](const Map& map, const Options& options, const QByteArray& where) {
            check(witness(map, options), where);
        });
    }
};

PATHLIGHT_SUITE(ViewTest)
#include "view_test.moc"
