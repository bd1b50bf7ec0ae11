#include "ui/canvas/remedy_button.h"

#include "core/map/room.h"
#include "ui/text/figures.h"

namespace pathlight {

RemedyButton::RemedyButton(Session& session, std::size_t pane, QWidget* parent)
    : QPushButton(parent), session_(session), pane_(pane) {
    setFocusPolicy(Qt::TabFocus);
    hide();
    connect(this, &QPushButton::clicked, this, &RemedyButton::apply);
}

RemedyButton::Remedy RemedyButton::remedy() const {
    if (pane_ >= session_.player.paneCount()) {
        return Remedy::None;
    }
    const Pane& pane = session_.player.pane(pane_);
    const Run::Output& output = pane.run().output();
    if (output.ground && !output.error.empty()) {
        const auto isTight = [&](Point cell) { return !output.ground->grid().isOpen(cell); };
        return std::ranges::any_of(pane.request().markers.all(), isTight) ? Remedy::MoveMarkers
                                                                          : Remedy::None;
    }
    // A student's run is no search of ours to set up.
    const Result* result = pane.run().result();
    return result && result->status == Status::NoPath && !pane.request().script &&
                   applies(setting::nearest, pane.request().options)
               ? Remedy::Nearest
               : Remedy::None;
}

void RemedyButton::refresh() {
    const Remedy offered = window()->isFullScreen() ? Remedy::None : remedy();
    if (offered != Remedy::None) {
        const bool nearest = offered == Remedy::Nearest;
        setText(nearest ? tr("Go nearest") : tr("Make it fit"));
        setToolTip(nearest ? translated(setting::nearest.help)
                           : tr("Move each marker to the nearest cell where the agent fits"));
    }
    setVisible(offered != Remedy::None);
}

void RemedyButton::apply() {
    Document& document = session_.document;
    const Remedy offered = remedy();
    if (offered == Remedy::Nearest) {
        Options options = document.panes()[pane_];
        options.nearest = true;
        document.setPane(pane_, options);
    } else if (offered == Remedy::MoveMarkers) {
        Map map = document.map();
        map.markers = movedOntoGround(map.markers, map.grid,
                                      session_.player.pane(pane_).run().output().ground->grid());
        if (map.markers == document.map().markers) {
            emit session_.notice(tr("There is no room for this agent near the markers."));
            return;
        }
        document.edit(std::move(map), tr("Move the markers"));
    }
    session_.player.seekEnd();
}

} // namespace pathlight
