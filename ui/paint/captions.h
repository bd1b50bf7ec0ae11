// The text around a map: its result line and the legend. The window and the exports share them.
#pragma once

#include "ui/paint/painter.h"

#include <variant>

class QFontMetricsF;

namespace pathlight {

// The run's own, unless the run that it is set against has nothing to show.
Caption captionOf(const Scene& scene, bool withTime);
// In the painter's font. What does not fit on two lines is cut short.
void paintResultLine(QPainter& painter, const QRectF& area, const Caption& line,
                     const Theme& theme);
double resultLineHeight(const QFontMetricsF& metrics, double width);

// What a legend shows besides the roles of a run.
enum class Symbol : std::uint8_t {
    Start,
    End,
    Station,
    Wall,
    Margin,
    Weighted,
    Ground,
    OnlyFirst,
    OnlySecond,
    Both,
    SecondPath,
    Overestimate,
    Underestimate,
    Untinted,
    Givers,
    Inadmissible,
    Inconsistent,
    Contour,
    Tree,
    Numbers,
};

struct LegendItem {
    std::variant<Symbol, Role> symbol;
    QString text;
    int series = 0;
    // For each kind of cell, the names of its values: the key, then those in the corners.
    QList<QStringList> names = {};
    std::array<std::uint8_t, 2> shades = {}; // of the lightest and the heaviest weight
    std::array<Kind, 2> ground = {};         // from the left to the right

    friend bool operator==(const LegendItem&, const LegendItem&) = default;
};

// What these scenes can show, at any step. Given the size of a cell, that includes their values.
std::vector<LegendItem> legendFor(std::span<const Scene> scenes, double cell = 0);
// In centred rows, as many as the width calls for.
void paintLegend(QPainter& painter, const QRectF& area, const std::vector<LegendItem>& items,
                 const Theme& theme);
double legendHeight(const QFontMetricsF& metrics, double width,
                    const std::vector<LegendItem>& items);

} // namespace pathlight
