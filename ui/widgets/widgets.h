// Small things that many menus and panels need.
#pragma once

#include "ui/widgets/message.h"

#include <QMenu>

#include <functional>
#include <stop_token>

class QFormLayout;
class QLabel;
class QSpinBox;

namespace pathlight {

// Runs an action, and turns any failure into a message under this heading. False if it did.
bool attempt(QWidget* parent, const std::function<void()>& action,
             const QString& heading = QObject::tr("That could not be done"));

// The action's keys work throughout the menu's window, even while the menu bar is hidden, and its
// failures become messages.
QAction* addCommand(QMenu* menu, const QString& text, std::function<void()> action,
                    const QList<QKeySequence>& keys = {});
QAction* addSwitch(QMenu* menu, const QString& text, bool on, std::function<void(bool)> action,
                   const QList<QKeySequence>& keys = {});
// One of several; `action` is told which.
QList<QAction*> addChoice(QMenu* menu, const QStringList& texts, int chosen,
                          const std::function<void(int)>& action);
// The action's text and its key, for a button that shows only an icon.
void setToolTipWithKey(QAction* action, const QString& more = {});

// Wraps, and never takes its text for markup.
QLabel* plainLabel(const QString& text = {});
QSpinBox* wholeBox(int lowest, int highest, int value);

// A heading and labelled fields above Cancel and the verb that accepts them.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& verb = tr("OK"));

    [[nodiscard]] QFormLayout& form() const { return *form_; }
    template <class Field>
    Field* add(const QString& label, Field* field) {
        addRow(label, field);
        return field;
    }

private:
    void addRow(const QString& label, QWidget* field);

    QFormLayout* form_;
};

// Runs the work on a worker, behind a dialog with progress and Cancel if it takes long. False if it
// was cancelled. What the work throws is thrown here.
using LongWork = std::function<void(
    const std::stop_token&, const std::function<void(std::size_t done, std::size_t total)>&)>;
bool runWithProgress(QWidget* parent, const QString& label, const LongWork& work);

} // namespace pathlight
