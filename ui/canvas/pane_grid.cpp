#include "ui/canvas/pane_grid.h"

#include "core/query/words.h"
#include "ui/canvas/remedy_button.h"
#include "ui/paint/cell_summary.h"
#include "ui/paint/sheet.h"
#include "ui/text/figures.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/widgets.h"

#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace pathlight {

PaneView::PaneView(Session& session, std::size_t pane, QWidget* parent)
    : QWidget(parent), session_(session), pane_(pane), canvas_(new Canvas(session, pane, this)),
      close_(new QToolButton(this)), remedy_(new RemedyButton(session, pane, this)),
      reason_(plainLabel({})) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    reason_->setParent(this);
    reason_->setObjectName("reason");
    reason_->setAttribute(Qt::WA_TransparentForMouseEvents);
    reason_->setAlignment(Qt::AlignCenter);
    reason_->setStyleSheet("background: palette(window); border: 1px solid palette(mid); "
                           "border-radius: 6px; padding: 3px;");
    reason_->hide();
    close_->setIcon(icon("close"));
    close_->setObjectName("closePane");
    close_->setFocusPolicy(Qt::TabFocus);
    close_->setToolTip(tr("Close this pane"));
    close_->setAccessibleName(tr("Close pane %1").arg(pane + 1));
    connect(close_, &QToolButton::clicked, this, [this] { session_.player.closePane(pane_); });
    connect(&session.player, &Player::frame, this, &PaneView::refresh);
}

void PaneView::refresh() {
    if (pane_ >= session_.player.paneCount()) {
        return;
    }
    const Player& player = session_.player;
    line_ = captionOf(session_.scene(pane_), true);
    if (line_.verdict.empty() && player.pane(pane_).run().step() == 0) {
        line_.figures = {(player.pane(pane_).run().outline().walks
                              ? tr("Press Space, and paint while it walks")
                              : tr("Press Space to search"))
                             .toStdString()};
    }
    remedy_->refresh();
    placeRemedy();
    placeReason();
    update();

    // A screen reader would never finish a sentence while the search plays.
    if (!player.isPlaying() && player.isSettled()) {
        const std::optional<Point> cell = session_.view().hovered;
        const QString description =
            QStringList{cell ? cellSummary(session_.scene(pane_), *cell) + '.' : QString(),
                        tr("%1, step %2 of %3.")
                            .arg(player.pane(pane_).title(), QString::number(player.step()),
                                 QString::number(player.lastStep())),
                        translated(player.pane(pane_).run().note().sentence)}
                .join(' ')
                .trimmed();
        if (description != canvas_->accessibleDescription()) {
            canvas_->setAccessibleDescription(description);
        }
    }
}

void PaneView::place(const Arrangement::Pane& place, double fittingCell,
                     std::optional<ViewState::Camera> home) {
    const QPoint shift = -place.whole.topLeft();
    const QRect& frame = place.frame;
    const QRect& map = place.map;
    setGeometry(place.whole);
    canvas_->place(frame.translated(shift),
                   {map.left() - frame.left(), map.top() - frame.top(), frame.right() - map.right(),
                    frame.bottom() - map.bottom()},
                   fittingCell, home);
    result_ = place.result.translated(shift);
    placeRemedy();
    placeReason();
    title_ = place.title.translated(shift);
    close_->setVisible(session_.player.paneCount() > 1 && !session_.rivalIndex() &&
                       !window()->isFullScreen());
    if (!close_->isHidden()) {
        // The button stands over the map's corner, unless that leaves the title too little.
        const int side = title_.height() - 4;
        const int spare = title_.width() - std::max(map.width(), fontMetrics().height() * 22);
        const int inset = std::max(spare / 2, 0) + side;
        title_.adjust(inset, 0, -inset, 0);
        close_->setGeometry(title_.right() + 1, title_.top() + 2, side, side);
    }
    const int plate = fontMetrics().height() / 2; // around the active pane's title
    title_.adjust(plate, 0, -plate, 0);
}

void PaneView::placeRemedy() {
    words_ = result_;
    if (remedy_->isHidden()) {
        return;
    }
    const QSize size = remedy_->sizeHint().boundedTo(result_.size());
    const QString text = translated(line_.verdict + words::joined(line_.figures, " · "));
    const int wanted = fontMetrics().horizontalAdvance(text) + 3 * fontMetrics().height();
    const int spare = std::max(result_.width() - size.width() - wanted, 0);
    words_.adjust(spare / 2, 0, -size.width() - spare / 2, 0);
    remedy_->setGeometry({{words_.right() + 1, words_.center().y() - size.height() / 2 + 1}, size});
}

// It lies over the foot of the map, since a taller result line would move the map in mid-stroke.
void PaneView::placeReason() {
    const QString reason = pane_ < session_.player.paneCount()
                               ? translated(session_.player.pane(pane_).run().output().error)
                               : QString();
    const int slack = fontMetrics().height(); // for the verdict's bold letters
    const QRect needed =
        fontMetrics().boundingRect(words_.adjusted(0, 0, -slack, 0), Qt::TextWordWrap,
                                   translated(line_.verdict) + "  " + reason);
    const bool overflows = !reason.isEmpty() && needed.height() > words_.height();
    reason_->setVisible(overflows);
    if (overflows) {
        reason_->setText(reason);
        const int height = reason_->heightForWidth(result_.width());
        reason_->setGeometry(result_.left(), std::max(result_.top() - height, 0), result_.width(),
                             height);
    }
}

