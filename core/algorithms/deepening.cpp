// IDA* and iterative deepening: depth-first searches under a bound that grows.
//
// The textbook versions walk every path within the bound, and a grid has exponentially many. These
// remember the lowest g that any iteration has given each cell, and drop every dearer way to it.
#include "core/engine/graph_narrator.h"
#include "core/engine/one_way.h"
#include "core/query/words.h"

#include <utility>

namespace pathlight {
namespace {

constexpr Cue again = "again";
constexpr Cue beyond = "beyond";

// An iteration takes any way that is cheaper than its own earlier ones, and no dearer than those of
// the iterations before.
struct NoDearer : LowestF {
    const Nodes& lowest;

    [[nodiscard]] bool isBetter(const Nodes& nodes, Cell cell, Cost g) const {
        return nodes.isUndercutBy(cell, g) && (!lowest.isReached(cell) || g <= lowest.g(cell));
    }
};

// The neighbours within the bound. Of the others it keeps the least f, which is the next bound.
template <Charge charge>
class WithinBound : public Neighbours<charge> {
public:
    explicit WithinBound(const Job& job)
        : Neighbours<charge>(job.terrain, job.options.moves), estimate_(job.toEnds),
          lowest_(job.workspace.nodes(Side::Backward)) {
        lowest_.beginSearch();
    }

    void forEachNeighbour(Cell cell, Nodes& nodes, Recorder* recorder, auto offer) {
        this->offerSteps(cell, nodes.g(cell), this->legal(cell), [&](Cell next, Way way) {
            if (!priority().isBetter(nodes, next, way.g)) {
                return;
            }
            if (admits(next, way.g)) {
                offer(next, way);
                return;
            }
            nodes.pass(next, way.g); // so that only a cheaper way is looked at again
            if (recorder) {
                recorder->mark(next, {.number = std::uint32_t(way.g - nodes.g(cell))});
            }
        });
    }

    bool admits(Cell cell, Cost g) {
        lowest_.pass(cell, g);
        const Cost f = g + estimate_(cell);
        nextBound_ = f > bound_ ? std::min(nextBound_, f) : nextBound_;
        return f <= bound_;
    }

    // infiniteCost when nothing was beyond the last bound.
    Cost raiseBound() { return bound_ = std::exchange(nextBound_, infiniteCost); }
    [[nodiscard]] NoDearer priority() const { return {{}, lowest_}; }

private:
    const Estimate& estimate_;
    Nodes& lowest_; // over all iterations
    Cost bound_ = -1;
    Cost nextBound_ = infiniteCost;
};

Note iterationNote(int iteration, double bound) {
    const std::string number = words::count(iteration);
    const std::string limit = words::amount(bound);
    return {.cue = again,
            .sentence = words::fill("Iteration %1 begins again from the start, with the bound "
                                    "raised to %2.",
                                    {number, limit}),
            .caption = {{}, {"iteration " + number, "bound " + limit}}};
}

// Takes the last iteration off the picture. All its cells were expanded, and touch one another.
void forgetIteration(const Job& job, Nodes& nodes) {
    std::vector<Cell> cells;
    const auto forget = [&](Cell cell) {
        if (nodes.isExpanded(cell)) {
            job.recorder->forget(Side::Forward, cell, nodes.way(cell), CellState::Expanded);
            nodes.pass(cell, 0);
            cells.push_back(cell);
        }
    };
    for (const Point start : job.markers.starts) {
        forget(job.terrain.cell(start));
    }
    for (std::size_t i = 0; i < cells.size() && !job.recorder->isFull(); ++i) {
        for (int direction = 0; direction < directionCount; ++direction) {
            forget(job.terrain.neighbour(cells[i], direction));
        }
    }
}

template <Charge charge>
[[gnu::flatten]] Result search(const Job& job) {
    WithinBound<charge> space(job);
    Nodes& nodes = job.workspace.nodes();
    const CellSet ends(job.terrain, job.markers.ends);
    for (const Point start : job.markers.starts) {
        space.admits(job.terrain.cell(start), 0); // the first bound is the least h of a start
    }

    Result result;
    Cost bound = space.raiseBound();
    for (int iteration = 1;; ++iteration) {
        if (job.recorder) {
            job.recorder->remark(iterationNote(iteration, toReal(bound, job.recorder->unit())));
        }
        Stack stack;
        BestFirst dive(space, space.priority(), job.toEnds, stack, nodes, job.recorder);
        for (const Point start : job.markers.starts) {
            if (space.admits(job.terrain.cell(start), 0)) {
                dive.start(job.terrain.cell(start));
            }
        }
        const Cell end = dive.run([&](Cell cell) { return ends.contains(cell); }, job.deadline);
        result.expanded += dive.expanded();
        result.largestOpen = std::max(result.largestOpen, dive.largestOpen());

        bound = space.raiseBound();
        if (end != noCell) {
            result.status = Status::Found;
            result.path = nodes.pathTo(end);
        } else if (dive.openCount() > 0 || (bound != infiniteCost && job.deadline.passed())) {
            result.status = Status::Stopped;
            result.cutShort = true;
        } else if (bound != infiniteCost) {
            if (job.recorder) {
                forgetIteration(job, nodes);
            }
            continue;
        }
        dive.finish();
        return result;
    }
}

class DeepeningNarrator : public SearchNarrator {
public:
    DeepeningNarrator(const Options& options, const Wording& wording, const char* firstBound,
                      const char* sum, const char* test)
        : SearchNarrator(options, wording) {
        outline_.pseudocode = {
            {firstBound, {cue::start}},
            {"repeat, from the start each time:", {again}},
            {"  while the stack is not empty:"},
            {"    current = pop the cell on top", {cue::expand}},
            {"    if it is an end: return its path", {cue::found}},
            {"    for each neighbour, if no dearer:"},
            {sum},
            {test},
            {"        push it, parent = current", {cue::open, cue::improve, cue::reopen}},
            {"      else it is beyond the bound", {beyond}},
            {"  if none was beyond: no path", {cue::noPath}},
            {"  bound = the least that was beyond"}};
        std::ranges::copy(heuristicLines(options),
                          std::inserter(outline_.pseudocode, outline_.pseudocode.begin()));
        outline_.legend.push_back({Role::Refused, "Beyond the bound"});
    }

