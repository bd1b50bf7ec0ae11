#include "ui/paint/layers.h"
#include "ui/paint/symbols.h"

#include <QPainterPath>

#include <cmath>

namespace pathlight {
namespace {

// The bends of a path that are far enough apart to see.
QPolygonF visibleBends(const Viewport& view, std::span<const Spot> path, double least) {
    QPolygonF bends{view.centreOf(path.front())};
    for (std::size_t i = 1; i + 1 < path.size(); ++i) {
        if ((view.centreOf(path[i]) - bends.back()).manhattanLength() >= least) {
            bends << view.centreOf(path[i]);
        }
    }
    return bends << view.centreOf(path.back());
}

} // namespace

void strokePath(const Easel& easel, std::span<const Spot> path, QPen pen, QPointF shift) {
    const QColor colour = pen.color();
    const double width = pen.widthF();
    const Qt::PenStyle style = pen.style();
    if (path.size() < 2) {
        return;
    }
    const QPolygonF bends =
        visibleBends(easel.view, path, std::min(easel.view.cell * 8, 5.0)).translated(shift);
    const QRectF area = easel.view.area.adjusted(-width, -width, width, width);
    const auto isVisible = [&](qsizetype i) {
        return boundsOf(QLineF(bends[i - 1], bends[i])).intersects(area);
    };
    QPainter& painter = easel.painter;

    // A wide pen takes too long over many bends, which are then too close together to see anyway.
    if (bends.size() > 60 && !easel.hasTiles()) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QPen(colour, 0, style == Qt::SolidLine ? style : Qt::DashLine));
        const double pixel = 1 / painter.device()->devicePixelRatioF();
        const int across = bends.size() > 20'000
                               ? 1
                               : qRound(std::min(width, bends.size() > 2000 ? 2.0 : 3.0) / pixel);
        for (int i = 0; i < across * across; ++i) {
            painter.drawPolyline(bends.translated(
                (QPoint(i % across, i / across) - QPointF(1, 1) * (across - 1) / 2) * pixel));
        }
        painter.setRenderHint(QPainter::Antialiasing);
        return;
    }

    // A curve round the corner of a wall would cut into it.
    const bool rounds = easel.hasTiles() && path[1].x == std::floor(path[1].x);
    QPainterPath line;
    for (qsizetype i = 1; i < bends.size(); ++i) {
        if (!isVisible(i)) {
            continue;
        }
        if (i == 1 || !isVisible(i - 1)) {
            line.moveTo(bends[i - 1]);
        }
        if (i + 1 == bends.size() || !rounds) {
            line.lineTo(bends[i]);
            continue;
        }
        // The curve stays within the cell of the bend.
        const auto towards = [&](QPointF other) {
            return bends[i] +
                   (other - bends[i]) * (0.4 * easel.view.cell / QLineF(bends[i], other).length());
        };
        line.lineTo(towards(bends[i - 1]));
        line.quadTo(bends[i], towards(bends[i + 1]));
    }
    if (style == Qt::SolidLine && colour.alpha() == 255) {
        painter.strokePath(line, roundPen(faded(easel.theme.window, 0.75), width * 1.3 + 1.5));
    } else if (style != Qt::SolidLine) {
        pen.setDashPattern(style == Qt::DotLine ? QList<double>{0.01, 2} : QList<double>{1.6, 2});
    }
    painter.strokePath(line, pen);
}

} // namespace pathlight
