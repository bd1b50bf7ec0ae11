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

Values roundingToAddUp(const Outline& outline, Values values, int decimals) {
    const double scale = std::pow(10, decimals);
    const auto errorOf = [&](double value) { return std::round(value * scale) / scale - value; };
    if (outline.values.size() == values.size() &&
        std::abs(values[0] + values[1] - values[2]) < 1e-6) {
        const bool first = std::abs(errorOf(values[0])) > std::abs(errorOf(values[1]));
        const double kept = values[first ? 1 : 0];
        values[first ? 0 : 1] = values[2] + errorOf(values[2]) - (kept + errorOf(kept));
    }
    return values;
}

QString translated(const std::string& text) {
    return QCoreApplication::translate("Catalog", text.c_str());
}

} // namespace pathlight
