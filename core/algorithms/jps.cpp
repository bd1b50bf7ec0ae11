// Jump point search: the search loop with canonical successors, skipping every cell at which a
// canonical path has no choice to make.
#include "core/algorithms/jps.h"

#include "core/algorithms/canonical.h"
#include "core/engine/one_way.h"
#include "core/prepare/jump_table.h"
#include "core/query/words.h"

namespace pathlight {
namespace {

struct JumpPoint {
    Entry entry;
    Cost g;
};

// What one solver keeps between its searches.
struct Scratch {
    JumpTable table; // a copy, since a search adds its ends
    // Room for the jump points that one cell can have: two for each step of four sweeps, and one
    // for each direction.
    ZeroedArray<JumpPoint> jumpPoints;

    bool repair(const Terrain& terrain, CellEdits edits, const Deadline& deadline) {
        return table.repair(terrain, edits, deadline);
    }
};

constexpr unsigned rayMark = CanonicalNarrator::forcedMark + 1; // its number is the last cell

void markRay(Recorder& recorder, Cell from, Cell to) {
    if (from != to) {
        recorder.mark(from, {rayMark, to});
    }
}

template <Charge charge>
class Jumps : public UsualSpace {
public:
    static constexpr bool links = true;
    static constexpr bool offersOnlyBetter = true;
    static constexpr unsigned deadlineEvery = 1; // one expansion can scan the whole map

    Jumps(const Job& job, Scratch& scratch)
        : terrain_(job.terrain), legal_(stepTable(job.options.moves)),
          pruning_(scratch.table.pruning()), table_(scratch.table),
          jumpPoints_(&scratch.jumpPoints[0]), ends_(job.terrain, job.markers.ends),
          leading_(pruning_.leading()), prunes_(isConsistent(job)) {
        endStops_.reserve(job.markers.ends.size());
        for (const Point end : job.markers.ends) {
            endStops_.emplace_back(end, table_.add(end));
        }
    }
    Jumps(const Jumps&) = delete;
    Jumps& operator=(const Jumps&) = delete;
    ~Jumps() {
        for (const auto& [end, directions] : endStops_) {
            table_.remove(end, directions);
        }
    }

    void forEachNeighbour(Cell cell, Nodes& nodes, Recorder* recorder, auto offer) {
        const Place from{cell, nodes.g(cell)};
        const JumpTable::Bits bits = table_.bitsOf(terrain_.point(cell));
        // Pruning is sound only if cells are expanded at their least cost.
        const Directions directions = prunes_ && from.g != 0
                                          ? pruning_.successors<charge>(cell, nodes.direction(cell))
                                          : legal_[terrain_.around(cell)];
        // Jump points are opened only afterwards, which keeps the scanning loops small.
        Finds finds{nodes, recorder, jumpPoints_};
        for (const int direction : Each(directions & ~leading_)) {
            if (const auto stop = scan(cell, direction, bits[direction], finds); stop.open) {
                land(from, direction, stop, finds);
            }
        }
        for (const int direction : Each(directions & leading_)) {
            sweep(from, direction, bits, finds);
        }
        scanned_ += std::int64_t(finds.scanned);
        for (const auto& [entry, g] : std::span(jumpPoints_, finds.end)) {
            if (recorder) {
                markForced(*recorder, entry.cell(),
                           pruning_.forced(entry.cell(), entry.direction()));
            }
            offer(entry.cell(), Way{cell, g, entry.direction()});
        }
    }

    [[nodiscard]] static Cost dearestStep() { return infiniteCost; }
    [[nodiscard]] std::int64_t scanned() const { return scanned_; }

private:
    struct Place {
        Cell cell;
        Cost g;
    };

    // What the scans from one cell find.
    struct Finds {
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
    JumpTable::Stop scan(Cell from, int direction, JumpTable::Bit bit, Finds& finds) const {
        const JumpTable::Stop stop = table_.after(bit);
        finds.scanned += stop.clear;
        if (finds.recorder) {
            const int length = int(stop.clear) + int(stop.open);
            markRay(*finds.recorder, from, terrain_.neighbour(from, direction, length));
        }
        return stop;
    }

    // Jumps to an open stop. No cell on the way has another weight.
    void land(Place from, int direction, JumpTable::Stop stop, Finds& finds) const {
        const int length = int(stop.clear) + 1;
        const Cell cell = terrain_.neighbour(from.cell, direction, length);
        ++finds.scanned;
        finds.offer({cell, from.g + straightCost * weight(cell) * length}, direction);
    }

    // Walks in a leading direction, and scans to both sides from every cell.
    void sweep(Place at, int direction, const JumpTable::Bits& bits, Finds& finds) const {
        const Directions natural = pruning_.natural(direction);
        const unsigned sides = natural & ~leading_;
        const int left = *Each(sides);
        const int right = *Each(sides & (sides - 1));
        JumpTable::Bit leftBit = bits[left];
        JumpTable::Bit rightBit = bits[right];
        const JumpTable::Bit leftStep = table_.step(direction)[left];
        const JumpTable::Bit rightStep = table_.step(direction)[right];
        const Cell step = terrain_.neighbour(noCell, direction);
        for (Directions onward = natural; has(onward, direction);) {
            if (finds.recorder) {
                markRay(*finds.recorder, at.cell, at.cell + step);
            }
            at = {at.cell + step, at.g + lengthOf(direction) * weight(at.cell + step)};
            ++finds.scanned;
            onward = pruning_.successors<charge>(at.cell, direction);
            if ((onward & ~natural) != 0 || pruning_.isMixed<charge>(at.cell) ||
                ends_.contains(at.cell)) [[unlikely]] {
                finds.offer(at, direction);
                return;
            }
            leftBit += leftStep;
            rightBit += rightStep;
            if (!branch(at, left, leftBit, finds) || !branch(at, right, rightBit, finds)) {
                return;
            }
        }
    }

