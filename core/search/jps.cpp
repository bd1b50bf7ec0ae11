// Jump point search: the search loop with canonical successors, skipping every cell at which a
// canonical path has no choice to make.
#include "core/search/one_way.h"
#include "core/search/stops.h"

namespace pathlight {
namespace {

class Jumps {
public:
    explicit Jumps(const Job& job)
        : terrain_(job.terrain), legal_(stepTable(job.options.moves)),
          pruning_(job.workspace.table<Pruning>(job.options.moves)),
          stops_(job.workspace.table<Stops>(job.options.moves, pruning_)),
          parents_(job.workspace.parents()), ends_(job.terrain, job.markers.ends),
          recorder_(job.recorder), prunes_(!canOverestimate(job.options)) {
        endStops_.reserve(job.markers.ends.size());
        for (const Point end : job.markers.ends) {
            endStops_.emplace_back(end, stops_.add(end));
        }
    }
    Jumps(const Jumps&) = delete;
    Jumps& operator=(const Jumps&) = delete;
    ~Jumps() {
        for (const auto& [end, directions] : endStops_) {
            stops_.remove(end, directions);
        }
    }

    template <class Reach>
    void forEach(Cell cell, Nodes& nodes, Reach reach) {
        const Place from{cell, terrain_.point(cell), nodes.g(cell)};
        const auto land = [&](Cell stop, Cost g, int direction) {
            if (nodes.isImprovedBy(stop, g)) {
                if (recorder_) [[unlikely]] {
                    recorder_->forced(stop, pruning_.forced(stop, direction));
                }
                reach(stop, g, direction, cell);
            }
        };
        // Pruning is sound only if cells are expanded at their least cost.
        const Directions directions = prunes_ && from.g != 0
                                          ? pruning_.successors(cell, nodes.direction(cell))
                                          : legal_[terrain_.around(cell)];
        for (const int direction : Each(directions)) {
            if (sidesOf(direction) == 0) {
                scan(from, direction, land);
            } else {
                sweep(from, direction, nodes, land);
            }
        }
    }

    [[nodiscard]] Cell parent(Cell cell, const Nodes& /*nodes*/) const { return parents_[cell]; }
    void link(Cell cell, Cell parent) { parents_[cell] = parent; }
    [[nodiscard]] std::int64_t scanned() const { return scanned_; }

private:
    struct Place {
        Cell cell;
        Point point;
        Cost g;
    };

    [[nodiscard]] Directions sidesOf(int direction) const {
        return pruning_.natural(direction) & ~(1 << direction);
    }

    // Looks straight ahead as far as the first stop, and lands there unless it is a wall.
    template <class Land>
    void scan(const Place& from, int direction, Land land) {
        const int distance = stops_.distance(from.point, direction);
        const Cell stop = terrain_.neighbour(from.cell, direction, distance);
        const Weight weight = terrain_.weight(stop); // no cell on the way has another
        const int length = weight == wall ? distance - 1 : distance;
        scanned_ += length;
        if (recorder_) [[unlikely]] {
            recorder_->ray(from.cell, terrain_.neighbour(from.cell, direction, length));
        }
        if (weight != wall) {
            land(stop, from.g + straightCost * weight * distance, direction);
        }
    }

    // Walks in a leading direction, and scans to both sides from every cell. Those cells never
    // enter the open list, but keep their g, so that no dearer sweep does the same work again.
    template <class Land>
    void sweep(Place at, int direction, Nodes& nodes, Land land) {
        const int left = *Each(sidesOf(direction));
        const int right = *Each(sidesOf(direction) ^ 1 << left);
        for (Directions onward = 1 << direction; has(onward, direction);) {
            const Cell next = terrain_.neighbour(at.cell, direction);
            if (recorder_) [[unlikely]] {
                recorder_->ray(at.cell, next);
            }
            at = {next, at.point + offsets[direction],
                  at.g + lengthOf(direction) * terrain_.weight(next)};
            ++scanned_;
            if (prunes_ && !nodes.isImprovedBy(next, at.g)) {
                return;
            }
            onward = pruning_.successors(next, direction);
            if (pruning_.forced(next, direction) != 0 || pruning_.isMixed(next) ||
                ends_.contains(next) || (prunes_ && nodes.isOpen(next))) {
                land(next, at.g, direction);
                return;
            }
            if (prunes_) {
                nodes.pass(next, at.g);
            }
            scan(at, left, land);
            scan(at, right, land);
        }
    }

    const Terrain& terrain_;
    const StepTable& legal_;
    const Pruning& pruning_;
    Stops& stops_;
    ZeroedArray<Cell>& parents_;
    CellSet ends_;
    std::vector<std::pair<Point, Directions>> endStops_;
    Recorder* recorder_;
    bool prunes_;
    std::int64_t scanned_ = 0;
};

Result search(const Job& job) {
    Jumps jumps(job);
    Result result = searchOneWay(job, jumps, Key{Estimate(job.options, job.markers.ends)});
    if (result.found()) {
        result.path = fillJumps(result.path, job.options.moves);
    }
    result.scanned = jumps.scanned();
    return result;
}

} // namespace

Algorithm jps() {
    return {.name = "jps",
            .title = "Jump point search",
            .summary =
                "A* that scans ahead and opens only the cells where a path may have to turn.",
            .promise = Promise::LeastCost,
            .order = Order::LowestF,
            .takes = {.heuristic = true, .heuristicWeight = true, .ties = true},
            .pseudocode = bestFirstPseudocode("  take the open cell with lowest g + h",
                                              {{"  scan each canonical direction", {Cue::Ray}},
                                               {"  for each jump point found:", {Cue::Forced}}}),
            .run = search};
}

} // namespace pathlight
