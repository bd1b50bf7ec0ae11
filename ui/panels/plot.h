#pragma once

#include "ui/canvas/session.h"

#include <QWidget>

namespace pathlight {

// The open list's size and f over the whole run, one line a pane. Dragging in it scrubs.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(Session& session);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF chart(int index) const;
    void paintChart(QPainter& painter, std::size_t index) const;

    Session& session_;
    int held_ = 0; // the chart that the drag began in
};

} // namespace pathlight
