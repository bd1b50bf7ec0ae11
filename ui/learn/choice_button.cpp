#include "ui/learn/choice_button.h"

#include "ui/paint/symbols.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/style.h"

#include <QPainter>

namespace pathlight {
namespace {

constexpr int textFlags = Qt::TextWordWrap | Qt::TextShowMnemonic;

} // namespace

ChoiceButton::ChoiceButton(int number, const QString& text) : number_(number) {
    setText(QString(text).replace("&", "&&"));
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void ChoiceButton::setVerdict(Verdict verdict) {
    verdict_ = verdict;
    setAccessibleDescription(verdict == Verdict::None    ? QString()
                             : verdict == Verdict::Right ? tr("Right")
                                                         : tr("Wrong"));
    update();
}

QMargins ChoiceButton::padding() const {
    const int line = fontMetrics().height();
    return {line * 2, line * 2 / 5, line / 2, line * 2 / 5};
}

int ChoiceButton::heightForWidth(int width) const {
    const QRect room = QRect(0, 0, width, QWIDGETSIZE_MAX) - padding();
    return (fontMetrics().boundingRect(room, textFlags, text()) + padding()).height();
}

void ChoiceButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = appliedTheme();
    const bool isRight = verdict_ == Verdict::Right;
    const bool isLit = isEnabled() && (hasFocus() || underMouse());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(isRight ? theme.start
                        : isLit ? theme.accent
                                : edgeColour(theme),
                        isRight ? 2 : 1));
    painter.setBrush(isRight ? mix(theme.window, theme.start, 0.12) : theme.window);
    const double inset = painter.pen().widthF() / 2;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 6, 6);

    const double line = fontMetrics().height();
    const QPointF centre(line, padding().top() + line / 2);
    if (verdict_ == Verdict::None) {
        // A letter, for a class to call out.
        painter.setPen(theme.quietText);
        painter.drawText(squareAt(centre, line), Qt::AlignCenter, QChar('A' + number_ % 26));
    } else {
        drawFlag(painter, squareAt(centre, line / 2), squareAt(centre, line * 1.1), theme, isRight);
    }
    painter.setPen(isRight || (isEnabled() && verdict_ == Verdict::None) ? theme.text
                                                                         : theme.quietText);
    painter.drawText(rect() - padding(), textFlags, text());
}

} // namespace pathlight
