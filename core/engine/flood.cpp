#include "core/engine/flood.h"

#include "core/engine/one_way.h"

namespace pathlight {

Flood::Flood(const Terrain& terrain, Moves moves, Side side)
    : terrain_(terrain), moves_(moves), side_(side), nodes_(terrain.cellCount()) {}

[[gnu::flatten]] bool Flood::run(std::span<const Point> sources, std::span<const Point> targets,
                                 const Deadline& deadline, Cost limit) {
    Neighbours<Charge::Weighted> neighbours(terrain_, moves_, side_);
    const Estimate none;
    open_.reset(straightCost, neighbours.dearestStep());
    BestFirst search(terrain_, nodes_, open_, neighbours, ByG{}, none, nullptr);
    const CellSet wanted(terrain_, targets);
    std::size_t left = wanted.size();
    search.start(sources);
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
    return followParents(terrain_.cell(point), terrain_, nodes_,
                         Neighbours<Charge::One>(terrain_, moves_));
}

} // namespace pathlight
