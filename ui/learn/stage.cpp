#include "ui/learn/stage.h"

#include "ui/learn/page_view.h"
#include "ui/learn/tutor.h"
#include "ui/panels/pseudocode_view.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>

namespace pathlight {

Stage::Stage(Session& session, Tutor& tutor)
    : session_(session), tutor_(tutor), page_(new PageView(session, tutor, PageView::Place::Stage)),
      pseudocode_(new PseudocodeView(session)) {
    auto* code = new QVBoxLayout;
    code->setContentsMargins(14, 0, 14, 0);
    code->addWidget(pseudocode_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 10, 0, 12);
    layout->addWidget(page_, 1);
    layout->addLayout(code);
    connect(&tutor, &Tutor::turned, this, &Stage::arrange);
    connect(&session.player, &Player::frame, this, [this] {
        if (isVisible()) {
            pseudocode_->show(session_.player.activePane().run());
        }
    });
}

void Stage::begin(const QFont& type) {
    setFont(type);
    page_->setFont(type);
    qApp->installEventFilter(this);
    isOn_ = true;
    arrange();
}

void Stage::end() {
    qApp->removeEventFilter(this);
    isOn_ = false;
    arrange();
}

void Stage::arrange() {
    const bool hasPage = tutor_.isOpen();
    QFont code = font();
    code.setPixelSize(fontInfo().pixelSize() * (hasPage ? 17 : 20) / 20);
    pseudocode_->setFont(code);
    pseudocode_->setVisible(explains_);
    page_->setVisible(hasPage);
    setFixedWidth(fontMetrics().averageCharWidth() * (hasPage ? 50 : 44));
    parentWidget()->setVisible(isOn_ && (hasPage || explains_));
    session_.player.requestFrame();
}

bool Stage::eventFilter(QObject* watched, QEvent* event) {
    const bool isPress = event->type() == QEvent::KeyPress;
    if ((!isPress && event->type() != QEvent::ShortcutOverride) || !watched->isWidgetType() ||
        static_cast<QWidget*>(watched)->window() != window()) {
        return false;
    }
    const QKeyCombination keys = static_cast<QKeyEvent*>(event)->keyCombination();
    const bool turns =
        tutor_.isOpen() && (keys.key() == Qt::Key_PageDown || keys.key() == Qt::Key_PageUp);
    if (!turns && keys != (Qt::CTRL | Qt::Key_E)) {
        return false;
    }
    event->accept(); // so that the key comes as a press, and not as the shortcut that it also is
    if (isPress && turns) {
        attempt(this, [&] { keys.key() == Qt::Key_PageDown ? tutor_.forward() : tutor_.back(); });
    } else if (isPress) {
        explains_ = !explains_;
        arrange();
    }
    return true;
}

} // namespace pathlight
