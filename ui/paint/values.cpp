// The numbers in each cell: g at the top left, h at the bottom right, and the key in the middle.
#include "ui/paint/layers.h"
#include "ui/paint/symbols.h"

namespace pathlight {
namespace {

QString brief(double value) {
    return value >= 1e5 ? QString::number(value / 1000, 'f', 0) + 'k'
                        : QString::number(value, 'f', value < 100 ? 1 : 0).remove(".0");
}

// A small arrowhead at the cell's edge, towards its parent.
void paintArrow(const Easel& easel, Point cell, Point parent) {
    const QPointF centre = easel.view.centreOf(cell);
    const QPointF way = QPointF(parent.x - cell.x, parent.y - cell.y);
    const QPointF tip =
        centre + way / std::max(std::abs(way.x()), std::abs(way.y())) * easel.view.cell * 0.55;
    const QPointF back = way / std::hypot(way.x(), way.y()) * easel.view.cell * 0.12;
    const QPointF aside = QPointF(-back.y(), back.x()) * 0.55;
    easel.painter.drawConvexPolygon(QPolygonF{tip, tip - back + aside, tip - back - aside});
}

} // namespace

void paintValues(const Easel& easel) {
    if (!easel.hasValues()) {
        return;
    }
    QPainter& painter = easel.painter;
    const Scene& scene = easel.scene;
    const Playhead* search = scene.other || scene.isRoute() ? nullptr : scene.search();
    const double inset = easel.view.cell * 0.11;
    const auto write = [&](Point cell, int alignment, double value) {
        painter.drawText(easel.view.rectOf(cell).adjusted(inset, inset * 0.7, -inset, -inset * 0.7),
                         alignment | Qt::TextDontClip, brief(value));
    };

    std::vector<std::pair<Point, Side>> reached;
    painter.setPen(easel.theme.quietText);
    setFontSize(painter, easel.view.cell * 0.24);
    easel.forEachCell([&](Point cell) {
        for (const Side side : {Side::Forward, Side::Backward}) {
            if (search && search->state(cell, side) != CellState::Unseen) {
                reached.emplace_back(cell, side);
                return;
            }
        }
        const float value =
            scene.field ? scene.field->values[std::size_t(cell.y) * easel.grid().width() + cell.x]
                        : INFINITY;
        if (std::isfinite(value)) {
            write(cell, Qt::AlignCenter, value);
        }
    });

    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(easel.theme.text, 0.6));
    for (const auto& [cell, side] : reached) {
        if (const std::optional<Point> parent = search->parent(cell, side)) {
            paintArrow(easel, cell, *parent);
        }
    }
    painter.setPen(faded(easel.theme.text, 0.8));
    setFontSize(painter, easel.view.cell * 0.185);
    for (const auto& [cell, side] : reached) {
        if (search->trace().algorithm().takes.heuristic) {
            write(cell, Qt::AlignTop | Qt::AlignLeft, toReal(search->g(cell, side)));
            write(cell, Qt::AlignBottom | Qt::AlignRight, toReal(search->h(cell, side)));
        }
    }
    painter.setPen(easel.theme.text);
    setFontSize(painter, easel.view.cell * 0.26, true);
    for (const auto& [cell, side] : reached) {
        write(cell, Qt::AlignCenter, toReal(search->key(cell, side)));
    }
}

} // namespace pathlight
