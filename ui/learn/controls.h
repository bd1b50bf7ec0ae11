// The buttons and fields of a lesson's panel and of its editor.
#pragma once

#include <QString>

#include <cstdint>

class QPlainTextEdit;
class QPushButton;
class QSpinBox;
class QToolButton;

namespace pathlight {

// A click on either leaves the keys with the map.
QPushButton* textButton(const QString& text = {});
QToolButton* iconButton(const char* iconName, const QString& purpose);

// A step of a run, or its end.
QSpinBox* stepBox();
std::int64_t stepIn(const QSpinBox& box);
void setStep(QSpinBox& box, std::int64_t step);
// A few lines to type into, which Tab leaves.
QPlainTextEdit* textBox(const QString& name, int lines, const QString& placeholder);

} // namespace pathlight
