// Theta*: the search loop, where a neighbour may take the expanded cell's own parent as its parent
// if it can see it.
#include "core/algorithms/astar.h"
#include "core/engine/even_ground.h"
#include "core/engine/one_way.h"
#include "core/prepare/line_of_sight.h"
#include "core/query/words.h"

#include <cmath>

namespace pathlight {
namespace {

// On mixed weights a segment's cost is summed afresh for each cell that it reaches, so without a
// limit the time for one expansion would grow with the map.
constexpr int roughColumns = 256;

class Shortcuts : public UsualSpace {
public:
    static constexpr bool links = true;
    static constexpr unsigned deadlineEvery = 16;

    explicit Shortcuts(const Job& job)
        : terrain_(job.terrain), moves_(job.options.moves),
          neighbours_(job.terrain, job.options.moves),
          clearance_(job.terrain.table<Clearance>(Deadline())),
          patience_(evenWeight(job.terrain) ? maxSide : roughColumns) {}

    void forEachNeighbour(Cell cell, const Nodes& nodes, Recorder* /*recorder*/, auto offer) const {
        const Cell parent = nodes.parent(cell);
        for (const int direction : Each(neighbours_.legal(cell))) {
            const Cell next = terrain_.neighbour(cell, direction);
            if (nodes.isExpanded(next)) {
                continue;
            }
            const Cost stepped = nodes.g(cell) + neighbours_.stepCost(cell, direction);
            const Cost direct = shortcut(parent, next, nodes);
            // Rounding must not put a turning point in the middle of a straight line.
            if (direct <= stepped + 1 && nodes.isImprovedBy(next, direct)) {
                offer(next, Way{parent, direct, direction});
            } else if (nodes.isImprovedBy(next, stepped + 1)) {
                offer(next, Way{cell, stepped, direction});
            }
        }
    }

private:
    // The g that a straight line from `from` would give `to`; infinite if it is of no use.
    [[nodiscard]] Cost shortcut(Cell from, Cell to, const Nodes& nodes) const {
        if (from == noCell || (nodes.isReached(to) && nodes.parent(to) == from)) {
            return infiniteCost;
        }
        const Point gap = terrain_.point(to) - terrain_.point(from);
        const Cost atBest = nodes.g(from) + roundedCost(std::sqrt(gap.x * gap.x + gap.y * gap.y));
        if (!nodes.isImprovedBy(to, atBest)) {
            return infiniteCost; // without walking the line
        }
        const auto cost = segmentCost(terrain_, moves_, terrain_.point(from), terrain_.point(to),
                                      clearance_.get(), patience_);
        return cost ? nodes.g(from) + roundedCost(*cost) : infiniteCost;
    }

    const Terrain& terrain_;
    Moves moves_;
    Neighbours<Charge::Weighted> neighbours_;
    std::shared_ptr<const Clearance> clearance_;
    int patience_;
};

Result search(const Job& job) {
    Shortcuts shortcuts(job);
    Heap open(job.options.ties); // a shortcut can lower f
    Result result = searchOneWay(job, shortcuts, LowestF{}, open, job.recorder);
    for (std::size_t i = 1; i < result.path.size(); ++i) {
        result.cost +=
            *segmentCost(job.terrain, job.options.moves, result.path[i - 1], result.path[i]);
    }
    result.cost = job.terrain.grid().unit().toCost(result.cost);
    return result;
}

Wording wordingFor(const Options& options) {
    Wording wording = astarWording();
    wording.onwards = relaxing({wording.onwards.front(),
                                {"  from = current, or its parent if"},
                                {"    that is in sight and no dearer"}},
                               "from");
    if (options.hasOwnHeuristic() || !canOverestimate(options)) {
        wording.cause = wording.causeOnWeights = "Theta* tries only some of the straight lines.";
    }
    return wording;
}

class ThetaNarrator : public SearchNarrator {
public:
    explicit ThetaNarrator(const Options& options) : SearchNarrator(options, wordingFor(options)) {}

private:
    // It is held against the shortest path along the grid, which it can beat.
    [[nodiscard]] Caption judge(const Result& result, const Result* shortest) const override {
        Caption caption = SearchNarrator::judge(result, shortest);
        caption.figures.back() = words::some(std::int64_t(result.steps()), "segment");
        if (caption.mood == Mood::Good) {
            caption.verdict = "Any-angle";
        }
        if (shortest && shortest->cost - result.cost >= 0.005) {
            caption.figures.insert(caption.figures.begin() + 1,
                                   words::amount(shortest->cost - result.cost) +
                                       " less than any path along the grid");
        }
        return caption;
    }
};

} // namespace

Algorithm theta() {
    return {.name = "theta",
            .title = "Theta*",
            .summary = "A* that cuts straight across to any earlier turning point in sight.",
            .promise = Promise::AnyAngle,
            .settings = {&setting::heuristic, &setting::formula, &setting::heuristicWeight,
                         &setting::landmarks, &setting::ties},
            .run = search,
            .narrator = [](const Options& options) -> std::unique_ptr<Narrator> {
                return std::make_unique<ThetaNarrator>(options);
            }};
}

} // namespace pathlight
