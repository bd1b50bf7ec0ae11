#pragma once

#include "core/map/point.h"

#include <QPushButton>

namespace pathlight {

class Session;

// Holds some cells, and keeps them lit while it shows. While it is down, a click on the map adds a
// cell or takes it away.
class CellPicker : public QPushButton {
    Q_OBJECT

public:
    CellPicker(Session& session, const QString& name);

    [[nodiscard]] const std::vector<Point>& cells() const { return cells_; }
    // Also ends the picking.
    void setCells(std::vector<Point> cells);

signals:
    void edited();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void pick(Point cell);
    void refresh();

    Session& session_;
    std::vector<Point> cells_;
};

} // namespace pathlight
