#include "core/map/paint.h"

#include "core/map/kinds.h"
#include "core/map/metres.h"
#include "core/map/place.h"

#include <algorithm>
#include <climits>
#include <cmath>

namespace pathlight {
namespace {

// Gives each marker that a wall has fallen on its old cell back.
void uncoverMarkers(Map& map, const Grid& before) {
    for (const Point marker : map.markers.all()) {
        if (map.grid.at(marker) == wall) {
            map.grid.copyCell(marker, before);
        }
    }
}

// A shape with one run of cells in each row.
class Shape {
public:
    Shape(const Grid& grid, int top, int bottom)
        : width_(grid.width()), top_(std::max(top, 0)),
          runs_(std::max(std::min(bottom + 1, grid.height()) - top_, 0)) {}

    void add(int y, int left, int right) {
        if (y >= top_ && y - top_ < std::ssize(runs_) && right >= 0 && left < width_) {
            Run& run = runs_[y - top_];
            run = {std::min(run.left, std::max(left, 0)),
                   std::max(run.right, std::min(right, width_ - 1))};
        }
    }

    void paint(Map& map, Ink ink) const {
        if (ink.erases) {
            removeMarkers(map, [this](Point cell) { return covers(cell); });
        }
        const Grid before = map.grid;
        const std::vector<Weight> row(width_, ink.weight);
        const std::vector<KindId> kinds(width_, ink.kind);
        for (int i = 0; i < std::ssize(runs_); ++i) {
            if (const Run run = runs_[i]; run.left <= run.right) {
                const int count = run.right - run.left + 1;
                map.grid.write({run.left, top_ + i}, std::span(row).first(count));
                map.grid.writeKinds({run.left, top_ + i}, std::span(kinds).first(count));
            }
        }
        uncoverMarkers(map, before);
    }

private:
    struct Run {
        int left = INT_MAX;
        int right = INT_MIN;
    };

    [[nodiscard]] bool covers(Point cell) const {
        const int row = cell.y - top_;
        return row >= 0 && row < std::ssize(runs_) && runs_[row].left <= cell.x &&
               cell.x <= runs_[row].right;
    }

