#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace pathlight {

class SearchResults;

// The pages of resources/manual, in a window of their own, with a search of them all.
class Manual : public QWidget {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    void beginSearch();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addPages();
    void search();
    void showHit(int row);
    void light(int from, int to);

    QStringList names_;
    QLineEdit* query_;
    QLabel* count_;
    SearchResults* results_;
    QListWidget* pages_;
    QTextBrowser* text_;
};

} // namespace pathlight
