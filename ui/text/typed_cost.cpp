#include "ui/text/typed_cost.h"

#include "core/map/unit.h"

#include <QLocale>

namespace pathlight {

double parseTypedCost(const QString& text) {
    const QString typed =
        text.trimmed().toLower().replace(',', '.').replace(QLocale().decimalPoint(), ".");
    return !typed.isEmpty() && QString("wall").startsWith(typed)
               ? wall
               : parseCellCost(typed.toStdString());
}

} // namespace pathlight
