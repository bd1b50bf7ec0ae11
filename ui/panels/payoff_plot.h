#pragma once

#include "core/study/bench.h"
#include "ui/canvas/session.h"

#include <QWidget>

namespace pathlight {

// Each method's time a query against its time to prepare, both on log axes. The labels stand in a
// column of their own, so they never cover a dot or each other.
class PayoffPlot : public QWidget {
    Q_OBJECT

public:
    struct Mark {
        QPointF dot;
        QRectF label;
        QString name;
        QString gap; // empty for one that has none and promises so
        QString payoff;
        bool isExact = false;
        bool isBaseline = false;
        bool pays = false;
    };

    explicit PayoffPlot(Session& session);

    void setRows(std::vector<BenchRow> rows);

    // The area within the axes.
    [[nodiscard]] QRectF chart() const;
    // From the slowest down to the fastest.
    [[nodiscard]] std::vector<Mark> marks() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    // Whole powers of ten, of microseconds.
    struct Axis {
        int lowest = 0;
        int highest = 1;

        [[nodiscard]] double shareOf(double micros) const;
    };

    [[nodiscard]] Axis axisFor(double BenchRow::*micros) const;
    [[nodiscard]] QString nameOf(const BenchRow& row) const;
    [[nodiscard]] QRectF labelColumn() const;
    void paintAxes(QPainter& painter) const;
    void paintLabel(QPainter& painter, const Mark& mark) const;
    void paintDot(QPainter& painter, const Mark& mark) const;
    [[nodiscard]] QColor colourOf(const Mark& mark) const;

    Session& session_;
    std::vector<BenchRow> rows_; // in the order of the marks
    Axis across_;
    Axis up_;
};

} // namespace pathlight
