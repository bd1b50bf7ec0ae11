#pragma once

#include <QWidget>

class QListWidget;
class QTextBrowser;

namespace pathlight {

// Shows Markdown as text alone: markup for other renderers stays as it was typed.
void showMarkdown(QTextBrowser& browser, const QString& markdown);

// The pages of resources/manual, in a window of their own.
class Manual : public QWidget {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

private:
    QListWidget* pages_;
    QTextBrowser* text_;
};

} // namespace pathlight
