#include "ui/paint/overlays.h"

#include <cmath>

namespace pathlight {

QColor landmarkColour(const Theme& theme, std::size_t index) {
    // None is amber like the weights, or blue or violet like the expanded cells.
    constexpr std::array<QRgb, 8> hues{0xE0281E, 0x22A022, 0xE018C8, 0x087480,
                                       0xB4C400, 0x6E4428, 0x585C64, 0x8A1050};
    const QColor hue(hues[index % hues.size()]);
    // Each further round of them lies nearer to the text's colour.
    const std::size_t round = index / hues.size();
    return mix(theme.isDark() ? mix(hue, Qt::white, 0.3) : hue, theme.text, 0.22 * double(round));
}

void drawLandmark(QPainter& painter, const QRectF& square, const Theme& theme, const Field* field,
                  Spot spot) {
    const std::span<const Point> places =
        field ? std::span<const Point>(field->landmarks) : std::span<const Point>();
    const auto found = std::ranges::find(places, Point{int(spot.x), int(spot.y)});
    if (found == places.end()) {
        drawSign(painter, square, theme, Role::Landmark, 0);
        return;
    }
    const auto index = std::size_t(found - places.begin());
    const QColor colour = landmarkColour(theme, index);
    const QRectF disc = squareAt(square.center(), std::max(square.width(), 16.0));
    painter.save();
    painter.setPen(QPen(theme.window, 1.5));
    painter.setBrush(colour);
    painter.drawEllipse(disc);
    painter.setPen(inkOn(colour));
    setFontSize(painter, disc.height() * 0.62, true);
    painter.drawText(disc, Qt::AlignCenter, QString::number(index + 1));
    painter.restore();
}

QColor gapColour(const Theme& theme) {
    return theme.series[1];
}

// The root keeps small gaps apart, and the least of them from none.
double gapShade(double share) {
    return 0.1 + 0.6 * std::sqrt(std::min(share, 1.0));
}

} // namespace pathlight
