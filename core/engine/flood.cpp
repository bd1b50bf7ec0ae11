#include "core/engine/flood.h"

#include "core/engine/best_first.h"
#include "core/engine/cell_set.h"

namespace pathlight {

Flood::Flood(const Terrain& terrain, Moves moves, Side side)
    : terrain_(terrain), moves_(moves), side_(side), nodes_(terrain) {}

[[gnu::flatten]] bool Flood::run(std::span<const Point> sources, std::span<const Point> targets,
                                 const Deadline& deadline, Cost limit, std::size_t mostTargets) {
    CheaperNeighbours<Charge::Weighted> neighbours(terrain_, moves_, side_);
    const auto none = [](Cell) { return Cost{0}; };
    open_.reset(straightCost, neighbours.dearestStep());
    BestFirst search(neighbours, LowestG{}, none, open_, nodes_, nullptr);
    const CellSet wanted(terrain_, targets);
    std::size_t left = std::min(wanted.size(), mostTargets);
    for (const Point source : sources) {
        search.start(terrain_.cell(source));
    }
    Cost furthest = 0;
    const auto isLast = [&](Cell cell) {
        if (nodes_.g(cell) > limit) {
            return true;
        }
        furthest = nodes_.g(cell);
        return wanted.contains(cell) && --left == 0;
    };
    const Cell last = search.run(isLast, deadline);
    furthest_ = furthest;
    expanded_ = search.expanded();
    return last != noCell || search.openCount() == 0;
}

Cost Flood::cost(Point point) const {
    const Cell cell = terrain_.cell(point);
    return nodes_.isExpanded(cell) && nodes_.g(cell) <= furthest_ ? nodes_.g(cell) : infiniteCost;
}

std::vector<Point> Flood::path(Point point) const {
    return nodes_.pathTo(terrain_.cell(point));
}

} // namespace pathlight
