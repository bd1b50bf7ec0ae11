#include "core/map/grid.h"

#include "core/map/input_error.h"

#include <algorithm>
#include <array>

namespace pathlight {

void checkSize(std::int64_t width, std::int64_t height) {
    const auto refuse = [&](const char* why) {
        throw InputError("a map of " + std::to_string(width) + "x" + std::to_string(height) + why);
    };
    if (width < 1 || height < 1) {
        refuse(" has no cells");
    }
    if (width > maxSide || height > maxSide) {
        refuse(" is past the limit of 16,384 cells a side");
    }
    if (width * height > maxCells) {
        refuse(" is past the limit of 100 million cells");
    }
}

Grid::Grid(int width, int height, double cost) {
    const Unit unit = Unit::holding({cost});
    *this = Grid(width, height, unit.weightOf(cost).value(), unit);
}

void Grid::set(Point p, double cost) {
    if (!unit_.weightOf(cost)) {
        reweigh({cost});
    }
    set(p, unit_.weightOf(cost).value());
}

void Grid::read(Point first, std::span<Weight> weights) const {
    weights_.read(first, weights);
}

void Grid::write(Point first, std::span<const Weight> weights) {
    for (int i = 0; kinds_ && i < std::ssize(weights); ++i) {
        if (const Point p = first + Point{i, 0}; at(p) != weights[i]) {
            writeKinds(p, {&noKind, 1});
        }
    }
    weights_.write(first, weights);
}

std::vector<Weight> Grid::row(int y) const {
    std::vector<Weight> weights(width_);
    read({0, y}, weights);
    return weights;
}

void Grid::reweigh(std::vector<double> costs) {
    // One table serves both: a cell's entry is its weight, or else its kind's place after those.
    std::vector<double> table(maxWeight + 1);
    for (const Kind& kind : kinds()) {
        table.push_back(kind.cost.value());
    }
    std::vector<Weight> row(width_);
    std::vector<KindId> ids(width_);
    const auto forEachEntry = [&](int y, auto visit) {
        read({0, y}, row);
        readKinds({0, y}, ids);
        for (int x = 0; x < width_; ++x) {
            visit(x, ids[x] == noKind ? int{row[x]} : maxWeight + ids[x]);
        }
    };
    std::vector<std::uint8_t> isUsed(table.size());
    for (int y = 0; y < height_; ++y) {
        forEachEntry(y, [&](int /*x*/, int entry) { isUsed[entry] = 1; });
    }
    for (int weight = 1; weight <= maxWeight; ++weight) {
        table[weight] = isUsed[weight] != 0 ? unit_.toCost(weight) : 0;
    }
    costs.insert(costs.end(), table.begin(), table.end());
    const Unit unit = Unit::holding(std::move(costs));

    std::vector<Weight> weights(table.size());
    std::ranges::transform(table, weights.begin(),
                           [&](double cost) { return unit.weightOf(cost).value(); });
    Tiles<Weight> changed = weights_;
    for (int y = 0; y < height_; ++y) {
        forEachEntry(y, [&](int x, int entry) { row[x] = weights[entry]; });
        changed.write({0, y}, row);
    }
    std::vector<Kind> exact(kinds().begin(), kinds().end()); // 0.1 * 3 is not quite 0.3
    for (std::size_t i = 0; i < exact.size(); ++i) {
        exact[i].cost = unit.toCost(weights[maxWeight + 1 + i]);
    }
    setKinds(std::move(exact));
    weights_ = std::move(changed);
    unit_ = unit;
}

void Grid::readKinds(Point first, std::span<KindId> ids) const {
    if (kinds_) {
        kindIds_.read(first, ids);
    } else {
        std::ranges::fill(ids, noKind);
    }
}

void Grid::setKinds(std::vector<Kind> kinds) {
    if (kinds.size() > maxKinds) {
        throw InputError(std::to_string(kinds.size()) + " terrains are past the limit of 4,096");
    }
    if (kinds.empty()) {
        kinds_ = nullptr;
        kindIds_ = {};
        return;
    }
    if (!kinds_) {
        kindIds_ = {width_, height_, noKind};
    }
    kinds_ = std::make_shared<const std::vector<Kind>>(std::move(kinds));
}

void Grid::writeKinds(Point first, std::span<const KindId> ids) {
    if (kinds_) {
        kindIds_.write(first, ids);
    }
}

void Grid::copyCell(Point p, const Grid& from) {
    set(p, from.at(p));
    writeKinds(p, std::array{from.kindAt(p)});
}

Grid Grid::part(Point corner, int width, int height) const {
    Grid part(width, height, unit_.plain(), unit_);
    part.setKinds({kinds().begin(), kinds().end()});
    std::vector<Weight> weights(std::min(width, width_ - corner.x));
    std::vector<KindId> ids(weights.size());
    for (int y = 0; y < std::min(height, height_ - corner.y); ++y) {
        read(corner + Point{0, y}, weights);
        part.weights_.write({0, y}, weights);
        readKinds(corner + Point{0, y}, ids);
        part.writeKinds({0, y}, ids);
    }
    return part;
}

std::vector<Point> Grid::changedTiles(const Grid& other) const {
    return weights_.changed(other.weights_, width_, height_);
}

std::vector<Point> Grid::changedKindTiles(const Grid& other) const {
    return kinds_ && other.kinds_ ? kindIds_.changed(other.kindIds_, width_, height_)
                                  : std::vector<Point>();
}

bool operator==(const Grid& a, const Grid& b) {
    return a.sameSize(b) && a.unit_ == b.unit_ &&
           (a.kinds_ == b.kinds_ || std::ranges::equal(a.kinds(), b.kinds())) &&
           a.changedTiles(b).empty() && a.changedKindTiles(b).empty();
}

} // namespace pathlight
