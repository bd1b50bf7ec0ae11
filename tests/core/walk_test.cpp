// Holds each move of a walk, and all that its view shows, against a plain re-enactment.
#include "core/map/changes.h"
#include "core/map/generate.h"
#include "core/search/run_view.h"
#include "tests/core/helpers.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace pathlight;
using namespace pathlight::test;

namespace {

using Stride = RunView::Stride;

constexpr std::array walkers{"repeated-astar", "dstar-lite", "lrta"};

// The rules of walks.md, followed to the letter and with none of the walkers' code.
class Replay {
public:
    Replay(const Map& map, const Options& options)
        : truth(map.grid), belief(map.grid), map_(map), options_(options) {
        for (const Point offset : cellsOf(Grid(7, 7))) {
            const Point cell = offset - Point{3, 3};
            const auto gap = [](int cells) { return std::max(std::abs(cells) - 0.5, 0.0); };
            if (options.radius > 0
                    ? std::hypot(gap(cell.x), gap(cell.y)) < options.radius
                    : std::min(cell.x, cell.y) >= 0 && std::max(cell.x, cell.y) < options.size) {
                body_.push_back(cell);
            }
        }
        for (const Point cell : options.sight ? cellsOf(belief) : std::vector<Point>()) {
            belief.set(cell, belief.unit().plain());
        }
    }

    // The changes that are due happen, and the walker looks.
    void arrive(Point walker, std::int64_t moves, bool comesBack) {
        std::vector<Point> kept = map_.markers.ends;
        kept.insert(kept.end(), {walker, comesBack ? map_.markers.starts[0] : walker});
        for (const Change& change : map_.markers.changes) {
            const auto isUnder = [&](Point agent) {
                return std::ranges::count(body_, change.cell - agent) > 0;
            };
            if (change.moves == moves && moves > madeUpTo_ &&
                (change.weight != wall || std::ranges::none_of(kept, isUnder))) {
                truth.set(change.cell, change.weight);
            }
        }
        madeUpTo_ = moves;
        const int sight = options_.sight.value_or(99);
        const int before = sight - body_.front().y;
        const int after = sight + body_.back().y;
        for (Point cell{0, std::max(walker.y - before, 0)};
             cell.y <= std::min(walker.y + after, truth.height() - 1); ++cell.y) {
            for (cell.x = std::max(walker.x - before, 0);
                 cell.x <= std::min(walker.x + after, truth.width() - 1); ++cell.x) {
                belief.set(cell, truth.at(cell));
                seen.insert(cell);
            }
        }
    }

    [[nodiscard]] bool fits(const Grid& grid, Point cell) const {
        return std::ranges::all_of(body_, [&](Point part) { return grid.isOpen(cell + part); });
    }
    // In whole weights, with a wall where the walker does not fit.
    [[nodiscard]] Grid groundOf(const Grid& grid) const {
        Grid ground(grid.width(), grid.height());
        for (const Point cell : cellsOf(grid)) {
            ground.set(cell, fits(grid, cell) ? grid.at(cell) : wall);
        }
        return ground;
    }
    [[nodiscard]] std::optional<double> least(const Grid& ground, Point from) const {
        return leastCost({ground, {{from}, map_.markers.ends}}, options_.moves);
    }

