#pragma once

#include <QPlainTextEdit>

namespace pathlight {

// One line of plain text, which wraps so that all of it shows. While it has the focus, every key
// that types is its own.
class FormulaBox : public QPlainTextEdit {
    Q_OBJECT

public:
    FormulaBox();

    // Shows the text, and reports no edit.
    void display(const QString& text);
    // Marks the word or sign after so many characters, or the last one if there is none.
    void pointAt(std::optional<int> position, const QColor& colour = {});

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void edited();
    void cancelled(); // by Escape
    void finished();  // the keys should go back to the map

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    bool displaying_ = false;
};

} // namespace pathlight
