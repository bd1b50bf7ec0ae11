#pragma once

#include "ui/canvas/session.h"

#include <QWidget>

namespace pathlight {

// An algorithm's pseudocode, with the line lit that the search is at.
class PseudocodeView : public QWidget {
    Q_OBJECT

public:
    explicit PseudocodeView(const Session& session);

    void show(const RunView& run);
    [[nodiscard]] QString litLine() const;
    // What it takes to show this line whole.
    [[nodiscard]] int widthOf(const QString& line) const;
    // In its own coordinates. Null if no line is lit.
    [[nodiscard]] QRect litRow() const { return lit_ < 0 ? QRect() : rowOf(lit_); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRect rowOf(qsizetype line) const;
    [[nodiscard]] int indentOf(const QString& line) const;

    const Session& session_;
    QStringList lines_;
    qsizetype lit_ = -1;
};

} // namespace pathlight
