#include "ui/canvas/canvas.h"

#include "ui/paint/painter.h"
#include "ui/paint/rulers.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace pathlight {

std::optional<ViewState::Camera> closeUp(std::optional<ViewState::Camera> camera,
                                         double fittingCell) {
    // Zooming in and out again need not give quite the same number.
    return camera && camera->cell > fittingCell * 1.001 ? camera : std::nullopt;
}

Canvas::Canvas(Session& session, std::size_t pane, QWidget* parent)
    : QWidget(parent), session_(session), pane_(pane) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Map, pane %1").arg(pane + 1));
    connect(&session.player, &Player::frame, this, qOverload<>(&QWidget::update));
}

void Canvas::place(const QRect& frame, QMargins rim, double fittingCell,
                   std::optional<ViewState::Camera> home) {
    setGeometry(frame);
    rim_ = rim;
    fittingCell_ = fittingCell;
    home_ = home;
}

std::optional<ViewState::Camera> Canvas::camera() const {
    return closeUp(session_.view().camera ? session_.view().camera : home_, fittingCell_);
}

Viewport Canvas::viewport() const {
    const QRect map = rect() - rim_;
    const auto close = camera();
    return close ? Viewport::centred(map, close->middle, close->cell, devicePixelRatioF())
                 : Viewport{rect(), map.topLeft(), fittingCell_};
}

void Canvas::look(QPointF middle, double cell) {
    const Grid& grid = session_.document.map().grid;
    session_.changeView().camera = {{std::clamp<double>(middle.x(), 0, grid.width()),
                                     std::clamp<double>(middle.y(), 0, grid.height())},
                                    cell};
}

void Canvas::zoom(double factor, QPointF anchor) {
    const QPointF place = viewport().toMap(anchor);
    const QPointF onScreen = mapToGlobal(anchor);
    const auto before = camera();
    const double cell = std::min((before ? before->cell : fittingCell_) * factor, 200.0);
    look(place, cell);
    emit zoomed(); // which may give the canvas another place
    if (camera()) {
        const Viewport view = viewport();
        look(place + (view.area.center() - mapFromGlobal(onScreen)) / view.cell, cell);
    } else if (!home_) {
        session_.changeView().camera.reset();
    }
}

void Canvas::pan(QPointF pixels) {
    if (const auto close = camera()) {
        look(close->middle - pixels / viewport().cell, close->cell);
    }
}

// The rulers, and the lights on the cells that are pointed at or named.
void Canvas::paintPointers(QPainter& painter) const {
    const ViewState& state = session_.view();
    const Player& player = session_.player;
    const Grid& grid = session_.document.map().grid;
    const Viewport view = viewport();
    std::optional<Point> marked = state.hovered;
    for (const auto& [owner, cells] : state.ringed) {
        for (const Point cell : cells) {
            if (grid.contains(cell)) {
                ringCell(painter, view, cell);
            }
        }
    }
    const bool flickers = player.isPlaying() && player.speed() > 8;
    if (state.hovered && state.singledOut) {
        singleOutCell(painter, view, *state.hovered, session_.theme());
    } else if (pane_ == player.activeIndex() && !flickers) {
        for (const auto& [text, cells] : state.named) {
            for (const Point cell : cells) {
                if (grid.contains(cell)) {
                    lightCell(painter, view, cell, session_.theme());
                    marked = marked.value_or(cell);
                }
            }
        }
    }
    paintRulers(painter, view, grid, session_.theme(), marked);
    paintScaleBar(painter, view, session_.document.map(), session_.theme());
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), session_.theme().backdrop);
    if (pane_ >= session_.player.paneCount()) {
        return;
    }
    try {
        paintScene(painter, viewport(), session_.scene(pane_), session_.theme());
    } catch (const std::bad_alloc&) {
        painter.drawText(rect(), Qt::AlignCenter,
                         tr("There is not enough memory to draw the map."));
    }
    paintPointers(painter);
    if (cursor_ && hasFocus()) {
        const QRectF square = viewport().rectOf(*cursor_).adjusted(-2, -2, 2, 2);
        painter.setPen(QPen(session_.theme().window, 4));
        painter.drawRect(square);
        painter.setPen(QPen(session_.theme().text, 2, Qt::DotLine));
        painter.drawRect(square);
    }
}

void Canvas::hover(Point cell) {
    const auto hovered =
        session_.document.map().grid.contains(cell) ? std::optional(cell) : std::nullopt;
    if (hovered != session_.view().hovered || session_.view().singledOut) {
        session_.changeView().hovered = hovered;
        session_.changeView().singledOut = false;
    }
}

std::vector<Point> Canvas::landmarks() const {
    std::vector<Point> cells;
    if (pane_ >= session_.player.paneCount() ||
        !applies(setting::landmarks, session_.player.pane(pane_).request().options)) {
        return cells;
    }
    for (const Shape* shape : session_.player.pane(pane_).run().shapes()) {
        if (shape->role == Role::Landmark) {
            for (const Spot spot : shape->spots) {
                cells.push_back({int(spot.x), int(spot.y)});
            }
        }
    }
    return cells;
}

std::optional<Point> Canvas::markerAt(QPointF position, bool erases) const {
    const Viewport view = viewport();
    const auto nearestOf = [&](const std::vector<Point>& markers) {
        std::optional<Point> nearest;
        double least = view.markerSize() / 2;
        for (const Point marker : markers) {
            const QPointF gap = view.centreOf(marker) - position;
            if (const double distance = std::max(std::abs(gap.x()), std::abs(gap.y()));
                distance < least) {
                nearest = marker;
                least = distance;
            }
        }
        return nearest;
    };
    const std::optional<Point> marker = nearestOf(session_.document.map().markers.all());
    return marker || erases || session_.editor.settings().tool == Tool::Erase
               ? marker
               : nearestOf(landmarks());
}

