#include "ui/widgets/scrolling.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QEvent>
#include <QScrollArea>

namespace pathlight {
namespace {

class WheelGuard : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus()) {
            return false;
        }
        event->ignore(); // so it goes on to the parents
        return true;
    }
};

} // namespace

void keepWheelForScrolling(QScrollArea& area) {
    auto* guard = new WheelGuard(&area);
    for (QWidget* field : area.findChildren<QWidget*>()) {
        if (qobject_cast<QComboBox*>(field) || qobject_cast<QAbstractSpinBox*>(field)) {
            field->installEventFilter(guard);
            if (field->focusPolicy() == Qt::WheelFocus) {
                field->setFocusPolicy(Qt::StrongFocus);
            }
        }
    }
}

} // namespace pathlight
