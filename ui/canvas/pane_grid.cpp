#include "ui/canvas/pane_grid.h"

#include "ui/paint/cell_summary.h"
#include "ui/paint/sheet.h"
#include "ui/text/figures.h"
#include "ui/widgets/appearance.h"

#include <QEvent>
#include <QPainter>
#include <QToolButton>

namespace pathlight {

PaneView::PaneView(Session& session, std::size_t pane, QWidget* parent)
    : QWidget(parent), session_(session), pane_(pane), canvas_(new Canvas(session, pane, this)),
      close_(new QToolButton(this)) {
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
        line_.figures = {tr("Press Space to search").toStdString()};
    }
    close_->setVisible(player.paneCount() > 1 && !session_.rivalIndex() &&
                       !window()->isFullScreen());
    update();

    // A screen reader would never finish a sentence while the search plays.
    if (!player.isPlaying() && player.isSettled()) {
        const std::optional<Point> cell = session_.view().hovered;
        const QString description =
            QStringList{cell ? cellSummary(session_.scene(pane_), *cell) + '.' : QString(),
                        tr("%1, step %2 of %3.")
                            .arg(player.pane(pane_).title())
                            .arg(player.step())
                            .arg(player.lastStep()),
                        translated(player.pane(pane_).run().note().sentence)}
                .join(' ')
                .trimmed();
        if (description != canvas_->accessibleDescription()) {
            canvas_->setAccessibleDescription(description);
        }
    }
}

void PaneView::arrange() {
    const PaneAreas areas = paneAreas(rect(), QFontMetricsF(font()));
    canvas_->setGeometry(areas.map.toRect());
    const int side = int(areas.title.height()) - 4;
    close_->setGeometry(width() - side - 4, 3, side, side);
}

void PaneView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PaneView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        arrange();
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
    const PaneAreas areas = paneAreas(rect(), QFontMetricsF(font()));
    const std::optional<std::size_t> rival = session_.rivalIndex();
    const QString& title = player.pane(pane_).title();
    const bool marked = player.paneCount() > 1 && !rival && pane_ == player.activeIndex();
    painter.fillRect(rect(), theme.backdrop);
    paintTitle(painter, areas.title,
               rival ? differenceTitle(title, player.pane(*rival).title()) : title,
               player.paneCount() > 1 ? theme.series[pane_] : theme.text);
    if (marked) {
        painter.fillRect(0, 0, width(), 3, theme.series[pane_]);
    }
    paintResultLine(painter, areas.result, line_, theme);
}

PaneGrid::PaneGrid(Session& session, QWidget* parent) : QWidget(parent), session_(session) {
    setMinimumSize(320, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (std::size_t pane = 0; pane < maxPanes; ++pane) {
        views_[pane] = new PaneView(session, pane, this);
    }
    connect(&session.player, &Player::restarted, this, &PaneGrid::arrange);
    connect(&session.player, &Player::frame, this, &PaneGrid::arrange);
}

Canvas& PaneGrid::activeCanvas() const {
    return views_[session_.player.activeIndex()]->canvas();
}

void PaneGrid::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PaneGrid::arrange() {
    const bool alone = session_.rivalIndex().has_value();
    const std::vector<QRectF> places =
        panePlaces(rect(), alone ? 1 : session_.player.paneCount(), session_.document.map().grid,
                   QFontMetricsF(font()));
    for (std::size_t pane = 0; pane < maxPanes; ++pane) {
        const bool shown = alone ? pane == session_.player.activeIndex() : pane < places.size();
        if (shown) {
            views_[pane]->setGeometry(places[alone ? 0 : pane].toRect());
        } else if (views_[pane]->canvas().hasFocus()) {
            activeCanvas().setFocus();
        }
        views_[pane]->setVisible(shown);
    }
}

LegendBar::LegendBar(Session& session, QWidget* parent) : QWidget(parent), session_(session) {
    setAccessibleName(tr("Legend"));
    connect(&session.player, &Player::frame, this, &LegendBar::refresh);
    refresh();
}

void LegendBar::refresh() {
    std::vector<Scene> scenes;
    scenes.reserve(maxPanes);
    for (std::size_t pane = 0; pane < session_.player.paneCount(); ++pane) {
        scenes.push_back(session_.scene(pane));
    }
    if (std::vector<LegendItem> items = legendFor(scenes); items != items_) {
        items_ = std::move(items);
        update();
    }
    setFixedHeight(int(legendHeight(QFontMetricsF(font()), std::max(width(), 320), items_)) + 6);
}

void LegendBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), session_.theme().backdrop);
    paintLegend(painter, rect(), items_, session_.theme());
}

void LegendBar::resizeEvent(QResizeEvent* /*event*/) {
    session_.player.requestFrame(); // for another number of rows
}

} // namespace pathlight