bool Canvas::inspects(const Press& press) const {
    return !session_.view().picker && (session_.editor.settings().tool == Tool::Inspect ||
                                       press.modifiers.testFlag(Qt::ControlModifier));
}

void Canvas::press(const Press& press) {
    const Point cell = viewport().cellAt(press.position);
    if (inspects(press)) {
        session_.inspect(cell);
    } else if (const auto picker = session_.view().picker) { // a copy, since it may replace itself
        if (!press.erases && session_.document.map().grid.contains(cell)) {
            picker(cell);
        }
    } else {
        attempt(this, [&] {
            session_.editor.press({cell, markerAt(press.position, press.erases), press.erases,
                                   press.modifiers.testFlag(Qt::ShiftModifier), landmarks()});
        });
    }
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (button_ != Qt::NoButton && event->buttons().testFlag(button_) &&
        event->button() != button_) {
        return; // a second button in mid-drag
    }
    endGesture();
    cursor_.reset();
    button_ = event->button();
    const bool selects = session_.player.activeIndex() != pane_;
    session_.player.activate(pane_);
    // Zoomed in, the cells under the rulers cannot be seen, so they must not be edited.
    if (button_ == Qt::MiddleButton || event->modifiers().testFlag(Qt::AltModifier) ||
        !viewport().area.contains(event->position())) {
        panFrom_ = event->position();
    } else if (button_ == Qt::LeftButton || button_ == Qt::RightButton) {
        const Press pressed{event->position(), button_ == Qt::RightButton, event->modifiers()};
        if (!selects || inspects(pressed)) {
            press(pressed);
        } else if (!session_.view().picker) {
            heldBack_ = pressed;
        }
        if (session_.editor.settings().tool == Tool::Inspect) {
            panFrom_ = event->position();
        }
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (button_ != Qt::NoButton && !event->buttons().testFlag(button_)) {
        endGesture(); // the release went elsewhere
    }
    if (heldBack_ && (event->position() - heldBack_->position).manhattanLength() >=
                         QApplication::startDragDistance()) {
        press(*std::exchange(heldBack_, {}));
    }
    if (panFrom_) {
        pan(event->position() - *std::exchange(panFrom_, event->position()));
    }
    const Point cell = viewport().cellAt(event->position());
    hover(viewport().area.contains(event->position()) ? cell : Point{-1, -1});
    if (button_ != Qt::NoButton && !attempt(this, [&] { session_.editor.moveTo(cell); })) {
        endGesture();
    }
    const Tool tool = session_.editor.settings().tool;
    const bool edits = tool != Tool::Inspect && !session_.view().picker;
    const bool barred = tool <= Tool::Station && !session_.document.map().grid.isOpen(cell);
    setCursor(panFrom_                                 ? Qt::ClosedHandCursor
              : !edits                                 ? Qt::PointingHandCursor
              : markerAt(event->position())            ? Qt::OpenHandCursor
              : session_.player.activeIndex() != pane_ ? Qt::ArrowCursor
              : barred                                 ? Qt::ForbiddenCursor
                                                       : Qt::CrossCursor);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == button_) {
        endGesture();
    }
}

void Canvas::endGesture() {
    button_ = Qt::NoButton;
    panFrom_.reset();
    heldBack_.reset();
    shiftStroke_ = false;
    session_.editor.release();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    pan(QPointF(event->angleDelta().x() / 3.0, 0));
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    hover({-1, -1});
}

void Canvas::moveCursor(Point step, bool paints) {
    const Map& map = session_.document.map();
    const auto onMap = [&](Point cell) {
        return Point{std::clamp(cell.x, 0, map.grid.width() - 1),
                     std::clamp(cell.y, 0, map.grid.height() - 1)};
    };
    const Point from = onMap(cursor_.value_or(session_.view().hovered.value_or(
        map.markers.starts.empty() ? Point{} : map.markers.starts[0])));
    if (paints && !session_.editor.isActive()) {
        press({viewport().centreOf(from), false, Qt::NoModifier});
        shiftStroke_ = true;
    }
    cursor_ = onMap(from + step);
    attempt(this, [&] { session_.editor.moveTo(*cursor_); });
    hover(*cursor_);
    if (const auto close = camera();
        close && !viewport().area.contains(viewport().rectOf(*cursor_))) {
        look({cursor_->x + 0.5, cursor_->y + 0.5}, close->cell);
    }
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    Editor& editor = session_.editor;
    const bool erases = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        const Point step = offsets[std::array{West, North, East, South}[key - Qt::Key_Left]];
        const int count = event->modifiers().testFlag(Qt::ControlModifier)
                              ? std::max(int(120 / viewport().cell), 5)
                              : 1;
        moveCursor({step.x * count, step.y * count},
                   event->modifiers().testFlag(Qt::ShiftModifier));
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && editor.isActive()) {
        endGesture();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || erases) {
        moveCursor({}, false);
        press({viewport().centreOf(*cursor_), erases, event->modifiers()});
        if (!editor.needsMoving()) {
            endGesture();
        }
    } else if (key == Qt::Key_Escape && editor.isActive()) {
        editor.cancel();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift && shiftStroke_) {
        endGesture();
    }
    QWidget::keyReleaseEvent(event);
}

void Canvas::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        session_.player.activate(pane_);
        moveCursor({}, false);
    }
}

void Canvas::focusOutEvent(QFocusEvent* /*event*/) {
    endGesture();
    update();
}

} // namespace pathlight
