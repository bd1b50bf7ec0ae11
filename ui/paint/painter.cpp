#include "ui/paint/layers.h"
#include "ui/paint/symbols.h"

namespace pathlight {

QRectF Easel::cornerOf(Spot spot) const {
    return squareAt(view.centreOf(spot) + QPointF(0.33, -0.33) * view.cell, view.cell * 0.36);
}

QRectF Easel::take(const QRectF& square) const {
    if (square.intersects(view.area)) {
        taken.push_back(squareAt(square.center(), square.width() * 0.9)); // less its rim
    }
    return square;
}

QRectF Easel::takeSquare(Spot spot) const {
    const double size =
        detail == Detail::None ? view.markerSize() * (view.cell < 24 ? 1.15 : 1) : view.cell + 1;
    return take(detail == Detail::All && scene.hasReached({qRound(spot.x), qRound(spot.y)})
                    ? cornerOf(spot)
                    : squareAt(view.centreOf(spot), size));
}

bool Easel::isTaken(const QRectF& box) const {
    return std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); });
}

QRectF Easel::footprintAt(Spot spot) const {
    const Body body = scene.run ? scene.run->outline().body : Body();
    if (body.isSmall()) {
        return {};
    }
    return body.size() > 1 ? QRectF(view.centreOf(spot) - QPointF(0.5, 0.5) * view.cell,
                                    QSizeF(view.cell, view.cell) * body.size())
                           : squareAt(view.centreOf(spot), 2 * body.radius() * view.cell);
}

double Easel::openness(Point cell, Side side) const {
    const CellState state = scene.search()->search()->state(cell, side);
    for (const Scene::Change& change : scene.changes) {
        if (change.cell == cell && change.side == side && state != CellState::Unseen) {
            const double left = (1 - change.progress) * (1 - change.progress);
            return state == CellState::Open ? 1 - left : left;
        }
    }
    return state == CellState::Open ? 1 : 0;
}

std::vector<Label> paintScene(QPainter& painter, const Viewport& viewport, const Scene& scene,
                              const Theme& theme) {
    Overview ownOverview;
    Overview& overview = scene.overview ? *scene.overview : ownOverview;
    Easel easel{painter,
                viewport,
                scene,
                theme,
                overview,
                overview.census.reliefOf(scene.grid()),
                viewport.visibleCells(scene.map->grid),
                scene.run ? scene.run->shapes() : std::vector<const Shape*>(),
                scene.hovered && scene.search() ? scene.search()->trailsTo(*scene.hovered)
                                                : std::vector<Shape>(),
                scene.run ? overview.margins.groundOf(*scene.run, scene.grid()) : nullptr};
    if (easel.cells.isEmpty()) {
        return {};
    }
    painter.save();
    painter.setClipRect(viewport.area, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    std::vector<Label> labels = layOutLabels(easel);
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QImage colours = paintColours(easel);
    paintTiles(easel);
    painter.setRenderHint(QPainter::Antialiasing);
    paintTree(easel);
    paintFlow(easel);
    paintLegs(easel);
    paintPlates(easel, labels, colours, paintLines(easel));
    paintSigns(easel);
    paintFaults(easel);
    paintMarkers(easel);
    paintTags(easel);
    paintLegCosts(easel);
    paintLabels(easel, labels);
    paintRover(easel);
    painter.restore();
    return labels;
}

} // namespace pathlight
