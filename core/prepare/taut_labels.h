// Hub labels on the taut graph. Each turn knows the way to a few corners, its hubs, and every
// shortest path runs through a corner that is a hub of both its first turn and its last.
#pragma once

#include "core/prepare/taut_graph.h"

#include <optional>

namespace pathlight {

class TautLabels {
public:
    static constexpr std::size_t maxCorners = 30'000;
    static constexpr std::size_t maxEntries = 2'000'000;

    // What one thread's queries reuse: the least distance to each hub from the ends. Each query
    // counts from a lower floor, so nothing is cleared between them.
    struct Scratch {
        std::vector<Cost> toHub;
        Cost floor = 0;
    };

    struct Meeting {
        std::vector<TurnId> turns; // from the first to the last
        std::size_t hub;           // its place among them
        const Sighting* first;
        const Sighting* last;
    };

    explicit TautLabels(const TautGraph& graph) : graph_(graph) {}

    // For a stored graph. It stays empty if it would pass its limits. False if the deadline passes
    // first.
    bool make(const Deadline& deadline);
    [[nodiscard]] bool empty() const { return entries_.empty(); }
    [[nodiscard]] std::size_t entryCount() const { return steps_.size(); }
    [[nodiscard]] std::size_t bytes() const;

    // The shortest way from any of these to any of those. Nothing if they share no hub.
    std::optional<Meeting> meet(std::span<const Sighting> fromStarts,
                                std::span<const Sighting> fromEnds, Scratch& scratch) const;
    // The hubs that `meet` reads for a sighting, as one of the turns of each.
    [[nodiscard]] std::vector<TurnId> hubsOf(const Sighting& sighting) const;

private:
    class Maker;

    struct Entry {
        Cost distance;
        std::uint32_t step; // the first on the way
        std::uint16_t hub;  // by its rank
        std::int16_t bend;  // of the first link: see bendOf
    };
    struct Step {
        TurnId turn;
        std::uint32_t next; // itself at the hub
    };

    [[nodiscard]] std::int16_t bendOf(TurnId turn, Point direction) const;
    // Calls `visit(entry)` for each that a path from the cell can follow tautly.
    void forEachEntry(const Sighting& sighting, auto visit) const;

    const TautGraph& graph_;
    std::vector<Entry> entries_; // each turn's, from the sharpest bend down to one below all
    std::vector<std::uint32_t> firstEntry_;
    std::vector<Step> steps_;
    std::vector<std::uint32_t> hubs_; // the corners, by rank
};

} // namespace pathlight
