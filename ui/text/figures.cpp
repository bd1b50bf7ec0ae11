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

int decimalsFor(const Outline& outline, const Values& values, std::size_t index, int decimals) {
    const auto rounded = [&](std::size_t i) {
        return std::round(values[i] * std::pow(10, decimals));
    };
    const bool isPart = outline.values.size() == 3 && index != outline.key;
    return decimals + int(isPart && rounded(0) + rounded(1) != rounded(2));
}

QString translated(const std::string& text) {
    return QCoreApplication::translate("Catalog", text.c_str());
}

} // namespace pathlight