    Grid truth;
    Grid belief;
    std::set<Point> seen;

private:
    const Map& map_;
    const Options& options_;
    std::vector<Point> body_; // in row order
    std::int64_t madeUpTo_ = -1;
};

struct Case {
    Map map;
    Options options;
    QByteArray where;
};

Case randomCase(int seed, const char* algorithm, int side) {
    Random random(seed);
    Case made{randomMap(random, side), {.algorithm = algorithm, .moves = allMoves[seed % 4]}, {}};
    auto& [map, options, where] = made;
    map.markers.starts.resize(1);
    options.sight = random.chance(0.7) ? std::optional(random.between(1, 3)) : std::nullopt;
    if (random.chance(0.25)) {
        options.size = 2;
        options.radius = random.chance(0.5) ? 0.7 : 0;
        for (const Point cell : cellsOf(map.grid)) { // or it would seldom get far
            map.grid.set(cell, std::max(map.grid.at(cell), Weight(random.chance(0.8))));
        }
        const auto isTight = [&](Point cell) {
            return !Replay(made.map, made.options).fits(made.map.grid, cell);
        };
        if (std::ranges::any_of(map.markers.all(), isTight)) {
            options.size = 1;
            options.radius = 0;
        }
    }
    const std::vector<Point> cells = cellsOf(map.grid);
    for (int count = random.below(4) * random.below(side); count > 0; --count) {
        map.markers.changes.push_back(
            {random.below(2 * side), cells[random.below(int(cells.size()))],
             std::array<Weight, 5>{wall, wall, 1, 1, 7}[random.below(5)]});
    }
    if (random.chance(0.15)) { // the same weights, as halves
        Grid halves(map.grid.width(), map.grid.height(), Weight{1}, Unit(0.5));
        for (const Point cell : cells) {
            halves.set(cell, map.grid.at(cell));
        }
        map.grid = halves;
    }
    where = QByteArray(algorithm) + " seed " + QByteArray::number(seed);
    return made;
}

Map changing(std::string_view text, std::initializer_list<const char*> changes) {
    Map map = mapOf(text);
    for (const char* change : changes) {
        addChange(map, change);
    }
    return map;
}

std::vector<Point> cellsAlong(const RunView& view, Role role) {
    std::vector<Point> cells;
    for (const Shape* shape : view.shapes()) {
        for (const Spot bend : shape->role == role ? shape->spots : std::vector<Spot>()) {
            const Point to{int(bend.x), int(bend.y)};
            cells.resize(std::max<std::size_t>(cells.size(), 1), to);
            for (Point at = cells.back(); at != to; cells.push_back(at)) {
                at = at + Point{std::clamp(to.x - at.x, -1, 1), std::clamp(to.y - at.y, -1, 1)};
            }
        }
    }
    return cells;
}

// All that a moment shows of the cells.
QByteArray pictureOf(const RunView& view) {
    QByteArray picture = view.note().sentence.c_str();
    for (const Point cell : cellsOf(*view.grid())) {
        const RunView::Node node = view.node(cell);
        const Cell id = view.output().trace->layout().cell(cell);
        picture.append(char(view.grid()->at(cell))).append(char(node.state));
        picture.append(char(view.journey()->isVeiled(id) + 2 * view.journey()->isTouched(id)));
        picture.append(reinterpret_cast<const char*>(node.values.data()), sizeof(Values));
    }
    return picture;
}

} // namespace

class WalkTest : public QObject {
    Q_OBJECT

private slots:
    void everyMoveBeginsALeastCostPathOnTheBelief() {
        std::map<Status, int> endings;
        for (int seed = 0; seed < 2 * mapCount(300); ++seed) {
            const auto [map, options, where] = randomCase(seed / 2, walkers[seed % 2], 14);
            const Result result = solve(map, options);
            const Unit unit = map.grid.unit();
            Replay replay(map, options);
            double cost = 0;
            QVERIFY2(result.path.front() == map.markers.starts[0], where);
            for (std::size_t moves = 0; moves < result.steps(); ++moves) {
                const Point from = result.path[moves];
                const Point to = result.path[moves + 1];
                replay.arrive(from, std::int64_t(moves), false);
                const Grid ground = replay.groundOf(replay.belief);
                const auto paid = stepCost(replay.groundOf(replay.truth), options.moves, from, to);
                const auto rest = replay.least(ground, to);
                QVERIFY2(paid && rest && near(*paid + *rest, *replay.least(ground, from)), where);
                cost += *paid;
            }
            replay.arrive(result.path.back(), std::int64_t(result.steps()), false);
            const auto left = replay.least(replay.groundOf(replay.belief), result.path.back());
            QVERIFY2(result.found() ? left == 0 : result.status == Status::NoPath && !left, where);
            QVERIFY2(near(result.cost, unit.toCost(cost)), where);

            const auto least = replay.least(replay.groundOf(replay.truth), result.path.front());
            QVERIFY2(near(result.walk->leastCost.value_or(-1), least ? unit.toCost(*least) : -1),
                     where);
            QVERIFY2(!result.optimal || near(result.cost, unit.toCost(*least)), where);
            QCOMPARE(result.optimal, result.found() && !options.sight && !result.walk->changed);
            ++endings[result.status];
        }
        QVERIFY(endings[Status::Found] > 100 && endings[Status::NoPath] > 20);
    }

    void lrtaConvergesToTheLeastCost() {
        for (int seed = 0; seed < mapCount(150); ++seed) {
            auto [map, options, where] = randomCase(seed, "lrta", 9);
            options.trials = 250;
            const Run::Output output = outputOf(map, options);
            const Result& result = *output.result;
            Replay replay(map, options);
            const Point start = map.markers.starts[0];
            Point walker = start;
            std::int64_t moves = 0;
            for (int trial = 1; trial <= std::ssize(result.walk->trials); ++trial) {
                for (walker = start;; ++moves) {
                    replay.arrive(walker, moves, trial < options.trials);
                    if (std::ranges::count(map.markers.ends, walker) > 0 ||
                        moves == output.trace->published().moves) {
                        break;
                    }
                    const Point next = output.trace->footstep(moves + 1).cell;
                    QVERIFY2(stepCost(replay.truth, options.moves, walker, next) &&
                                 replay.fits(replay.truth, next),
                             where);
                    walker = next;
                }
            }
            const Grid ground = replay.groundOf(replay.belief);
            if (!result.found()) {
                QVERIFY2(result.status == Status::NoPath && !replay.least(ground, walker), where);
                continue;
            }
            QVERIFY2(near(result.cost, map.grid.unit().toCost(*replay.least(ground, start))),
                     where);
            // Only what has changed out of sight, or is lighter than it guesses, can mislead it.
            QVERIFY2((options.sight && (result.walk->changed || !map.grid.unit().isOne())) ||
                         near(result.cost, *result.walk->leastCost),
                     where);
        }
    }

