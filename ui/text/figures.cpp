#include "ui/text/figures.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace pathlight {

QString amountText(double cost) {
    return QString::number(std::round(cost * 100) / 100, 'g', 15);
}

QString exactText(Cost cost) {
    return amountText(toReal(cost));
}

QString countText(std::int64_t count) {
    return QLocale().toString(qlonglong(count));
}

QString stationsText(int count) {
    return count == 1 ? QObject::tr("1 station") : QObject::tr("%1 stations").arg(count);
}

QString durationText(double seconds) {
    return seconds < 1e-3 ? QObject::tr("%1 µs").arg(seconds * 1e6, 0, 'f', 0)
           : seconds < 1  ? QObject::tr("%1 ms").arg(seconds * 1e3, 0, 'f', seconds < 0.1 ? 1 : 0)
                          : QObject::tr("%1 s").arg(seconds, 0, 'f', 2);
}

QString cellText(Point point) {
    return QString("(%1,%2)").arg(point.x).arg(point.y);
}

QString translated(const char* text) {
    return QCoreApplication::translate("Catalog", text);
}

QString heuristicTitle(Heuristic heuristic) {
    return QStringList{QObject::tr("Automatic"), QObject::tr("Manhattan"), QObject::tr("Euclidean"),
                       QObject::tr("Octile"),    QObject::tr("Chebyshev"), QObject::tr("Zero")}
        .at(int(heuristic));
}

QString tiesTitle(Ties ties) {
    return QStringList{QObject::tr("Newest first"), QObject::tr("Oldest first"),
                       QObject::tr("Lowest h first")}
        .at(int(ties));
}

QString movesTitle(Moves moves) {
    return QStringList{QObject::tr("no diagonals"), QObject::tr("diagonals"),
                       QObject::tr("cuts corners"), QObject::tr("squeezes")}
        .at(int(moves));
}

QString optionsTitle(const Options& options) {
    const Algorithm& algorithm = findAlgorithm(options.algorithm);
    const Options used = settled(options);
    QStringList parts{translated(algorithm.title)};
    if (used.bidirectional) {
        parts << QObject::tr("both ways");
    }
    if (algorithm.takes.heuristic) {
        parts << heuristicTitle(used.heuristic) +
                     (used.heuristicWeight == 1 ? ""
                                                : " × " + QString::number(used.heuristicWeight));
    }
    if (used.ties != Options().ties) {
        parts << tiesTitle(used.ties);
    }
    if (used.moves != Options().moves) {
        parts << movesTitle(used.moves);
    }
    if (algorithm.takes.maxCost) {
        parts << QObject::tr("fuel %1").arg(amountText(used.maxCost));
    }
    return parts.join(" · ");
}

} // namespace pathlight
