#pragma once

#include "core/prepare/corner_graph.h"

namespace pathlight {

// Landmarks for a search of the corners. They keep their costs to the corners alone, each corner's
// in one line of the cache, so an estimate takes a fraction of the time that `Landmarks` needs.
class CornerLandmarks {
public:
    static constexpr std::size_t mostCorners = 1'000'000;

    // The lengths from each landmark to one cell. They are cut down to fit, and mean nothing in a
    // part of the map that is walled off, but two cells' never differ by more than the way between.
    struct alignas(64) Row {
        std::array<std::int32_t, 16> lengths;
    };

    explicit CornerLandmarks(const CornerGraph& corners) : corners_(corners) {}

    // They go round the edge of the map's largest part. False if the deadline passes first.
    bool prepare(const Grid& grid, const Deadline& deadline);
    [[nodiscard]] std::size_t bytes() const { return rows_.size() * sizeof(Row); }

    [[nodiscard]] const std::vector<Point>& places() const { return places_; }
    [[nodiscard]] const Row& rowOf(Cell corner) const { return rows_[corner]; }
    // For a cell with these links.
    [[nodiscard]] Row rowOf(std::span<const CornerGraph::Link> links) const;

    // No way between the two cells is shorter.
    static Cost between(const Row& from, const Row& to) {
        std::int32_t most = 0;
#pragma GCC unroll 1 // unrolled, it would not be done four at a time
        for (std::size_t i = 0; i < from.lengths.size(); ++i) {
            most = std::max(most, std::abs(from.lengths[i] - to.lengths[i]));
        }
        return most;
    }

private:
    const CornerGraph& corners_;
    std::vector<Point> places_;
    std::vector<Row> rows_;
};

} // namespace pathlight