    void theViewShowsWhatTheWalkerKnowsAndPlans() {
        for (int seed = 0; seed < 3 * mapCount(80); ++seed) {
            const auto [map, options, where] = randomCase(seed / 3, walkers[seed % 3], 9);
            RunView view(outputOf(map, options));
            const std::vector<Point>& path = view.output().result->path;
            QVERIFY2(path == solve(map, options).path, where);
            QCOMPARE(view.lastMove(), std::ssize(path) - 1);
            Replay replay(map, options);
            for (std::int64_t moves = 0; moves < std::min<std::int64_t>(view.lastMove(), 30);
                 ++moves) {
                replay.arrive(path[moves], moves, false);
                view.seek(view.stepAt({moves, 1}));
                QVERIFY2(*view.grid() == replay.truth && view.journey()->moves() == moves, where);
                for (const Point cell : cellsOf(map.grid)) {
                    QVERIFY2(view.journey()->isVeiled(view.output().trace->layout().cell(cell)) ==
                                 (!replay.seen.contains(cell) ||
                                  replay.belief.at(cell) != replay.truth.at(cell)),
                             where);
                }
                QVERIFY2(view.step() == 0 || std::ranges::equal(cellsAlong(view, Role::Path),
                                                                std::span(path).first(moves + 1)),
                         where);
                if (view.outline().hasOpenList) {
                    const Grid ground = replay.groundOf(replay.belief);
                    const std::vector<Point> plan = cellsAlong(view, Role::Plan);
                    QVERIFY2(plan.at(0) == path[moves] && plan.at(1) == path[moves + 1], where);
                    QVERIFY2(near(walkCost(ground, options.moves, plan).value_or(-1),
                                  *replay.least(ground, path[moves])),
                             where);
                }
            }
        }
    }

    void everyStepIsToldAndCanBeUndone() {
        for (int seed = 0; seed < 3 * 40; ++seed) {
            auto [map, options, where] = randomCase(seed / 3, walkers[seed % 3], 7);
            options.trials = 3;
            RunView view(outputOf(map, options));
            std::vector<QByteArray> pictures;
            for (std::int64_t step = 0; step <= std::min<std::int64_t>(view.lastStep(), 300);
                 ++step) {
                view.seek(step);
                pictures.push_back(pictureOf(view));
            }
            for (; !pictures.empty(); pictures.pop_back()) {
                view.seek(std::ssize(pictures) - 1);
                QVERIFY2(pictureOf(view) == pictures.back(), where);
            }
            for (int line = 0; line < 1000 && view.move(Stride::Line, true); ++line) {
                const std::string& sentence = view.note().sentence;
                QVERIFY2(view.line() && sentence.ends_with('.') &&
                             sentence.find_first_of('%') == std::string::npos &&
                             sentence.find("nan") == std::string::npos,
                         where + ' ' + sentence.c_str());
            }
        }
    }

    void dstarLiteShowsItsValuesAndTakesTheLowestKey() {
        for (int seed = 0; seed < 80; ++seed) {
            const auto [map, options, where] = randomCase(seed, "dstar-lite", 8);
            RunView view(outputOf(map, options));
            std::int64_t expansions = 0;
            for (std::int64_t step = 1; step < view.lastStep(); ++step) {
                view.seek(step);
                for (const Point cell : cellsOf(map.grid)) {
                    const RunView::Node node = view.node(cell);
                    QVERIFY2((node.state == CellState::Open) == (node.values[0] != node.values[1]),
                             where);
                }
                if (const Event next = *view.playhead()->next(); next.kind() == Event::Expand) {
                    QVERIFY2(view.openList(1).at(0).spot ==
                                 view.output().trace->spotOf(next.node()),
                             where);
                    ++expansions;
                }
            }
            QCOMPARE(expansions, view.output().result->expanded);
        }
    }

    void stepsByMoveAndByReplan() {
        RunView view(outputOf(changing("S....E|......", {"2:3,0=wall"}), {"dstar-lite"}));
        std::vector<std::int64_t> rests;
        while (view.move(Stride::Replan, true)) {
            rests.push_back(view.journey()->moves());
        }
        QCOMPARE(rests, (std::vector<std::int64_t>{0, 2, 6}));
        for (std::int64_t moves = 5; moves >= 0; --moves) {
            QVERIFY(view.move(Stride::Move, false));
            QCOMPARE(view.step(), view.stepAt({moves, 1}));
        }
        QVERIFY(view.move(Stride::Move, true));
        QCOMPARE(view.caption().figures,
                 (std::vector<std::string>{"1 move", "cost 1", "no replan"}));
    }

