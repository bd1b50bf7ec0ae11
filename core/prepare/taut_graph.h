// The visibility graph, with only the links that a taut path can use.
#pragma once

#include "core/prepare/sightlines.h"

namespace pathlight {

// Lengths as whole numbers. Two different paths can be far closer than two sums of grid moves, so
// the unit is as fine as the longest path on the map allows.
class Ruler {
public:
    explicit Ruler(const Layout& layout)
        : perCell_(double(Cost{1} << std::min(50 - int(std::bit_width(layout.cellCount())), 32))) {}

    // Links are rounded up and estimates down, so that the straight line stays consistent.
    [[nodiscard]] Cost estimate(Point halves) const { return Cost(distanceOf(halves) * perCell_); }
    [[nodiscard]] Cost length(Point halves) const { return estimate(halves) + 1; }
    // What one of its units is as an ordinary Cost, on ground of this weight.
    [[nodiscard]] double scaleAt(Weight weight) const {
        return double(weight * straightCost) / perCell_;
    }

private:
    double perCell_;
};

class TautGraph {
public:
    static constexpr std::size_t maxLinks = 4'000'000;

    TautGraph(const Sightlines& sights, Ruler ruler) : sights_(sights), ruler_(ruler) {}

    // Keeps the links of every turn, unless a sample says that they are too many or too slow to
    // find. False if the deadline passes first.
    bool store(const Deadline& deadline);
    [[nodiscard]] bool isStored() const { return !firstLink_.empty(); }
    [[nodiscard]] std::size_t linkCount() const { return links_.size(); }
    [[nodiscard]] std::size_t bytes() const;

    [[nodiscard]] const Sightlines& sights() const { return sights_; }
    [[nodiscard]] const Ruler& ruler() const { return ruler_; }

    void addSightings(Point cell, std::vector<Sighting>& sightings) const;

    // Calls `follow(next turn, length)` for each link that a path can take tautly after it has come
    // in this direction. Links that are not stored are looked for.
    void forEachLink(TurnId turn, Point in, auto follow) const {
        if (!isStored()) {
            sights_.lookFromTurn(turn, in,
                                 [&](TurnId next, Point way) { follow(next, ruler_.length(way)); });
            return;
        }
        const Link* const end = links_.data() + firstLink_[turn + 1];
        for (const Link* link = links_.data() + firstLink_[turn];
             link != end && isTaut(turn, in, {link->across, link->down}); ++link) {
            follow(link->to, link->length);
        }
    }

private:
    struct Link {
        Cost length;
        TurnId to;
        std::int16_t across;
        std::int16_t down;
    };

    [[nodiscard]] bool seemsToFit(const Deadline& deadline) const;
    void addLinks(TurnId turn, std::vector<Link>& links) const;

    const Sightlines& sights_;
    Ruler ruler_;
    std::vector<Link> links_; // each turn's, from the sharpest bend to the slightest
    std::vector<std::uint32_t> firstLink_;
};

} // namespace pathlight
