// D* Lite, by Koenig and Likhachev: search back from the ends, and repair that search when the map
// turns out otherwise.
//
// g is a cell's cost to an end as last worked out, and rhs what its neighbours' g make of it. A
// cell where the two differ is inconsistent, and waits in the queue.
#include "core/engine/heuristic.h"
#include "core/query/words.h"
#include "core/walk/key_queue.h"
#include "core/walk/logbook.h"
#include "core/walk/walk.h"
#include "core/walk/walk_narrator.h"

#include <cmath>

namespace pathlight {
namespace {

using namespace walk;
using words::fill;

// A cell's values in the trace.
enum Value : std::uint8_t { G, Rhs, FirstOfKey };

class DstarLite : public Planner {
public:
    static constexpr std::size_t mostMoves = anyMoves;

    using Planner::Planner;

    std::optional<int> plan(Cell walker, std::span<const Surprise> news) override {
        if (work_.plans == 0 || !news.empty()) {
            takeIn(walker, news);
            if (!repair(walker) || g(walker) == infiniteCost) {
                return std::nullopt;
            }
            if (log_) {
                showPlan(walker);
            }
        }
        return bestMove(walker).direction;
    }

private:
    // Each is kept as what it lacks of infinity, so that cells that are never touched cost nothing.
    struct Node {
        Cost g;
        Cost rhs;
    };

    [[nodiscard]] Cost g(Cell cell) const { return infiniteCost - nodes_[cell].g; }
    [[nodiscard]] Cost rhs(Cell cell) const { return infiniteCost - nodes_[cell].rhs; }
    void setG(Cell cell, Cost g) { nodes_[cell].g = infiniteCost - g; }

    [[nodiscard]] Key keyOf(Cell cell) const {
        const Cost least = std::min(g(cell), rhs(cell));
        return {least + toWalker_(cell) + km_, least};
    }
    [[nodiscard]] Belief::Choice bestMove(Cell cell) const {
        return belief_.bestMove(cell, [&](Cell next) { return g(next); });
    }

    // A cell is in the queue just when it is inconsistent.
    void setRhs(Cell cell, Cost cost) {
        nodes_[cell].rhs = infiniteCost - cost;
        if (g(cell) != cost) {
            queue_.put(cell, keyOf(cell));
        } else if (queue_.contains(cell)) {
            queue_.remove(cell);
        }
        if (log_) [[unlikely]] {
            show(cell);
        }
    }

    void workOutRhs(Cell cell) {
        const bool isEnd = rhs(cell) == 0;
        if (const Cost best = bestMove(cell).total; !isEnd && best != rhs(cell)) {
            setRhs(cell, best);
        }
    }

    void takeIn(Cell walker, std::span<const Surprise> news) {
        if (log_) {
            log_->act(walker, {Journey::Plan});
        }
        // The keys in the queue were made for where the walker was. They are too high by no more
        // than it has moved, so all new keys are raised by that much, and the old ones can stay.
        km_ += toWalker_(walker);
        toWalker_ = {belief_, job_.options.heuristic, std::array{belief_.point(walker)}, 1,
                     lightest_};
        if (work_.plans++ == 0) {
            for (const Point end : job_.markers.ends) {
                setRhs(belief_.cell(end), 0);
            }
            return;
        }
        for (const Surprise& surprise : news) {
            belief_.forEachNear(surprise.cell, [&](Cell cell) { workOutRhs(cell); });
        }
    }

    // The walker's g is sure to be right once no key is below this: its own, or just above that
    // while its own cell is still to be taken.
    [[nodiscard]] Key limitFor(Cell walker) const {
        const Cost least = std::min(g(walker), rhs(walker));
        return {least + km_, least + Cost(g(walker) != rhs(walker))};
    }

    // False if the deadline passes.
    [[gnu::flatten]] bool repair(Cell walker) {
        const auto renew = [&](Cell cell) {
            const Key key = keyOf(cell);
            if (log_) [[unlikely]] {
                showRenewal(cell, key);
            }
            return key;
        };
        expandedBefore_ = work_.expanded;
        while (const Cell cell = queue_.firstBelow(limitFor(walker), renew)) {
            work_.largestOpen = std::max(work_.largestOpen, std::int64_t(queue_.size()));
            if (log_) [[unlikely]] {
                showExpansion(cell);
            }
            g(cell) > rhs(cell) ? lower(cell) : raise(cell);
            if (job_.deadline.passedAt(work_.expanded++)) {
                return false;
            }
        }
        return true;
    }

