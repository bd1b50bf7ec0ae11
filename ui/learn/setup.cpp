#include "ui/learn/setup.h"

namespace pathlight {

Setup setupOnScreen(const Session& session) {
    const Player& player = session.player;
    const bool isAtEnd = player.step() > 0 && player.step() == player.lastStep();
    return {session.document.map(), session.document.panes(), player.activeIndex(),
            isAtEnd ? finalStep : player.step(), player.overlay()};
}

bool isOnScreen(const Setup& setup, const Session& session) {
    Setup shown = setupOnScreen(session);
    if (session.player.step() == std::min(setup.step, session.player.lastStep())) {
        shown.step = setup.step; // the last has both a number and a name
    }
    return shown == setup;
}

void putOnScreen(Session& session, const Setup& setup, const QString& name) {
    session.document.load({setup.map, setup.panes}, name);
    session.player.activate(setup.active);
    session.player.showOverlay(setup.overlay);
    seekTo(session.player, setup.step);
}

void seekTo(Player& player, std::int64_t step) {
    step == finalStep ? player.seekEnd() : player.seek(step);
}

} // namespace pathlight
