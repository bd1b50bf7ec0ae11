#pragma once

#include "ui/canvas/session.h"

#include <QPushButton>

namespace pathlight {

// Stands beside the result line of a run that got nowhere, and offers the way out.
class RemedyButton : public QPushButton {
    Q_OBJECT

public:
    RemedyButton(Session& session, std::size_t pane, QWidget* parent);

    // Hides it unless there is something to offer.
    void refresh();

private:
    enum class Remedy : std::uint8_t { None, Nearest, MoveMarkers, SetMoves, LevelWeights };

    [[nodiscard]] Remedy remedy() const;
    void apply();

    Session& session_;
    std::size_t pane_;
};

} // namespace pathlight
