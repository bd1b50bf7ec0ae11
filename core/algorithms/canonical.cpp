// Canonical A*: the search loop with the successors of JPS, one step at a time.
#include "core/algorithms/canonical.h"

#include "core/engine/one_way.h"
#include "core/prepare/pruning.h"
#include "core/query/words.h"

namespace pathlight {
namespace {

template <Charge charge>
class CanonicalNeighbours : public Neighbours<charge> {
public:
    CanonicalNeighbours(const Job& job, const Pruning& pruning)
        : Neighbours<charge>(job.terrain, job.options.moves), pruning_(pruning),
          prunes_(isConsistent(job)) {}

    void forEachNeighbour(Cell cell, const Nodes& nodes, Recorder* recorder, auto offer) const {
        const Cost g = nodes.g(cell);
        Directions steps = 0;
        // Pruning is sound only if cells are expanded at their least cost.
        if (prunes_ && g != 0) [[likely]] {
            steps = pruning_.successors<charge>(cell, nodes.direction(cell));
            if (recorder) {
                markForced(*recorder, cell, pruning_.forced(cell, nodes.direction(cell)));
            }
        } else {
            steps = this->legal(cell);
        }
        this->offerSteps(cell, g, steps, offer);
    }

private:
    const Pruning& pruning_;
    bool prunes_;
};

template <Charge charge>
Result searchWith(const Job& job, const Pruning& pruning) {
    CanonicalNeighbours<charge> neighbours(job, pruning);
    return searchOneWay(job, neighbours, LowestF{});
}

Result search(const Job& job) {
    const auto pruning = job.terrain.table<Pruning>(job.deadline, job.options.moves);
    return !pruning                 ? noPath(true)
           : job.terrain.weighted() ? searchWith<Charge::Weighted>(job, *pruning)
                                    : searchWith<Charge::Length>(job, *pruning);
}

std::unique_ptr<Narrator> narrator(const Options& options) {
    std::vector<PseudocodeLine> lines{
        {"find its forced neighbours", {CanonicalNarrator::forcedCue}},
        {"for those, and the ones ahead:"}};
    if (options.hasOwnHeuristic()) {
        lines.insert(lines.begin() + 1, {"(if h is inconsistent, all are)"});
    } else if (canOverestimate(options)) {
        lines = {{"for all neighbours (h is too high):"}};
    }
    return std::make_unique<CanonicalNarrator>(options, lines);
}

Wording withLines(const std::vector<PseudocodeLine>& lines) {
    Wording wording = astarWording();
    wording.onwards = relaxing(lines);
    return wording;
}

} // namespace

void markForced(Recorder& recorder, Cell cell, Directions directions) {
    if (directions != 0) {
        recorder.mark(cell, {CanonicalNarrator::forcedMark, directions});
    }
}

CanonicalNarrator::CanonicalNarrator(const Options& options,
                                     const std::vector<PseudocodeLine>& lines)
    : SearchNarrator(options, withLines(lines)) {
    outline_.legend.push_back({Role::Turn, "Forced"});
}

Note CanonicalNarrator::tellMark(const Playhead& playhead, Event mark) const {
    return {.cue = forcedCue,
            .sentence =
                words::fill("A wall or a change of weight beside %1 leaves %2 that no other "
                            "way is sure to reach as cheaply: a path may turn here.",
                            {words::cell(playhead.trace().layout().point(mark.node())),
                             words::some(std::popcount(Marking::of(mark).number), "cell")})};
}

void CanonicalNarrator::addShapes(const Playhead& playhead, std::vector<Shape>& shapes) const {
    Shape forced{Role::Turn, {}};
    forEachRecent(playhead, [&](Event event, bool isOfThisStep) {
        if (isOfThisStep && event.kind() == Event::Mark && Marking::of(event).type == forcedMark) {
            const Point cell = playhead.trace().layout().point(event.node());
            for (const int direction : Each(Marking::of(event).number)) {
                forced.spots.emplace_back(cell + offsets[direction]);
            }
        }
    });
    shapes.push_back(std::move(forced));
}

Algorithm canonicalAstar() {
    return {.name = "canonical-astar",
            .title = "Canonical A*",
            .summary = "A* that follows only one of the many equal ways to each cell.",
            .promise = Promise::LeastCost,
            .settings = {&setting::heuristic, &setting::formula, &setting::heuristicWeight,
                         &setting::landmarks, &setting::ties},
            .run = search,
            .narrator = narrator};
}

} // namespace pathlight
