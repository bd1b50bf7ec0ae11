#pragma once

#include "ui/canvas/canvas.h"
#include "ui/paint/captions.h"

class QToolButton;

namespace pathlight {

// A canvas between its title and its result line.
class PaneView : public QWidget {
    Q_OBJECT

public:
    PaneView(Session& session, std::size_t pane, QWidget* parent);

    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    [[nodiscard]] const Caption& resultLine() const { return line_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();
    void arrange();

    Session& session_;
    std::size_t pane_;
    Canvas* canvas_;
    QToolButton* close_;
    Caption line_;
};

// One view for each of the document's panes.
class PaneGrid : public QWidget {
    Q_OBJECT

public:
    explicit PaneGrid(Session& session, QWidget* parent = nullptr);

    [[nodiscard]] PaneView& view(std::size_t pane) const { return *views_[pane]; }
    [[nodiscard]] Canvas& activeCanvas() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    Session& session_;
    std::array<PaneView*, maxPanes> views_{};
};

// The legend of whatever the panes can show.
class LegendBar : public QWidget {
    Q_OBJECT

public:
    explicit LegendBar(Session& session, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    Session& session_;
    std::vector<LegendItem> items_;
};

} // namespace pathlight
