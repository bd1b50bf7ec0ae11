#include "ui/panels/plot.h"

#include "ui/text/figures.h"

#include <QMouseEvent>
#include <QPainter>

namespace pathlight {

Plot::Plot(Session& session) : session_(session) {
    setFixedHeight(92);
    setCursor(Qt::SizeHorCursor);
    setAccessibleName(tr("Plot of the open list's size and of f"));
    connect(&session.player, &Player::frame, this, qOverload<>(&QWidget::update));
}

QRectF Plot::chart(int index) const {
    const double half = width() / 2.0;
    return {index * half + 14, fontMetrics().height() + 8.0, half - 28,
            height() - fontMetrics().height() - 14.0};
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (std::size_t i = 0; i < session_.player.activePane().run().outline().plots.size(); ++i) {
        paintChart(painter, i);
    }
}

void Plot::paintChart(QPainter& painter, std::size_t index) const {
    const QRectF area = chart(int(index));
    const Player& player = session_.player;
    const Theme& theme = session_.theme();
    const Outline& outline = player.activePane().run().outline();
    const auto xOf =
        [&, last = double(std::max<std::int64_t>(player.lastStep(), 1))](std::int64_t step) {
            return area.left() + area.width() * double(step) / last;
        };
    std::vector<std::vector<Trace::Sample>> samples(player.paneCount());
    double highest = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        // A pane whose plots are of other things has no line here.
        if (const RunView& run = player.pane(i).run();
            run.outline().hasOpenList == outline.hasOpenList && !run.outline().plots.empty()) {
            samples[i] = run.samples();
        }
        for (const Trace::Sample& sample : samples[i]) {
            highest = std::max(highest, sample.values[index]);
        }
    }
    painter.setPen(theme.quietText);
    painter.drawText(area.topLeft() - QPointF(0, 7),
                     tr("%1, up to %2").arg(translated(outline.plots[index]), amountText(highest)));
    painter.fillRect(area.adjusted(0, -2, 0, 2), theme.backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        QPolygonF line;
        for (const Trace::Sample& sample : samples[i]) {
            if (line.isEmpty() || xOf(sample.step) >= line.back().x() + 1.5 ||
                &sample == &samples[i].back()) {
                line << QPointF(xOf(sample.step), area.bottom() - area.height() *
                                                                      sample.values[index] /
                                                                      std::max(highest, 1.0));
            }
        }
        // Two hairlines are far quicker than one wide line.
        painter.setPen(QPen(theme.series[i], 1));
        painter.drawPolyline(line);
        painter.drawPolyline(line.translated(0.5, 0.7));
    }
    painter.fillRect(QRectF(xOf(player.step()) - 0.75, area.top() - 2, 1.5, area.height() + 4),
                     theme.text);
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
