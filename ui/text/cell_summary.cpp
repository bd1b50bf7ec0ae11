#include "ui/text/figures.h"
#include "ui/text/sentences.h"

namespace pathlight {

QString cellSummary(const Scene& scene, Point cell) {
    const Markers& markers = scene.map->markers;
    const Weight weight = scene.map->grid.at(cell);
    QStringList parts{cellText(cell)};
    for (const auto& [points, name] : {std::pair{&markers.starts, QObject::tr("start")},
                                       {&markers.ends, QObject::tr("end")},
                                       {&markers.stations, QObject::tr("station")}}) {
        if (std::ranges::count(*points, cell) > 0) {
            parts << name;
        }
    }
    parts << (weight == wall ? QObject::tr("wall") : QObject::tr("weight %1").arg(weight));
    const Playhead* search = scene.search();
    for (const Side side : {Side::Forward, Side::Backward}) {
        if (!search || search->state(cell, side) == CellState::Unseen) {
            continue;
        }
        const QString state = search->state(cell, side) == CellState::Open
                                  ? QObject::tr("open")
                                  : QObject::tr("expanded");
        parts << (side == Side::Forward ? state : QObject::tr("%1 from the end").arg(state))
              << "g " + exactText(search->g(cell, side));
        const Algorithm& algorithm = search->trace().algorithm();
        if (algorithm.takes(setting::heuristic)) {
            parts << "h " + exactText(search->h(cell, side));
        }
        if (algorithm.takes(setting::heuristic) && algorithm.order != Order::LowestH) {
            parts << "f " + exactText(search->key(cell, side));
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
