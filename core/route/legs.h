// The cheapest way between every two stops. Once these are known, a route is a matter of order.
#pragma once

#include "core/engine/algorithm.h"

namespace pathlight::route {

// A place that a route may call at. It is left from whichever of its `exits` is cheapest, and
// reached at whichever of its `entries` is. One with no entries is reached wherever the route is,
// for nothing.
struct Stop {
    std::vector<Point> exits;
    std::vector<Point> entries;
    bool isStart = false;
    bool isEnd = false;
    bool isStation = false;
};

// Every route is a cycle of stops: the last leads back to the first.
using Cycle = std::vector<int>;

// Stop 0 is left from a start and reached at an end, which turns a path into a cycle. With no
// ends, the path finishes at the stop before. The stations follow.
std::vector<Stop> oneWayStops(const Markers& markers);
// The starts, then the ends, then the stations, each a stop of its own.
std::vector<Stop> roundTripStops(const Markers& markers);

// A leg, named by its stops.
struct Arc {
    int from = 0;
    int to = 0;

    friend constexpr bool operator==(Arc, Arc) = default;
    friend constexpr std::strong_ordering operator<=>(Arc a, Arc b) {
        return a.from != b.from ? a.from <=> b.from : a.to <=> b.to;
    }
};

// The cells between which a leg runs.
struct Leg {
    Point from;
    Point to;
    bool isBound = false; // its cost is only a lower bound
};

// In driving order.
std::vector<Arc> arcsOf(Cycle cycle);

class Legs {
public:
    explicit Legs(std::vector<Stop> stops);

    [[nodiscard]] int stopCount() const { return count_; }
    [[nodiscard]] const Stop& stop(int index) const { return stops_[index]; }
    // For example, stopsThat(&Stop::isEnd).
    [[nodiscard]] std::vector<int> stopsThat(bool Stop::*role) const;
    [[nodiscard]] const Leg& leg(int from, int to) const { return legs_[from * count_ + to]; }
    // infiniteCost where there is no way, and for some legs that no route within the budget can
    // use. A leg that is not measured costs at least this.
    [[nodiscard]] Cost cost(int from, int to) const { return costs_[from * count_ + to]; }
    [[nodiscard]] bool isMeasured(int from, int to) const {
        return !legs_[from * count_ + to].isBound;
    }
    [[nodiscard]] bool isMeasuredFrom(int stop) const;
    [[nodiscard]] bool isMeasured(const Cycle& cycle) const;
    [[nodiscard]] bool joins(int from, int to) const { return cost(from, to) < infiniteCost; }
    [[nodiscard]] Cost cost(const Cycle& cycle) const;
    [[nodiscard]] bool isRoundTrip() const { return !stops_.front().isEnd; }
    // No route reaches the stop from another for less.
    [[nodiscard]] Cost cheapestEntry(int stop) const;

    void set(int from, int to, Leg leg, Cost cost);
    void setBound(int from, int to, Leg leg, Cost least) {
        set(from, to, {leg.from, leg.to, true}, least);
    }
    // Forgets each leg that has no leg back, so that any stretch of a cycle can be reversed.
    void dropOneWayLegs();

    struct Insertion {
        int position = 0;
        Cost added = infiniteCost;
    };
    // The first place after the cycle's first stop at which `stop` adds least.
    [[nodiscard]] Insertion cheapestInsertion(const Cycle& cycle, int stop) const;

private:
    std::vector<Stop> stops_;
    int count_;
    std::vector<Leg> legs_;
    std::vector<Cost> costs_;
};

} // namespace pathlight::route
