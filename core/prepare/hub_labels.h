#pragma once

#include "core/prepare/corner_landmarks.h"

namespace pathlight {

// For each corner, a label: the least cost to each of a few other corners, its hubs. Any two
// corners that a path joins share a hub that lies on a shortest one.
class HubLabels {
public:
    static constexpr std::size_t mostCorners = 150'000;
    static constexpr std::size_t mostEntries = 3'500'000;
    static constexpr int longestWay = 128'000; // in straight moves; its cost fits an entry

    struct Entry {
        Cell hub;
        std::uint32_t length; // the cost where cells weigh 1
        std::uint32_t step;   // the first of the way there
    };

    // The cheapest way from one set of links to another.
    struct Meeting {
        Cell hub;
        Cost length;
        std::array<std::size_t, 2> links; // the one of each set that it takes
    };

    // What one thread's queries reuse.
    struct Scratch {
        std::vector<std::uint64_t> toHub;
        std::uint64_t floor = 0;
    };

    explicit HubLabels(const Terrain& terrain) : terrain_(terrain) {}

    // False if the deadline passes first. Past a limit there are no labels, and landmarks take
    // their place if those fit.
    bool prepare(const Deadline& deadline);
    [[nodiscard]] std::size_t bytes() const;

    [[nodiscard]] const CornerGraph& corners() const { return *corners_; }
    [[nodiscard]] bool fit() const { return !labels_.empty(); }
    // Null if there are none.
    [[nodiscard]] const CornerLandmarks* landmarks() const {
        return landmarks_ ? &*landmarks_ : nullptr;
    }
    // Each corner is its own hub too, which takes no entry.
    [[nodiscard]] std::size_t entryCount() const { return entries_.size(); }
    // The hubs of the most corners, and of how many.
    [[nodiscard]] std::vector<std::pair<Cell, int>> busiest(std::size_t count) const;

    // The part of a corner's label that matters to a path that comes by this link. The ways to its
    // other hubs turn so sharply there that the path would not be the shortest.
    [[nodiscard]] std::span<const Entry> onward(CornerGraph::Link link) const {
        const Label& label = labels_[link.to];
        const auto [first, last] = label.onward[link.heading];
        return {entries_.data() + label.first + first, entries_.data() + label.first + last};
    }
    // Nothing if they share no hub.
    std::optional<Meeting> meet(std::span<const CornerGraph::Link> from,
                                std::span<const CornerGraph::Link> to, Scratch& scratch) const;
    // Adds the corners from that of the link to a hub that it leads on to, both included.
    void addWay(CornerGraph::Link link, Cell hub, std::vector<Point>& turns) const;

private:
    class Maker;

    // Its entries are in the order of their first link's heading, clockwise from the wall.
    struct Label {
        std::uint32_t first;
        std::array<std::array<std::uint16_t, 2>, headingCount> onward; // by the heading of arrival
    };
    // The steps to one hub lie together.
    struct Step {
        std::int16_t x;
        std::int16_t y;
        std::uint32_t next; // itself at the hub
    };

    const Terrain& terrain_;
    std::shared_ptr<const CornerGraph> corners_;
    std::vector<Label> labels_;
    std::vector<Entry> entries_;
    std::vector<Step> steps_;
    std::optional<CornerLandmarks> landmarks_;
};

} // namespace pathlight