    void aWallDoesNotFallOnTheWalkerOrAnEnd() {
        for (const char* name : walkers) {
            const Result result = solve(
                changing("S...E", {"2:2,0=wall", "1:4,0=wall", "2:3,0=2.5", "3:0,0=wall"}), {name});
            QVERIFY(result.found() && !result.optimal && !result.walk->leastCost);
            QCOMPARE(result.cost, 5.5);
        }
    }

    void repeatedAstarKeepsAPlanThatIsStillTheBest() {
        const auto replans = [](const char* change) {
            return solve(changing("S...E|....9", {change}), {"repeated-astar"}).walk->replans;
        };
        QCOMPARE(replans("1:3,1=wall"), 0);
        QCOMPARE(replans("1:3,0=2"), 1);
        QCOMPARE(replans("1:4,1=2"), 1);
    }

    void aSealedEndStopsEveryWalker() {
        Map map{Grid(150, 150), {{{0, 0}}, {{149, 149}}}};
        map.grid.write({0, 148}, std::vector(149, wall));
        Map sealedLater = map;
        map.grid.set({149, 148}, wall);
        sealedLater.markers.changes = {{20, {149, 148}, wall}};
        for (const char* name : walkers) {
            QCOMPARE(solve(map, {name}).path.size(), 1U);
            for (const Result& result : {solve(map, {name}), solve(sealedLater, {name}),
                                         solve(sealedLater, {.algorithm = name, .sight = 150})}) {
                QCOMPARE(result.status, Status::NoPath);
            }
            const Map room = mapOf("S....|...##|...#E");
            RunView view(outputOf(room, {.algorithm = name, .sight = 1}));
            view.seek(view.lastStep());
            QCOMPARE(view.caption().verdict, "No path");
            QVERIFY(view.result()->steps() > 0);
        }
    }

    void lrtaStopsWhenTheWayHasClosedBehindIt() {
        const Result result =
            solve(changing("S....E", {"3:2,0=wall"}), {.algorithm = "lrta", .trials = 2});
        QVERIFY(result.status == Status::NoPath && result.walk->trials == (std::vector{5.0, 0.0}));
    }

    void aLongWalkKeepsItsEndWhenTheStepsDoNotFit() {
        for (const char* name : walkers) {
            const int side = 141;
            Map map = generate({Grid(side, side), {{{0, 0}}, {{side - 1, side - 1}}}},
                               {.kind = "maze", .loops = 0.3});
            map.markers.changes = {{150, {1, 1}, 9}};
            const Options options{.algorithm = name, .sight = 1, .trials = 60};
            RunView whole(outputOf(map, options));
            RunView cut(outputOf(map, options, 0));
            QVERIFY2(cut.output().trace->published().truncated, name);
            QCOMPARE(cut.lastStep(), whole.lastStep());
            QCOMPARE(cut.lastMove(), whole.lastMove());
            cut.seek(cut.stepAt({cut.lastMove() - 1, 1}));
            QVERIFY(!cut.isRecorded() && !cut.journey());
            for (const std::int64_t step : {cut.lastStep(), std::int64_t{100}, cut.lastStep()}) {
                whole.seek(step);
                cut.seek(step);
                QVERIFY2(pictureOf(cut) == pictureOf(whole), name);
                QVERIFY(cellsAlong(cut, Role::Path) == cellsAlong(whole, Role::Path));
            }
            QVERIFY(cellsAlong(cut, Role::Path) == solve(map, options).path);
        }
    }

    void otherAlgorithmsSearchTheMapAsTheChangesLeaveIt() {
        const Map map = changing("S.#.E", {"9:2,0=3", "4:2,0=8", "1:0,0=wall"});
        QCOMPARE(solve(map).cost, 6.0);
        QCOMPARE(RunView(outputOf(map, {})).grid()->at({2, 0}), 3);
    }

    void badWalksAreRefused() {
        QVERIFY_THROWS_EXCEPTION(InputError, solve(mapOf("S.S.E"), {"lrta"}));
        QVERIFY_THROWS_EXCEPTION(InputError, solve(changing("S.E", {"1:3,0=2"}), {"lrta"}));
        for (const char* text :
             {"", "1,0=2", "-1:1,0=2", "1:1,0", "1:1,0=0", "1.5:1,0=2", "1:1,0=x"}) {
            QVERIFY_THROWS_EXCEPTION(InputError, changing("S.E", {text}));
        }
    }
};

PATHLIGHT_SUITE(WalkTest)
#include "walk_test.moc"
