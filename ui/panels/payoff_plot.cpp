#include "ui/panels/payoff_plot.h"

#include "core/study/choice.h"
#include "ui/text/figures.h"

#include <QPainter>

namespace pathlight {
namespace {

constexpr double leastMicros = 0.1;

// These are in lines of text.
constexpr double headroom = 1.7;
constexpr double footroom = 2.7;
constexpr double labelFootroom = 1.4;
constexpr double payoffWidth = 4.2;

double powerOf(double micros) {
    return std::log10(std::max(micros, leastMicros));
}

QString tickText(int power) {
    return durationText(std::pow(10, power) / 1e6);
}

// Moves rising places a pitch apart and into the range, with each crowd about its own middle.
std::vector<double> spread(std::vector<double> places, double pitch, double first, double last) {
    for (std::size_t i = 0; i < places.size(); ++i) {
        places[i] -= double(i) * pitch;
    }
    const double latest = std::max(first, last - (double(places.size()) - 1) * pitch);
    std::vector<double> apart;
    for (auto place = places.begin(); place != places.end(); ++place) {
        const double pushedOn = *std::max_element(places.begin(), place + 1);
        const double pushedBack = *std::min_element(place, places.end());
        apart.push_back(std::clamp((pushedOn + pushedBack) / 2, first, latest) +
                        double(apart.size()) * pitch);
    }
    return apart;
}

} // namespace

double PayoffPlot::Axis::shareOf(double micros) const {
    return (powerOf(micros) - lowest) / (highest - lowest);
}

PayoffPlot::PayoffPlot(Session& session) : session_(session) {
    setAccessibleName(tr("Query time against preparation"));
    setToolTip(tr("<p>A method pays for itself once the time that it has saved on queries, against "
                  "plain A*, covers its extra preparation.</p>"));
    setRows({});
    connect(&session.player, &Player::frame, this, qOverload<>(&QWidget::update));
}

void PayoffPlot::setRows(std::vector<BenchRow> rows) {
    rows_ = std::move(rows);
    std::ranges::stable_sort(rows_, std::ranges::greater(), &BenchRow::meanMicros);
    across_ = axisFor(&BenchRow::prepareMicros);
    up_ = axisFor(&BenchRow::meanMicros);
    const double lines = std::max(double(rows_.size()), 10.0) + headroom + labelFootroom;
    setMinimumHeight(int(std::ceil(lines * fontMetrics().height())));
    update();
}

PayoffPlot::Axis PayoffPlot::axisFor(double BenchRow::*micros) const {
    if (rows_.empty()) {
        return {};
    }
    const auto [least, most] = std::ranges::minmax_element(rows_, {}, micros);
    const int lowest = int(std::floor(powerOf((*least).*micros)));
    return {lowest, std::max(int(std::ceil(powerOf((*most).*micros))), lowest + 1)};
}

// Its settings are named only where another row has the same algorithm.
QString PayoffPlot::nameOf(const BenchRow& row) const {
    const bool isAlone = std::ranges::count_if(rows_, [&](const BenchRow& other) {
                             return other.options.algorithm == row.options.algorithm;
                         }) == 1;
    return isAlone || row.payoff == Payoff::Baseline
               ? translated(findAlgorithm(row.options.algorithm).title)
               : QString::fromStdString(optionsTitle(row.options));
}

QRectF PayoffPlot::labelColumn() const {
    const double line = fontMetrics().height();
    return {QPointF(width() - std::min(17 * line, width() * 0.55), headroom * line),
            QPointF(width() - 4, height() - labelFootroom * line)};
}

QRectF PayoffPlot::chart() const {
    const double line = fontMetrics().height();
    return {QPointF(fontMetrics().horizontalAdvance("100 ms") + 8, (headroom + 0.3) * line),
            QPointF(labelColumn().left() - 2 * line, height() - footroom * line)};
}

std::vector<PayoffPlot::Mark> PayoffPlot::marks() const {
    const QRectF area = chart();
    const QRectF column = labelColumn();
    const double line = fontMetrics().height();
    std::vector<Mark> marks;
    std::vector<double> tops;
    for (const BenchRow& row : rows_) {
        const bool hasGap = !isExact(row) || row.gapShare.value_or(0) != 0;
        marks.push_back({.dot = {area.left() + area.width() * across_.shareOf(row.prepareMicros),
                                 area.bottom() - area.height() * up_.shareOf(row.meanMicros)},
                         .label = {column.topLeft(), QSizeF(column.width(), line)},
                         .name = nameOf(row),
                         .gap = hasGap ? QString::fromStdString(gapShareText(row)) : QString(),
                         .payoff = translated(payoffText(row)),
                         .isExact = isExact(row),
                         .isBaseline = row.payoff == Payoff::Baseline,
                         .pays = row.payoff == Payoff::Pays});
        tops.push_back(marks.back().dot.y() - line / 2);
    }
    tops = spread(std::move(tops), line, column.top(), column.bottom() - line);
    for (std::size_t i = 0; i < marks.size(); ++i) {
        marks[i].label.moveTop(tops[i]);
    }
    return marks;
}

QColor PayoffPlot::colourOf(const Mark& mark) const {
    const Theme& theme = session_.theme();
    return mark.pays ? theme.accent : mark.isBaseline ? theme.text : theme.quietText;
}

void PayoffPlot::paintEvent(QPaintEvent* /*event*/) {
    if (rows_.empty()) {
        return;
    }
    QPainter painter(this);
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<Mark> all = marks();
    for (const Mark& mark : all) {
        paintLabel(painter, mark);
    }
    for (const Mark& mark : all) {
        paintDot(painter, mark);
    }

    const double line = fontMetrics().height();
    const QRectF legend(labelColumn().left(), height() - line, labelColumn().width(), line);
    paintDot(painter, {.dot = {legend.left() + 5, legend.center().y()}});
    painter.setPen(session_.theme().quietText);
    painter.drawText(legend.adjusted(14, 0, 0, 0), Qt::AlignVCenter, tr("inexact, with its gap"));
}

void PayoffPlot::paintAxes(QPainter& painter) const {
    const Theme& theme = session_.theme();
    const QRectF area = chart();
    const double line = fontMetrics().height();
    const auto inkFor = [&](bool isAxis) { return faded(theme.quietText, isAxis ? 1 : 0.14); };
    painter.setPen(theme.quietText);
    for (int power = up_.lowest; power <= up_.highest; ++power) {
        const double y =
            std::round(area.bottom() - area.height() * up_.shareOf(std::pow(10, power)));
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), inkFor(power == up_.lowest));
        painter.drawText(QRectF(0, y - line / 2, area.left() - 7, line),
                         Qt::AlignRight | Qt::AlignVCenter, tickText(power));
    }
    double written = -width(); // where the last tick's text is
    for (int power = across_.lowest; power <= across_.highest; ++power) {
        const double x =
            std::round(area.left() + area.width() * across_.shareOf(std::pow(10, power)));
        painter.fillRect(QRectF(x, area.top(), 1, area.height() + 4),
                         inkFor(power == across_.lowest));
        if (x - written >= area.left()) {
            painter.drawText(QRectF(x - 50, area.bottom() + line / 2, 100, line), Qt::AlignCenter,
                             tickText(power));
            written = x;
        }
    }
    painter.setPen(theme.text);
    const QRectF heading(0, 0.3 * line, labelColumn().right(), line);
    painter.drawText(heading, Qt::AlignLeft, tr("Time a query"));
    painter.drawText(heading, Qt::AlignRight, tr("Queries to pay for itself"));
    painter.drawText(QRectF(0, height() - line, area.left() + area.right(), line), Qt::AlignCenter,
                     tr("Time to prepare"));
}

