#pragma once

#include <QListWidget>
#include <QTextCursor>

namespace pathlight {

// Every place in the document where one of these stands, in any case.
QList<QTextCursor> occurrences(const QTextDocument& document, const QStringList& terms);

// The paragraphs of the manual that hold a phrase or, if none does, all of its words.
class SearchResults : public QListWidget {
    Q_OBJECT

public:
    struct Hit {
        int page;
        int firstBlock;
        int lastBlock;
        QString place; // the page's title and the heading
        QString text;
    };

    SearchResults();

    // Pages are numbered in the order in which they are added.
    void addPage(const QTextDocument& page);
    void search(const QString& query);

    // What the hits hold. Empty if there are none.
    [[nodiscard]] const QStringList& terms() const { return terms_; }
    [[nodiscard]] const Hit& hit(int row) const { return hits_[row]; }

private:
    void collect(const QStringList& terms);

    int pageCount_ = 0;
    std::vector<Hit> paragraphs_;
    std::vector<Hit> hits_;
    QStringList terms_;
};

} // namespace pathlight
