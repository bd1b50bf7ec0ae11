#include "core/prepare/taut_labels.h"

#include "core/engine/best_first.h"
#include "core/engine/parallel.h"
#include "core/engine/prefetch.h"
#include "core/map/random.h"
#include "core/prepare/hub_batches.h"
#include "core/prepare/hub_order.h"

namespace pathlight {
namespace {

constexpr std::int16_t sharpest = std::numeric_limits<std::int16_t>::max();

struct Reached {
    TurnId turn;
    std::uint32_t parent; // its place in the list, and its own for the first on a path
    Cost distance;
};

// Dijkstra along taut paths.
class Spread : public UsualSpace {
public:
    static constexpr bool links = true;

    explicit Spread(const TautGraph& graph)
        : graph_(graph), nodes_(Layout(0, 0), graph.sights().turnCount()),
          places_(graph.sights().turnCount() + firstTurn) {}

    // The turns in the order reached, from those in sight of a place. It goes on only from those
    // that it `keeps` at their distance.
    std::vector<Reached> from(Point place, std::span<const Sighting> first, auto keeps) {
        place_ = place;
        first_ = first;
        open_.clear();
        const auto none = [](Cell) { return Cost{0}; };
        BestFirst search(*this, LowestG{}, none, open_, nodes_, nullptr);
        search.start(origin);
        search.relaxNeighbours(search.takeLowest());
        std::vector<Reached> reached;
        while (const Cell node = search.takeLowest()) {
            if (keeps(node - firstTurn, nodes_.g(node))) {
                places_[origin] = places_[node] = std::uint32_t(reached.size());
                reached.push_back({node - firstTurn, places_[nodes_.parent(node)], nodes_.g(node)});
                search.relaxNeighbours(node);
            }
        }
        return reached;
    }

    void forEachNeighbour(Cell node, const Nodes& nodes, Recorder* /*recorder*/, auto offer) const {
        const auto follow = [&, g = nodes.g(node)](TurnId next, Cost length) {
            offer(next + firstTurn, Way{node, g + length});
        };
        if (node != origin) {
            graph_.forEachLink(node - firstTurn, at(node) - at(nodes.parent(node)), follow);
            return;
        }
        for (const Sighting& sighting : first_) {
            follow(sighting.turn, sighting.length);
        }
    }

private:
    static constexpr Cell origin = 1;
    static constexpr Cell firstTurn = 2;

    [[nodiscard]] Point at(Cell node) const {
        return node == origin ? place_ : graph_.sights().at(node - firstTurn);
    }

    const TautGraph& graph_;
    Nodes nodes_;
    Heap open_{Ties::Newest};
    std::vector<std::uint32_t> places_;
    Point place_;
    std::span<const Sighting> first_;
};

} // namespace

// Takes the corners from the most used to the least. Each becomes a hub of the turns that it
// reaches without meeting an earlier corner, unless an earlier hub proves that way not the
// shortest.
class TautLabels::Maker {
public:
    Maker(TautLabels& made, const Deadline& deadline)
        : made_(made), graph_(made.graph_), sights_(graph_.sights()), deadline_(deadline),
          corners_(sights_.cornerCount()), ranks_(corners_), labels_(sights_.turnCount()) {}

    // False if it gives up.
    bool run() {
        made_.hubs_ = orderByCover(sampleTrees(), corners_, deadline_);
        if (deadline_.passed()) {
            return false;
        }
        for (std::uint32_t rank = 0; rank < corners_; ++rank) {
            ranks_[made_.hubs_[rank]] = std::uint16_t(rank);
        }
        // A hub has a tree for each of its two turns, and both are in the same batch.
        const auto batchAfter = [](std::size_t done) {
            return 2 * std::min<std::size_t>(1 + done / 16, 256);
        };
        const auto makeHand = [&] {
            return Hand{Spread(graph_), std::vector(corners_, infiniteCost)};
        };
        const auto grow = [&](Hand& hand, std::size_t i) {
            return reachFrom(2 * made_.hubs_[i / 2] + i % 2, hand);
        };
        const auto add = [&](std::size_t i, std::span<const Reached> tree) {
            addEntries(std::uint16_t(i / 2), tree);
            return made_.steps_.size() <= maxEntries;
        };
        return labelInBatches<std::vector<Reached>>(sights_.turnCount(), deadline_, batchAfter,
                                                    makeHand, grow, add) &&
               pack();
    }

private:
    struct Hand {
        Spread spread;
        std::vector<Cost> toHub;
    };

