#pragma once

#include "ui/canvas/canvas.h"
#include "ui/paint/arrangement.h"

class QLabel;
class QToolButton;

namespace pathlight {

class RemedyButton;

// A canvas between its title and its result line.
class PaneView : public QWidget {
    Q_OBJECT

public:
    PaneView(Session& session, std::size_t pane, QWidget* parent);

    void place(const Arrangement::Pane& place, double fittingCell,
               std::optional<ViewState::Camera> home);
    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    [[nodiscard]] const Caption& resultLine() const { return line_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();
    void placeRemedy();
    void placeReason();

    Session& session_;
    std::size_t pane_;
    Canvas* canvas_;
    QToolButton* close_;
    RemedyButton* remedy_;
    QLabel* reason_; // why there is no search, if the result line has no room for that
    Caption line_;
    QRect title_;
    QRect result_;
    QRect words_; // of the result line, which may share its place with the remedy
};

// The legend of whatever the panes can show.
class LegendBar : public QWidget {
    Q_OBJECT

public:
    LegendBar(const Session& session, QWidget* parent);

    void list(const std::vector<LegendItem>& items);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Session& session_;
    std::vector<LegendItem> items_;
};

// One view for each of the document's panes, and their legend.
class PaneGrid : public QWidget {
    Q_OBJECT

public:
    // The footer has a fixed height, and goes below the legend unless it is hidden.
    PaneGrid(Session& session, QWidget* footer);

    [[nodiscard]] PaneView& view(std::size_t pane) const { return *views_[pane]; }
    [[nodiscard]] Canvas& activeCanvas() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] Contents contents(double cell) const;
    void arrange();

    Session& session_;
    std::array<PaneView*, maxPanes> views_{};
    LegendBar* legend_;
    QWidget* footer_;
};

} // namespace pathlight
