#include "ui/window/placed_notice.h"

#include <QObject>
#include <QStringList>

namespace pathlight {

QString placedNotice(const Markers& given, const Markers& now, const QString& strays) {
    const bool start = given.starts.empty() && !now.starts.empty();
    const bool end = given.ends.empty() && !now.ends.empty();
    if (!strays.isEmpty()) { // so some cells were marked
        return start && end ? QObject::tr("%1 Pathlight placed a start and an end.").arg(strays)
               : start      ? QObject::tr("%1 Pathlight placed a start.").arg(strays)
               : end        ? QObject::tr("%1 Pathlight placed an end.").arg(strays)
                            : strays;
    }
    if (start && end) {
        return QObject::tr("No cell was marked as the start or the end, so Pathlight placed both.");
    }
    if (start) {
        return QObject::tr("No cell was marked as the start, so Pathlight placed one.");
    }
    return end ? QObject::tr("No cell was marked as the end, so Pathlight placed one.") : QString();
}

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
               : QObject::tr("Left out, as on a wall, off the map or past %1 of a kind: %2.")
                     .arg(maxMarkers)
                     .arg(strays.join("; "));
}

} // namespace pathlight
