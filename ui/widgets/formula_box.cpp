#include "ui/widgets/formula_box.h"

#include <QAbstractTextDocumentLayout>
#include <QMimeData>
#include <QScopedValueRollback>

namespace pathlight {

FormulaBox::FormulaBox() {
    setTabChangesFocus(true);
    setStyleSheet(
        "QPlainTextEdit { background: palette(base); border: 1px solid palette(mid); border-radius: 6px; }"
        "QPlainTextEdit:focus { border-color: palette(highlight); }");
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!displaying_) {
            emit edited();
        }
    });
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
}

void FormulaBox::display(const QString& text) {
    const QScopedValueRollback quiet(displaying_, true);
    setPlainText(text);
    moveCursor(QTextCursor::End);
}

void FormulaBox::pointAt(std::optional<int> position, const QColor& colour) {
    const QString text = toPlainText();
    if (!position || text.isEmpty()) {
        setExtraSelections({});
        return;
    }
    const int first = std::min(*position, int(text.size()) - 1);
    int last = first;
    while (last + 1 < text.size() && text[last].isLetterOrNumber() &&
           text[last + 1].isLetterOrNumber()) {
        ++last;
    }
    QTextEdit::ExtraSelection mark{QTextCursor(document()), {}};
    mark.cursor.setPosition(first);
    mark.cursor.setPosition(last + 1, QTextCursor::KeepAnchor);
    mark.format.setBackground(colour);
    mark.format.setForeground(palette().base());
    setExtraSelections({mark});
}

QSize FormulaBox::sizeHint() const {
    // A plain text document measures its height in lines.
    const int lines = std::clamp(int(document()->size().height()), 2, 6);
    const int margins = 2 * (int(document()->documentMargin()) + frameWidth() + 1);
    return {0, lines * fontMetrics().lineSpacing() + margins};
}

void FormulaBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit cancelled();
        emit finished();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit finished();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void FormulaBox::insertFromMimeData(const QMimeData* source) {
    insertPlainText(source->text().simplified());
}

} // namespace pathlight
