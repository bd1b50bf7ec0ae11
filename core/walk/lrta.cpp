// Learning real-time A*, by Korf: look one move ahead, raise this cell's h to what that shows, and
// go. A dead end fills up with h until the way out looks better.
#include "core/engine/workspace.h"
#include "core/query/words.h"
#include "core/walk/fresh_search.h"
#include "core/walk/logbook.h"
#include "core/walk/walk.h"
#include "core/walk/walk_narrator.h"

#include <utility>

namespace pathlight {
namespace {

using namespace walk;
using words::amount;
using words::fill;

// Its own steps.
enum Deed : std::uint8_t { Learn = Journey::Own, Unlearn };
// A cell's values in the trace.
enum Value : std::uint8_t { H, Before };

class Lrta : public Planner {
public:
    // It can need about as many moves as the square of the cells, and its path is kept.
    static constexpr std::size_t mostMoves = 10'000'000;

    using Planner::Planner;

    void beginTrial() override {
        work_.plans = 0;
        isInDoubt_ = std::exchange(wasSurprised_, false); // the way may have closed behind it
        if (log_) {
            log_->beginTrial(belief_.cell(job_.markers.starts.front()));
        }
    }

    std::optional<int> plan(Cell walker, std::span<const Surprise> news) override {
        if (std::ranges::any_of(news, &Surprise::isCheaper)) {
            unlearn(walker, news);
        }
        if (!news.empty()) {
            isInDoubt_ = wasSurprised_ = true;
        }
        const auto [direction, total] = bestMove(walker);
        if (total == infiniteCost || isCutOff(walker)) {
            return std::nullopt;
        }
        ++work_.plans;
        ++work_.expanded;
        if (log_ && total > h(walker)) {
            setH(walker, h(walker)); // which shows it
            log_->act(walker, {Learn});
        }
        setH(walker, total);
        return direction;
    }

private:
    [[nodiscard]] Cost h(Cell cell) const { return job_.toEnds(cell) + learned_[cell]; }
    [[nodiscard]] Belief::Choice bestMove(Cell cell) const {
        return belief_.bestMove(cell, [&](Cell next) { return h(next); });
    }

    void setH(Cell cell, Cost cost) {
        const Cost before = h(cell);
        learned_[cell] += cost - before;
        if (log_) [[unlikely]] {
            log_->set(cell, H, cost);
            if (cost != before) {
                log_->set(cell, Before, before);
                log_->touch(cell);
            }
            log_->show(cell, CellState::Expanded, learned_[cell]);
        }
    }

    // A way that has become cheaper can make what was learned too high, and the walker would then
    // never try it. So h is lowered from there outwards, until it is consistent again.
    void unlearn(Cell walker, std::span<const Surprise> news) {
        Heap lowered(Ties::Oldest);
        bool isFirst = true;
        const auto check = [&](Cell cell) {
            if (const Cost best = learned_[cell] > 0 ? bestMove(cell).total : infiniteCost;
                best < h(cell)) {
                if (log_ && std::exchange(isFirst, false)) {
                    log_->act(walker, {Unlearn});
                }
                setH(cell, best);
                lowered.push({cell, 0}, best, 0);
            }
        };
        for (const Surprise& surprise : news) {
            belief_.forEachNear(surprise.cell, check);
        }
        while (!lowered.empty()) {
            belief_.forEachNear(lowered.pop().cell(), check);
            ++work_.expanded;
        }
    }

    // Left to itself it would wander for ever before a sealed end. So after a surprise, a search
    // that has no say in the moves makes sure that a path is left. A long one waits its turn.
    bool isCutOff(Cell walker) {
        if (--patience_ > 0 || !std::exchange(isInDoubt_, false)) {
            return false;
        }
        const bool hasPath = !guard_.run(walker).empty();
        patience_ = guard_.expanded() < 4096 ? 0 : guard_.expanded() / 4;
        return !hasPath;
    }

    ZeroedArray<Cost> learned_{belief_.cellCount()}; // what has been added to the distance
    FreshSearch guard_{job_, belief_, job_.workspace.nodes()};
    bool isInDoubt_ = true;
    bool wasSurprised_ = false; // in this trial
    std::int64_t patience_ = 0; // in moves
};

constexpr Cue learning = "learn";
constexpr Cue unlearning = "unlearn";

class LrtaNarrator : public WalkNarrator {
public:
    explicit LrtaNarrator(const Options& options) : WalkNarrator(options, outlineOf(options)) {}

