#include "ui/widgets/manual.h"

#include "core/io/files.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QRegularExpression>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace pathlight {

void showMarkdown(QTextBrowser& browser, const QString& markdown) {
    QTextDocument& document = *browser.document();
    document.setMarkdown(markdown,
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                             QTextDocument::MarkdownNoHTML);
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
            format.setBorderBrush(browser.palette().mid());
            format.setCellSpacing(-1); // neighbours share one line
            format.setCellPadding(4);
            format.setTopMargin(6);
            format.setBottomMargin(6);
            table->setFormat(format);
        }
    }
    browser.moveCursor(QTextCursor::Start);
}

Manual::Manual(QWidget* parent)
    : QWidget(parent, Qt::Window), pages_(new QListWidget), text_(new QTextBrowser) {
    setWindowTitle(tr("Pathlight manual"));
    resize(980, 700);
    // The first page links to all the others, in the order in which to read them.
    QStringList names{"index.md"};
    for (const auto& link :
         QRegularExpression(R"(\]\(([a-z-]+\.md)\))").globalMatch(readText(":/manual/index.md"))) {
        names << link.captured(1);
    }
    names.removeDuplicates();
    for (const QString& name : names) {
        auto* item =
            new QListWidgetItem(readText(":/manual/" + name).section('\n', 0, 0).mid(2), pages_);
        item->setData(Qt::UserRole, name);
        item->setSizeHint({0, fontMetrics().height() + 12});
    }
    pages_->setFixedWidth(200);
    pages_->setAccessibleName(tr("Pages"));
    text_->setAccessibleName(tr("Page"));
    text_->setOpenLinks(false);
    text_->document()->setDocumentMargin(22);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(pages_);
    layout->addWidget(text_);

    connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        showMarkdown(*text_, readText(":/manual/" + item->data(Qt::UserRole).toString()));
    });
    connect(text_, &QTextBrowser::anchorClicked, this, [this, names](const QUrl& url) {
        if (names.contains(url.fileName())) {
            pages_->setCurrentRow(int(names.indexOf(url.fileName())));
        }
    });
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this,
            &QWidget::close);
    pages_->setCurrentRow(0);
}

} // namespace pathlight
