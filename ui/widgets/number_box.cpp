#include "ui/widgets/number_box.h"

namespace pathlight {

NumberBox::NumberBox(double lowest, double highest, int decimals) {
    setDecimals(decimals);
    setRange(lowest, highest);
    setKeyboardTracking(false);
    connect(this, &NumberBox::editingFinished, this, &NumberBox::commit);
}

void NumberBox::display(double number) {
    setValue(number);
    displayed_ = value();
}

void NumberBox::stepBy(int steps) {
    QDoubleSpinBox::stepBy(steps);
    commit();
}

QString NumberBox::textFromValue(double value) const {
    return locale()
        .toString(value, 'f', QLocale::FloatingPointShortest)
        .remove(locale().groupSeparator());
}

// The box rounds what it is given, so only a number that differs from that is an edit.
void NumberBox::commit() {
    if (value() != displayed_) {
        emit edited(value());
    }
}

} // namespace pathlight
