#include "ui/paint/cell_summary.h"

#include "ui/text/figures.h"

namespace pathlight {

QString cellSummary(const Scene& scene, Point cell) {
    const Markers& markers = scene.map->markers;
    const Weight weight = scene.grid().at(cell);
    QStringList parts{cellText(cell)};
    for (const auto& [points, name] : {std::pair{&markers.starts, QObject::tr("start")},
                                       {&markers.ends, QObject::tr("end")},
                                       {&markers.stations, QObject::tr("station")}}) {
        if (std::ranges::count(*points, cell) > 0) {
            parts << name;
        }
    }
    parts << (weight == wall ? QObject::tr("wall") : QObject::tr("weight %1").arg(weight));
    for (const Side side : {Side::Forward, Side::Backward}) {
        const RunView::Node node = scene.run ? scene.run->node(cell, side) : RunView::Node();
        if (node.state == CellState::Unseen) {
            continue;
        }
        const QString state =
            node.state == CellState::Open ? QObject::tr("open") : QObject::tr("expanded");
        parts << (side == Side::Forward ? state : QObject::tr("%1 from the end").arg(state));
        const std::vector<std::string> texts = scene.run->spell(node);
        for (std::size_t i = 0; i < texts.size(); ++i) {
            parts << QString::fromStdString(scene.run->outline().values[i] + ' ' + texts[i]);
        }
    }
    if (const float value = scene.fieldAt(cell); std::isfinite(value)) {
        parts << QStringList{{},
                             QObject::tr("least cost %1"),
                             QObject::tr("heuristic %1"),
                             QObject::tr("h is %1 too high")}
                     .at(int(scene.field->overlay))
                     .arg(amountText(value));
    }
    return parts.join(" · ");
}

} // namespace pathlight