    [[nodiscard]] bool endsLayer(Playhead& playhead) const override {
        return !playhead.current() || !playhead.next() || endsIteration(playhead);
    }

private:
    static bool endsIteration(const Playhead& playhead) {
        const auto forgets = [](Event event) { return event.kind() == Event::ForgetExpanded; };
        return playhead.sumOverStep(forgets) > 0;
    }

    [[nodiscard]] std::string taking(const Playhead& playhead, Event expansion) const override {
        return endsIteration(playhead)
                   ? about(playhead, expansion, "Took %1, the last cell within the bound.")
                   : SearchNarrator::taking(playhead, expansion);
    }

    [[nodiscard]] std::vector<std::string> deeds(const Playhead& playhead) const override {
        if (endsIteration(playhead)) {
            return {};
        }
        std::vector<std::string> done = SearchNarrator::deeds(playhead);
        const auto isMark = [](Event event) { return event.kind() == Event::Mark; };
        if (const std::int64_t left = playhead.sumOverStep(isMark); left > 0) {
            done.push_back("left " + words::some(left, "cell") + " beyond the bound");
        }
        return done;
    }

    [[nodiscard]] Note tellMark(const Playhead& playhead, Event mark) const override {
        const Cost g = playhead.g(playhead.current()->node()) + Marking::of(mark).number;
        const Cost h = playhead.h(mark.node());
        const Unit unit = playhead.trace().unit();
        return {.cue = beyond,
                .sentence = words::fill(
                    "%1 would have %2, which is beyond the bound.",
                    {words::cell(playhead.trace().layout().point(mark.node())),
                     spellKey({toReal(g, unit), toReal(h, unit), toReal(g + h, unit)})})};
    }

    void addShapes(const Playhead& playhead, std::vector<Shape>& shapes) const override {
        Shape refused{Role::Refused, {}};
        forEachRecent(playhead, [&](Event event, bool /*isOfThisStep*/) {
            if (event.kind() == Event::Remark) {
                refused.spots.clear();
            } else if (event.kind() == Event::Mark &&
                       playhead.state(event.node()) == CellState::Unseen) {
                refused.spots.push_back(playhead.trace().spotOf(event.node()));
            }
        });
        shapes.push_back(std::move(refused));
    }
};

std::unique_ptr<Narrator> idastarNarrator(const Options& options) {
    return std::make_unique<DeepeningNarrator>(
        options,
        Wording{.shows = Shows::GHAndF,
                .taking = "%1 from the top of the stack, with %2, which is within the bound.",
                .keysCanTie = false},
        "bound = h of the start", "      g = g(current) + cost", "      if g + h ≤ bound:");
}

std::unique_ptr<Narrator> iddfsNarrator(const Options& options) {
    return std::make_unique<DeepeningNarrator>(
        options,
        Wording{.shows = Shows::Depth,
                .taking = "%1 from the top of the stack, at %2, which is within the bound.",
                .keysCanTie = false,
                .cause = "iterative deepening counts moves, and a diagonal one costs more.",
                .causeOnWeights = "iterative deepening counts moves, whatever each one costs."},
        "bound = 0", "      depth = depth(current) + 1", "      if depth ≤ bound:");
}

} // namespace

Algorithm idastar() {
    return {.name = "idastar",
            .title = "IDA*",
            .summary = "Searches depth-first within a bound on g + h, then raises the bound.",
            .promise = Promise::LeastCost,
            .settings = {&setting::heuristic, &setting::formula, &setting::heuristicWeight,
                         &setting::landmarks},
            .isSlow = true,
            .alwaysReopens = true,
            .timeLimit = 10,
            .run = search<Charge::Weighted>,
            .narrator = idastarNarrator};
}

Algorithm iddfs() {
    return {.name = "iddfs",
            .title = "Iterative deepening",
            .summary = "Searches depth-first to a limited depth, then one step deeper.",
            .promise = Promise::FewestSteps,
            .isSlow = true,
            .timeLimit = 10,
            .run = search<Charge::One>,
            .narrator = iddfsNarrator};
}

} // namespace pathlight
