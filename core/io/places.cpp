#include "core/io/places.h"

#include "core/io/files.h"
#include "core/map/metres.h"

#include <QRegularExpression>

#include <cmath>

namespace pathlight {

Point readPlace(const QString& text, const Map& map, Measure bare) {
    static const QRegularExpression pair(
        QString(R"(^\s*%1\s*(m?)\s*[,;\s]\s*%1\s*(m?)\s*$)")
            .arg(R"(([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?))"));
    const QRegularExpressionMatch match = pair.match(text);
    const int units = int(match.capturedLength(2) + match.capturedLength(4));
    if (match.hasMatch() && (units == 2 || bare == Measure::Metres)) {
        return cellAt(map, {match.captured(1).toDouble(), match.captured(3).toDouble()});
    }
    bool hasX = false;
    bool hasY = false;
    const Point cell{match.captured(1).toInt(&hasX), match.captured(3).toInt(&hasY)};
    if (hasX && hasY && units == 0) {
        return cell;
    }
    const char* wanted = bare == Measure::Metres ? "a position such as 1.5, -2"
                         : map.frame || units > 0
                             ? "a cell such as 3,4, or a position such as 1.5m,-2m"
                             : "a cell such as 3,4";
    throw InputError((excerpt(text) + " is not " + wanted).toStdString());
}

double readMetres(const QString& text, const Map& map) {
    bool isNumber = false;
    const double metres = isInMetres(text) ? text.trimmed().chopped(1).toDouble(&isNumber) : 0;
    if (!isNumber || !std::isfinite(metres) || metres < 0) {
        throw InputError(excerpt(text).toStdString() + " is not a length such as 0.22m");
    }
    return inCells(map, metres);
}

bool isInMetres(const QString& text) {
    return text.trimmed().endsWith('m');
}

} // namespace pathlight
