#include "core/prepare/box_search.h"

#include "core/engine/best_first.h"

namespace pathlight {
namespace {

// The directions whose offset along this axis is not the given one.
constexpr Directions without(int Point::*axis, int offset) {
    Directions directions = 0;
    for (int direction = 0; direction < directionCount; ++direction) {
        directions |= int(offsets[direction].*axis != offset) << direction;
    }
    return directions;
}

} // namespace

// The neighbours that are in the box. Its cells are numbered by a layout of their own.
class BoxSearch::Inside : public UsualSpace {
public:
    static constexpr bool offersOnlyBetter = true;

    Inside(const BoxSearch& owner, Side side)
        : terrain_(*owner.terrain_), layout_(owner.layout_), corner_(owner.box_.first),
          last_(owner.box_.last - corner_), steps_(terrain_, owner.moves_, side) {}

    void forEachNeighbour(Cell cell, const Nodes& nodes, Recorder* /*recorder*/, auto offer) const {
        constexpr std::array<Directions, 4> edges{without(&Point::x, -1), without(&Point::x, 1),
                                                  without(&Point::y, -1), without(&Point::y, 1)};
        const Point place = layout_.point(cell);
        const Directions inside =
            (place.x == 0 ? edges[0] : 0xFF) & (place.x == last_.x ? edges[1] : 0xFF) &
            (place.y == 0 ? edges[2] : 0xFF) & (place.y == last_.y ? edges[3] : 0xFF);
        const Cell onMap = terrain_.cell(corner_ + place);
        const auto costOf = [&](int direction) { return steps_.stepCost(onMap, direction); };
        const Cost g = nodes.g(cell);
        for (const int direction :
             Each(steps_.legal(onMap) & inside & nodes.improvedAround(cell, costOf))) {
            offer(layout_.neighbour(cell, direction), Way{cell, g + costOf(direction), direction});
        }
    }
    [[nodiscard]] Cost dearestStep() const { return steps_.dearestStep(); }

private:
    const Terrain& terrain_;
    const Layout& layout_;
    Point corner_;
    Point last_;
    Neighbours<Charge::Weighted> steps_;
};

void BoxSearch::enter(const Terrain& terrain, Box box) {
    terrain_ = &terrain;
    box_ = box;
    Weight least = maxWeight; // less 1, which puts a wall above every weight
    Weight most = 0;
    for (int y = box.first.y; y <= box.last.y; ++y) {
        for (const Weight weight :
             terrain.row(y).subspan(box.first.x, box.last.x - box.first.x + 1)) {
            least = std::min(least, Weight(weight - 1));
            most = std::max(most, Weight(weight - 1));
        }
    }
    lightest_ = least + 1;
    isEven_ = least == most;
}

Cost BoxSearch::bound(Point from, Point to) const {
    const Cost across = std::abs(to.x - from.x);
    const Cost down = std::abs(to.y - from.y);
    const Cost saved = moves_ == Moves::Straight ? 0 : 2 * straightCost - diagonalCost;
    return lightest_ * (straightCost * (across + down) - saved * std::min(across, down));
}

[[gnu::flatten]] void BoxSearch::search(Point source, Side side, std::optional<Point> end) {
    Inside space(*this, side);
    const Cell last = end ? cellOf(*end) : noCell;
    const auto estimate = [&](Cell cell) {
        return end ? bound(box_.first + layout_.point(cell), *end) : 0;
    };
    open_.reset(straightCost, 2 * space.dearestStep());
    BestFirst loop(space, LowestF{}, estimate, open_, nodes_, nullptr);
    loop.start(cellOf(source));
    loop.run([&](Cell cell) { return cell == last; }, Deadline());
    expanded_ += loop.expanded();
}

void BoxSearch::flood(Point source, Side side) {
    source_ = source;
    if (!isEven_) {
        search(source, side, std::nullopt);
    }
}

Cost BoxSearch::cost(Point cell) const {
    return isEven_                           ? bound(source_, cell)
           : nodes_.isExpanded(cellOf(cell)) ? nodes_.g(cellOf(cell))
                                             : infiniteCost;
}

void BoxSearch::extend(std::vector<Point>& path, Point end) {
    search(path.back(), Side::Forward, end);
    const std::ptrdiff_t known = std::ssize(path);
    for (Cell cell = cellOf(end); nodes_.g(cell) != 0; cell = nodes_.parent(cell)) {
        path.push_back(box_.first + layout_.point(cell));
    }
    std::reverse(path.begin() + known, path.end());
}

} // namespace pathlight
