#include "core/prepare/line_of_sight.h"

#include <algorithm>
#include <cmath>

namespace pathlight {

std::optional<double> segmentCost(const Terrain& terrain, Moves moves, Point from, Point to,
                                  const Clearance* clearance, int patience) {
    const Point gap = to - from;
    int along = gap.x < 0 ? -1 : 1;
    int aside = gap.y < 0 ? -terrain.stride() : terrain.stride();
    int columns = std::abs(gap.x);
    int rise = std::abs(gap.y);
    if (rise > columns) {
        std::swap(along, aside);
        std::swap(columns, rise);
    }
    // Straight moves have no corner rule of their own, so they get the strictest.
    const Moves corners = moves == Moves::Straight ? Moves::Diagonal : moves;

    Cell cell = terrain.cell(from);
    std::int64_t weights = 0;
    // How far the line is above the top of `cell` at the column's far edge, times 2 * columns.
    int height = rise - columns;
    int nextLook = clearance ? Clearance::blockSide : columns;
    for (int column = 0; column < columns; ++column) {
        while (column == nextLook) {
            const int stride = std::min(clearance->at(terrain.point(cell)), columns - 1 - column);
            if (stride <= 0) {
                nextLook += Clearance::blockSide;
                break;
            }
            patience += stride;
            weights += stride * terrain.weight(cell);
            height += 2 * rise * stride;
            const int rows = (height + 2 * columns - 1) / (2 * columns);
            height -= 2 * columns * rows;
            cell += along * stride + aside * rows;
            nextLook = column += stride;
        }
        if (column >= patience) {
            return std::nullopt;
        }
        if (height == 0) { // exactly through a corner
            const int openSides = int(terrain.weight(cell + along) != wall) +
                                  int(terrain.weight(cell + aside) != wall);
            if (!allowsDiagonal(corners, openSides)) {
                return std::nullopt;
            }
            cell += aside;
            height -= 2 * columns;
        }
        cell += along;
        const Weight entered = terrain.weight(cell);
        height += 2 * rise;
        if (height > 0) { // into the next row, within this column
            cell += aside;
            height -= 2 * columns;
        }
        const Weight left = terrain.weight(cell);
        if (entered == wall || left == wall) {
            return std::nullopt;
        }
        weights += std::max(entered, left);
    }
    const double length = std::sqrt(gap.x * gap.x + gap.y * gap.y);
    return columns == 0 ? 0 : length * (double(weights) / columns);
}

} // namespace pathlight
