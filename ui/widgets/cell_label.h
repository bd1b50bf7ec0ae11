#pragma once

#include "core/map/point.h"

#include <QLabel>

#include <optional>

class QTextLayout;

namespace pathlight {

// Plain text that wraps, in which the names of cells, such as "(9,4)", stand out and can be
// pointed at.
class CellLabel : public QLabel {
    Q_OBJECT

public:
    CellLabel();

    void say(const QString& text);
    // Where each name is drawn, in the order of the text.
    [[nodiscard]] std::vector<QRectF> namePlaces() const;

signals:
    void named(const std::vector<Point>& cells); // none while it is hidden
    void pointed(std::optional<Point> cell);
    void clicked(Point cell);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Name {
        int start;
        int length;
        Point cell;
    };

    void layOut(QTextLayout& layout) const;
    void tellNames();
    void point(std::optional<QPointF> position);

    std::vector<Name> names_;
    std::optional<QPointF> pointer_;
    std::optional<Point> pointed_;
};

} // namespace pathlight