    int width_;
    int top_;
    std::vector<Run> runs_;
};

} // namespace

void removeMarkers(Map& map, const std::function<bool(Point)>& covers) {
    const auto remove = [&](std::vector<Point>& points, std::size_t keep) {
        for (std::size_t i = points.size(); i-- > 0 && points.size() > keep;) {
            if (covers(points[i])) {
                points.erase(points.begin() + std::ptrdiff_t(i));
            }
        }
    };
    std::vector<Point>& starts = map.markers.starts;
    std::vector<Point>& ends = map.markers.ends;
    std::vector<Point>& stations = map.markers.stations;
    const bool hadStations = !stations.empty();
    remove(stations, 0);
    remove(starts, 1);
    remove(ends, stations.empty() ? 1 : 0);
    if (hadStations) {
        placeMarkers(map);
    }
}

void paintLine(Map& map, Point from, Point to, int size, Ink ink) {
    Shape shape(map.grid, std::min(from.y, to.y) - size, std::max(from.y, to.y) + size);
    // The tip is round, which at sizes up to 3 is still a square.
    std::vector<int> insets(size);
    for (int row = 0; row < size; ++row) {
        const double height = row - (size - 1) / 2.0;
        insets[row] = int(std::lround(size / 2.0 - std::sqrt(size * size / 4.0 - height * height)));
    }
    const Point gap = to - from;
    const std::int64_t across = std::abs(gap.x);
    const std::int64_t down = std::abs(gap.y);
    Point corner = from - Point{(size - 1) / 2, (size - 1) / 2};
    for (std::int64_t x = 0, y = 0; x + y <= across + down;) {
        for (int row = 0; row < size; ++row) {
            shape.add(corner.y + row, corner.x + insets[row], corner.x + size - 1 - insets[row]);
        }
        if ((2 * x + 1) * down < (2 * y + 1) * across) {
            ++x;
            corner.x += gap.x < 0 ? -1 : 1;
        } else {
            ++y;
            corner.y += gap.y < 0 ? -1 : 1;
        }
    }
    shape.paint(map, ink);
}

void paintBox(Map& map, Point corner, Point opposite, Ink ink) {
    const auto [top, bottom] = std::minmax(corner.y, opposite.y);
    Shape shape(map.grid, top, bottom);
    for (int y = top; y <= bottom; ++y) {
        shape.add(y, std::min(corner.x, opposite.x), std::max(corner.x, opposite.x));
    }
    shape.paint(map, ink);
}

void paintArea(Map& map, Point inside, Weight weight, KindId kind) {
    const Grid before = map.grid;
    if (!before.contains(inside) ||
        (before.at(inside) == weight && before.kindAt(inside) == kind)) {
        return;
    }
    // Which cells are like the first and not yet painted. Each row is read when first needed.
    std::vector<std::vector<std::uint8_t>> rows(before.height());
    std::vector<KindId> ids(before.width());
    const auto rowAt = [&](int y) -> std::vector<std::uint8_t>& {
        if (rows[y].empty()) {
            rows[y] = before.row(y);
            before.readKinds({0, y}, ids);
            std::ranges::transform(
                rows[y], ids, rows[y].begin(),
                [old = before.at(inside), oldId = before.kindAt(inside)](Weight own, KindId id) {
                    return int(own == old) & int(id == oldId);
                });
        }
        return rows[y];
    };
    const std::vector<Weight> weights(before.width(), weight);
    const std::vector<KindId> kinds(before.width(), kind);
    for (std::vector<Point> seeds{inside}; !seeds.empty();) {
        const Point seed = seeds.back();
        seeds.pop_back();
        std::vector<std::uint8_t>& row = rowAt(seed.y);
        if (row[seed.x] == 0) {
            continue;
        }
        int left = seed.x;
        int right = seed.x;
        while (left > 0 && row[left - 1] != 0) {
            --left;
        }
        while (right + 1 < before.width() && row[right + 1] != 0) {
            ++right;
        }
        std::fill(&row[left], &row[right] + 1, 0);
        map.grid.write({left, seed.y}, std::span(weights).first(right - left + 1));
        map.grid.writeKinds({left, seed.y}, std::span(kinds).first(right - left + 1));
        for (const int y : {seed.y - 1, seed.y + 1}) {
            if (y < 0 || y >= before.height()) {
                continue;
            }
            const std::vector<std::uint8_t>& next = rowAt(y);
            for (int x = left; x <= right; ++x) {
                if (next[x] != 0 && (x == left || next[x - 1] == 0)) {
                    seeds.push_back({x, y});
                }
            }
        }
    }
    uncoverMarkers(map, before);
}

void setAllWeights(Map& map, double cost) {
    const Weight weight = weightFor(map, cost);
    const Weight plain = map.grid.unit().weightOf(1).value_or(wall);
    std::vector<KindId> ids(map.grid.width());
    for (int y = 0; y < map.grid.height(); ++y) {
        std::vector<Weight> row = map.grid.row(y);
        map.grid.readKinds({0, y}, ids);
        std::ranges::transform(row, ids, row.begin(), [&](Weight old, KindId id) {
            return old != wall && old != plain && id == noKind ? weight : old;
        });
        map.grid.write({0, y}, row);
    }
}

Map blankMap(int width, int height) {
    Map map{Grid(width, height), {}};
    const int inset = width / 8;
    map.markers.starts = {{inset, width == 1 ? 0 : height / 2}};
    map.markers.ends = {{width - 1 - inset, width == 1 ? height - 1 : height / 2}};
    return map;
}

Map resized(const Map& map, int width, int height) {
    Map result{map.grid.part({0, 0}, width, height), map.markers};
    if (map.frame) {
        result.frame = frameForHeight(map, height);
    }
    for (auto* points : {&result.markers.starts, &result.markers.ends, &result.markers.stations,
                         &result.markers.landmarks}) {
        std::erase_if(*points, [&](Point point) { return !result.grid.contains(point); });
    }
    std::erase_if(result.markers.changes,
                  [&](const Change& change) { return !result.grid.contains(change.cell); });
    map.markers.ends.empty() ? placeMarkers(result) : placeStartAndEnd(result);
    return result;
}

} // namespace pathlight
