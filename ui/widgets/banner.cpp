#include "ui/widgets/banner.h"

#include "ui/widgets/appearance.h"
#include "ui/widgets/cell_label.h"
#include "ui/widgets/widgets.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace pathlight {

Banner::Banner(QWidget* parent) : QFrame(parent), label_(new CellLabel), buttons_(new QHBoxLayout) {
    setObjectName("banner");
    auto* close = new QToolButton;
    close->setIcon(icon("close"));
    close->setFocusPolicy(Qt::TabFocus);
    close->setAccessibleName(tr("Close this message"));
    connect(close, &QToolButton::clicked, this, &Banner::dismiss);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 6, 6);
    layout->addWidget(label_, 1);
    layout->addLayout(buttons_);
    layout->addWidget(close);
    hide();
}

void Banner::say(const QString& text, const std::vector<Button>& buttons,
                 std::function<void()> onEnd) {
    if (const auto ended = std::exchange(onEnd_, std::move(onEnd))) {
        ended();
    }
    while (const std::unique_ptr<QLayoutItem> item{buttons_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // it may be the one that was clicked
    }
    for (const Button& each : buttons) {
        auto* button = new QPushButton(each.text);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this,
                [this, action = each.action] { attempt(this, action); });
        buttons_->addWidget(button);
    }
    reword(text);
}

void Banner::reword(const QString& text) {
    label_->say(text);
    setVisible(!text.isEmpty());
    QAccessibleEvent alert(label_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::dismiss() {
    say({});
}

QString Banner::text() const {
    return label_->text();
}

} // namespace pathlight
