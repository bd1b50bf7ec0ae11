#pragma once

#include "ui/canvas/editor.h"
#include "ui/paint/theme.h"
#include "ui/playback/player.h"

#include <QRect>

#include <map>

namespace pathlight {

// How the panes look at the map. They all share it.
struct ViewState {
    struct Camera {
        QPointF middle; // a place on the map
        double cell;
    };

    std::optional<Camera> camera; // without one, `fitted` fits, or else the whole map
    std::optional<QRect> fitted;
    std::optional<Point> hovered;
    bool singledOut = false; // `hovered` is pointed at from a text or a list, not on the map
    std::optional<Point> inspected;
    std::map<const QObject*, std::vector<Point>> named;  // by each text that is on the screen
    std::map<const QObject*, std::vector<Point>> ringed; // by a lesson, or by its editor
    std::array<std::vector<Scene::Flag>, maxPanes> flags;
    Look look = Look::Light;
    bool showValues = true;
    bool showTree = false;
    bool showArt = true;
    bool difference = false;
    // The learner is to name the next cell. The cells' values show, and nothing tells what follows.
    bool predicting = false;
    // While it is set, a click goes here and edits nothing.
    std::function<void(Point)> picker;
};

// What the parts of one window have in common.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    Document document;
    Player player{document};
    Editor editor{document, player};

    [[nodiscard]] const Options& activeOptions() const {
        return document.panes()[player.activeIndex()];
    }
    [[nodiscard]] const ViewState& view() const { return view_; }
    // The change shows in the next frame.
    ViewState& changeView();
    [[nodiscard]] const Theme& theme() const { return themeFor(view_.look); }

    // Shows the known part of the map as it now is, or all of it.
    void fit();
    void inspect(Point cell);
    // The pane that the difference view sets against the active one.
    [[nodiscard]] std::optional<std::size_t> rivalIndex() const;
    [[nodiscard]] Scene scene(std::size_t pane);

signals:
    void inspected();
    void notice(const QString& text);

private:
    ViewState view_;
    Overview overview_;
};

} // namespace pathlight
