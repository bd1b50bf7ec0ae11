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

QString aboveMaximumText(double cost, double maxCost) {
    const QString amount = amountText(cost);
    return QObject::tr("%1, above the maximum of %2")
        .arg(amount.toDouble() > maxCost ? amount : QString::number(cost, 'f', 6),
             QString::number(maxCost, 'f', QLocale::FloatingPointShortest));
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

} // namespace pathlight
