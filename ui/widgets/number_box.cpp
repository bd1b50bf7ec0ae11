#include "ui/widgets/number_box.h"

#include <QDialog>
#include <QKeyEvent>

namespace pathlight {

NumberBox::NumberBox(double lowest, double highest, int decimals) {
    setDecimals(decimals);
    setRange(lowest, highest);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus); // the wheel takes none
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

// A key that is a command acts on the number typed so far.
bool NumberBox::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = static_cast<const QKeyEvent&>(*event);
        const bool withControl = key.modifiers().testFlag(Qt::ControlModifier);
        if (!withControl && key.key() < Qt::Key_Escape && !isPartOfNumber(key.text())) {
            emit finished();
            return true;
        }
        QDoubleSpinBox::event(event);
        if (withControl && key.key() != Qt::Key_Control && !event->isAccepted()) {
            interpretText();
            commit();
        }
        return true;
    }
    return QDoubleSpinBox::event(event);
}

void NumberBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        setValue(displayed_);
    } else {
        QDoubleSpinBox::keyPressEvent(event);
    }
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return ||
        event->key() == Qt::Key_Enter) {
        // A dialog has its own use for these keys.
        event->setAccepted(qobject_cast<QDialog*>(window()) == nullptr);
        emit finished();
    }
}

// Of an arrow: clicks on the text go to the line edit.
void NumberBox::mouseReleaseEvent(QMouseEvent* event) {
    QDoubleSpinBox::mouseReleaseEvent(event);
    emit finished();
}

bool NumberBox::isPartOfNumber(const QString& typed) const {
    return (typed.size() == 1 && typed.front().isDigit()) ||
           (decimals() > 0 && (typed == "." || typed == ","));
}

// The box rounds what it is given, so only a number that differs from that is an edit.
void NumberBox::commit() {
    if (value() != displayed_) {
        emit edited(value());
    }
}

} // namespace pathlight
