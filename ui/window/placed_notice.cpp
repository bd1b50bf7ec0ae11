#include "ui/window/placed_notice.h"

namespace pathlight {

QString dropStrayMarkers(Map& map) {
    constexpr qsizetype few = 3;
    QStringList strays;
    for (const auto& [sort, text] : {std::pair{&Markers::starts, QObject::tr("the start at %1")},
                                     {&Markers::ends, QObject::tr("the end at %1")},
                                     {&Markers::stations, QObject::tr("the station at %1")}}) {
        std::vector<Point> kept;
        for (const Point cell : map.markers.*sort) {
            if (map.grid.isOpen(cell) && kept.size() < maxMarkers) {
                kept.push_back(cell);
            } else {
                strays << text.arg(QString::fromStdString(toString(cell)));
            }
        }
        map.markers.*sort = kept;
    }
    if (strays.size() > few) {
        strays = strays.first(few) << QObject::tr("%1 more").arg(strays.size() - few);
    }
    return strays.isEmpty()
               ? QString()
               : QObject::tr("Left out, as on a wall, off the map or past 200 of a kind: %1.")
                     .arg(strays.join("; "));
}

} // namespace pathlight
