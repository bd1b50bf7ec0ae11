#include "ui/canvas/session.h"

#include "ui/paint/framing.h"

#include <QRectF>

namespace pathlight {

Session::Session() {
    const auto forgetCells = [this] {
        fit();
        view_.hovered.reset();
        view_.inspected.reset();
    };
    connect(&document, &Document::loaded, this, forgetCells);
    connect(&document, &Document::mapChanged, this, [this, forgetCells] {
        const Grid& grid = document.map().grid;
        if (!grid.contains(view_.hovered.value_or(Point{})) ||
            !grid.contains(view_.inspected.value_or(Point{})) ||
            (view_.fitted && (!document.map().frame ||
                              !grid.contains({view_.fitted->right(), view_.fitted->bottom()}))) ||
            (view_.camera &&
             !QRectF(0, 0, grid.width(), grid.height()).contains(view_.camera->middle))) {
            forgetCells();
        }
    });
    connect(&player, &Player::restarted, this, [this] { view_.flags = {}; });
    connect(&editor, &Editor::refused, this, &Session::notice);
    connect(&player, &Player::notice, this, &Session::notice);
}

ViewState& Session::changeView() {
    player.requestFrame();
    return view_;
}

void Session::fit() {
    changeView().camera.reset();
    view_.fitted = partToFit(document.map());
}

void Session::inspect(Point cell) {
    changeView().inspected =
        document.map().grid.contains(cell) ? std::optional(cell) : std::nullopt;
    emit inspected();
}

std::optional<std::size_t> Session::rivalIndex() const {
    return view_.difference && !view_.predicting && player.paneCount() > 1
               ? std::optional((player.activeIndex() + 1) % player.paneCount())
               : std::nullopt;
}

Scene Session::scene(std::size_t pane) {
    return {.map = &document.map(),
            .run = &player.pane(pane).run(),
            .other = rivalIndex() ? &player.pane(*rivalIndex()).run() : nullptr,
            .field = player.pane(pane).field().get(),
            .overview = &overview_,
            .drive = player.pane(pane).motion().drive(),
            .lag = player.pane(pane).motion().lag(),
            .changes = player.pane(pane).motion().changes(),
            .showValues = view_.showValues || view_.predicting,
            .isPrecise = view_.predicting,
            .showTree = view_.showTree && !view_.predicting,
            .showArt = view_.showArt,
            .hovered = view_.hovered,
            .inspected = view_.inspected,
            .flags = view_.flags[pane]};
}

} // namespace pathlight
