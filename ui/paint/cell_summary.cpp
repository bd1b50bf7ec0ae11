#include "ui/paint/cell_summary.h"

#include "ui/text/figures.h"

namespace pathlight {
namespace {

QString overlayText(const Field& field, float value) {
    switch (field.overlay) {
    case Overlay::Contours:
        return QObject::tr("least cost %1").arg(amountText(value));
    case Overlay::Heuristic:
        return QObject::tr("heuristic %1").arg(amountText(value));
    case Overlay::Landmarks:
        return QObject::tr("h from landmark %1, at %2")
            .arg(int(value))
            .arg(cellText(field.landmarks[std::size_t(value) - 1]));
    default:
        return value == 0 ? QObject::tr("h is exact")
               : value > 0 && field.overlay == Overlay::Gap
                   ? QObject::tr("h is %1 too low").arg(amountText(value))
                   : QObject::tr("h is %1 too high").arg(amountText(std::abs(value)));
    }
}

// What the labels that the run has read say of this cell.
QStringList hubTexts(const RunView& run, Point cell) {
    QStringList texts;
    for (const Shape* shape : run.shapes()) {
        for (std::size_t i = 0; shape->role == Role::Hub && i < shape->amounts.size(); ++i) {
            if (shape->spots[i] == Spot(cell)) {
                texts << (shape->series == 0 ? QObject::tr("hub, %1 from the start")
                                             : QObject::tr("hub, %1 to the end"))
                             .arg(amountText(shape->amounts[i]));
            }
        }
    }
    return texts;
}

} // namespace

QString cellSummary(const Scene& scene, Point cell) {
    const Markers& markers = scene.map->markers;
    const Grid& grid = scene.grid();
    QStringList parts{cellText(cell)};
    if (scene.map->frame) {
        parts << QObject::tr("%1 m").arg(placeText(cell, *scene.map));
    }
    for (const auto& [points, name] : {std::pair{&markers.starts, QObject::tr("start")},
                                       {&markers.ends, QObject::tr("end")},
                                       {&markers.stations, QObject::tr("station")}}) {
        if (std::ranges::count(*points, cell) > 0) {
            parts << name;
        }
    }
    if (const KindId id = grid.kindAt(cell); id != noKind) {
        parts << QString::fromStdString(grid.kind(id).name).simplified();
    }
    parts << (grid.isOpen(cell)
                  ? QObject::tr("weight %1").arg(cellCostText(grid.costAt(cell)).c_str())
                  : QObject::tr("wall"));
    if (const Journey* journey = scene.run ? scene.run->journey() : nullptr;
        journey && journey->isVeiled(scene.run->output().trace->layout().cell(cell))) {
        parts << QObject::tr("not seen");
    }
    if (grid.isOpen(cell) && scene.run && !scene.run->outline().body.fits(grid, cell)) {
        parts << QObject::tr("the agent does not fit");
    }
    for (const Side side : {Side::Forward, Side::Backward}) {
        const RunView::Node node = scene.run ? scene.run->node(cell, side) : RunView::Node();
        if (node.state == CellState::Unseen) {
            continue;
        }
        const Outline& outline = scene.run->outline();
        const QString state = translated(outline.states[node.state == CellState::Open ? 0 : 1]);
        parts << (side == Side::Forward ? state : QObject::tr("%1 from the end").arg(state));
        const std::vector<std::string> texts = scene.run->spell(node);
        for (std::size_t i = 0; i < texts.size(); ++i) {
            if (!texts[i].empty()) {
                parts << QString::fromStdString(outline.values[i] + ' ' + texts[i]);
            }
        }
    }
    if (scene.run) {
        parts << hubTexts(*scene.run, cell);
    }
    if (const float value = scene.fieldAt(cell); std::isfinite(value)) {
        parts << overlayText(*scene.field, value);
    }
    return parts.join(" · ");
}

} // namespace pathlight
