#pragma once

#include "ui/canvas/session.h"

#include <QWidget>

namespace pathlight {

// What each run plots, such as the open list's size, one line a pane. Dragging in it scrubs.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(Session& session);

    // The area within the axes of one of the two charts.
    [[nodiscard]] QRectF chart(int index) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] bool shows(std::size_t pane) const;
    void paintChart(QPainter& painter, std::size_t index) const;
    // `range` is the last step and the top value, and `gap` lies between two lines of values.
    void paintAxes(QPainter& painter, const QRectF& area, QSizeF range, double gap) const;
    void paintLegend(QPainter& painter) const;

    Session& session_;
    int held_ = 0; // the chart that the drag began in
};

} // namespace pathlight
