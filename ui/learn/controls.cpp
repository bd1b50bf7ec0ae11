#include "ui/learn/controls.h"

#include "core/study/lesson.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/widgets.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace pathlight {

QPushButton* textButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* iconButton(const char* iconName, const QString& purpose) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setToolTip(purpose);
    button->setAccessibleName(purpose);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QSpinBox* stepBox() {
    QSpinBox* box = wholeBox(-1, 99'999'999, -1);
    box->setSpecialValueText(QObject::tr("the end"));
    box->setPrefix(QObject::tr("step "));
    return box;
}

std::int64_t stepIn(const QSpinBox& box) {
    return box.value() < 0 ? finalStep : box.value();
}

void setStep(QSpinBox& box, std::int64_t step) {
    box.setValue(step == finalStep ? -1 : int(step));
}

QPlainTextEdit* textBox(const QString& name, int lines, const QString& placeholder) {
    auto* box = new QPlainTextEdit;
    box->setAccessibleName(name);
    box->setPlaceholderText(placeholder);
    box->setTabChangesFocus(true);
    box->setFixedHeight(box->fontMetrics().lineSpacing() * lines + 14);
    return box;
}

} // namespace pathlight
