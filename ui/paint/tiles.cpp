#include "ui/paint/layers.h"
#include "ui/paint/stamps.h"
#include "ui/paint/symbols.h"

namespace pathlight {
namespace {

void paintGridLines(const Easel& easel) {
    const QRectF area = easel.view.rectOf(easel.cells);
    const double width = 1 / easel.painter.device()->devicePixelRatioF();
    QColor colour = easel.theme.gridLine;
    colour.setAlphaF(colour.alphaF() * float(std::min(easel.view.cell / 20, 1.0)));
    for (int x = 1; x < easel.cells.width(); ++x) {
        easel.painter.fillRect(
            QRectF(area.left() + x * easel.view.cell, area.top(), width, area.height()), colour);
    }
    for (int y = 1; y < easel.cells.height(); ++y) {
        easel.painter.fillRect(
            QRectF(area.left(), area.top() + y * easel.view.cell, area.width(), width), colour);
    }
}

void paintContours(const Easel& easel, const Field& field) {
    const double interval = contourInterval(field);
    const auto bandOf = [&](Point cell) {
        return std::floor(easel.scene.fieldAt(cell) / interval);
    };
    easel.forEachCell([&](Point cell) {
        const QRectF square = easel.view.rectOf(cell);
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            if (const double rise = bandOf(cell + step) - bandOf(cell);
                std::isfinite(rise) && rise != 0) {
                const QPointF from = step.x == 1 ? square.topRight() : square.bottomLeft();
                easel.painter.fillRect(
                    QRectF(from, square.bottomRight()).adjusted(-1, -1, 0.5, 0.5),
                    easel.theme.quietText);
            }
        }
    });
}

void hatchMargin(const Easel& easel) {
    Stamps stamps(easel.painter);
    easel.forEachCell([&](Point cell) {
        if (easel.ground->at(cell) != easel.grid().at(cell)) {
            stamps.stamp(0, easel.view.rectOf(cell), [&](QPainter& painter, const QRectF& square) {
                drawHatching(painter, square, easel.theme);
            });
        }
    });
}

void paintFrontier(const Easel& easel) {
    Stamps stamps(easel.painter);
    const Playhead& search = *easel.scene.search()->search();
    for (const Side side : {Side::Forward, Side::Backward}) {
        const auto draw = [&](QPainter& painter, const QRectF& square) {
            drawFrontier(painter, square, easel.theme, side);
        };
        // A wall can fall on an open cell, and must show.
        const auto drawRim = [&](QPainter& painter, const QRectF& square) {
            painter.setPen(QPen(easel.theme.sides[std::size_t(side)].open, 1));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(square.adjusted(2, 2, -3, -3));
        };
        easel.forEachCell([&](Point cell) {
            if (search.state(cell, side) == CellState::Open && easel.openness(cell, side) == 1) {
                const QRectF square = easel.view.rectOf(cell);
                easel.grid().isOpen(cell) ? stamps.stamp(int(side), square, draw)
                                          : stamps.stamp(2 + int(side), square, drawRim);
            }
        });
    }
    // A tile grows as it fades in, and shrinks as it fades out.
    for (const Scene::Change& change : easel.scene.changes) {
        if (const double share = easel.openness(change.cell, change.side); share < 1) {
            easel.painter.setOpacity(share);
            drawFrontier(
                easel.painter,
                squareAt(easel.view.centreOf(change.cell), easel.view.cell * (0.65 + 0.35 * share)),
                easel.theme, change.side);
        }
    }
    easel.painter.setOpacity(1);
}

} // namespace

void paintTiles(const Easel& easel) {
    const Theme& theme = easel.theme;
    const Scene& scene = easel.scene;
    if (easel.hasTiles()) {
        paintGridLines(easel);
    }
    easel.painter.setPen(QPen(theme.border, 1));
    easel.painter.setBrush(Qt::NoBrush);
    easel.painter.drawRect(easel.view.rectOf(easel.cells).adjusted(-0.5, -0.5, 0.5, 0.5));
    if (!easel.hasTiles()) {
        return;
    }

    if (easel.ground) {
        hatchMargin(easel);
    }
    if (scene.search()) {
        paintFrontier(easel);
    }
    if (scene.field && scene.field->hasContours()) {
        paintContours(easel, *scene.field);
    }
}

} // namespace pathlight
