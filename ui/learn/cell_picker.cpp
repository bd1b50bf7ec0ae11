#include "ui/learn/cell_picker.h"

#include "ui/canvas/session.h"

namespace pathlight {

CellPicker::CellPicker(Session& session, const QString& name) : session_(session) {
    setAccessibleName(name);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QPushButton::toggled, this, [this](bool on) {
        // There is only one pointer.
        for (CellPicker* other : window()->findChildren<CellPicker*>()) {
            if (on && other != this) {
                other->setChecked(false);
            }
        }
        session_.changeView().picker =
            on ? [this](Point cell) { pick(cell); } : std::function<void(Point)>();
        refresh();
    });
    refresh();
}

void CellPicker::setCells(std::vector<Point> cells) {
    cells_ = std::move(cells);
    setChecked(false);
    refresh();
}

void CellPicker::pick(Point cell) {
    if (std::erase(cells_, cell) == 0) {
        cells_.push_back(cell);
    }
    refresh();
    emit edited();
}

void CellPicker::refresh() {
    setDefault(isChecked());
    setText(isChecked()      ? tr("Click cells, then here (%1)").arg(cells_.size())
            : cells_.empty() ? tr("Pick cells")
                             : tr("Pick cells (%1)").arg(cells_.size()));
    session_.changeView().ringed[this] = isVisible() ? cells_ : std::vector<Point>();
}

void CellPicker::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void CellPicker::hideEvent(QHideEvent* /*event*/) {
    setChecked(false);
    refresh();
}

} // namespace pathlight
