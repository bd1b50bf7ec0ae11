// The text around a map: its result line and the legend. The window and the exports share them.
#pragma once

#include "ui/paint/painter.h"
#include "ui/text/sentences.h"

class QFontMetricsF;

namespace pathlight {

// In the painter's font. What does not fit on two lines is cut short.
void paintResultLine(QPainter& painter, const QRectF& area, const ResultLine& line,
                     const Theme& theme);
double resultLineHeight(const QFontMetricsF& metrics);

enum class Symbol : std::uint8_t {
    Start,
    End,
    Station,
    Wall,
    Weighted,
    Open,
    OpenBackward,
    Expanded,
    ExpandedBackward,
    Meeting,
    Scan,
    Forced,
    Path,
    Shortest,
    OnlyFirst,
    OnlySecond,
    Both,
    SecondPath,
    Flood,
    Trial,
    Overestimate,
    Contour,
};

struct LegendItem {
    Symbol symbol;
    QString text;

    friend bool operator==(const LegendItem&, const LegendItem&) = default;
};

// What these scenes can show, at any step.
std::vector<LegendItem> legendFor(std::span<const Scene> scenes);
// In centred rows, as many as the width calls for.
void paintLegend(QPainter& painter, const QRectF& area, const std::vector<LegendItem>& items,
                 const Theme& theme);
double legendHeight(const QFontMetricsF& metrics, double width,
                    const std::vector<LegendItem>& items);

} // namespace pathlight