    // The cell has a cheaper way than its g says, which its neighbours may use.
    void lower(Cell cell) {
        const Cost cost = rhs(cell);
        setG(cell, cost);
        queue_.remove(cell);
        const auto through = [&](int direction) {
            return cost + belief_.costBack(cell, direction);
        };
        const auto gains = [&](int direction) {
            return through(direction) < rhs(belief_.neighbour(cell, direction));
        };
        for (const int direction : Each(belief_.movesWhere(cell, gains))) {
            setRhs(belief_.neighbour(cell, direction), through(direction));
        }
    }

    // The way that its g stood for is gone, and the neighbours that used it must look again.
    void raise(Cell cell) {
        const Cost old = g(cell);
        setG(cell, infiniteCost);
        setRhs(cell, rhs(cell));
        const auto usedIt = [&](int direction) {
            return rhs(belief_.neighbour(cell, direction)) ==
                   old + belief_.costBack(cell, direction);
        };
        for (const int direction : Each(belief_.movesWhere(cell, usedIt))) {
            workOutRhs(belief_.neighbour(cell, direction));
        }
    }

    // The rest is for whoever watches.

    [[gnu::noinline]] void showRenewal(Cell cell, Key key) {
        if (log_->value(cell, FirstOfKey) != key.first) {
            log_->set(cell, FirstOfKey, key.first);
            log_->recorder().mark(cell, {Rekeyed});
        }
    }

    [[gnu::noinline]] void showExpansion(Cell cell) {
        log_->expand(cell, keyOf(cell).first - km_);
        log_->touch(cell);
        const bool lowers = g(cell) > rhs(cell);
        log_->set(cell, G, lowers ? rhs(cell) : infiniteCost);
        if (lowers) {
            log_->show(cell, CellState::Expanded, rhs(cell));
        }
    }

    [[gnu::noinline]] void show(Cell cell) {
        log_->touch(cell);
        log_->set(cell, Rhs, rhs(cell));
        if (queue_.contains(cell)) {
            log_->set(cell, FirstOfKey, keyOf(cell).first);
            log_->show(cell, CellState::Open);
            return;
        }
        const bool wasOpen = log_->state(cell) == CellState::Open;
        log_->show(cell, g(cell) == infiniteCost ? CellState::Unseen : CellState::Expanded,
                   g(cell));
        if (wasOpen) {
            log_->recorder().mark(cell, {Settled});
        }
    }

    void showPlan(Cell walker) {
        std::vector<Point> plan{belief_.point(walker)};
        for (Cell cell = walker; rhs(cell) != 0;) {
            cell = belief_.neighbour(cell, bestMove(cell).direction);
            plan.push_back(belief_.point(cell));
        }
        log_->planned(
            plan, g(walker),
            fill("After %1, the walker's cell is consistent and no key is below its own, so "
                 "it can follow the least cost + g.",
                 {words::some(work_.expanded - expandedBefore_, "expansion")}));
    }

    ZeroedArray<Node> nodes_{belief_.cellCount()};
    KeyQueue queue_{belief_.cellCount(), job_.terrain.heaviest()};
    Estimate toWalker_{belief_};
    Weight lightest_ = lightestInWalk(job_.terrain, job_.markers);
    Cost km_ = 0;
    std::int64_t expandedBefore_ = 0; // this repair
};

constexpr Cue rekey = "rekey";
constexpr Cue raising = "raise";

class DstarNarrator : public WalkNarrator {
public:
    explicit DstarNarrator(const Options& options) : WalkNarrator(options, outlineOf()) {}

    [[nodiscard]] Values values(const Playhead& playhead, NodeId node,
                                Side /*side*/) const override {
        const auto real = [&](Value index) {
            const Cost value = playhead.journey()->value(node, index);
            return value == infiniteCost ? INFINITY : realOf(playhead, value);
        };
        const bool hasKey = playhead.state(node) == CellState::Open;
        return {real(G), real(Rhs), hasKey ? real(FirstOfKey) : NAN,
                hasKey ? std::min(real(G), real(Rhs)) : NAN};
    }

    [[nodiscard]] std::vector<std::string> spell(const Values& values) const override {
        std::vector<std::string> texts;
        for (const double value : values) {
            texts.push_back(std::isnan(value) ? "" : words::amount(value));
        }
        return texts;
    }

