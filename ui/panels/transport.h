#pragma once

#include "ui/canvas/session.h"

#include <QToolBar>

class QLabel;
class QSlider;

namespace pathlight {

class Timeline;

// The playback buttons, the timeline and the speed. It puts its commands in the Run menu too.
class Transport : public QToolBar {
    Q_OBJECT

public:
    Transport(Session& session, QMenu* menu);

private:
    void addCommands(QMenu* menu);
    void refresh();
    void refreshWalk();

    Player& player_;
    QAction* play_ = nullptr;
    QAction* stop_ = nullptr;
    Timeline* timeline_;
    QLabel* step_;
    QLabel* edits_; // whether painting is a change at a move
    QAction* editsShown_ = nullptr;
    QSlider* speed_;
    QLabel* rate_;
    std::array<QIcon, 2> playIcons_;
};

} // namespace pathlight