    // Some are empty if the deadline passes.
    [[nodiscard]] std::vector<PathTree> sampleTrees() const {
        std::vector<PathTree> trees(32);
        const auto sample = [&](Spread& spread, std::size_t tree) {
            const Point cell = sights_.cellAt(Random(tree).below(int(sights_.turnCount())));
            std::vector<Sighting> first;
            graph_.addSightings(cell, first);
            // Only the shorter way to a corner can be part of a shortest path.
            std::vector<bool> isReached(corners_);
            const auto isFirst = [&](TurnId turn, Cost) {
                const bool was = isReached[turn / 2];
                isReached[turn / 2] = true;
                return !was;
            };
            for (const Reached& reached : spread.from(centreOf(cell), first, isFirst)) {
                trees[tree].push_back({reached.turn / 2, reached.parent});
            }
        };
        prepareInParallel(
            "ranking the corners", trees.size(), deadline_, [&] { return Spread(graph_); }, sample);
        return trees;
    }

    std::vector<Reached> reachFrom(TurnId root, Hand& hand) const {
        const auto forEachOfRoot = [&](auto visit) {
            std::ranges::for_each(labels_[root], visit);
            std::ranges::for_each(labels_[root ^ 1], visit);
        };
        std::vector<Cost>& toHub = hand.toHub;
        forEachOfRoot([&](const Entry& entry) {
            toHub[entry.hub] = std::min(toHub[entry.hub], entry.distance);
        });
        const auto keeps = [&](TurnId turn, Cost distance) {
            if (turn != root && ranks_[turn / 2] <= ranks_[root / 2]) {
                return false;
            }
            // By more than rounding can explain, or the path that is dropped could be the one.
            const Cost beaten = distance - Cost{maxCorners};
            const auto beats = [&](const Entry& entry) {
                return toHub[entry.hub] + entry.distance < beaten;
            };
            return std::ranges::none_of(labels_[turn ^ 1], beats) &&
                   std::ranges::none_of(labels_[turn], beats);
        };
        const Sighting first{root, sights_.widest(root), 0};
        std::vector<Reached> reached =
            hand.spread.from(sights_.at(root) - first.way, {&first, 1}, keeps);
        forEachOfRoot([&](const Entry& entry) { toHub[entry.hub] = infiniteCost; });
        return reached;
    }

    // The way from a turn to the hub is the way that the hub reached it, backwards.
    void addEntries(std::uint16_t hub, std::span<const Reached> tree) {
        std::vector<Step>& steps = made_.steps_;
        const auto base = std::uint32_t(steps.size());
        for (const auto& [forwards, parent, distance] : tree) {
            const TurnId turn = forwards ^ 1;
            const auto step = std::uint32_t(steps.size());
            steps.push_back({turn, base + parent});
            const Point way = sights_.at(steps[base + parent].turn) - sights_.at(turn);
            labels_[turn].push_back(
                {distance, step, hub, step == base ? sharpest : made_.bendOf(turn, way)});
        }
    }

    bool pack() {
        std::vector<Entry> entries;
        entries.reserve(made_.steps_.size() + labels_.size());
        for (std::vector<Entry>& label : labels_) {
            if (deadline_.passed()) {
                return false;
            }
            std::ranges::sort(label, std::greater(),
                              [](const Entry& entry) { return std::pair(entry.bend, entry.hub); });
            made_.firstEntry_.push_back(std::uint32_t(entries.size()));
            entries.insert(entries.end(), label.begin(), label.end());
            entries.push_back({0, 0, 0, -1});
        }
        made_.entries_ = std::move(entries);
        return true;
    }