    [[nodiscard]] std::vector<NodeId> openNodes(const Playhead& playhead, Side side,
                                                std::size_t limit) const override {
        const Journey& journey = *playhead.journey();
        std::vector<KeyQueue::Item> items;
        const auto last = NodeId(playhead.trace().layout().cellCount() - 1);
        playhead.forEachOpen(side, 0, last, [&](NodeId node) {
            const Cost least = std::min(journey.value(node, G), journey.value(node, Rhs));
            items.push_back({{journey.value(node, FirstOfKey), least}, node});
        });
        std::vector<NodeId> nodes(std::min(limit, items.size()));
        const auto taken = items.begin() + std::ssize(nodes);
        std::partial_sort(items.begin(), taken, items.end());
        std::transform(items.begin(), taken, nodes.begin(), std::mem_fn(&KeyQueue::Item::cell));
        return nodes;
    }

private:
    static Outline outlineOf() {
        return {.pseudocode = {{"on news: km += h; renew rhs there", {step::plan}},
                               {"until this cell is sure to be right:", {step::planned}},
                               {"  u = open cell of lowest key"},
                               {"  if its key is old: renew it", {rekey}},
                               {"  else if g > rhs: g = rhs", {cue::expand}},
                               {"  else: g = ∞", {raising}},
                               {"  renew rhs around u; open if ≠ g", {cue::open}},
                               {"if g = ∞ here: there is no path", {cue::noPath}},
                               {"move to the least cost + g", {step::move}}},
                .legend = {{Role::Open, "Inconsistent"},
                           {Role::Expanded, "Consistent, by cost to the end"},
                           {Role::Touched, "Touched by this repair"}},
                .values = {"g", "rhs", "k1", "k2"},
                .key = Rhs,
                .plots = {"Open cells", "Cost to go, by the key or the plan"},
                .hasOpenList = true,
                .states = {"inconsistent", "consistent"}};
    }

    [[nodiscard]] Note tellPlanning(const Playhead& playhead, Event event,
                                    bool isWholeStep) const override {
        const Values now = values(playhead, event.node(), Side::Forward);
        const auto saying = [&](Cue lit, std::string_view sentence) {
            const std::vector<std::string> texts = spell(now);
            Note note{.cue = lit,
                      .sentence = fill(sentence, {nameOf(playhead, event.node()), texts[G],
                                                  texts[Rhs], texts[2], texts[3]})};
            note.sentence += isWholeStep ? deeds(playhead) : "";
            if (const std::optional<Event> current = playhead.current()) {
                note.shapes.push_back({Role::Current, {playhead.trace().spotOf(current->node())}});
            }
            return note;
        };
        if (event.kind() == Event::Act) {
            return saying(step::plan,
                          playhead.journey()->rounds() == 1
                              ? "The search goes back from the end. There rhs is 0, and every g "
                                "is still ∞."
                              : "The walker at %1 works out rhs again in and around each cell that "
                                "surprised it.");
        }
        if (event.kind() == Event::Expand) {
            // On its own line nothing has been done yet, and after the whole step all has.
            const bool lowers = isWholeStep ? std::isfinite(now[G]) : now[G] > now[Rhs];
            return lowers
                       ? saying(cue::expand, "Took %1, with the lowest key. Its g was above its "
                                             "rhs, so g becomes %3: it is consistent.")
                       : saying(raising, "Took %1, with the lowest key. Its g was below its "
                                         "rhs: the way that g stood for is gone, so g becomes ∞.");
        }
        if (event.opens()) {
            return saying(cue::open,
                          "%1 is inconsistent, with g %2 and rhs %3. Its key is [%4; %5].");
        }
        return Marking::of(event).type == Settled
                   ? saying(cue::open,
                            "%1 is consistent again, with g and rhs %2, so it leaves the "
                            "open list.")
                   : saying(rekey,
                            "%1 is near the front, but its key dates from before the walker moved. "
                            "It now has [%4; %5].");
    }

    static std::string deeds(const Playhead& playhead) {
        const std::int64_t opened = playhead.sumOverStep(std::mem_fn(&Event::opens));
        return opened == 0 ? ""
                           : fill(opened == 1 ? " That leaves %1 inconsistent, with a new key."
                                              : " That leaves %1 inconsistent, with new keys.",
                                  {words::some(opened, "cell")});
    }
};

} // namespace

Algorithm dstarLite() {
    return {.name = "dstar-lite",
            .title = "D* Lite",
            .summary = "Walks, and repairs one search from the end as it finds things out.",
            .promise = Promise::LeastCost,
            .settings = {&setting::sight},
            .walks = true,
            .run = walkWith<DstarLite>,
            .narrator = [](const Options& options) -> std::unique_ptr<Narrator> {
                return std::make_unique<DstarNarrator>(options);
            },
            .declines = {&setting::nearest, &setting::smooth}};
}

} // namespace pathlight
