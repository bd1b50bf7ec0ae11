#include "ui/canvas/naming.h"

#include "ui/widgets/cell_label.h"

namespace pathlight {

void singleOut(Session& session, std::optional<Point> cell) {
    ViewState& view = session.changeView();
    view.singledOut = cell && session.document.map().grid.contains(*cell);
    view.hovered = view.singledOut ? cell : std::nullopt;
}

void lightCellsOf(CellLabel& label, Session& session) {
    QObject::connect(&label, &CellLabel::named, &session,
                     [&label, &session](const std::vector<Point>& cells) {
                         session.changeView().named[&label] = cells;
                     });
    QObject::connect(&label, &CellLabel::pointed, &session,
                     [&session](std::optional<Point> cell) { singleOut(session, cell); });
    QObject::connect(&label, &CellLabel::clicked, &session, [&session](Point cell) {
        auto& camera = session.changeView().camera;
        if (camera && session.document.map().grid.contains(cell)) {
            camera->middle = {cell.x + 0.5, cell.y + 0.5};
        }
    });
}

} // namespace pathlight
