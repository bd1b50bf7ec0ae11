#include "ui/widgets/manual.h"

#include "core/io/files.h"
#include "ui/paint/theme.h"
#include "ui/widgets/manual_search.h"
#include "ui/widgets/markdown.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>

namespace pathlight {
Manual::Manual(QWidget* parent)
    : QWidget(parent, Qt::Window), query_(new QLineEdit), count_(plainLabel()),
      results_(new SearchResults), pages_(new QListWidget), text_(new QTextBrowser) {
    setWindowTitle(tr("Pathlight manual"));
    resize(QSize(1080, 760).boundedTo(screen()->availableSize() * 0.9));
    query_->setPlaceholderText(
        tr("Search (%1)").arg(QKeySequence(QKeySequence::Find).toString(QKeySequence::NativeText)));
    query_->setAccessibleName(tr("Search"));
    query_->setClearButtonEnabled(true);
    query_->setTextMargins(5, 0, 0, 0);
    count_->setIndent(10);
    count_->setForegroundRole(QPalette::PlaceholderText);
    results_->setAccessibleName(tr("Results"));
    pages_->setAccessibleName(tr("Pages"));
    text_->setAccessibleName(tr("Page"));
    text_->setOpenLinks(false);
    text_->setFrameShape(QFrame::NoFrame);
    text_->document()->setDocumentMargin(28);

    auto* side = new QFrame;
    side->setObjectName("contents");
    side->setFixedWidth(fontMetrics().height() * 20);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(10, 12, 10, 10);
    column->setSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{query_, count_, results_, pages_}) {
        column->addWidget(part);
    }
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(side);
    layout->addWidget(text_);

    connect(pages_, &QListWidget::currentRowChanged, this, [this](int row) {
        readMarkdown(*text_->document(), readText(":/manual/" + names_[row]));
        dressMarkdown(*text_->document(), text_->palette());
        text_->moveCursor(QTextCursor::Start);
        light(0, 0);
    });
    connect(text_, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        if (names_.contains(url.fileName())) {
            results_->setCurrentRow(-1);
            pages_->setCurrentRow(int(names_.indexOf(url.fileName())));
        }
    });
    connect(query_, &QLineEdit::textChanged, this, &Manual::search);
    connect(results_, &QListWidget::currentRowChanged, this, &Manual::showHit);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this,
            &Manual::beginSearch);
    addPages();
    search();
    pages_->setFocus();
}

void Manual::addPages() {
    // The first page links to all the others, in the order in which to read them.
    names_ = {"index.md"};
    for (const auto& link :
         QRegularExpression(R"(\]\(([a-z-]+\.md)\))").globalMatch(readText(":/manual/index.md"))) {
        names_ << link.captured(1);
    }
    names_.removeDuplicates();
    for (const QString& name : names_) {
        QTextDocument page;
        readMarkdown(page, readText(":/manual/" + name));
        results_->addPage(page);
        pages_->addItem(page.firstBlock().text());
    }
    pages_->setCurrentRow(0);
}

void Manual::beginSearch() {
    query_->setFocus();
    query_->selectAll();
}

void Manual::search() {
    results_->search(query_->text());
    const bool searching = !query_->text().trimmed().isEmpty();
    const int count = results_->count();
    count_->setText(count == 0   ? tr("Nothing found")
                    : count == 1 ? tr("1 result")
                                 : tr("%1 results").arg(count));
    count_->setVisible(searching);
    results_->setVisible(searching);
    pages_->setVisible(!searching);
    light(0, 0);
    results_->setCurrentRow(0);
}

void Manual::showHit(int row) {
    if (row < 0) {
        return;
    }
    const SearchResults::Hit& hit = results_->hit(row);
    pages_->setCurrentRow(hit.page);
    const QTextDocument& page = *text_->document();
    QTextCursor cursor(page.findBlockByNumber(hit.firstBlock));
    const QTextBlock last = page.findBlockByNumber(hit.lastBlock);
    light(cursor.position(), last.position() + last.length());
    text_->setTextCursor(cursor); // which lays out the page that far
    QScrollBar& bar = *text_->verticalScrollBar();
    bar.setValue(bar.value() + text_->cursorRect().top() - text_->height() / 3);
}

// Lights every term on the page, and most brightly those between these two positions.
void Manual::light(int from, int to) {
    const QColor marker(0xFFD23FU);
    QList<QTextEdit::ExtraSelection> lights;
    for (const QTextCursor& place : occurrences(*text_->document(), results_->terms())) {
        QTextCharFormat format;
        if (place.selectionStart() >= from && place.selectionStart() < to) {
            format.setBackground(marker);
            format.setForeground(inkOn(marker));
        } else {
            format.setBackground(faded(marker, 0.3));
        }
        lights.push_back({place, format});
    }
    text_->setExtraSelections(lights);
}

// These are the keys that the search field has no use for.
void Manual::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    const int count = results_->count();
    if (key == Qt::Key_Escape) {
        query_->text().isEmpty() ? void(close()) : query_->clear();
    } else if (count > 0 && query_->hasFocus() &&
               (enters || key == Qt::Key_Down || key == Qt::Key_Up)) {
        const bool back = key == Qt::Key_Up || event->modifiers().testFlag(Qt::ShiftModifier);
        results_->setCurrentRow((results_->currentRow() + (back ? count - 1 : 1)) % count);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace pathlight
