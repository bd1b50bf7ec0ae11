#include "ui/panels/pseudocode_view.h"

#include "ui/text/figures.h"

#include <QPainter>

namespace pathlight {

PseudocodeView::PseudocodeView(const Session& session) : session_(session) {
    setAccessibleName(tr("Pseudocode"));
}

void PseudocodeView::show(const RunView& run) {
    lines_.clear();
    for (const PseudocodeLine& line : run.outline().pseudocode) {
        lines_ << translated(line.text);
    }
    lit_ = run.line() ? qsizetype(*run.line()) : -1;
    setFixedHeight(lines_.isEmpty() ? 0 : rowOf(lines_.size()).top() + 4);
    if (accessibleDescription() != litLine()) {
        setAccessibleDescription(litLine());
    }
    update();
}

QString PseudocodeView::litLine() const {
    return lines_.value(lit_).trimmed();
}

QRect PseudocodeView::rowOf(qsizetype line) const {
    const int height = fontMetrics().height() + 3;
    return {0, 4 + int(line) * height, width(), height};
}

int PseudocodeView::indentOf(const QString& line) const {
    return 9 + fontMetrics().height() * int(line.size() - line.trimmed().size()) / 3;
}

int PseudocodeView::widthOf(const QString& line) const {
    return indentOf(line) + fontMetrics().horizontalAdvance(line.trimmed());
}

void PseudocodeView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = session_.theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.backdrop);
    painter.drawRoundedRect(rect(), 6, 6);
    for (qsizetype i = 0; i < lines_.size(); ++i) {
        const QString& text = lines_[i];
        const QRect row = rowOf(i);
        if (i == lit_) {
            painter.fillRect(row, mix(theme.backdrop, theme.accent, 0.22));
            painter.fillRect(QRect(row.topLeft(), QSize(3, row.height())), theme.accent);
        }
        const int indent = indentOf(text);
        painter.setPen(i == lit_ ? theme.text : theme.quietText);
        painter.drawText(
            row.adjusted(indent, 0, 0, 0), Qt::AlignVCenter,
            fontMetrics().elidedText(text.trimmed(), Qt::ElideRight, width() - indent));
    }
}

} // namespace pathlight
