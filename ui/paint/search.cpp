// What a point-to-point search draws over its cells.
#include "core/engine/paths.h"
#include "ui/paint/layers.h"
#include "ui/paint/symbols.h"

namespace pathlight {
namespace {

// The rays and forced neighbours of this step stand out, and those of recent steps stay faint.
void paintScans(const Easel& easel, const Playhead& search) {
    constexpr std::size_t recent = 6000;
    const Trace& trace = search.trace();
    const std::size_t stepBegin = search.stepBegin();
    std::array<QList<QLineF>, 2> rays;
    std::vector<Point> forced;
    for (std::size_t i = search.position() - std::min(search.position(), recent);
         i < search.position(); ++i) {
        const Event event = trace.event(i);
        const Point from = trace.terrain().point(event.cell());
        if (event.kind() == Event::Ray) {
            const Point to = trace.terrain().point(event.data());
            const QRect cells =
                QRect(from.x, from.y, 1, 1).united(QRect(to.x, to.y, 1, 1)) & easel.cells;
            const auto inView = [&](Point point) {
                return easel.view.centreOf(
                    {std::clamp(point.x, cells.left() - 1, cells.right() + 1),
                     std::clamp(point.y, cells.top() - 1, cells.bottom() + 1)});
            };
            if (!cells.isEmpty()) {
                rays[i >= stepBegin ? 1 : 0] << QLineF(inView(from), inView(to));
            }
        } else if (event.kind() == Event::Forced && i >= stepBegin && easel.hasTiles()) {
            for (const int direction : Each(event.data())) {
                forced.push_back(from + offsets[direction]);
            }
        }
    }
    QPainter& painter = easel.painter;
    const bool few = easel.hasTiles() && rays[1].size() < 200;
    const double density = std::clamp(easel.view.cell / 3, 0.25, 1.0);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(faded(easel.theme.scan, 0.4 * density), 0));
    painter.drawLines(rays[0]);
    painter.setRenderHint(QPainter::Antialiasing, few);
    painter.setPen(few ? roundPen(easel.theme.scan, 2) : QPen(faded(easel.theme.scan, density), 0));
    painter.drawLines(rays[1]);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Point cell : forced) {
        drawForced(painter, easel.view.rectOf(cell), easel.theme);
    }
}

void paintWayTo(const Easel& easel, const Playhead& search, Point cell, Side side,
                Qt::PenStyle style) {
    std::vector<Point> way = search.pathTo(cell, side);
    if (search.trace().algorithm().promise != Promise::AnyAngle) {
        way = fillJumps(way, search.trace().options().moves);
    }
    strokePath(easel, way,
               faded(easel.theme.sides[std::size_t(side)].path, easel.hasValues() ? 0.3 : 0.75),
               std::max(easel.lineWidth() * 0.45, 1.8), style);
}

void paintCurrent(const Easel& easel, const Playhead& search, Event current) {
    const Point cell = search.trace().terrain().point(current.cell());
    // Walking a long chain of parents on every frame would cost more than all the rest.
    const bool isNear = search.state(cell, current.side()) != CellState::Unseen &&
                        search.g(cell, current.side()) < 20'000 * straightCost;
    if (isNear) {
        paintWayTo(easel, search, cell, current.side(), Qt::SolidLine);
    }
    easel.painter.setBrush(Qt::NoBrush);
    easel.painter.setPen(
        roundPen(easel.theme.sides[std::size_t(current.side())].path, easel.hasTiles() ? 3 : 2));
    const double side = std::max(easel.view.cell, 8.0);
    easel.painter.drawRoundedRect(squareAt(easel.view.centreOf(cell), side), side / 6, side / 6);
}

} // namespace

void paintSearch(const Easel& easel) {
    const Scene& scene = easel.scene;
    const Theme& theme = easel.theme;
    const Playhead* search = scene.search();
    const Result* result = scene.result();
    const double width = easel.lineWidth();
    if (search && !scene.other) {
        paintScans(easel, *search);
        if (!result && search->current()) {
            paintCurrent(easel, *search, *search->current());
        }
    }
    if (const Result* shorter = scene.shorter(); shorter && !scene.other) {
        strokePath(easel, shorter->path, theme.shortest, width * 0.65, Qt::DashLine);
    }
    if (result) {
        strokePath(easel, result->path, faded(theme.sides[0].path, easel.hasValues() ? 0.35 : 1),
                   width);
    }
    if (scene.other && scene.other->result()) {
        strokePath(easel, scene.other->result()->path, theme.sides[1].frontier, width * 0.7,
                   Qt::DashLine);
    }
    if (!search) {
        return;
    }
    if (const Note* note = search->note(); note && note->cue == Cue::Meet) {
        drawMeeting(easel.painter,
                    squareAt(easel.view.centreOf(note->cell),
                             easel.view.markerSize() * (easel.hasValues() ? 0.5 : 1)),
                    theme);
    }
    for (const Side side : {Side::Forward, Side::Backward}) {
        if (scene.hovered && search->state(*scene.hovered, side) != CellState::Unseen) {
            paintWayTo(easel, *search, *scene.hovered, side, Qt::DotLine);
        }
    }
}

} // namespace pathlight
