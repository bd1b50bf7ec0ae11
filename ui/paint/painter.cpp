#include "ui/paint/layers.h"

namespace pathlight {

void paintScene(QPainter& painter, const Viewport& viewport, const Scene& scene,
                const Theme& theme) {
    const Easel easel{painter,
                      viewport,
                      scene,
                      theme,
                      viewport.visibleCells(scene.map->grid),
                      scene.run ? scene.run->shapes() : std::vector<const Shape*>()};
    if (easel.cells.isEmpty()) {
        return;
    }
    painter.save();
    painter.setClipRect(viewport.area, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintColours(easel);
    paintTiles(easel);
    painter.setRenderHint(QPainter::Antialiasing);
    paintShapes(easel);
    paintValues(easel);
    paintMarkers(easel);
    paintAgents(easel);
    painter.restore();
}

} // namespace pathlight
