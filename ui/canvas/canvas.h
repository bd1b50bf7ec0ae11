#pragma once

#include "ui/canvas/session.h"
#include "ui/paint/viewport.h"

#include <QWidget>

namespace pathlight {

// The camera, unless it is so far out that the whole map fits.
std::optional<ViewState::Camera> closeUp(std::optional<ViewState::Camera> camera,
                                         double fittingCell);

// One pane's picture of the map, which takes the mouse and the keyboard.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas(Session& session, std::size_t pane, QWidget* parent = nullptr);

    // `rim` is what the rulers take around the map, and `fittingCell` shows all of the map.
    // `home` stands in while the view has no camera.
    void place(const QRect& frame, QMargins rim, double fittingCell,
               std::optional<ViewState::Camera> home);
    [[nodiscard]] Viewport viewport() const;
    // Keeps the place under `anchor` where it is. Zooming out ends where the map fits.
    void zoom(double factor, QPointF anchor);

signals:
    void zoomed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Press {
        QPointF position;
        bool erases = false;
        Qt::KeyboardModifiers modifiers;
    };

    [[nodiscard]] std::optional<ViewState::Camera> camera() const;
    void look(QPointF middle, double cell);
    void paintPointers(QPainter& painter) const;
    void pan(QPointF pixels);
    void hover(Point cell);
    // Those that this pane shows and that can be dragged, in their order.
    [[nodiscard]] std::vector<Point> landmarks() const;
    // The nearest marker, or else the nearest landmark, which the eraser leaves alone.
    [[nodiscard]] std::optional<Point> markerAt(QPointF position, bool erases = false) const;
    [[nodiscard]] bool inspects(const Press& press) const;
    void press(const Press& press);
    void moveCursor(Point step, bool paints);
    void endGesture();

    Session& session_;
    std::size_t pane_;
    QMargins rim_;
    double fittingCell_ = 1;
    std::optional<ViewState::Camera> home_;
    Qt::MouseButton button_ = Qt::NoButton; // the one that began the drag
    std::optional<QPointF> panFrom_;
    std::optional<Press> heldBack_; // it selected this pane, and edits only if it becomes a drag
    std::optional<Point> cursor_;   // the keyboard's
    bool shiftStroke_ = false;
};

} // namespace pathlight
