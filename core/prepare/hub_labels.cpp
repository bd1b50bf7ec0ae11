#include "core/prepare/hub_labels.h"

#include "core/engine/parallel.h"
#include "core/prepare/corner_flood.h"
#include "core/prepare/hub_batches.h"

#include <numeric>
#include <utility>

namespace pathlight {
namespace {

// The direction that is so many eighths of a turn clockwise from North.
constexpr int directionAt(int eighths) {
    return eighths % 2 * NorthEast + eighths % 8 / 2;
}

// Whether a shortest path can come to a corner with one heading and leave with the other. The moves
// of a link can be made in any order, so each of the one must do with each of the other.
bool canTurn(Directions around, int arriving, int leaving) {
    for (const int in : {arriving / 2, (arriving + 1) / 2}) {
        for (const int out : {leaving / 2, (leaving + 1) / 2}) {
            const int right = (out - in + 16) % 8; // in eighths
            const bool roundsWall = in % 2 == 0 && (right == 2 || right == 6) &&
                                    !has(around, directionAt(in + (right == 2 ? 3 : 5)));
            if (right > 1 && right < 7 && !roundsWall) {
                return false;
            }
        }
    }
    return true;
}

// No link leaves a corner with this heading.
int headingOfWall(Directions around) {
    return 2 + 4 * std::countr_one(unsigned(around) >> NorthEast);
}

} // namespace

// Takes the corners one by one as hubs, the most used first. Each spreads only to the corners whose
// way to it no earlier hub lies on.
class HubLabels::Maker {
public:
    Maker(HubLabels& labels, const Deadline& deadline)
        : labels_(labels), corners_(labels.corners()), deadline_(deadline),
          drafts_(corners_.count() + 1) {}

    // It leaves off where the deadline passes or the labels outgrow their limits.
    void make() {
        const std::vector<Cell> order = rank();
        const auto batchAfter = [](std::size_t done) { return 1 + done / 16; };
        const auto makeRoom = [&] {
            return Room{CornerFlood(corners_), std::vector(drafts_.size(), infiniteCost)};
        };
        const auto grow = [&](Room& room, std::size_t i) { return spreadFrom(order[i], room); };
        const auto add = [&](std::size_t /*index*/, const Spread& spread) {
            return addEntries(spread);
        };
        if (labelInBatches<Spread>(order.size(), deadline_, batchAfter, makeRoom, grow, add) &&
            !deadline_.passed()) {
            store();
        }
    }

private:
    struct Spread {
        PathTree tree;
        std::vector<Cost> costs;
    };
    struct Room {
        CornerFlood flood;
        std::vector<Cost> toHub; // from the hub in hand
    };

    [[nodiscard]] std::vector<Cell> rank() const {
        const std::size_t count = corners_.count();
        constexpr std::size_t mostSampled = 1'000'000; // corners, in all the trees
        std::vector<PathTree> trees(std::min({count, std::size_t{256}, mostSampled / (count + 1)}));
        const auto sample = [&](CornerFlood& flood, std::size_t i) {
            const auto root = Cell(1 + (2 * i + 1) * count / (2 * trees.size()));
            trees[i] = flood.run(root, deadline_, [](Cell, Cost) { return true; });
        };
        if (!prepareInParallel(
                "ranking the corners", trees.size(), deadline_,
                [&] { return CornerFlood(corners_); }, sample)) {
            return {};
        }
        std::vector<Cell> order = orderByCover(trees, Cell(count + 1), deadline_);
        std::erase(order, noCell);
        return order;
    }

    [[nodiscard]] Spread spreadFrom(Cell hub, Room& room) const {
        std::vector<Cost>& toHub = room.toHub;
        for (const Entry& entry : drafts_[hub]) {
            toHub[entry.hub] = entry.length;
        }
        Spread spread;
        spread.tree = room.flood.run(hub, deadline_, [&](Cell corner, Cost cost) {
            const auto liesOnWay = [&](const Entry& entry) {
                return toHub[entry.hub] + entry.length <= cost;
            };
            if (std::ranges::any_of(drafts_[corner], liesOnWay)) {
                return false;
            }
            spread.costs.push_back(cost);
            return true;
        });
        for (const Entry& entry : drafts_[hub]) {
            toHub[entry.hub] = infiniteCost;
        }
        return spread;
    }

    // False past a limit.
    bool addEntries(const Spread& spread) {
        const auto& [tree, costs] = spread;
        std::vector<Step>& steps = labels_.steps_;
        const auto root = std::uint32_t(steps.size());
        if (root + tree.size() > mostEntries || costs.back() > longestWay * straightCost) {
            return false;
        }
        for (std::uint32_t i = 0; i < tree.size(); ++i) {
            const auto [corner, parent] = tree[i];
            const Point point = corners_.pointOf(corner);
            steps.push_back({std::int16_t(point.x), std::int16_t(point.y), root + parent});
            drafts_[corner].push_back({tree[0].node, std::uint32_t(costs[i]), root + i});
        }
        return true;
    }

    void store() {
        std::vector<Label> labels(drafts_.size());
        std::uint32_t total = 0;
        for (Cell corner = 1; corner < drafts_.size(); ++corner) {
            if (drafts_[corner].size() > std::numeric_limits<std::uint16_t>::max()) {
                return;
            }
            labels[corner].first = total;
            total += std::uint32_t(drafts_[corner].size() - 1);
        }
        labels_.entries_.resize(total);
        if (prepareInParallel("sorting the labels", corners_.count(), deadline_,
                              [&](std::size_t i) { sort(Cell(i + 1), labels[i + 1]); })) {
            labels_.labels_ = std::move(labels);
        }
    }

