#include "core/prepare/corner_landmarks.h"

#include "core/engine/parallel.h"
#include "core/prepare/corner_flood.h"

namespace pathlight {
namespace {

constexpr Cost farthest = std::numeric_limits<std::int32_t>::max();
constexpr int perSide = 4;

PathTree largestPart(const CornerGraph& corners, const Deadline& deadline) {
    CornerFlood flood(corners);
    std::vector<bool> reached(corners.count() + 1);
    const auto reach = [&](Cell corner, Cost /*length*/) { return reached[corner] = true; };
    PathTree largest;
    for (Cell seed = 1; seed <= corners.count(); ++seed) {
        if (!reached[seed] && !deadline.passed()) {
            if (PathTree part = flood.run(seed, deadline, reach); part.size() > largest.size()) {
                largest = std::move(part);
            }
        }
    }
    return largest;
}

// Clockwise from the top left.
Point onEdge(const Grid& grid, int index) {
    const int along = index % perSide;
    const Point share = std::array<Point, 4>{{{along, 0},
                                              {perSide, along},
                                              {perSide - along, perSide},
                                              {0, perSide - along}}}[index / perSide];
    return {share.x * grid.width() / perSide, share.y * grid.height() / perSide};
}

} // namespace

bool CornerLandmarks::prepare(const Grid& grid, const Deadline& deadline) {
    const PathTree part = largestPart(corners_, deadline);
    places_.resize(part.empty() ? 0 : 4 * perSide);
    rows_.resize(corners_.count() + 1);
    const auto measure = [&](CornerFlood& flood, std::size_t index) {
        const auto fromEdge = [&, edge = onEdge(grid, int(index))](Branch branch) {
            return octile(corners_.pointOf(branch.node), edge);
        };
        const Cell landmark = std::ranges::min(part, {}, fromEdge).node;
        places_[index] = corners_.pointOf(landmark);
        flood.run(landmark, deadline, [&](Cell corner, Cost length) {
            rows_[corner].lengths[index] = std::int32_t(std::min(length, farthest));
            return true;
        });
    };
    return prepareInParallel(
               "measuring from the landmarks", places_.size(), deadline,
               [&] { return CornerFlood(corners_); }, measure) &&
           !deadline.passed();
}

CornerLandmarks::Row CornerLandmarks::rowOf(std::span<const CornerGraph::Link> links) const {
    Row row{};
    row.lengths.fill(farthest);
    for (const CornerGraph::Link link : links) {
        for (std::size_t i = 0; i < row.lengths.size(); ++i) {
            row.lengths[i] = std::int32_t(
                std::min<Cost>(row.lengths[i], Cost{rows_[link.to].lengths[i]} + link.length));
        }
    }
    return row;
}

} // namespace pathlight
