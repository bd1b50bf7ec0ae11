#include "ui/text/figures.h"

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

QString translated(const std::string& text) {
    return QCoreApplication::translate("Catalog", text.c_str());
}

} // namespace pathlight
