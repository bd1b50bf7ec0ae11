#include "ui/widgets/manual_search.h"

#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextBlock>
#include <QTextTable>

namespace pathlight {
namespace {

// The part of a paragraph from a word or two before the term.
QString excerptAround(const QString& text, const QString& term) {
    constexpr qsizetype lead = 26;
    const qsizetype at = text.indexOf(term, 0, Qt::CaseInsensitive);
    const qsizetype space = at > lead ? text.indexOf(' ', at - lead) : -1;
    return space < 0 ? text : "…" + text.mid(std::min(space + 1, at));
}

// The place, above two lines of its text with the terms in bold.
class HitDelegate : public QStyledItemDelegate {
public:
    explicit HitDelegate(SearchResults& results)
        : QStyledItemDelegate(&results), results_(results) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.height() * 3 + 18};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const SearchResults::Hit& hit = results_.hit(index.row());
        const QRect area = option.rect.adjusted(10, 8, -8, -8);
        const int line = option.fontMetrics.height();
        results_.style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, &results_);
        painter->save();
        painter->setPen(option.palette.link().color());
        painter->drawText(area, Qt::AlignTop,
                          option.fontMetrics.elidedText(hit.place, Qt::ElideRight, area.width()));

        QTextLayout layout(excerptAround(hit.text, results_.terms().front()), option.font);
        QTextCharFormat bold;
        bold.setFontWeight(QFont::Bold);
        QList<QTextLayout::FormatRange> ranges;
        for (const QString& term : results_.terms()) {
            for (qsizetype at = -1;
                 (at = layout.text().indexOf(term, at + 1, Qt::CaseInsensitive)) >= 0;) {
                ranges.push_back({int(at), int(term.size()), bold});
            }
        }
        layout.setFormats(ranges);
        layout.beginLayout();
        for (int row = 1; row <= 2; ++row) {
            if (QTextLine text = layout.createLine(); text.isValid()) {
                text.setLineWidth(area.width());
                text.setPosition(QPoint(0, row * line + 2));
            }
        }
        layout.endLayout();
        painter->setPen(option.palette.text().color());
        layout.draw(painter, area.topLeft());
        painter->restore();
    }

private:
    SearchResults& results_;
};

} // namespace

QList<QTextCursor> occurrences(const QTextDocument& document, const QStringList& terms) {
    QList<QTextCursor> found;
    for (const QString& term : terms) {
        for (QTextCursor at = document.find(term); !at.isNull(); at = document.find(term, at)) {
            found << at;
        }
    }
    return found;
}

SearchResults::SearchResults() {
    setItemDelegate(new HitDelegate(*this));
    setUniformItemSizes(true);
}

void SearchResults::addPage(const QTextDocument& page) {
    const QString title = page.firstBlock().text();
    QString place = title;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 1) {
            place = title + " › " + block.text();
        }
        // A cell of a table means little without the rest of its row.
        const QTextCursor cursor(block);
        if (const QTextTable* table = cursor.currentTable();
            table && table->cellAt(cursor).column() > 0) {
            paragraphs_.back().text += " · " + block.text();
            paragraphs_.back().lastBlock = block.blockNumber();
        } else {
            paragraphs_.push_back(
                {pageCount_, block.blockNumber(), block.blockNumber(), place, block.text()});
        }
    }
    ++pageCount_;
}

void SearchResults::search(const QString& query) {
    clear();
    const QString phrase = query.simplified();
    collect(phrase.isEmpty() ? QStringList() : QStringList(phrase));
    if (hits_.empty()) {
        collect(phrase.split(' ', Qt::SkipEmptyParts));
    }
    for (const Hit& hit : hits_) {
        addItem(hit.place + ": " + hit.text); // for a screen reader
    }
}

void SearchResults::collect(const QStringList& terms) {
    hits_.clear();
    std::ranges::copy_if(paragraphs_, std::back_inserter(hits_), [&](const Hit& paragraph) {
        return !terms.isEmpty() && std::ranges::all_of(terms, [&](const QString& term) {
            return paragraph.text.contains(term, Qt::CaseInsensitive);
        });
    });
    terms_ = hits_.empty() ? QStringList() : terms;
}

} // namespace pathlight
