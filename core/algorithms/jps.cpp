// Jump point search: the search loop with canonical successors, skipping every cell at which a
// canonical path has no choice to make.
#include "core/engine/one_way.h"
#include "core/prepare/jump_table.h"

namespace pathlight {
namespace {

struct JumpPoint {
    Entry entry;
    Cost g;
};

// Room for the jump points that one cell can have: two for each step of four sweeps, and one for
// each direction.
struct JumpPoints : ZeroedArray<JumpPoint> {
    JumpPoints(const Terrain& terrain, Moves /*moves*/)
        : ZeroedArray(8 * terrain.rows() + directionCount) {}
};

template <Charge charge>
class Jumps {
public:
    static constexpr unsigned deadlineEvery = 1; // one expansion can scan the whole map

    explicit Jumps(const Job& job)
        : terrain_(job.terrain), legal_(stepTable(job.options.moves)),
          pruning_(job.workspace.table<Pruning>(job.options.moves)),
          stops_(job.workspace.table<Stops>(job.options.moves, pruning_)),
          jumpPoints_(&job.workspace.table<JumpPoints>(job.options.moves)[0]),
          parents_(job.workspace.parents()), ends_(job.terrain, job.markers.ends),
          leading_(pruning_.leading()), prunes_(!canOverestimate(job.options)) {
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
    void forEach(Cell cell, Nodes& nodes, Recorder* recorder, Reach reach) {
        const Place from{cell, nodes.g(cell)};
        const Stops::Bits bits = stops_.bitsOf(terrain_.point(cell));
        // Pruning is sound only if cells are expanded at their least cost.
        const Directions directions = prunes_ && from.g != 0
                                          ? pruning_.successors<charge>(cell, nodes.direction(cell))
                                          : legal_[terrain_.around(cell)];
        // Jump points are opened only afterwards, which keeps the scanning loops small.
        Survey survey{nodes, recorder, jumpPoints_};
        for (const int direction : Each(directions & ~leading_)) {
            if (const auto stop = scan(cell, direction, bits[direction], survey); stop.open) {
                land(from, direction, stop, survey);
            }
        }
        for (const int direction : Each(directions & leading_)) {
            sweep(from, direction, bits, survey);
        }
        scanned_ += std::int64_t(survey.scanned);
        for (const auto& [entry, g] : std::span(jumpPoints_, survey.end)) {
            if (recorder) {
                recorder->forced(entry.cell(), pruning_.forced(entry.cell(), entry.direction()));
            }
            reach(entry.cell(), g, entry.direction(), cell);
        }
    }

    [[nodiscard]] Cell parent(Cell cell, const Nodes& /*nodes*/) const { return parents_[cell]; }
    void link(Cell cell, Cell parent) { parents_[cell] = parent; }
    [[nodiscard]] static Cost dearestStep() { return infiniteCost; }
    [[nodiscard]] std::int64_t scanned() const { return scanned_; }

private:
    struct Place {
        Cell cell;
        Cost g;
    };

    // What the scans from one cell find.
    struct Survey {
        Nodes& nodes;
        Recorder* recorder;
        JumpPoint* end;
        std::size_t scanned = 0;

        // Keeps it if it is an improvement, without a branch for the processor to guess wrong.
        void offer(Place place, int direction) {
            *end = {{place.cell, direction}, place.g};
            end += nodes.isImprovedBy(place.cell, place.g) ? 1 : 0;
        }
    };

    [[nodiscard]] Cost weight(Cell cell) const {
        return charge == Charge::Weighted ? terrain_.weight(cell) : 1;
    }

    // Looks straight ahead as far as the first stop.
    Stops::Stop scan(Cell from, int direction, Stops::Bit bit, Survey& survey) const {
        const Stops::Stop stop = stops_.after(bit);
        survey.scanned += stop.clear;
        if (survey.recorder) {
            const int length = int(stop.clear) + int(stop.open);
            survey.recorder->ray(from, terrain_.neighbour(from, direction, length));
        }
        return stop;
    }

    // Jumps to an open stop. No cell on the way has another weight.
    void land(Place from, int direction, Stops::Stop stop, Survey& survey) const {
        const int length = int(stop.clear) + 1;
        const Cell cell = terrain_.neighbour(from.cell, direction, length);
        ++survey.scanned;
        survey.offer({cell, from.g + straightCost * weight(cell) * length}, direction);
    }

    // Walks in a leading direction, and scans to both sides from every cell.
    void sweep(Place at, int direction, const Stops::Bits& bits, Survey& survey) const {
        const Directions natural = pruning_.natural(direction);
        const unsigned sides = natural & ~leading_;
        const int left = *Each(sides);
        const int right = *Each(sides & (sides - 1));
        Stops::Bit leftBit = bits[left];
        Stops::Bit rightBit = bits[right];
        const Stops::Bit leftStep = stops_.step(direction)[left];
        const Stops::Bit rightStep = stops_.step(direction)[right];
        const Cell step = terrain_.neighbour(noCell, direction);
        for (Directions onward = natural; has(onward, direction);) {
            if (survey.recorder) {
                survey.recorder->ray(at.cell, at.cell + step);
            }
            at = {at.cell + step, at.g + lengthOf(direction) * weight(at.cell + step)};
            ++survey.scanned;
            onward = pruning_.successors<charge>(at.cell, direction);
            if ((onward & ~natural) != 0 || pruning_.isMixed<charge>(at.cell) ||
                ends_.contains(at.cell)) [[unlikely]] {
                survey.offer(at, direction);
                return;
            }
            leftBit += leftStep;
            rightBit += rightStep;
            if (!branch(at, left, leftBit, survey) || !branch(at, right, rightBit, survey)) {
                return;
            }
        }
    }

    // Scans to one side of a sweep. A cell that leads to a jump point never enters the open list,
    // but keeps its g, and turns back any dearer sweep: then this is false.
    bool branch(Place at, int side, Stops::Bit bit, Survey& survey) const {
        if (const auto stop = scan(at.cell, side, bit, survey); stop.open) [[unlikely]] {
            if (prunes_ && !survey.nodes.isImprovedBy(at.cell, at.g - 1)) {
                return false;
            }
            if (prunes_ && !survey.nodes.isOpen(at.cell)) {
                survey.nodes.pass(at.cell, at.g);
            }
            land(at, side, stop, survey);
        }
        return true;
    }

    const Terrain& terrain_;
    const StepTable& legal_;
    const Pruning& pruning_;
    Stops& stops_;
    JumpPoint* jumpPoints_;
    ZeroedArray<Cell>& parents_;
    CellSet ends_;
    std::vector<std::pair<Point, Directions>> endStops_;
    Directions leading_;
    bool prunes_;
    std::int64_t scanned_ = 0;
};

template <Charge charge>
Result search(const Job& job) {
    Jumps<charge> jumps(job);
    Result result = searchOneWay<ByF>(job, jumps);
    if (result.found()) {
        result.path = fillJumps(result.path, job.options.moves);
    }
    result.scanned = jumps.scanned();
    return result;
}

Result search(const Job& job) {
    auto& pruning = job.workspace.table<Pruning>(job.options.moves);
    if (!pruning.prepare(job.deadline) ||
        !job.workspace.table<Stops>(job.options.moves, pruning).prepare(job.deadline)) {
        return noPath(true);
    }
    return job.terrain.weighted() ? search<Charge::Weighted>(job) : search<Charge::Length>(job);
}

} // namespace

Algorithm jps() {
    return {.name = "jps",
            .title = "Jump point search",
            .summary =
                "A* that scans ahead and opens only the cells where a path may have to turn.",
            .promise = Promise::LeastCost,
            .order = Order::LowestF,
            .settings = {&setting::heuristic, &setting::heuristicWeight, &setting::ties},
            .pseudocode = bestFirstPseudocode("  take the open cell with lowest g + h",
                                              {{"  scan each canonical direction", {Cue::Ray}},
                                               {"  for each jump point found:", {Cue::Forced}}}),
            .run = search};
}

} // namespace pathlight