void PaneView::mousePressEvent(QMouseEvent* /*event*/) {
    session_.player.activate(pane_);
    canvas_->setFocus();
}

void PaneView::paintEvent(QPaintEvent* /*event*/) {
    const Player& player = session_.player;
    if (pane_ >= player.paneCount()) {
        return;
    }
    QPainter painter(this);
    const Theme& theme = session_.theme();
    const std::optional<std::size_t> rival = session_.rivalIndex();
    const QString& title = player.pane(pane_).title();
    painter.fillRect(rect(), theme.backdrop);
    const QRectF words = paintTitle(
        painter, title_, rival ? differenceTitle(title, player.pane(*rival).title()) : title,
        player.paneCount() > 1 ? theme.series[pane_] : theme.text);
    if (player.paneCount() > 1 && !rival && pane_ == player.activeIndex()) {
        const double line = words.height();
        const QRectF plate = words.adjusted(-line * 0.5, -line * 0.16, line * 0.5, line * 0.16);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.series[pane_], 1.2));
        painter.setBrush(faded(theme.series[pane_], 0.1));
        painter.drawRoundedRect(plate, plate.height() / 2, plate.height() / 2);
    }
    Caption line = line_;
    if (!reason_->isHidden()) {
        line.figures.clear();
    }
    paintResultLine(painter, words_, line, theme);
}

LegendBar::LegendBar(const Session& session, QWidget* parent) : QWidget(parent), session_(session) {
    setAccessibleName(tr("Legend"));
}

void LegendBar::list(const std::vector<LegendItem>& items) {
    if (items != items_) {
        items_ = items;
        update();
    }
}

void LegendBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintLegend(painter, rect(), items_, session_.theme());
}

PaneGrid::PaneGrid(Session& session, QWidget* footer)
    : session_(session), legend_(new LegendBar(session, this)), footer_(footer) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(320, 280);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    footer->setParent(this);
    for (std::size_t pane = 0; pane < maxPanes; ++pane) {
        views_[pane] = new PaneView(session, pane, this);
        connect(&views_[pane]->canvas(), &Canvas::zoomed, this, &PaneGrid::arrange);
    }
    connect(&session.player, &Player::restarted, this, &PaneGrid::arrange);
    connect(&session.player, &Player::frame, this, &PaneGrid::arrange);
}

Canvas& PaneGrid::activeCanvas() const {
    return views_[session_.player.activeIndex()]->canvas();
}

void PaneGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), session_.theme().backdrop);
}

void PaneGrid::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

Contents PaneGrid::contents(double cell) const {
    std::vector<Scene> scenes;
    scenes.reserve(maxPanes);
    for (std::size_t pane = 0; pane < session_.player.paneCount(); ++pane) {
        scenes.push_back(session_.scene(pane));
    }
    const std::size_t count = session_.rivalIndex() ? 1 : scenes.size();
    const Grid& grid = session_.document.map().grid;
    return {.paneCount = count,
            .cells = {0, 0, grid.width(), grid.height()},
            .font = font(),
            .legend = legendFor(scenes, cell),
            .footerHeight = footer_->isHidden() ? 0 : footer_->minimumHeight(),
            .textWidth = count == 1 ? width() : fontMetrics().height() * 27,
            .pixelRatio = devicePixelRatioF()};
}

void PaneGrid::arrange() {
    const QRect room = rect() - QMargins(6, 4, 4, 4);
    // Whether the legend explains values depends on how large the cells would be without that.
    const Contents bare = contents(0);
    const ViewState& view = session_.view();
    Contents part = bare;
    part.cells = view.fitted.value_or(bare.cells);
    const int columns = part.columnsFor(room.size());
    const double fitting = bare.fitted(room, columns).cell;
    std::optional<ViewState::Camera> home;
    if (view.fitted) {
        home = {QRectF(part.cells).center(), part.fitted(room, columns).cell};
    }
    const auto wanted = view.camera ? view.camera : home;
    const auto camera = closeUp(wanted, fitting);
    const Contents shown = contents(camera ? camera->cell : fitting);
    Arrangement places = shown.fitted(room, columns);
    if (closeUp(wanted, places.cell)) {
        places = shown.filling(room, columns);
    }
    const bool alone = session_.rivalIndex().has_value();
    for (std::size_t pane = 0; pane < maxPanes; ++pane) {
        const bool isShown = alone ? pane == session_.player.activeIndex() : pane < shown.paneCount;
        if (isShown) {
            views_[pane]->place(places.panes[alone ? 0 : pane], places.cell, home);
        } else if (views_[pane]->canvas().hasFocus()) {
            activeCanvas().setFocus();
        }
        views_[pane]->setVisible(isShown);
    }
    legend_->list(shown.legend);
    legend_->setGeometry(places.legend);
    footer_->setGeometry(places.footer);
}

} // namespace pathlight