    void sort(Cell corner, Label& label) const {
        const Point point = corners_.pointOf(corner);
        const Directions around = labels_.terrain_.around(labels_.terrain_.cell(point));
        const int blocked = headingOfWall(around);
        const auto placeOf = [&](const Entry& entry) {
            const Step next = labels_.steps_[labels_.steps_[entry.step].next];
            return (headingOf(Point{next.x, next.y} - point) - blocked + headingCount) %
                   headingCount;
        };
        std::array<std::uint16_t, headingCount + 1> bounds{};
        for (const Entry& entry : drafts_[corner]) {
            if (entry.hub != corner) {
                ++bounds[placeOf(entry) + 1];
            }
        }
        std::partial_sum(bounds.begin(), bounds.end(), bounds.begin());
        auto places = bounds;
        for (const Entry& entry : drafts_[corner]) {
            if (entry.hub != corner) {
                labels_.entries_[label.first + places[placeOf(entry)]++] = entry;
            }
        }
        for (int arriving = 0; arriving < headingCount; ++arriving) {
            auto& [first, last] = label.onward[arriving];
            for (int place = 0; place < headingCount; ++place) {
                if (bounds[place] < bounds[place + 1] &&
                    canTurn(around, arriving, (blocked + place) % headingCount)) {
                    first = first == last ? bounds[place] : first;
                    last = bounds[place + 1];
                }
            }
        }
    }

    HubLabels& labels_;
    const CornerGraph& corners_;
    const Deadline& deadline_;
    std::vector<std::vector<Entry>> drafts_;
};

bool HubLabels::prepare(const Deadline& deadline) {
    corners_ = terrain_.table<CornerGraph>(deadline);
    if (corners_ && corners_->count() <= mostCorners) {
        Maker(*this, deadline).make();
    }
    if (!fit()) {
        entries_.clear();
        steps_.clear();
    }
    entries_.shrink_to_fit();
    steps_.shrink_to_fit();
    if (!corners_ || deadline.passed()) {
        return false;
    }
    return fit() || corners_->count() > CornerLandmarks::mostCorners ||
           landmarks_.emplace(*corners_).prepare(terrain_.grid(), deadline);
}

std::size_t HubLabels::bytes() const {
    return labels_.size() * sizeof(Label) + entries_.size() * sizeof(Entry) +
           steps_.size() * sizeof(Step) + (landmarks_ ? landmarks_->bytes() : 0);
}

std::vector<std::pair<Cell, int>> HubLabels::busiest(std::size_t count) const {
    std::vector<std::pair<Cell, int>> hubs(corners_->count());
    for (Cell corner = 1; corner <= hubs.size(); ++corner) {
        hubs[corner - 1] = {corner, 1};
    }
    for (const Entry& entry : entries_) {
        ++hubs[entry.hub - 1].second;
    }
    std::ranges::stable_sort(hubs, std::greater(), &std::pair<Cell, int>::second);
    hubs.resize(std::min(count, hubs.size()));
    return hubs;
}

// One word tells of a way to a hub: | floor: 6 | length: 34 | link: 24 |. So the least of two is
// found without a branch. Each query has a lower floor, and needs nothing cleared.
std::optional<HubLabels::Meeting> HubLabels::meet(std::span<const CornerGraph::Link> from,
                                                  std::span<const CornerGraph::Link> to,
                                                  Scratch& scratch) const {
    using Word = std::uint64_t;
    constexpr int linkBits = 24;
    constexpr Word storey = Word{1} << 58;
    if (scratch.floor == 0) {
        scratch.floor = 63 * storey;
        scratch.toHub.assign(labels_.size(), scratch.floor);
    }
    const Word floor = scratch.floor -= storey;
    Word* const toHub = scratch.toHub.data();

    for (std::size_t i = 0; i < from.size(); ++i) {
        const Word own = floor + (Word{from[i].length} << linkBits) + i;
        toHub[from[i].to] = std::min(toHub[from[i].to], own);
        for (const Entry& entry : onward(from[i])) {
            toHub[entry.hub] = std::min(toHub[entry.hub], own + (Word{entry.length} << linkBits));
        }
    }
    Word best = floor + storey;
    Meeting meeting{};
    for (std::size_t i = 0; i < to.size(); ++i) {
        const auto consider = [&](Cell hub, Word length) {
            if (const Word whole = toHub[hub] + ((to[i].length + length) << linkBits);
                whole < best) {
                best = whole;
                meeting.hub = hub;
                meeting.links[1] = i;
            }
        };
        consider(to[i].to, 0);
        for (const Entry& entry : onward(to[i])) {
            consider(entry.hub, entry.length);
        }
    }
    meeting.length = Cost((best - floor) >> linkBits);
    meeting.links[0] = best % (1 << linkBits);
    return meeting.hub == noCell ? std::nullopt : std::optional(meeting);
}

void HubLabels::addWay(CornerGraph::Link link, Cell hub, std::vector<Point>& turns) const {
    if (link.to == hub) {
        turns.push_back(corners_->pointOf(hub));
        return;
    }
    std::uint32_t place = std::ranges::find(onward(link), hub, &Entry::hub)->step;
    for (std::uint32_t last = place + 1; place != last;) {
        const Step step = steps_[place];
        turns.push_back({step.x, step.y});
        last = std::exchange(place, step.next);
    }
}

} // namespace pathlight
