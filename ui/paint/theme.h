#pragma once

#include "core/map/grid.h"
#include "core/map/names.h"

#include <QColor>

namespace pathlight {

enum class Look : std::uint8_t { Light, Dark, HighContrast };
constexpr Names<Look, 3> lookNames{"theme", {"light", "dark", "high-contrast"}};

// Every colour of the map and the window. No state is told by hue alone: each also differs from the
// others in lightness or in shape.
struct Theme {
    struct Search {
        QColor near;     // expanded, from the lowest cost
        QColor far;      // to the highest
        QColor deep;     // what heavy ground turns both towards
        QColor open;     // an open cell's tile
        QColor frontier; // its rim, and all of a cell too small for a tile
        QColor path;

        // An expanded cell's colour over ground of this shade, from 0 to 1.
        [[nodiscard]] QColor over(const QColor& expanded, double shade) const;
    };

    QColor window;
    QColor backdrop; // behind the map
    QColor border;
    QColor text;
    QColor quietText;
    QColor accent;

    QColor floor;
    QColor gridLine;
    QColor wall;
    QColor lightGround;
    QColor heavyGround;
    QColor weightInk;
    QColor heavyWeight; // amber that is strong enough for text
    QColor start;
    QColor end;
    QColor station;
    std::array<Search, 2> sides; // forward, then backward or the other of two runs
    QColor shortest;
    QColor scan;
    std::array<QColor, 4> series; // legs of a route, and lines of the plot

    [[nodiscard]] bool isDark() const { return floor.lightness() < 128; }
    // Shades go from 0 for the floor to 1.
    [[nodiscard]] QColor groundColour(double shade) const;
    [[nodiscard]] QColor bothColour(double shade = 0) const; // expanded by both of two runs
    [[nodiscard]] QColor fog() const;                        // over what a walker has not seen
    [[nodiscard]] QColor touched() const;                    // by its latest repair
};

const Theme& themeFor(Look look);

QColor mix(const QColor& from, const QColor& to, double share);
QColor faded(QColor colour, double opacity);
// Black or white, whichever reads better on this colour.
QColor inkOn(const QColor& colour);

} // namespace pathlight