    [[nodiscard]] Values values(const Playhead& playhead, NodeId node,
                                Side /*side*/) const override {
        return {realOf(playhead, playhead.g(node)),
                realOf(playhead, playhead.journey()->value(node, H))};
    }
    [[nodiscard]] std::optional<double> highestG(const Result& result) const override {
        return WalkNarrator::highestG(result).value_or(result.cost) / 3;
    }
    // A layer is a trial.
    [[nodiscard]] bool endsLayer(Playhead& playhead) const override {
        const std::optional<Event> next = playhead.next();
        return playhead.step() == 0 || !next || Marking::of(*next).type == Journey::Trial;
    }

    [[nodiscard]] Note conclude(const Ending& ending) const override {
        Note note = WalkNarrator::conclude(ending);
        if (const Walked* walked = ending.result.walk.get(); walked && walked->trials.size() > 1) {
            note.sentence += fill(" The trials cost %1.", {costsOf(walked->trials, 6, ", ")});
        }
        return note;
    }

private:
    static Outline outlineOf(const Options& options) {
        Outline outline{.pseudocode = {{"if the end is sealed: no path", {cue::noPath}},
                                       {"where ways got cheaper, lower h", {unlearning}},
                                       {"best = neighbour of least cost + h"},
                                       {"h here = that cost + h", {learning}},
                                       {"move to best", {step::move}}},
                        .legend = {{Role::Expanded, "Visited, by Δ, the rise of h"}},
                        .values = {"Δ", "h"},
                        .key = 1,
                        .plots = {"Moves in this trial", "Cost of this trial"},
                        .states = {"open", "visited"}};
        if (options.trials > 1) {
            outline.legend.push_back({Role::Touched, "Learned in this trial"});
        }
        return outline;
    }

    // The first few and the last.
    static std::string costsOf(std::span<const double> trials, std::size_t most,
                               std::string_view between) {
        std::vector<std::string> costs;
        for (const double cost : trials.first(std::min(most, trials.size()) - 1)) {
            costs.push_back(amount(cost));
        }
        if (trials.size() > most) {
            costs.emplace_back("…");
        }
        costs.push_back(amount(trials.back()));
        return words::joined(costs, between);
    }

    [[nodiscard]] Note tellPlanning(const Playhead& playhead, Event event,
                                    bool /*isWholeStep*/) const override {
        if (Marking::of(event).type == Unlearn) {
            return {.cue = unlearning,
                    .sentence =
                        "A way has become cheaper, so h is lowered wherever it is now too high."};
        }
        const std::string cell = nameOf(playhead, event.node());
        if (!playhead.isBetweenSteps()) {
            return {.cue = learning,
                    .sentence = fill("From %1, every neighbour's cost + h is above the cell's own "
                                     "h, which must rise.",
                                     {cell})};
        }
        const auto valueOf = [&](Value index) {
            return amount(realOf(playhead, playhead.journey()->value(event.node(), index)));
        };
        return {.cue = learning,
                .sentence =
                    fill("The best neighbour of %1 has a cost + h of %2. So the cell's own h "
                         "of %3 was too low, and rises to %2.",
                         {cell, valueOf(H), valueOf(Before)})};
    }

    [[nodiscard]] std::string whyThisMove(const Playhead& /*playhead*/) const override {
        return ", the neighbour with the least cost + h.";
    }
    [[nodiscard]] std::string roundsOf(const Journey& journey) const override {
        return options_.trials == 1 ? ""
                                    : fill("trial %1 of %2", {words::count(journey.rounds() + 1),
                                                              words::count(options_.trials)});
    }
    [[nodiscard]] std::string roundsOf(const Walked& walked) const override {
        return walked.trials.size() == 1 ? "" : "trials " + costsOf(walked.trials, 5, " → ");
    }
};

} // namespace

Algorithm lrta() {
    return {.name = "lrta",
            .title = "LRTA*",
            .summary = "Walks to the neighbour that looks best, and learns a better h as it goes.",
            .promise = Promise::SomePath,
            .settings = {&setting::sight, &setting::trials},
            .walks = true,
            .isSlow = true,
            .timeLimit = 10,
            .run = walkWith<Lrta>,
            .narrator = [](const Options& options) -> std::unique_ptr<Narrator> {
                return std::make_unique<LrtaNarrator>(options);
            },
            .declines = {&setting::nearest, &setting::smooth}};
}

} // namespace pathlight
