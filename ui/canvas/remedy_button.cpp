#include "ui/canvas/remedy_button.h"

#include "core/map/kinds.h"
#include "core/map/onto_ground.h"
#include "core/map/paint.h"
#include "core/search/refusals.h"
#include "ui/text/figures.h"
#include "ui/widgets/widgets.h"

namespace pathlight {
namespace {

// Every open cell costs 1, and keeps its terrain.
Map levelled(Map map) {
    std::vector<Kind> kinds(map.grid.kinds().begin(), map.grid.kinds().end());
    for (Kind& kind : kinds) {
        kind.cost = kind.cost == wall ? wall : 1;
    }
    if (!kinds.empty()) {
        changeKinds(map, std::move(kinds));
    }
    setAllWeights(map, 1);
    return map;
}

} // namespace

RemedyButton::RemedyButton(Session& session, std::size_t pane, QWidget* parent)
    : QPushButton(parent), session_(session), pane_(pane) {
    setFocusPolicy(Qt::TabFocus);
    hide();
    connect(this, &QPushButton::clicked, this, [this] { attempt(window(), [this] { apply(); }); });
}

RemedyButton::Remedy RemedyButton::remedy() const {
    if (pane_ >= session_.player.paneCount()) {
        return Remedy::None;
    }
    const Pane& pane = session_.player.pane(pane_);
    const Run::Output& output = pane.run().output();
    if (!output.error.empty()) {
        const Options& options = pane.request().options;
        const Algorithm& algorithm = findAlgorithm(options.algorithm);
        if (output.error == refusalOfMoves(algorithm, options.moves)) {
            return Remedy::SetMoves;
        }
        if (output.error == refusalOfMixedWeights(algorithm)) {
            return Remedy::LevelWeights;
        }
        const auto isTight = [&](Point cell) { return !output.ground->grid().isOpen(cell); };
        return output.ground && std::ranges::any_of(pane.request().markers.all(), isTight)
                   ? Remedy::MoveMarkers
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
    const auto offer = [this](const QString& text, const QString& tip) {
        setText(text);
        setToolTip(tip);
    };
    switch (offered) {
    case Remedy::None:
        break;
    case Remedy::Nearest:
        offer(tr("Go nearest"), translated(setting::nearest.help));
        break;
    case Remedy::MoveMarkers:
        offer(tr("Make it fit"), tr("Move each marker to the nearest cell where the agent fits"));
        break;
    case Remedy::SetMoves:
        offer(tr("Use that rule"), tr("Set the move rule that this algorithm needs"));
        break;
    case Remedy::LevelWeights:
        offer(tr("Level weights"), tr("Give every open cell the weight 1"));
        break;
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
    } else if (offered == Remedy::SetMoves) {
        Options options = document.panes()[pane_];
        options.moves = findAlgorithm(options.algorithm).needs.moves.value_or(options.moves);
        document.setPane(pane_, options);
    } else if (offered == Remedy::LevelWeights) {
        document.edit(levelled(document.map()), tr("Level the weights"));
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