    TautLabels& made_;
    const TautGraph& graph_;
    const Sightlines& sights_;
    const Deadline& deadline_;
    std::uint32_t corners_;
    std::vector<std::uint16_t> ranks_;
    std::vector<std::vector<Entry>> labels_;
};

bool TautLabels::make(const Deadline& deadline) {
    if (graph_.sights().cornerCount() <= maxCorners && !Maker(*this, deadline).run()) {
        steps_ = std::vector<Step>();
    }
    return !deadline.passed();
}

std::size_t TautLabels::bytes() const {
    return std::span(entries_).size_bytes() + std::span(firstEntry_).size_bytes() +
           std::span(steps_).size_bytes() + std::span(hubs_).size_bytes();
}

// From 0 for the widest direction of arrival, to `sharpest` along the wall. It is rounded, so a
// path that is taut never has its bend fall, though one that is not may keep it.
std::int16_t TautLabels::bendOf(TurnId turn, Point direction) const {
    const unsigned across = std::abs(direction.x);
    const unsigned down = std::abs(direction.y);
    const unsigned bent = graph_.sights().widest(turn).x == 0 ? across : down;
    return std::int16_t(bent * sharpest / (across + down));
}

void TautLabels::forEachEntry(const Sighting& sighting, auto visit) const {
    const std::int16_t least = bendOf(sighting.turn, sighting.way);
    for (const Entry* entry = &entries_[firstEntry_[sighting.turn]]; entry->bend >= least;
         ++entry) {
        visit(*entry);
    }
}

std::vector<TurnId> TautLabels::hubsOf(const Sighting& sighting) const {
    std::vector<TurnId> hubs;
    forEachEntry(sighting, [&](const Entry& entry) { hubs.push_back(2 * hubs_[entry.hub]); });
    return hubs;
}

std::optional<TautLabels::Meeting> TautLabels::meet(std::span<const Sighting> fromStarts,
                                                    std::span<const Sighting> fromEnds,
                                                    Scratch& scratch) const {
    constexpr Cost beyondAny = Cost{1} << 53;
    if (scratch.floor == 0 || scratch.toHub.size() != hubs_.size()) {
        scratch.toHub.assign(hubs_.size(), infiniteCost);
        scratch.floor = infiniteCost;
    }
    const Cost floor = scratch.floor -= beyondAny;
    Cost* const toHub = scratch.toHub.data();
    for (const auto sightings : {fromEnds, fromStarts}) {
        for (const Sighting& sighting : sightings) {
            prefetch(&entries_[firstEntry_[sighting.turn]]);
        }
    }

    for (const Sighting& last : fromEnds) {
        forEachEntry(last, [toHub, base = floor + last.length](const Entry& entry) {
            toHub[entry.hub] = std::min(toHub[entry.hub], base + entry.distance);
        });
    }
    Meeting meeting{};
    const Entry* there = nullptr;
    Cost least = floor + beyondAny;
    for (const Sighting& first : fromStarts) {
        forEachEntry(first, [&](const Entry& entry) {
            if (const Cost whole = first.length + entry.distance + toHub[entry.hub];
                whole < least) {
                least = whole;
                there = &entry;
                meeting.first = &first;
            }
        });
    }
    if (!there) {
        return std::nullopt;
    }

    // Finding the end's entry again costs less than keeping each hub's.
    const Entry* back = nullptr;
    const Cost rest = toHub[there->hub] - floor;
    const Point hub = graph_.sights().at(2 * hubs_[there->hub]);
    for (const Sighting* last = fromEnds.data(); !back; ++last) {
        if (last->length + graph_.ruler().estimate(hub - graph_.sights().at(last->turn)) <= rest) {
            forEachEntry(*last, [&](const Entry& entry) {
                if (entry.hub == there->hub && last->length + entry.distance == rest) {
                    back = &entry;
                    meeting.last = last;
                }
            });
        }
    }

    std::vector<TurnId>& turns = meeting.turns;
    turns.reserve(128);
    for (std::uint32_t step = there->step;; step = steps_[step].next) {
        turns.push_back(steps_[step].turn);
        if (steps_[step].next == step) {
            break;
        }
    }
    meeting.hub = turns.size() - 1;
    for (std::uint32_t step = back->step; steps_[step].next != step; step = steps_[step].next) {
        turns.push_back(steps_[step].turn ^ 1);
    }
    std::reverse(turns.begin() + std::ptrdiff_t(meeting.hub) + 1, turns.end());
    return meeting;
}

} // namespace pathlight
