#include "ui/widgets/widgets.h"

#include "core/map/input_error.h"
#include "core/search/failure.h"

#include <QActionGroup>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

#include <future>

namespace pathlight {
namespace {

QWidget* outermost(QWidget* widget) {
    while (widget->parentWidget()) {
        widget = widget->parentWidget();
    }
    return widget;
}

} // namespace

bool attempt(QWidget* parent, const std::function<void()>& action, const QString& heading) {
    try {
        action();
        return true;
    } catch (const InputError& error) {
        tell(parent, {heading, error.what()});
    } catch (...) {
        const QString why = QString::fromStdString(failureText(std::current_exception()));
        tell(parent, {heading, QObject::tr("The cause: %1. Your map is as it was.").arg(why)});
    }
    return false;
}

QAction* addCommand(QMenu* menu, const QString& text, std::function<void()> action,
                    const QList<QKeySequence>& keys) {
    QWidget* window = outermost(menu);
    QAction* command = menu->addAction(text);
    command->setShortcuts(keys);
    window->addAction(command);
    QObject::connect(command, &QAction::triggered, window,
                     [window, action = std::move(action)] { attempt(window, action); });
    return command;
}

QAction* addSwitch(QMenu* menu, const QString& text, bool on, std::function<void(bool)> action,
                   const QList<QKeySequence>& keys) {
    QAction* command = addCommand(
        menu, text, [] {}, keys);
    command->setCheckable(true);
    command->setChecked(on);
    QObject::connect(command, &QAction::triggered, menu,
                     [menu, action = std::move(action)](bool isOn) {
                         attempt(outermost(menu), [&] { action(isOn); });
                     });
    return command;
}

QList<QAction*> addChoice(QMenu* menu, const QStringList& texts, int chosen,
                          const std::function<void(int)>& action) {
    auto* group = new QActionGroup(menu);
    for (int i = 0; i < texts.size(); ++i) {
        group->addAction(addSwitch(menu, texts[i], i == chosen, [action, i](bool) { action(i); }));
    }
    return group->actions();
}

void setToolTipWithKey(QAction* action, const QString& more) {
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(
        QString("%1 (%2)\n%3").arg(action->iconText(), key, more).remove(" ()").trimmed());
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QSpinBox* wholeBox(int lowest, int highest, int value) {
    auto* box = new QSpinBox;
    box->setRange(lowest, highest);
    box->setValue(value);
    return box;
}

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& verb)
    : QDialog(parent), form_(new QFormLayout) {
    setWindowTitle(title);
    setMinimumWidth(380);
    form_->setVerticalSpacing(8);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(verb);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 22, 24, 20);
    layout->setSpacing(16);
    layout->addWidget(headingLabel(title));
    layout->addLayout(form_);
    layout->addWidget(buttons);
}

void FormDialog::addRow(const QString& label, QWidget* field) {
    form_->addRow(label, field);
    if (form_->rowCount() == 1) {
        field->setFocus();
    }
}

bool runWithProgress(QWidget* parent, const QString& label, const LongWork& work) {
    constexpr int scale = 1000;
    std::atomic<int> share = 0;
    std::stop_source stop;
    std::future<void> outcome = std::async(std::launch::async, [&] {
        work(stop.get_token(),
             [&](std::size_t done, std::size_t total) { share = int(scale * done / (total + 1)); });
    });
    const auto isOver = [&](int millis) {
        return outcome.wait_for(std::chrono::milliseconds(millis)) == std::future_status::ready;
    };
    if (!isOver(80)) {
        QProgressDialog dialog(parent);
        dialog.setLabel(plainLabel(label));
        dialog.setMinimumWidth(380);
        dialog.setWindowTitle(QObject::tr("Pathlight"));
        dialog.setMaximum(0);
        QTimer poll;
        poll.callOnTimeout([&] {
            if (isOver(0)) {
                dialog.accept();
            } else if (share > 0) {
                dialog.setMaximum(scale);
                dialog.setValue(share);
            }
        });
        poll.start(30);
        if (dialog.exec() != QDialog::Accepted) {
            stop.request_stop();
        }
    }
    outcome.get();
    return !stop.stop_requested();
}

} // namespace pathlight
