// Repeated A*: whenever the plan may no longer be the best, throw it away and search again.
#include "core/algorithms/astar.h"
#include "core/engine/workspace.h"
#include "core/query/words.h"
#include "core/walk/fresh_search.h"
#include "core/walk/logbook.h"
#include "core/walk/walk.h"
#include "core/walk/walk_narrator.h"

namespace pathlight {
namespace {

using namespace walk;

class RepeatedAstar : public Planner {
public:
    static constexpr std::size_t mostMoves = anyMoves;

    using Planner::Planner;

    std::optional<int> plan(Cell walker, std::span<const Surprise> news) override {
        if (plan_.empty() || (!news.empty() && isInDoubt(news))) {
            replan(walker);
        }
        if (plan_.empty()) {
            return std::nullopt;
        }
        const int direction = plan_.back().direction;
        plan_.pop_back();
        return direction;
    }

    void keepLastState() override { work_.plans > 0 ? search_.finish() : Planner::keepLastState(); }

private:
    struct Move {
        Cell from;
        int direction;
        Cost cost; // when it was planned
    };

    // A plan stays the best as long as it has become no dearer, and no other way cheaper.
    [[nodiscard]] bool isInDoubt(std::span<const Surprise> news) const {
        return std::ranges::any_of(news, &Surprise::isCheaper) ||
               std::ranges::any_of(plan_, [&](const Move& move) {
                   return !has(belief_.moves(move.from), move.direction) ||
                          belief_.cost(move.from, move.direction) != move.cost;
               });
    }

    void replan(Cell walker) {
        if (log_) {
            log_->act(walker, {Journey::Plan});
            search_.forget(log_->recorder());
        }
        const std::vector<Point> path = search_.run(walker, job_.recorder);
        ++work_.plans;
        work_.expanded += search_.expanded();
        work_.largestOpen = std::max(work_.largestOpen, search_.largestOpen());

        plan_.clear();
        for (std::size_t i = path.size(); i > 1; --i) {
            const Cell from = belief_.cell(path[i - 2]);
            const int direction = nodes_.direction(belief_.cell(path[i - 1]));
            plan_.push_back({from, direction, belief_.cost(from, direction)});
        }
        if (log_ && !path.empty()) {
            log_->planned(path, nodes_.g(belief_.cell(path.back())),
                          words::fill("The search reached the end after expanding %1.",
                                      {words::some(search_.expanded(), "cell")}));
        }
    }

    Nodes& nodes_ = job_.workspace.nodes();
    FreshSearch search_{job_, belief_, nodes_};
    std::vector<Move> plan_; // with the next move last
};

// Each search is told as A* tells it.
class RepeatedNarrator : public WalkNarrator {
public:
    explicit RepeatedNarrator(const Options& options)
        : WalkNarrator(options, outlineOf()), search_(options, astarWording()) {}

    [[nodiscard]] Values values(const Playhead& playhead, NodeId node, Side side) const override {
        return search_.values(playhead, node, side);
    }
    [[nodiscard]] std::vector<std::string> spell(const Values& values) const override {
        return search_.spell(values);
    }

private:
    static Outline outlineOf() {
        return {.pseudocode = {{"if the plan may not be the best:"},
                               {"  forget all, and open this cell", {step::plan}},
                               {"  while a cell is open:"},
                               {"    current = that of lowest g + h", {cue::expand}},
                               {"    at an end: its path is the plan", {step::planned}},
                               {"    open each new neighbour", {cue::open}},
                               {"    lower the g of the others", {cue::improve}},
                               {"  with no plan, there is no path", {cue::noPath}},
                               {"move along the plan", {step::move}}},
                .legend = {{Role::Open, "Open"}, {Role::Expanded, "Expanded, by cost"}},
                .values = {"g", "h", "f"},
                .key = 2,
                .plots = {"Open cells", "f of the cell expanded"},
                .hasOpenList = true};
    }

    [[nodiscard]] Note tellPlanning(const Playhead& playhead, Event event,
                                    bool isWholeStep) const override {
        if (playhead.current()) {
            Note note = isWholeStep ? search_.tell(playhead) : search_.tellLine(playhead);
            std::erase_if(note.shapes, [](const Shape& shape) { return shape.role == Role::Plan; });
            return note;
        }
        const char* sentence =
            event.kind() != Event::Act ? "Opened %1, where the walker is, with g 0."
            : playhead.journey()->rounds() == 1
                ? "There is no plan yet, so A* searches from %1."
                : "The plan is blocked or dearer, or another way has become cheaper. A* forgets "
                  "its last search, and begins again from %1.";
        return {.cue = step::plan,
                .sentence = words::fill(sentence, {nameOf(playhead, event.node())})};
    }

    SearchNarrator search_;
};

} // namespace

Algorithm repeatedAstar() {
    return {.name = "repeated-astar",
            .title = "Repeated A*",
            .summary = "Walks, and searches afresh whenever its plan may no longer be the best.",
            .promise = Promise::LeastCost,
            .settings = {&setting::sight},
            .walks = true,
            .run = walkWith<RepeatedAstar>,
            .narrator = [](const Options& options) -> std::unique_ptr<Narrator> {
                return std::make_unique<RepeatedNarrator>(options);
            },
            .declines = {&setting::nearest, &setting::smooth}};
}

} // namespace pathlight
