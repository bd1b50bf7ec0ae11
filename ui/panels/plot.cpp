#include "ui/panels/plot.h"

#include "ui/text/figures.h"

#include <QMouseEvent>
#include <QPainter>

namespace pathlight {
namespace {

constexpr double margin = 14;

// A round gap that parts this range into at most so many.
double gapFor(double range, double parts) {
    const double rough = std::max(range / parts, 1.0);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    return power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
}

QString tickText(double value) {
    return value >= 1e6   ? amountText(value / 1e6) + 'M'
           : value >= 1e4 ? amountText(value / 1e3) + 'k'
                          : countText(std::llround(value));
}

} // namespace

Plot::Plot(Session& session) : session_(session) {
    setFixedHeight(fontMetrics().height() * 9);
    setCursor(Qt::SizeHorCursor);
    setAccessibleName(tr("Plots over the whole run"));
    connect(&session.player, &Player::frame, this, qOverload<>(&QWidget::update));
}

// Its title is above it, and the steps and the legend are below.
QRectF Plot::chart(int index) const {
    const double half = width() / 2.0;
    const double line = fontMetrics().height();
    const double labels = fontMetrics().horizontalAdvance("8,888") + 6;
    return QRectF(index * half, 0, half, height())
        .adjusted(margin + labels, line * 1.9, -margin * 1.5, -line * 2.7);
}

// A pane whose plots are of other things than the active one's has no line.
bool Plot::shows(std::size_t pane) const {
    const Outline& own = session_.player.pane(pane).run().outline();
    const Outline& active = session_.player.activePane().run().outline();
    return !own.plots.empty() && !active.plots.empty() && own.plots[0] == active.plots[0];
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const std::size_t count = session_.player.activePane().run().outline().plots.size();
    for (std::size_t i = 0; i < count; ++i) {
        paintChart(painter, i);
    }
    if (count == 0) {
        painter.setPen(session_.theme().quietText);
        painter.drawText(rect(), Qt::AlignCenter, tr("This pane has nothing to plot."));
    }
    paintLegend(painter);
}

void Plot::paintChart(QPainter& painter, std::size_t index) const {
    const Player& player = session_.player;
    const Theme& theme = session_.theme();
    std::vector<std::vector<Trace::Sample>> samples(player.paneCount());
    QStringList titles;
    double highest = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (shows(i)) {
            samples[i] = player.pane(i).run().samples();
            std::erase_if(samples[i], [&](const Trace::Sample& sample) {
                return session_.view().predicting && sample.step > player.step();
            });
            titles << translated(player.pane(i).run().outline().plots[index]);
        }
        for (const Trace::Sample& sample : samples[i]) {
            highest = std::max(highest, sample.values[index]);
        }
    }
    titles.removeDuplicates();

    const QRectF area = chart(int(index));
    const double gap = gapFor(highest, 3);
    const QSizeF range(double(std::max<std::int64_t>(player.lastStep(), 1)),
                       std::max(std::ceil(highest / gap), 1.0) * gap);
    const auto placeOf = [&](double step, double value) {
        return QPointF(area.left() + area.width() * std::min(step / range.width(), 1.0),
                       area.bottom() - area.height() * value / range.height());
    };
    const QString title = titles.size() == 1 ? titles[0] : tr("The key of the cell expanded");
    painter.setPen(theme.text);
    painter.drawText(area.topLeft() - QPointF(0, 9),
                     fontMetrics().elidedText(tr("%1, up to %2").arg(title, amountText(highest)),
                                              Qt::ElideRight, int(area.width())));
    paintAxes(painter, area, range, gap);

    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        // One point a pixel or so, which keeps the highest of its samples.
        QPolygonF line;
        for (const Trace::Sample& sample : samples[i]) {
            const QPointF point = placeOf(double(sample.step), sample.values[index]);
            if (line.isEmpty() || point.x() >= line.back().x() + 1.5) {
                line << point;
            }
            line.back().setY(std::min(line.back().y(), point.y()));
        }
        // Two hairlines are far quicker than one wide line.
        painter.setPen(QPen(theme.series[i], 1));
        painter.drawPolyline(line);
        painter.drawPolyline(line.translated(0.5, 0.7));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(QRectF(placeOf(double(player.step()), range.height()) - QPointF(1, 3),
                            QSizeF(2, area.height() + 3)),
                     theme.text);
}

void Plot::paintAxes(QPainter& painter, const QRectF& area, QSizeF range, double gap) const {
    const Theme& theme = session_.theme();
    const double line = fontMetrics().height();
    painter.setPen(theme.quietText);
    for (int tick = 0; tick * gap <= range.height(); ++tick) {
        const double y = std::round(area.bottom() - area.height() * tick * gap / range.height());
        painter.fillRect(QRectF(area.left(), y, area.width(), 1),
                         tick == 0 ? theme.quietText : faded(theme.quietText, 0.2));
        painter.drawText(QRectF(area.left() - 106, y - line / 2, 100, line),
                         Qt::AlignRight | Qt::AlignVCenter, tickText(tick * gap));
    }
    const double steps = gapFor(range.width(), std::max(area.width() / (line * 4), 2.0));
    for (int tick = 0; tick * steps <= range.width(); ++tick) {
        const double x = std::round(area.left() + area.width() * tick * steps / range.width());
        painter.fillRect(QRectF(x, area.bottom(), 1, 4), theme.quietText);
        painter.drawText(QRectF(x - 50, area.bottom() + 4, 100, line), Qt::AlignCenter,
                         tick == 0 ? tr("step 0") : tickText(tick * steps));
    }
}

void Plot::paintLegend(QPainter& painter) const {
    const Player& player = session_.player;
    const double line = fontMetrics().height();
    const double room = (width() - 2 * margin) / double(player.paneCount()) - 2.5 * line;
    std::vector<std::pair<std::size_t, QString>> entries;
    double across = 0;
    for (std::size_t i = 0; i < player.paneCount(); ++i) {
        if (shows(i)) {
            entries.emplace_back(
                i, fontMetrics().elidedText(player.pane(i).title(), Qt::ElideRight, int(room)));
            across += fontMetrics().horizontalAdvance(entries.back().second) + 2.5 * line;
        }
    }
    QPointF place((width() - across + line) / 2, height() - line * 0.75);
    for (const auto& [pane, title] : entries) {
        painter.fillRect(QRectF(place - QPointF(0, 1), QSizeF(line, 3)),
                         session_.theme().series[pane]);
        painter.setPen(session_.theme().quietText);
        painter.drawText(place + QPointF(line * 1.4, fontMetrics().xHeight() / 2.0 + 1), title);
        place.rx() += fontMetrics().horizontalAdvance(title) + 2.5 * line;
    }
}

void Plot::mousePressEvent(QMouseEvent* event) {
    held_ = event->position().x() < width() / 2.0 ? 0 : 1;
    mouseMoveEvent(event);
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    const double share = (event->position().x() - chart(held_).left()) / chart(held_).width();
    session_.player.seek(
        std::llround(std::clamp(share, 0.0, 1.0) * double(session_.player.lastStep())));
}

} // namespace pathlight
