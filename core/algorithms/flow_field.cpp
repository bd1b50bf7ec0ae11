// A flow field: Dijkstra's search from the ends, which no start stops. A cell's parent is then its
// next move, so one flood serves any number of units.
#include "core/query/flow_field.h"

#include "core/engine/endings.h"
#include "core/engine/one_way.h"
#include "core/engine/search_narrator.h"
#include "core/query/words.h"

#include <cmath>
#include <set>

namespace pathlight {
namespace {

using words::fill;

std::shared_ptr<const FlowField> fieldOf(const Terrain& terrain, const Nodes& nodes) {
    const Grid& grid = terrain.grid();
    auto field = std::make_shared<FlowField>(grid);
    for (Point point; point.y < grid.height(); ++point.y) {
        for (point.x = 0; point.x < grid.width(); ++point.x) {
            if (const Cell cell = terrain.cell(point); nodes.isExpanded(cell)) {
                field->set(point, nodes.g(cell), nodes.direction(cell));
            }
        }
    }
    return field;
}

// It is the run's only search, so it is recorded as the first side. Only its costs run backwards.
[[gnu::flatten]] Result flood(const Job& job) {
    CheaperNeighbours<Charge::Weighted> space(job.terrain, job.options.moves, Side::Backward);
    BestFirst search(space, LowestG{}, job.toEnds, emptyBuckets(job, space.dearestStep()),
                     job.workspace.nodes(), job.recorder);
    for (const Point end : job.markers.ends) {
        search.start(job.terrain.cell(end));
    }
    search.run([](Cell) { return false; }, job.deadline);

    Result result = noPath(search.openCount() > 0);
    if (!result.cutShort) {
        result.field = fieldOf(job.terrain, search.nodes());
    }
    result.expanded = search.expanded();
    result.largestOpen = search.largestOpen();
    search.finish();
    return result;
}

Result search(const Job& job) {
    Result result = flood(job);
    if (!result.field) {
        return result;
    }
    for (const Point start : job.markers.starts) {
        if (job.deadline.passed()) { // in a large maze, each path has millions of cells
            result.status = Status::Stopped;
            result.cutShort = true;
            result.paths.clear();
            return result;
        }
        PathFrom& unit =
            result.paths.emplace_back(PathFrom{start, {}, result.field->pathFrom(start)});
        if (!unit.path.empty()) {
            unit.cost = pathCost(job.terrain, unit.path);
        }
    }
    const PathFrom& cheapest = *std::ranges::min_element(
        result.paths, {}, [](const PathFrom& unit) { return unit.cost.value_or(INFINITY); });
    result.status = cheapest.cost ? Status::Found : Status::NoPath;
    result.path = cheapest.path;
    return result;
}

// Paths that have met go on together, so each is drawn only until it joins another.
std::vector<Shape> branchesOf(const Result& result) {
    const Point drawn = result.path.front();
    std::vector<bool> isTaken; // by each cell's place in row order, for a map of the widest kind
    const auto take = [&](Point cell) {
        const std::size_t place = std::size_t(cell.y) * maxSide + cell.x;
        isTaken.resize(std::max(isTaken.size(), place + 1));
        const bool wasFree = !isTaken[place];
        isTaken[place] = true;
        return wasFree;
    };
    std::ranges::for_each(result.path, take);
    std::vector<Shape> branches;
    for (const auto& [start, cost, path] : result.paths) {
        if (cost && start != drawn) {
            const auto junction = std::ranges::find_if_not(path, take);
            branches.push_back(
                {Role::Branch,
                 bendsOf({path.begin(), junction == path.end() ? junction : junction + 1})});
        }
    }
    return branches;
}

class FlowNarrator : public SearchNarrator {
public:
    explicit FlowNarrator(const Options& options)
        : SearchNarrator(options,
                         {.shows = Shows::G,
                          .take = {},
                          .taking = "%1, with %2: that was the lowest cost to an end of any open "
                                    "cell.",
                          .improving = "The way from %1 through %3 is cheaper, so it now has %2.",
                          .improved = "moved %1 onto a cheaper way"}) {
        outline_.pseudocode = {{"open each end, with g = 0", {cue::start}},
                               {"while a cell is open:"},
                               {"  current = open cell of lowest g", {cue::expand}},
                               {"  for each neighbour not expanded:"},
                               {"    g = g(current) + cost to current"},
                               {"    if it is new:"},
                               {"      open it with g, arrow to current", {cue::open}},
                               {"    else if this g is lower:"},
                               {"      give it this g, arrow to current", {cue::improve}},
                               {"each start follows the arrows", {cue::found}},
                               {"or, with no arrow, has no path", {cue::noPath}}};
        outline_.legend = {{Role::Open, "Open"},
                           {Role::Expanded, "Expanded, by cost to an end"},
                           {Role::Arrow, "Next move"},
                           {Role::Path, "Path"}};
    }

    [[nodiscard]] Note tellLine(const Playhead& playhead) const override {
        Note note = SearchNarrator::tellLine(playhead);
        if (!playhead.current()) {
            note.sentence =
                playhead.openCount() > 1
                    ? fill("%1 ends are open, and for each g, the cost to an end, is 0.",
                           {words::count(playhead.openCount())})
                    : "Only the end is open. Its g, the cost to the end, is 0.";
        }
        return note;
    }

    [[nodiscard]] Note conclude(const Ending& ending) const override {
        const Result& result = ending.result;
        Note note = SearchNarrator::conclude(ending);
        if (result.status == Status::NoPath) {
            note.sentence =
                "No cell is left open, and the flood reached no start: there is no path.";
        } else if (result.found()) {
            note.sentence = "No cell is left open, so each that can reach an end has its arrow. " +
                            fill(result.paths.size() > 1
                                     ? "Every start follows them, and the cheapest path costs %1."
                                     : "From the start they lead along a path that costs %1.",
                                 {words::amount(result.cost)});
        }
        if (result.found() && result.paths.size() > 1) {
            addUnits(result, note);
        }
        return note;
    }

    [[nodiscard]] std::optional<double> highestG(const Result& result) const override {
        return result.field ? std::optional(result.field->highestCost()) : std::nullopt;
    }

private:
    static void addUnits(const Result& result, Note& note) {
        std::multiset<double> costs;
        for (const PathFrom& unit : result.paths) {
            if (unit.cost) {
                costs.insert(*unit.cost);
            }
        }
        const std::int64_t cutOff = std::ssize(result.paths) - std::ssize(costs);
        const std::string lowest = words::amount(*costs.begin());
        const std::string highest = words::amount(*costs.rbegin());
        note.caption.figures = {
            words::some(std::ssize(costs), "path"),
            fill(lowest == highest ? "cost %1" : "cost %1 to %2", {lowest, highest}),
            cutOff > 0 ? words::some(cutOff, "start") + " cut off" : ""};
        note.caption = withWork(note.caption, result);
        if (cutOff > 0) {
            note.sentence += fill(" The flood never reached %1.", {words::some(cutOff, "start")});
        }
        std::ranges::move(branchesOf(result), std::back_inserter(note.shapes));
    }
};

std::unique_ptr<Narrator> narrator(const Options& options) {
    return std::make_unique<FlowNarrator>(options);
}

} // namespace

Algorithm flowField() {
    return {.name = "flow-field",
            .title = "Flow field",
            .summary = "Floods once from the end, and gives every start its path.",
            .promise = Promise::LeastCost,
            .run = search,
            .narrator = narrator};
}

} // namespace pathlight
