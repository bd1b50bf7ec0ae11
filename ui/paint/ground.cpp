#include "ui/paint/ground.h"

#include <QObject>

namespace pathlight {

QColor kindColour(const Theme& theme, const Kind& kind) {
    // A dark floor lies close to the walls, which leaves their colours less room.
    const bool isDark = theme.isDark();
    if (kind.cost == wall) {
        return mix(theme.wall, kind.colour, isDark ? 0.2 : 0.45);
    }
    // However dark its colour, it must not pass for a wall.
    const double darkness = 1 - qGray(kind.colour) / 255.0;
    return mix(theme.floor, kind.colour, isDark ? 0.4 : 0.66 - 0.36 * darkness);
}

Kind cheapGround(double cost) {
    return {.colour = mix(0xD4EEC4U, 0x7CC468U, 1 - cost).rgb() & RGB_MASK, .cost = cost};
}

QColor weightColour(const Theme& theme, const Relief& relief, Weight weight) {
    const double cost = relief.unit.toCost(weight);
    return weight != wall && cost < 1 ? kindColour(theme, cheapGround(cost))
                                      : theme.groundColour(relief.shades[weight] / 255.0);
}

QString kindTitle(const Kind& kind) {
    constexpr qsizetype longest = 20;
    QString name = QString::fromStdString(kind.name).simplified();
    if (name.size() > longest) {
        name = name.first(longest - 1) + "…";
    }
    return QObject::tr("%1: %2").arg(name, kind.cost == wall
                                               ? QObject::tr("wall")
                                               : cellCostText(kind.cost.value_or(1)).c_str());
}

} // namespace pathlight
