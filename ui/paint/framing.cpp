#include "ui/paint/framing.h"

#include "core/map/known.h"

namespace pathlight {

std::optional<QRect> partToFit(const Map& map, std::span<const Point> include) {
    const auto known = knownPart(map.grid);
    if (!known) {
        return std::nullopt;
    }
    QRect part(QPoint(known->first.x, known->first.y), QPoint(known->last.x, known->last.y));
    const auto add = [&](Point cell) { part |= QRect(cell.x, cell.y, 1, 1); };
    std::ranges::for_each(map.markers.all(), add);
    std::ranges::for_each(include, add);
    const int margin = std::max(part.width(), part.height()) / 25 + 2;
    part = part.adjusted(-margin, -margin, margin, margin) &
           QRect(0, 0, map.grid.width(), map.grid.height());
    const double share = double(part.width()) * part.height() / double(map.grid.cellCount());
    return share < 0.7 ? std::optional(part) : std::nullopt;
}

} // namespace pathlight