    // Scans to one side of a sweep. A cell that leads to a jump point never enters the open list,
    // but keeps its g, and turns back any dearer sweep: then this is false.
    bool branch(Place at, int side, JumpTable::Bit bit, Finds& finds) const {
        if (const auto stop = scan(at.cell, side, bit, finds); stop.open) [[unlikely]] {
            if (prunes_ && !finds.nodes.isImprovedBy(at.cell, at.g - 1)) {
                return false;
            }
            if (prunes_ && !finds.nodes.isOpen(at.cell)) {
                finds.nodes.pass(at.cell, at.g);
            }
            land(at, side, stop, finds);
        }
        return true;
    }

    const Terrain& terrain_;
    const StepTable& legal_;
    const Pruning& pruning_;
    JumpTable& table_;
    JumpPoint* jumpPoints_;
    CellSet ends_;
    std::vector<std::pair<Point, Directions>> endStops_;
    Directions leading_;
    bool prunes_;
    std::int64_t scanned_ = 0;
};

template <Charge charge>
Result searchWith(const Job& job, Scratch& scratch) {
    Jumps<charge> jumps(job, scratch);
    Result result = searchOneWay(job, jumps, LowestF{});
    if (result.found()) {
        result.cost =
            charge == Charge::Length ? jumpCost(job.terrain, result.path, job.options.moves) : 0;
        result.path = fillJumps(result.path, job.options.moves);
    }
    result.scanned = jumps.scanned();
    return result;
}

class JumpNarrator : public CanonicalNarrator {
public:
    explicit JumpNarrator(const Options& options)
        : CanonicalNarrator(options, {{options.hasOwnHeuristic() ? "scan (all ways if inconsistent)"
                                       : canOverestimate(options) ? "scan in every direction"
                                                                  : "scan each canonical direction",
                                       {rayCue}},
                                      {"for each jump point found:", {forcedCue}}}) {
        outline_.legend.push_back({Role::Ray, "Scan"});
    }

    [[nodiscard]] Shape trail(const Playhead& playhead, NodeId node, Side side) const override {
        return alongMoves(Narrator::trail(playhead, node, side));
    }

private:
    static constexpr Cue rayCue = "ray";

    struct Ray {
        Point from;
        Point to;

        [[nodiscard]] int length() const {
            return std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
        }
    };

    static std::optional<Ray> rayOf(const Playhead& playhead, Event event) {
        if (event.kind() != Event::Mark || Marking::of(event).type != rayMark) {
            return std::nullopt;
        }
        const Layout& layout = playhead.trace().layout();
        return Ray{layout.point(event.node()), layout.point(Marking::of(event).number)};
    }

    [[nodiscard]] Note tellMark(const Playhead& playhead, Event mark) const override {
        const std::optional<Ray> ray = rayOf(playhead, mark);
        if (!ray) {
            return CanonicalNarrator::tellMark(playhead, mark);
        }
        return {.cue = rayCue,
                .sentence = words::fill("Scanned %1 from %2 to %3.",
                                        {words::some(ray->length(), "cell"), words::cell(ray->from),
                                         words::cell(ray->to)})};
    }

    [[nodiscard]] std::vector<std::string> deeds(const Playhead& playhead) const override {
        const auto length = [&](Event event) {
            return rayOf(playhead, event).value_or(Ray{}).length();
        };
        std::vector<std::string> done = CanonicalNarrator::deeds(playhead);
        done.insert(done.begin(), "scanned " + words::some(playhead.sumOverStep(length), "cell"));
        return done;
    }

    // The rays of this step stand out, and those of recent steps stay faint.
    void addShapes(const Playhead& playhead, std::vector<Shape>& shapes) const override {
        Shape earlier{.role = Role::Ray, .faint = true};
        Shape latest{.role = Role::Ray};
        forEachRecent(playhead, [&](Event event, bool isOfThisStep) {
            if (const std::optional<Ray> ray = rayOf(playhead, event)) {
                std::vector<Spot>& spots = (isOfThisStep ? latest : earlier).spots;
                spots.insert(spots.end(), {ray->from, ray->to});
            }
        });
        shapes.push_back(std::move(earlier));
        shapes.push_back(std::move(latest));
        CanonicalNarrator::addShapes(playhead, shapes);
    }
};

} // namespace

Result jumpPointSearch(const Job& job) {
    const auto table = job.terrain.table<JumpTable>(job.deadline, job.options.moves);
    if (!table) {
        return noPath(true);
    }
    std::optional<Scratch>& scratch = job.workspace.scratch<Scratch>(job.options.moves);
    if (!scratch) {
        scratch.emplace(
            Scratch{*table, ZeroedArray<JumpPoint>(8 * job.terrain.rows() + directionCount)});
    }
    return job.terrain.weighted() ? searchWith<Charge::Weighted>(job, *scratch)
                                  : searchWith<Charge::Length>(job, *scratch);
}

Algorithm jps() {
    return {.name = "jps",
            .title = "Jump point search",
            .summary =
                "A* that scans ahead and opens only the cells where a path may have to turn.",
            .promise = Promise::LeastCost,
            .settings = {&setting::heuristic, &setting::formula, &setting::heuristicWeight,
                         &setting::landmarks, &setting::ties},
            .run = jumpPointSearch,
            .narrator = [](const Options& options) -> std::unique_ptr<Narrator> {
                return std::make_unique<JumpNarrator>(options);
            }};
}

} // namespace pathlight