// The baseline's leader crosses the whole chart: what lies below it is faster.
void PayoffPlot::paintLabel(QPainter& painter, const Mark& mark) const {
    const Theme& theme = session_.theme();
    const QRectF area = chart();
    painter.setPen(mark.isBaseline ? QPen(theme.text, 1, Qt::DashLine)
                                   : QPen(faded(colourOf(mark), 0.45), 1));
    painter.drawPolyline(
        QPolygonF({QPointF(mark.isBaseline ? area.left() : mark.dot.x(), mark.dot.y()),
                   QPointF(area.right() + 3, mark.dot.y()),
                   QPointF(mark.label.left() - 4, mark.label.center().y())}));

    const QFontMetrics metrics = fontMetrics();
    const double payoff =
        std::max(payoffWidth * metrics.height(), metrics.horizontalAdvance(mark.payoff) + 6.0);
    const double room = mark.label.width() - payoff - metrics.horizontalAdvance(' ' + mark.gap);
    const QString name = metrics.elidedText(mark.name, Qt::ElideRight, int(room));
    painter.setPen(theme.text);
    painter.drawText(mark.label, Qt::AlignVCenter, name);
    painter.setPen(theme.quietText);
    painter.drawText(mark.label.adjusted(metrics.horizontalAdvance(name + ' '), 0, 0, 0),
                     Qt::AlignVCenter, mark.gap);
    painter.setPen(colourOf(mark));
    painter.drawText(mark.label, Qt::AlignRight | Qt::AlignVCenter, mark.payoff);
}

void PayoffPlot::paintDot(QPainter& painter, const Mark& mark) const {
    painter.setPen(QPen(colourOf(mark), 1.5));
    painter.setBrush(mark.isExact ? colourOf(mark) : session_.theme().window);
    painter.drawEllipse(mark.dot, 3.5, 3.5);
}

} // namespace pathlight
