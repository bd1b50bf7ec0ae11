#include "ui/widgets/markdown.h"

#include <QPalette>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

namespace pathlight {

void readMarkdown(QTextDocument& document, const QString& markdown) {
    // Of "**A***" only the first star after the name is its own, and of "**A**" none.
    static const QRegularExpression plainStar(
        R"(\b(?:[A-Z]*A|D|RRT|Theta)\K\*(?=\*\*|[^*]|\z)|(?<=[\w)])\*(?=[\w(]))");
    // A backslash would show in code, so a letter that no text uses stands in for a while.
    const QString standIn(u'\uE000');
    QString text = QString(markdown).replace(plainStar, standIn);
    text.replace("![](", "![\u2060]("); // Qt drops a picture whose description is empty
    document.setMarkdown(text,
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                             QTextDocument::MarkdownNoHTML);
    QTextCursor edit(&document);
    edit.beginEditBlock();
    for (QTextCursor star = document.find(standIn); !star.isNull();
         star = document.find(standIn, star)) {
        star.insertText("*");
    }
    edit.endEditBlock();
}

void dressMarkdown(QTextDocument& document, const QPalette& palette) {
    document.setIndentWidth(20);
    // Qt's own headings are huge and cramped, and its tables have heavy double borders.
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(block.blockNumber() == 0 ? 0 : 18);
            format.setBottomMargin(6);
            cursor.setBlockFormat(format);
            QTextCharFormat smaller;
            smaller.setProperty(QTextFormat::FontSizeAdjustment, 3 - format.headingLevel());
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(smaller);
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(false);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(palette.mid());
            format.setCellSpacing(-1); // neighbours share one line
            format.setCellPadding(4);
            format.setTopMargin(6);
            format.setBottomMargin(6);
            table->setFormat(format);
        }
    }
}

} // namespace pathlight
