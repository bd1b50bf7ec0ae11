#include "ui/paint/captions.h"

#include "ui/paint/symbols.h"

#include <set>

namespace pathlight {
namespace {

QString textOf(Symbol symbol) {
    const QStringList texts{QObject::tr("Start"),
                            QObject::tr("End"),
                            QObject::tr("Station"),
                            QObject::tr("Wall"),
                            QObject::tr("Weight"),
                            QObject::tr("Open"),
                            QObject::tr("Open from the end"),
                            QObject::tr("Expanded, by cost"),
                            QObject::tr("Expanded from the end"),
                            QObject::tr("Meeting"),
                            QObject::tr("Scan"),
                            QObject::tr("Forced"),
                            QObject::tr("Path"),
                            QObject::tr("Shortest"),
                            QObject::tr("Only the first"),
                            QObject::tr("Only the second"),
                            QObject::tr("Both"),
                            QObject::tr("Second path"),
                            QObject::tr("Flood, by cost"),
                            QObject::tr("Legs on trial"),
                            QObject::tr("h is too high"),
                            QObject::tr("Contours")};
    return texts.at(int(symbol));
}

void drawSymbol(QPainter& painter, const QRectF& square, Symbol symbol, const Theme& theme) {
    const auto block = [&](const QColor& left, const QColor& right) {
        QLinearGradient gradient(square.topLeft(), square.topRight());
        gradient.setStops({{0, left}, {1, right}});
        painter.setPen(QPen(theme.border, 1));
        painter.setBrush(gradient);
        painter.drawRoundedRect(square.adjusted(1, 1, -1, -1), 3, 3);
    };
    const auto plain = [&](const QColor& colour) { block(colour, colour); };
    const auto line = [&](const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) {
        painter.setPen(
            QPen(colour, width, style, style == Qt::SolidLine ? Qt::RoundCap : Qt::FlatCap));
        painter.drawLine(QLineF(square.left() + 1, square.center().y(), square.right() - 1,
                                square.center().y()));
    };
    const auto& [forward, backward] = theme.sides;
    switch (symbol) {
    case Symbol::Start:
        return drawStart(painter, square, theme);
    case Symbol::End:
        return drawEnd(painter, square, theme);
    case Symbol::Station:
        return drawStation(painter, square, theme);
    case Symbol::Wall:
        return plain(theme.wall);
    case Symbol::Weighted:
        return block(theme.weightColour(2), theme.weightColour(12));
    case Symbol::Open:
        return drawFrontier(painter, square, theme, Side::Forward);
    case Symbol::OpenBackward:
        return drawFrontier(painter, square, theme, Side::Backward);
    case Symbol::Flood:
    case Symbol::Expanded:
        return block(forward.near, forward.far);
    case Symbol::ExpandedBackward:
        return block(backward.near, backward.far);
    case Symbol::Meeting:
        return drawMeeting(painter, square, theme);
    case Symbol::Contour:
        return line(theme.quietText, 2);
    case Symbol::Scan:
        return line(theme.scan, 2);
    case Symbol::Forced:
        return drawForced(painter, square.adjusted(-3, -3, 3, 3), theme);
    case Symbol::Path:
        return line(forward.path, 4);
    case Symbol::Shortest:
        return line(theme.shortest, 3, Qt::DotLine);
    case Symbol::OnlyFirst:
        return plain(forward.far);
    case Symbol::OnlySecond:
        return plain(backward.far);
    case Symbol::Both:
        return plain(theme.bothColour());
    case Symbol::SecondPath:
        return line(backward.frontier, 3, Qt::DotLine);
    case Symbol::Trial:
        return line(forward.frontier, 3, Qt::DotLine);
    case Symbol::Overestimate:
        return plain(mix(theme.floor, theme.end, 0.4));
    }
}

double widthOf(const QFontMetricsF& metrics, const LegendItem& item) {
    return metrics.height() * 2.2 + metrics.horizontalAdvance(item.text);
}

std::vector<std::span<const LegendItem>> rowsOf(const QFontMetricsF& metrics, double width,
                                                std::span<const LegendItem> items) {
    std::vector<std::span<const LegendItem>> rows;
    while (!items.empty()) {
        std::size_t count = 1;
        for (double used = widthOf(metrics, items[0]);
             count < items.size() && (used += widthOf(metrics, items[count])) <= width;) {
            ++count;
        }
        rows.push_back(items.first(count));
        items = items.subspan(count);
    }
    return rows;
}

constexpr double rowSpacing = 1.45; // in lines of text

} // namespace

double resultLineHeight(const QFontMetricsF& metrics) {
    return metrics.height() * 2 + 4;
}

void paintResultLine(QPainter& painter, const QRectF& area, const ResultLine& line,
                     const Theme& theme) {
    painter.save();
    const QFont plain = painter.font();
    QFont bold = plain;
    bold.setBold(true);
    const QFontMetricsF metrics(plain, painter.device());
    const double indent =
        line.verdict.isEmpty()
            ? 0
            : QFontMetricsF(bold, painter.device()).horizontalAdvance(line.verdict + "  ");

    // The figures that do not fit beside the verdict go on a second line.
    QStringList first = line.figures.split(" · ");
    QStringList second;
    while (!first.isEmpty() &&
           indent + metrics.horizontalAdvance(first.join(" · ")) > area.width()) {
        second.prepend(first.takeLast());
    }
    const QString rest = metrics.elidedText(second.join(" · "), Qt::ElideRight, area.width());
    const double width = indent + metrics.horizontalAdvance(first.join(" · "));
    const QPointF origin(area.center().x() - width / 2,
                         area.center().y() + metrics.ascent() -
                             metrics.height() * (rest.isEmpty() ? 0.5 : 1));

    painter.setPen(theme.text);
    painter.drawText(origin + QPointF(indent, 0), first.join(" · "));
    painter.drawText(QPointF(area.center().x() - metrics.horizontalAdvance(rest) / 2,
                             origin.y() + metrics.height()),
                     rest);
    painter.setFont(bold);
    painter.setPen(std::array{theme.text, theme.shortest, theme.heavyWeight,
                              theme.end}[std::size_t(line.mood)]);
    painter.drawText(origin, line.verdict);
    painter.restore();
}

std::vector<LegendItem> legendFor(std::span<const Scene> scenes) {
    std::set symbols{Symbol::Start, Symbol::End, Symbol::Wall, Symbol::Weighted, Symbol::Path};
    for (const Scene& scene : scenes) {
        const auto add = [&](bool wanted, std::initializer_list<Symbol> more) {
            if (wanted) {
                symbols.insert(more);
            }
        };
        const Algorithm& algorithm = findAlgorithm(scene.options->algorithm);
        const auto has = [&](Cue cue) {
            return std::ranges::any_of(algorithm.pseudocode, [&](const PseudocodeLine& line) {
                return std::ranges::count(line.cues, cue) > 0;
            });
        };
        const bool isRoute = algorithm.order == Order::Route;
        const bool alone = !isRoute && !scene.other;
        add(isRoute, {Symbol::Station, Symbol::Flood, Symbol::Trial});
        add(alone, {Symbol::Open, Symbol::Expanded});
        add(alone && settled(*scene.options).bidirectional,
            {Symbol::OpenBackward, Symbol::ExpandedBackward, Symbol::Meeting});
        add(alone && has(Cue::Ray), {Symbol::Scan});
        add(alone && has(Cue::Forced), {Symbol::Forced});
        add(alone && !promisesLeastCost(*scene.options, true), {Symbol::Shortest});
        add(scene.other && !isRoute, {Symbol::OnlyFirst, Symbol::OnlySecond, Symbol::Both});
        add(scene.other != nullptr, {Symbol::SecondPath});
        if (scene.field) {
            symbols.insert(scene.field->overlay == Overlay::Overestimate ? Symbol::Overestimate
                                                                         : Symbol::Contour);
        }
    }
    std::vector<LegendItem> items;
    items.reserve(symbols.size());
    for (const Symbol symbol : symbols) {
        items.push_back({symbol, textOf(symbol)});
    }
    return items;
}

double legendHeight(const QFontMetricsF& metrics, double width,
                    const std::vector<LegendItem>& items) {
    return double(rowsOf(metrics, width, items).size()) * metrics.height() * rowSpacing;
}

void paintLegend(QPainter& painter, const QRectF& area, const std::vector<LegendItem>& items,
                 const Theme& theme) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QFontMetricsF metrics(painter.font(), painter.device());
    const double size = metrics.height();
    double y = area.top() + size * rowSpacing / 2;
    for (const auto row : rowsOf(metrics, area.width(), items)) {
        double x = area.center().x() + size * 0.45;
        for (const LegendItem& item : row) {
            x -= widthOf(metrics, item) / 2;
        }
        for (const LegendItem& item : row) {
            painter.save();
            drawSymbol(painter, squareAt({x + size / 2, y}, size), item.symbol, theme);
            painter.restore();
            painter.setPen(theme.quietText);
            painter.drawText(QPointF(x + size * 1.3, y - size / 2 + metrics.ascent()), item.text);
            x += widthOf(metrics, item);
        }
        y += size * rowSpacing;
    }
    painter.restore();
}

} // namespace pathlight
