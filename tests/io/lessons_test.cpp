// Holds every number and claim in resources/lessons against the real solver.
#include "core/io/files.h"
#include "core/trace/recording.h"
#include "tests/io/lesson.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace pathlight;
using namespace pathlight::test;

namespace {

Map erased(const Map& map) {
    return {Grid(map.grid.width(), map.grid.height()), map.markers};
}

bool crossesWeights(const Map& map, const Result& result) {
    return std::ranges::any_of(result.path, [&](Point cell) { return map.grid.at(cell) > 1; });
}

// Each expansion's cell and key, in order.
std::vector<std::pair<Point, Cost>> expansions(const Map& map, const Options& options) {
    const auto [trace, result] = record(map, options);
    std::vector<std::pair<Point, Cost>> steps;
    for (Playhead playhead(trace); playhead.step() < result.expanded;) {
        playhead.seekStep(playhead.step() + 1);
        const Point cell = trace->layout().point(playhead.current()->node());
        steps.emplace_back(cell, playhead.key(cell));
    }
    return steps;
}

int rounds(const Map& map, const Options& options) {
    const auto [trace, result] = record(map, options);
    Playhead playhead(trace);
    playhead.seekStep(result.expanded);
    return int(playhead.noteCount());
}

double nearestFirstCost(Map map) {
    double total = 0;
    for (Point at = map.markers.starts[0];; std::erase(map.markers.stations, at)) {
        const auto costs = leastCosts(map.grid, Moves::Straight, {at});
        if (map.markers.stations.empty()) {
            return total + costs.at(map.markers.ends[0]);
        }
        at = std::ranges::min(map.markers.stations, {}, [&](Point cell) { return costs.at(cell); });
        total += costs.at(at);
    }
}

double factorial(std::size_t count) {
    return std::tgamma(double(count + 1));
}

Map painted(Map map, const std::vector<Point>& cells, Weight weight = wall) {
    for (const Point cell : cells) {
        map.grid.set(cell, weight);
    }
    return map;
}

std::set<Point> cellsWhere(const Map& map, const std::function<bool(Point)>& holds) {
    std::set<Point> cells;
    for (Point cell; cell.y < map.grid.height(); ++cell.y) {
        for (cell.x = 0; cell.x < map.grid.width(); ++cell.x) {
            if (map.grid.isOpen(cell) && holds(cell)) {
                cells.insert(cell);
            }
        }
    }
    return cells;
}

std::set<Point> neighboursOf(const Map& map, Point cell, Moves moves = Moves::Straight) {
    return cellsWhere(map,
                      [&](Point to) { return stepCost(map.grid, moves, cell, to).has_value(); });
}

std::set<Point> childrenOf(const Map& map, const RunView& view, Point parent) {
    return cellsWhere(map, [&](Point cell) { return view.node(cell).parent == Spot(parent); });
}

Point nextCell(const Audited& lesson) {
    return expansions(lesson.map(), lesson.pane()).at(std::size_t(lesson.page().setup.step)).first;
}

double gOf(const RunView& view, Point cell) {
    return view.node(cell).values[0];
}

int manhattan(Point a, Point b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

double costBetween(const Map& map, Point from, Point to, Moves moves = Moves::Straight) {
    return leastCosts(map.grid, moves, {from}).at(to);
}

// A pane's h, as its overlay shows it.
std::function<double(Point)> heuristicOf(const Map& map, const Options& options) {
    return [field = *measureField(Overlay::Heuristic, Terrain(map.grid), map.markers, options),
            width = map.grid.width()](Point cell) { return field.values[cell.y * width + cell.x]; };
}

// The cells from which a move lowers h by more than it costs.
std::set<Point> cliffsOf(const Map& map, const Options& options) {
    const auto h = heuristicOf(map, options);
    return cellsWhere(map, [&](Point cell) {
        return std::ranges::any_of(neighboursOf(map, cell, options.moves), [&](Point next) {
            return h(cell) - h(next) > *stepCost(map.grid, options.moves, cell, next) + 1e-4;
        });
    });
}

std::set<Point> overestimatesOf(const Map& map, const Options& options) {
    const auto h = heuristicOf(map, options);
    return cellsWhere(map, [&](Point cell) {
        return h(cell) > costBetween(map, cell, map.markers.ends[0], options.moves) + 1e-4;
    });
}

std::vector<Lesson> course() {
    std::vector<Lesson> lessons;
    for (const QFileInfo& file : QDir(lessonFolder).entryInfoList(QDir::Files, QDir::Name)) {
        lessons.push_back(readLesson(file.filePath()));
    }
    return lessons;
}

// Does a task as a learner would, with a wrong try first where there can be one.
struct Learner {
    Attempt& attempt;
    const Setup& setup = attempt.page().setup;

    [[nodiscard]] RunView view(int later = 0) const {
        return viewOf(setup.map, setup.panes[setup.active], setup.step + later);
    }

    void operator()(std::monostate /*none*/) const {
        QFAIL("Each page of the course asks for something.");
    }
    void operator()(const task::Choose& task) const {
        attempt.choose((task.right + 1) % task.choices.size());
        QVERIFY(attempt.wasWrong() && !attempt.isOver());
        attempt.choose(task.right);
    }
    void operator()(const task::ClickNext& task) const {
        const auto order = expansions(setup.map, setup.panes[setup.active]);
        for (int i = 0; i < task.times; ++i) {
            QVERIFY(!attempt.click(setup.map.markers.starts[0], view(i)) && !attempt.isOver());
            QVERIFY(attempt.click(order.at(std::size_t(setup.step + i)).first, view(i)));
        }
    }
    void operator()(const task::Click& task) const {
        attempt.click(setup.map.markers.starts[0], view());
        for (const Point cell : task.all ? task.cells : std::vector{task.cells.back()}) {
            QVERIFY(!attempt.isOver());
            attempt.click(cell, view());
        }
    }
    void operator()(const task::Play& task) const {
        show(attempt, setup.map, setup.panes, task.step);
    }
    void operator()(const task::Paint& /*task*/) const {} // each has its own solution below
    void operator()(const task::Set& task) const {
        QVERIFY(settled(task.wanted) != settled(setup.panes[setup.active]));
        show(attempt, setup.map, panesAfter(setup, task), setup.step);
    }
};

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLessonHasATest() {
        const QFileInfoList files = QDir(lessonFolder).entryInfoList(QDir::Files);
        QVERIFY(files.size() >= 20);
        QString tests;
        for (const QFileInfo& source :
             QDir(PATHLIGHT_SOURCE_DIR "/tests/io").entryInfoList({"*_test.cpp"})) {
            tests += readText(source.filePath());
        }
        for (const QFileInfo& file : files) {
            QVERIFY2(tests.contains("Audited lesson(\"" + file.baseName() + "\")"),
                     qPrintable(file.baseName()));
        }
    }

    void everyTaskIsUnsolvedAtFirstAndCanBeSolved() {
        for (const Lesson& lesson : course()) {
            QVERIFY(parseLesson(spellLesson(lesson), "again") == lesson);
            for (const Page& page : lesson.pages) {
                QVERIFY2(!page.question.empty() && !page.answer.empty(), page.heading.c_str());
                Attempt attempt(page);
                show(attempt, page.setup.map, page.setup.panes, page.setup.step);
                QVERIFY2(!attempt.isOver(), page.heading.c_str());
                std::visit(Learner{attempt}, page.task);
                QVERIFY2(attempt.isSolved() || std::holds_alternative<task::Paint>(page.task),
                         page.heading.c_str());
            }
        }
    }

    // A word is taught where it is bold.
    void noWordIsUsedBeforeItIsTaught() {
        QString text;
        for (const Lesson& lesson : course()) {
            for (const Page& page : lesson.pages) {
                const auto* choose = std::get_if<task::Choose>(&page.task);
                text += words::joined({page.text, page.question,
                                       choose ? words::joined(choose->choices, " ") : "", page.hint,
                                       page.answer},
                                      " ")
                            .c_str();
                text += ' ';
            }
        }
        text = text.simplified();
        const QString glossary = readText(PATHLIGHT_SOURCE_DIR "/resources/manual/glossary.md");
        for (const QString word : {"cell",
                                   "path",
                                   "neighbour",
                                   "expand",
                                   "step",
                                   "depth",
                                   "open list",
                                   "frontier",
                                   "closed list",
                                   "queue",
                                   "tie",
                                   "breadth-first",
                                   "algorithm",
                                   "pane",
                                   "stack",
                                   "depth-first",
                                   "parent",
                                   "weight",
                                   "cost",
                                   "g",
                                   "Dijkstra",
                                   "uniform-cost",
                                   "priority queue",
                                   "heuristic",
                                   "h",
                                   "Manhattan",
                                   "greedy",
                                   "f",
                                   "relaxation",
                                   "diagonal",
                                   "octile",
                                   "Chebyshev",
                                   "Euclidean",
                                   "admissible",
                                   "consistent",
                                   "reopen",
                                   "landmark",
                                   "bidirectional",
                                   "bound",
                                   "canonical",
                                   "station"}) {
            const QRegularExpression use("\\b" + word + "(s|ed|ing)?\\b",
                                         QRegularExpression::CaseInsensitiveOption);
            const qsizetype first = text.indexOf(use);
            QVERIFY2(first > 0 && text.left(first).endsWith("**"),
                     qPrintable(word + ": " + text.mid(first - 40, 80)));
            QVERIFY2(glossary.contains(use), qPrintable(word));
        }
    }

    void one_step() {
        Audited lesson("01-one-step");
        const Result result = lesson.run();
        lesson.rightChoiceIs(*leastCost(lesson.map(), Moves::Straight));
        lesson.says("It takes %", result.steps());
        lesson.turn();
        lesson.says("counted from %", Point().x);
        lesson.says("The start is %", lesson.start());
        lesson.says("Click the cell %", Point{3, 0});
        lesson.cellsToClickAre({{3, 0}});
        lesson.turn();
        const std::set<Point> around = neighboursOf(lesson.map(), lesson.start());
        lesson.cellsToClickAre(around);
        lesson.says("has % neighbours", around.size());
        lesson.turn();
        for (const Point cell : around) {
            lesson.says("The start has %, and its neighbours have %",
                        gOf(lesson.view(1), lesson.start()), gOf(lesson.view(1), cell));
        }
        lesson.turn();
        lesson.says("to be expanded is %", nextCell(lesson));
        const std::set<Point> opened = childrenOf(lesson.map(), lesson.view(1), lesson.pointed());
        lesson.cellsToClickAre(opened);
        lesson.says("It opens % and %, at depth %", *opened.begin(), *opened.rbegin(),
                    gOf(lesson.view(1), *opened.begin()));
        lesson.turn();
        const RunView view = lesson.view();
        lesson.cellsToClickAre(cellsWhere(
            lesson.map(), [&](Point cell) { return view.node(cell).state == CellState::Open; }));
        lesson.says("These % are waiting", view.openCount());
        lesson.turn();
        lesson.says("took % steps to find a path of % moves", result.expanded, result.steps());
    }

    void the_queue() {
        Audited lesson("02-the-queue");
        const Point next = nextCell(lesson);
        lesson.cellsToClickAre({next});
        lesson.says("It is %", next);
        lesson.claims("waited since the start",
                      lesson.view().node(next).parent == Spot(lesson.start()));
        const std::set<Point> opened = childrenOf(lesson.map(), lesson.view(1), next);
        lesson.says("it opens, % and %, join", *opened.rbegin(), *opened.begin());
        lesson.turn();
        lesson.claims("Some expansions open nothing",
                      lesson.view(1).openCount() < lesson.view().openCount());
        lesson.claims("in order of depth",
                      std::ranges::is_sorted(expansions(lesson.map(), lesson.pane()), {},
                                             &std::pair<Point, Cost>::second));
        lesson.turn();
        lesson.says("the end at depth %. Could it have missed a path of % moves",
                    lesson.run().steps(), *leastCost(lesson.map(), Moves::Straight) - 1);
        lesson.turn();
        lesson.says("takes % moves where % would do", lesson.run(1).steps(), lesson.run(0).steps());
        lesson.turn();
        const Map shut = painted(lesson.map(), {{3, 0}, {3, 1}, {3, 2}, {3, 3}, {3, 4}});
        lesson.isSolvedBy(shut);
        lesson.claims("every cell that it can reach",
                      solve(shut, lesson.pane()).expanded ==
                          std::ssize(leastCosts(shut.grid, Moves::Straight, {lesson.start()})));
    }

    void the_way_back() {
        Audited lesson("03-the-way-back");
        const std::vector<Point> path = lesson.run().path;
        const Point child{3, 0};
        const Point parent = *(std::ranges::find(path, child) - 1);
        lesson.says("the parent of %", child);
        lesson.cellsToClickAre({parent});
        lesson.claims("Follow its mark", lesson.view().node(child).parent == Spot(parent));
        lesson.says("It is %", parent);
        lesson.turn();
        const RunView view = lesson.view();
        const Point corner{0, 0};
        const Point right = corner + Point{1, 0};
        const Point below = corner + Point{0, 1};
        for (const Point cell : {right, below}) {
            lesson.says("corner % has two neighbours at depth %", corner, gOf(view, cell));
            lesson.claims("both have been expanded", view.node(cell).state == CellState::Expanded);
        }
        lesson.claims("on its right the parent", view.node(corner).parent == Spot(right));
        lesson.claims("Right: It was expanded first",
                      view.expansionOf(right, 0) < view.expansionOf(below, 0));
        lesson.turn();
        lesson.claims("The end is at the front", nextCell(lesson) == lesson.goal());
        lesson.cellsToClickAre({path.begin() + 1, path.end() - 1});
        lesson.turn();
        const Map longer = painted(lesson.map(), {{3, 1}, {3, 2}, {3, 3}});
        lesson.says("takes % moves or more", solve(longer, lesson.pane()).steps());
        lesson.isSolvedBy(longer);
    }

    void costs() {
        Audited lesson("04-costs");
        const Result straight = lesson.run();
        const auto weight = [&](int move) { return lesson.map().grid.at(straight.path.at(move)); };
        lesson.says("A plain cell costs %", weight(1));
        lesson.rightChoiceIs(straight.cost);
        lesson.says("% + % + % + % = %", weight(1), weight(2), weight(3), weight(4), straight.cost);
        lesson.claims("Breadth-first search takes this path",
                      std::ssize(straight.path) == 1 + manhattan(lesson.start(), lesson.goal()));
        lesson.turn();
        const Point heavy = lesson.pointed(1);
        const double g = gOf(lesson.view(1), heavy);
        lesson.says("expanded is %. What g will it give to %, whose weight is %", nextCell(lesson),
                    heavy, weight(2));
        lesson.rightChoiceIs(g);
        lesson.says("% + % = %", gOf(lesson.view(), nextCell(lesson)), weight(2), g);
        lesson.turn();
        lesson.says("with g % is still waiting", g);
        lesson.claims("have gone ahead",
                      lesson.view(3).node(heavy).state == CellState::Open &&
                          lesson.view(3).node({2, 0}).state == CellState::Expanded);
        lesson.turn();
        for (const auto& [cell, key] : expansions(lesson.map(), lesson.pane())) {
            lesson.claims("is final",
                          near(toReal(key), costBetween(lesson.map(), lesson.start(), cell)));
        }
        lesson.says("costs %, in % moves", lesson.run().cost, lesson.run().steps());
    }

    void the_estimate() {
        Audited lesson("05-the-estimate");
        lesson.says("expands % cells for a path of % moves", lesson.run().expanded,
                    lesson.run().steps());
        const RunView view = viewOf(lesson.map(), lesson.pane(), finalStep);
        for (const Point way : {Point{3, 0}, {-3, 0}, {0, 3}, {0, -3}}) {
            lesson.claims("Right: Equally in all directions",
                          view.node(lesson.start() + way).state == CellState::Expanded);
        }
        lesson.turn();
        const Point gap = lesson.goal() - lesson.pointed();
        const double h = heuristicOf(lesson.map(), lesson.pane())(lesson.pointed());
        lesson.says("h for the cell %", lesson.pointed());
        lesson.says("The end is at %", lesson.goal());
        lesson.rightChoiceIs(h);
        lesson.says("% columns and % rows away, so h is %", gap.x, gap.y, h);
        lesson.turn();
        lesson.says("expands only % cells", lesson.run().expanded);
        lesson.turn();
        lesson.says("the least cost is %", *leastCost(lesson.map(), Moves::Straight));
        lesson.claims("Right: Straight through", lesson.run().path.at(2) == Point{2, 1});
        lesson.says("for a cost of %", lesson.run().cost);
    }

    void a_star() {
        Audited lesson("06-a-star");
        const Values values = lesson.view().node(lesson.pointed()).values;
        lesson.says("The cell % has f %", lesson.pointed(), values[2]);
        lesson.says("Right: A path through it should cost % or more", values[2]);
        lesson.says("g is %, and its h is %", values[0], values[1]);
        lesson.says("cost % to get there, and at least % remain", values[0], values[1]);
        lesson.claims("never cheaper", overestimatesOf(lesson.map(), lesson.pane()).empty());
        lesson.turn();
        lesson.claims("ran into the wall",
                      !lesson.map().grid.isOpen(
                          expansions(lesson.map(), lesson.pane()).at(2).first + Point{1, 0}));
        lesson.turn();
        const Point next = nextCell(lesson);
        const Point cell = lesson.pointed(1);
        lesson.says("The cell % is open with g %", cell, gOf(lesson.view(), cell));
        lesson.claims("the heavy cell above it",
                      lesson.view().node(cell).parent == Spot(cell - Point{0, 1}));
        lesson.says("expands %, which has g %", next, gOf(lesson.view(), next));
        lesson.says("What happens to %", cell);
        lesson.says("g falls to %, and its parent is now %", gOf(lesson.view(1), cell), next);
        lesson.claims("a new parent", lesson.view(1).node(cell).parent == Spot(next));
        lesson.turn();
        lesson.says("open now, with f %", lesson.view().node(lesson.goal()).values[2]);
        lesson.claims("No open cell has a lower f", nextCell(lesson) == lesson.goal());
        lesson.turn();
        for (int pane = 0; const QString name : {"Dijkstra", "Greedy", "A*"}) {
            const Result result = lesson.run(pane++);
            lesson.says(name + " | % | %", result.cost, result.expanded);
        }
    }

    void moves_or_cost() {
        Audited lesson("07-moves-or-cost");
        const Result bfs = lesson.run(0);
        const Result dijkstra = lesson.run(1);
        lesson.says("marsh cell costs %, and entering any other cell costs %",
                    lesson.map().grid.at({7, 4}), lesson.map().grid.at({0, 0}));
        lesson.claims("Right: Breadth-first search", crossesWeights(lesson.map(), bfs));
        lesson.says("makes % and pays %", bfs.steps(), bfs.cost);
        lesson.claims("It goes around", !crossesWeights(lesson.map(), dijkstra));
        lesson.says("in % moves that cost %", dijkstra.steps(), dijkstra.cost);
        lesson.turn();
        lesson.isSolvedBy(painted(lesson.map(), bfs.path, 1));
        for (const int pane : {0, 1}) {
            lesson.says("both pay %", solve(erased(lesson.map()), lesson.pane(pane)).cost);
        }
    }

    void what_a_heuristic_buys() {
        Audited lesson("08-what-a-heuristic-buys");
        lesson.says("costs about % times",
                    *stepCost(lesson.map().grid, Moves::Diagonal, {0, 0}, {1, 1}));
        lesson.says("to the end is %", manhattan(lesson.start(), lesson.goal()));
        lesson.says("The path costs %", lesson.run().cost);
        lesson.claims("uses the octile", settled(lesson.pane()).heuristic == Heuristic::Octile);
        lesson.turn();
        lesson.says("both paths cost %", lesson.run(0).cost);
        lesson.says("both paths cost %", lesson.run(1).cost);
        lesson.says("expands % cells. A* expands %", lesson.run(0).expanded,
                    lesson.run(1).expanded);
        lesson.turn();
        lesson.claims("A* is Dijkstra, step for step",
                      expansions(lesson.map(), lesson.pane(0)) ==
                          expansions(lesson.map(), lesson.wanted()));
        lesson.turn();
        for (const QString name : {"Zero", "Chebyshev", "Euclidean", "Octile"}) {
            const Result result = lesson.run(1, &Options::heuristic,
                                             heuristicNames.parse(name.toLower().toStdString()));
            lesson.says(name + " | %", result.expanded);
            lesson.claims("the cost is the same", near(result.cost, lesson.run(0).cost));
        }
    }

    void greedy_in_a_trap() {
        Audited lesson("09-greedy-in-a-trap");
        const Result greedy = lesson.run(0);
        const Result astar = lesson.run(1);
        const auto inTrap = [](const auto& step) {
            return step.first.x >= 5 && step.first.x <= 10 && std::abs(step.first.y - 5) <= 2;
        };
        lesson.claims("Right: It fills the trap",
                      std::ranges::count_if(expansions(lesson.map(), lesson.pane(0)), inTrap) ==
                          6 * 5);
        lesson.says("fewer cells than A*, % against %", greedy.expanded, astar.expanded);
        lesson.claims("heads for the trap", greedy.path[2] == greedy.path[0] + Point{2, 0});
        lesson.says("costs % where the shortest costs %", greedy.cost, astar.cost);
        lesson.turn();
        const Map holed = painted(lesson.map(), {{11, 5}}, 1);
        const Result straight = solve(holed, lesson.pane(0));
        lesson.isSolvedBy(holed);
        lesson.says("no more than % cells", straight.expanded);
        lesson.says("only the % cells of its path", straight.path.size());
        lesson.claims("is the best", near(straight.cost, solve(holed).cost));
        lesson.turn();
        lesson.claims("they agree", lesson.run(0).path == lesson.run(1).path);
        lesson.isSolvedBy(painted(lesson.map(), {{6, 1}, {6, 2}, {6, 3}}));
    }

    void admissible() {
        Audited lesson("10-admissible");
        const Result plain = lesson.run(0);
        const Result heavy = lesson.run(1);
        const double weight = lesson.pane(1).heuristicWeight;
        lesson.says("heuristic weight is %", weight);
        lesson.claims("admissible no longer",
                      !overestimatesOf(lesson.map(), lesson.pane(1)).empty());
        lesson.says("cells cost % to enter", lesson.map().grid.at({8, 5}));
        lesson.says("% cells expanded instead of %", heavy.expanded, plain.expanded);
        lesson.claims("climbs the hill", crossesWeights(lesson.map(), heavy));
        lesson.says("pays % instead of %", heavy.cost, plain.cost);
        lesson.turn();
        const Result milder = lesson.runWanted();
        lesson.says("Heuristic weight to %", lesson.wanted().heuristicWeight);
        lesson.says("At a weight of % it expands % cells", lesson.wanted().heuristicWeight,
                    milder.expanded);
        lesson.claims("happens to find a shortest path", near(milder.cost, plain.cost));
        lesson.claims("Only the plain run can be sure", plain.optimal && !milder.optimal);
        lesson.claims("weight times the least cost", heavy.cost <= weight * plain.cost);
        lesson.turn();
        std::set<Point> tooHigh = overestimatesOf(lesson.map(), lesson.pane());
        std::erase_if(tooHigh, [&](Point cell) {
            return !stepCost(lesson.map().grid, Moves::Diagonal, cell, lesson.goal());
        });
        lesson.cellsToClickAre(tooHigh);
        for (const Point cell : tooHigh) {
            lesson.says("says %, and the move costs %", manhattan(cell, lesson.goal()),
                        costBetween(lesson.map(), cell, lesson.goal(), Moves::Diagonal));
        }
    }

    void consistent() {
        Audited lesson("11-consistent");
        const Map map = lesson.map();
        const auto h = heuristicOf(map, lesson.pane());
        const double least = *leastCost(map, Moves::Straight);
        lesson.claims(lesson.pane().formula.c_str(), h({0, 0}) == manhattan({0, 0}, lesson.goal()));
        lesson.claims("Right: Yes", overestimatesOf(map, lesson.pane()).empty());
        for (const int x : {0, 1, 2}) {
            lesson.claims("exact in the top row",
                          near(h({x, 0}), costBetween(map, {x, 0}, lesson.goal())));
        }
        lesson.says("along the top, which costs %", least);
        lesson.turn();
        lesson.says("and pays %", lesson.run().cost);
        lesson.claims("along the bottom", crossesWeights(map, lesson.run()));
        lesson.turn();
        const Point next = nextCell(lesson);
        const RunView view = lesson.view();
        lesson.says("expands %, which has g %", next, gOf(view, next));
        lesson.claims("the ringed cell", lesson.pointed() == next);
        std::set<Point> wronged = neighboursOf(map, next);
        std::erase_if(wronged, [&](Point cell) { return gOf(view, cell) <= gOf(view, next) + 1; });
        lesson.cellsToClickAre(wronged);
        const Point cell = *wronged.begin();
        lesson.says("The cell % was expanded with g %, and could now have %", cell, gOf(view, cell),
                    gOf(view, next) + 1);
        lesson.claims("passes it over", gOf(lesson.view(1), cell) == gOf(view, cell));
        lesson.turn();
        lesson.cellsToClickAre(cliffsOf(map, lesson.pane()));
        lesson.says("From %, one move down costs %, and h falls from % to %", next,
                    map.grid.at(cell), h(next), h(cell));
        lesson.turn();
        std::map<Point, int> times;
        for (const auto& step : expansions(map, lesson.wanted())) {
            ++times[step.first];
        }
        lesson.says("Now it pays %", lesson.runWanted().cost);
        lesson.says("expanded % cells a second time",
                    std::ranges::count(times, 2, &std::pair<const Point, int>::second));
        lesson.claims("always, if it reopens", lesson.runWanted().optimal && !lesson.run().optimal);
        Random random(1);
        for (int round = 0; round < 20; ++round) {
            const Map other = randomMap(random, 8);
            for (const Heuristic heuristic :
                 {Heuristic::Octile, Heuristic::Euclidean, Heuristic::Chebyshev}) {
                lesson.claims("Chebyshev are consistent",
                              cliffsOf(other, {.heuristic = heuristic}).empty());
            }
            lesson.claims("so is Manhattan without diagonals",
                          cliffsOf(other, {.moves = Moves::Straight}).empty());
        }
    }

    void ties() {
        Audited lesson("12-ties");
        const Point span = lesson.goal() - lesson.start() + Point{1, 1};
        for (const auto& [cell, f] : expansions(lesson.map(), lesson.pane(0))) {
            lesson.says("all % have f = %", span.x * span.y, toReal(f));
        }
        lesson.claims("Oldest first expands all of them",
                      lesson.run(0).expanded == span.x * span.y);
        lesson.says("same path, and expands %", lesson.run(1).expanded);
        lesson.turn();
        lesson.says("also expands %", lesson.runWanted().expanded);
        for (const Ties ties : {Ties::Newest, Ties::Oldest, Ties::LowestH}) {
            lesson.says("costs % under every rule", lesson.run(0, &Options::ties, ties).cost);
        }
    }

    void landmarks() {
        Audited lesson("13-landmarks");
        const Result plain = lesson.run();
        lesson.says("to the end is %", manhattan(lesson.start(), lesson.goal()));
        lesson.claims("The true cost is far more",
                      plain.cost > 1.5 * manhattan(lesson.start(), lesson.goal()));
        lesson.says("expands % cells", plain.expanded);
        const RunView view = viewOf(lesson.map(), lesson.pane(), finalStep);
        lesson.claims("the whole room", cellsWhere(lesson.map(), [&](Point cell) {
                                            return cell.x > 0 && cell.x < 10 &&
                                                   std::abs(cell.y - 4) <= 2 &&
                                                   view.node(cell).state != CellState::Expanded;
                                        }).empty());
        lesson.turn();
        const double toEnd = costBetween(lesson.map(), lesson.pointed(), lesson.goal());
        const double toStart = costBetween(lesson.map(), lesson.pointed(), lesson.start());
        const RunView marked = lesson.view();
        lesson.claims("the ringed landmark",
                      std::ranges::any_of(marked.shapes(), [&](const Shape* shape) {
                          return shape->role == Role::Landmark &&
                                 shape->spots == std::vector{Spot(lesson.pointed())};
                      }));
        lesson.says("costs % to the end, and % to the start", toEnd, toStart);
        lesson.rightChoiceIs(heuristicOf(lesson.map(), lesson.pane())(lesson.start()));
        lesson.says("the difference, %", toStart - toEnd);
        lesson.claims("an admissible h", overestimatesOf(lesson.map(), lesson.pane()).empty());
        lesson.turn();
        const Result informed = lesson.runWanted();
        lesson.says("expands % cells instead of %", informed.expanded, plain.expanded);
        lesson.claims("just those of its path", informed.expanded == std::ssize(informed.path));
        lesson.turn();
        const auto shortfall = [&](Point cell) {
            return costBetween(lesson.map(), cell, lesson.goal()) - manhattan(cell, lesson.goal());
        };
        const double worst = shortfall({9, 4});
        lesson.claims("Right: At the room's far wall", cellsWhere(lesson.map(), [&](Point cell) {
                                                           return shortfall(cell) >= worst &&
                                                                  cell.x != 9;
                                                       }).empty());
        lesson.says("h is % too low", worst);
        lesson.turn();
        lesson.says("A* expands %", lesson.run().expanded);
        Map dragged = lesson.map();
        dragged.markers.landmarks = {{12, 3}};
        lesson.says("to drag it to is %", dragged.markers.landmarks[0]);
        lesson.claims("fewer than 30 cells", solve(dragged, lesson.pane()).expanded < 30);
        lesson.isSolvedBy(dragged);
    }

    void corners() {
        Audited lesson("14-corners");
        const auto obeys = [&](int pane, Moves moves) {
            return walkCost(lesson.map().grid, moves, lesson.run(pane).path).has_value();
        };
        lesson.claims("Right: Only the third",
                      !obeys(2, Moves::CutCorners) && obeys(1, Moves::CutCorners));
        lesson.claims("brushing the wall's corner", !obeys(1, Moves::Diagonal));
        lesson.claims("keeps clear of it", obeys(0, Moves::Diagonal));
        lesson.says("at a cost of %", lesson.run(2).cost);
        lesson.says("corner, for %", lesson.run(1).cost);
        lesson.says("clear of it, for %", lesson.run(0).cost);
        lesson.turn();
        lesson.says("the cost is %", lesson.runWanted().cost);
        for (const int pane : {0, 1, 2}) {
            lesson.claims("the shortest under its own rule", lesson.run(pane).optimal);
        }
    }

    void meeting_in_the_middle() {
        Audited lesson("15-meeting-in-the-middle");
        const Result one = lesson.run(0);
        const Result both = lesson.run(1);
        lesson.says("Right: About %",
                    std::round(100 - 100.0 * double(both.expanded) / double(one.expanded)));
        lesson.says("% cells instead of %", both.expanded, one.expanded);
        lesson.says("same cost of %", one.cost);
        lesson.says("same cost of %", both.cost);
        lesson.turn();
        lesson.says("% cells one way, and % both ways", lesson.run(0).expanded,
                    lesson.runWanted().expanded);
    }

    void iterative_deepening() {
        Audited lesson("16-iterative-deepening");
        for (const int pane : {0, 1}) {
            lesson.says("a path of % moves", lesson.run(pane).steps());
        }
        lesson.says("search expands % cells", lesson.run(0).expanded);
        lesson.says("% expansions in % rounds", lesson.run(1).expanded,
                    rounds(lesson.map(), lesson.pane(1)));
        lesson.turn();
        lesson.says("% rounds and % expansions, for the same % moves",
                    rounds(lesson.map(), lesson.wanted()), lesson.runWanted().expanded,
                    lesson.runWanted().steps());
        lesson.turn();
        lesson.says("wanders for % moves", lesson.runWanted().steps());
    }

    void from_astar_to_jps() {
        Audited lesson("17-from-astar-to-jps");
        const Map map = lesson.map();
        lesson.says("A* expands % cells and canonical A* %", lesson.run(0).expanded,
                    lesson.run(1).expanded);
        const auto belowTheEnd = [&](int pane) {
            const auto steps = expansions(map, lesson.pane(pane));
            std::map<Point, Cost> keys(steps.begin(), steps.end());
            std::erase_if(keys,
                          [&](const auto& step) { return step.second == steps.back().second; });
            return keys;
        };
        lesson.claims("differ only in cells whose f ties", belowTheEnd(0) == belowTheEnd(1));
        lesson.turn();
        for (const int pane : {0, 1}) {
            lesson.says("Both paths cost %", lesson.run(pane).cost);
        }
        lesson.says("expands just %", lesson.run(1).expanded);
        lesson.claims("to the end of the second pane's search",
                      std::get<task::Play>(lesson.page().task).step == lesson.run(1).expanded);
        for (const auto& step : expansions(map, lesson.pane(1))) {
            const auto isWall = [&](Point offset) {
                return map.grid.contains(step.first + offset) &&
                       !map.grid.isOpen(step.first + offset);
            };
            lesson.claims("the start, the end, and cells at the corners of walls",
                          std::ranges::count(map.markers.all(), step.first) == 1 ||
                              std::ranges::count_if(offsets, isWall) == 1);
        }
    }

    void any_angle() {
        Audited lesson("18-any-angle");
        const Result theta = lesson.run(1);
        lesson.says("It costs %", lesson.run(0).cost);
        lesson.claims("Right: Yes", theta.cost < lesson.run(0).cost);
        lesson.says("joins % straight lines, which cost %", theta.steps(), theta.cost);
        lesson.turn();
        lesson.isSolvedBy(erased(lesson.map()));
        lesson.says("has length %", solve(erased(lesson.map()), lesson.pane(1)).cost);
        lesson.says("A* pays %", solve(erased(lesson.map())).cost);
        lesson.claims("makes no promise", !theta.optimal);
    }

    void tours() {
        Audited lesson("19-tours");
        const std::vector<Point> stations = lesson.map().markers.stations;
        const Result best = lesson.run();
        lesson.says("there are % stations", stations.size());
        lesson.cellsToClickAre({best.stations[0]});
        lesson.says("the nearest costs %", nearestFirstCost(lesson.map()));
        lesson.claims("The best route goes there first",
                      best.optimal &&
                          best.stations[0] == std::ranges::min(stations, {}, &Point::x));
        lesson.says("first, and costs %", best.cost);
        lesson.turn();
        lesson.says("round trip costs %", lesson.runWanted().cost);
        lesson.says("only % orders of the stations here, but % stations have %",
                    factorial(stations.size()), 10, factorial(10));
    }

    void limited_fuel() {
        Audited lesson("20-limited-fuel");
        const Result greedy = lesson.run(0);
        const Result exact = lesson.run(1);
        lesson.says("fuel for a cost of %", lesson.pane(0).maxCost);
        lesson.says("fuel for a cost of %", lesson.pane(1).maxCost);
        lesson.rightChoiceIs(double(exact.stations.size()));
        lesson.says("reaches %, and the exact one %", greedy.stations.size(),
                    exact.stations.size());
        lesson.claims("the best route there is", exact.optimal);
        lesson.claims("likes the lone one", greedy.stations.at(0) == Point{12, 7});
        lesson.says("lone station costs %", greedy.cost);
        const auto panesAfterwards = [&] {
            return panesAfter(lesson.page().setup, {lesson.wanted()});
        };
        lesson.turn();
        for (const Options& pane : panesAfterwards()) {
            lesson.says("Maximum cost to %", pane.maxCost);
            lesson.says("With % both reach all %", pane.maxCost,
                        solve(lesson.map(), pane).stations.size());
        }
        lesson.turn();
        for (const Options& pane : panesAfterwards()) {
            lesson.says("Maximum cost to %", pane.maxCost);
            lesson.says("With % neither has a route, since the end alone costs %", pane.maxCost,
                        solve(lesson.map(), pane).costNeeded.value());
        }
    }
};

PATHLIGHT_SUITE(LessonsTest)
#include "lessons_test.moc"
