#pragma once

#include "core/search/worker.h"
#include "ui/export/film.h"

#include <QWidget>

namespace pathlight {

// A film's picture just as it will be written, scaled to fit. A worker draws it.
class Preview : public QWidget {
    Q_OBJECT

public:
    Preview();

    void project(const Film& film, std::int64_t step);
    // At full size. Null while it is being drawn.
    [[nodiscard]] QImage picture() const { return isCurrent_ ? picture_ : QImage(); }

    [[nodiscard]] QSize sizeHint() const override { return {640, 440}; }

signals:
    void drawn();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void take(int request, const QImage& picture, const QString& failure);

    QImage picture_;
    QImage scaled_;
    QColor paper_; // of the kind that the picture is meant for
    QString failure_;
    bool isCurrent_ = false;
    int requests_ = 0;
    Worker worker_;
};

} // namespace pathlight
