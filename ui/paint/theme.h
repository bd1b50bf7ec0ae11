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
        QColor near; // expanded, from the lowest cost
        QColor far;  // to the highest
        QColor frontier;
        QColor path;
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
    QColor lightWeight;
    QColor heavyWeight;
    QColor start;
    QColor end;
    QColor station;
    std::array<Search, 2> sides; // forward, then backward or the other of two runs
    QColor shortest;
    QColor scan;
    std::array<QColor, 4> series; // legs of a route, and lines of the plot

    [[nodiscard]] QColor weightColour(Weight weight) const;
    [[nodiscard]] QColor bothColour() const; // expanded by both of two runs
};

const Theme& themeFor(Look look);

QColor mix(const QColor& from, const QColor& to, double share);
QColor faded(QColor colour, double opacity);
// Black or white, whichever reads better on this colour.
QColor inkOn(const QColor& colour);

} // namespace pathlight
