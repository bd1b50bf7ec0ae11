#include "ui/text/figures.h"

#include "core/map/metres.h"
#include "core/query/body.h"
#include "core/query/words.h"

#include <QCoreApplication>

namespace pathlight {

QString amountText(double cost) {
    return QString::fromStdString(words::amount(cost));
}

QString countText(std::int64_t count) {
    return QString::fromStdString(words::count(count));
}

QString durationText(double seconds) {
    return QString::fromStdString(words::duration(seconds));
}

QString cellText(Spot spot) {
    return QString::fromStdString(nameOf(spot));
}

QString placeText(Point cell, const Map& map) {
    if (!map.frame) {
        return QString("%1, %2").arg(cell.x).arg(cell.y);
    }
    const int decimals = std::max(int(std::ceil(1 - std::log10(map.frame->resolution))), 0);
    const auto text = [&](double metres) {
        return QString::fromStdString(words::amount(metres, decimals));
    };
    const Position position = positionOf(map, cell);
    return text(position.x) + ", " + text(position.y);
}

QString runTitle(const Options& options, const Map& map) {
    QString title = QString::fromStdString(optionsTitle(options));
    if (map.frame && options.radius > 0) {
        const std::string metres = words::amount(options.radius * map.frame->resolution, 6);
        title.replace(Body(options).name().c_str(), QObject::tr("radius %1 m").arg(metres.c_str()));
    }
    return title;
}

int decimalsFor(const Outline& outline, const Values& values, std::size_t index, int decimals) {
    const auto rounded = [&](std::size_t i) {
        return std::round(values[i] * std::pow(10, decimals));
    };
    const bool isPart = outline.values.size() == 3 && index != outline.key &&
                        std::abs(values[0] + values[1] - values[2]) < 0.01;
    return decimals + int(isPart && rounded(0) + rounded(1) != rounded(2));
}

QString translated(const std::string& text) {
    return QCoreApplication::translate("Catalog", text.c_str());
}

} // namespace pathlight
