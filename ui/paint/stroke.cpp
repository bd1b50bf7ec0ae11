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

// A wide pen takes too long over many bends, which are then too close together to see anyway.
void strokeThinly(const Easel& easel, const QPolygonF& bends, const QPen& pen,
                  qsizetype bendsInAll) {
    QPainter& painter = easel.painter;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(
        QPen(pen.color(), 0, pen.style() == Qt::SolidLine ? Qt::SolidLine : Qt::DashLine));
    const double pixel = 1 / painter.device()->devicePixelRatioF();
    const int across = bendsInAll > 20'000
                           ? 1
                           : qRound(std::min(pen.widthF(), bendsInAll > 2000 ? 2.0 : 3.0) / pixel);
    for (int i = 0; i < across * across; ++i) {
        painter.drawPolyline(bends.translated(
            (QPoint(i % across, i / across) - QPointF(1, 1) * (across - 1) / 2) * pixel));
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void strokeWidely(const Easel& easel, const QPolygonF& bends, QPen pen, bool rounds) {
    const QColor colour = pen.color();
    const double width = pen.widthF();
    const Qt::PenStyle style = pen.style();
    const QRectF area = easel.view.area.adjusted(-width, -width, width, width);
    const auto isVisible = [&](qsizetype i) {
        return boundsOf(QLineF(bends[i - 1], bends[i])).intersects(area);
    };
    QPainter& painter = easel.painter;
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

LongLine* longLineOf(const Easel& easel, Stretch path) {
    for (const RunView* run : {easel.scene.run, easel.scene.other}) {
        if (LongLine* line =
                run ? easel.overview.longLines.find(run->output().conclusion, path) : nullptr) {
            return line;
        }
    }
    return nullptr;
}

// Each block that the line passes is a pixel or more, so none of it drops out.
void paintMask(const Easel& easel, LongLine& line, const QColor& colour) {
    const int level = std::max(int(std::ceil(-std::log2(easel.view.cell))), 0);
    const QImage& mask = line.mask(level, colour);
    easel.painter.drawImage(
        QRectF(easel.view.origin, QSizeF(mask.size()) * std::ldexp(easel.view.cell, level)), mask);
}

} // namespace

std::vector<Stretch> strokePath(const Easel& easel, Stretch path, const QPen& pen, QPointF shift) {
    if (path.size() < 2) {
        return {};
    }
    LongLine* const longLine = longLineOf(easel, path);
    std::vector<Stretch> stretches = longLine ? longLine->within(easel.cells) : std::vector{path};
    qsizetype spots = 0;
    for (const Stretch stretch : stretches) {
        spots += std::ssize(stretch);
    }
    if (longLine && spots > 60'000 && !easel.hasTiles()) {
        paintMask(easel, *longLine, pen.color());
        return {};
    }
    std::vector<QPolygonF> lines;
    qsizetype bendsInAll = 0;
    for (const Stretch stretch : stretches) {
        bendsInAll +=
            lines
                .emplace_back(visibleBends(easel.view, stretch, std::min(easel.view.cell * 8, 5.0))
                                  .translated(shift))
                .size();
    }
    for (const QPolygonF& bends : lines) {
        if (bendsInAll > (easel.hasTiles() ? 3000 : 60) && (longLine || !easel.hasTiles())) {
            strokeThinly(easel, bends, pen, bendsInAll);
        } else {
            // A curve round the corner of a wall would cut into it.
            strokeWidely(easel, bends, pen, easel.hasTiles() && path[1].x == std::floor(path[1].x));
        }
    }
    return stretches;
}

} // namespace pathlight
