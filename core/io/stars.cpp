#include "core/io/stars.h"

#include <algorithm>

namespace pathlight {

bool areStars(const QStringList& sides) {
    const QString all = sides.join(QString());
    return all.size() - all.count('*') <= 2 &&
           std::ranges::all_of(sides, [](const QString& side) { return side.size() >= 3; });
}

bool isFramedByStars(const Map& map) {
    const Grid& grid = map.grid;
    const QString row(grid.width(), '.');
    const QString column(grid.height(), '.');
    QStringList sides{row, row, column, column};
    for (const Point station : map.markers.stations) {
        if (station.y == 0 || station.y == grid.height() - 1) {
            sides[station.y == 0 ? 0 : 1][station.x] = '*';
        }
        if (station.x == 0 || station.x == grid.width() - 1) {
            sides[station.x == 0 ? 2 : 3][station.y] = '*';
        }
    }
    bool isFramed = areStars(sides);
    for (int y = 0; isFramed && y < grid.height(); ++y) {
        isFramed = std::ranges::min(grid.row(y)) != wall;
    }
    return isFramed;
}

} // namespace pathlight
