#include "ui/paint/captions.h"

#include "core/query/waypoints.h"
#include "ui/paint/faults.h"
#include "ui/paint/ground.h"
#include "ui/paint/overlays.h"
#include "ui/paint/symbols.h"
#include "ui/text/figures.h"

namespace pathlight {
namespace {

void drawBlock(QPainter& painter, const QRectF& square, const Theme& theme, const QColor& left,
               const QColor& right) {
    QLinearGradient gradient(square.topLeft(), square.topRight());
    gradient.setStops({{0, left}, {1, right}});
    painter.setPen(QPen(theme.border, 1));
    painter.setBrush(gradient);
    painter.drawRoundedRect(square.adjusted(1, 1, -1, -1), 3, 3);
}

void drawStroke(QPainter& painter, const QRectF& square, QPen pen) {
    if (pen.style() == Qt::DashLine) { // a whole dash would be all that fits
        pen.setStyle(Qt::DotLine);
        pen.setCapStyle(Qt::FlatCap);
    }
    painter.setPen(pen);
    painter.drawLine(
        QLineF(square.left() + 1, square.center().y(), square.right() - 1, square.center().y()));
}

void drawSymbol(QPainter& painter, const QRectF& square, const Theme& theme, Role role,
                const LegendItem& item) {
    const int series = item.series;
    if (role == Role::Expanded || role == Role::Flood) {
        drawBlock(painter, square, theme, theme.sides[series % 2].near,
                  theme.sides[series % 2].far);
    } else if (role == Role::Fog || role == Role::Touched) {
        const QColor colour =
            role == Role::Fog ? mix(theme.floor, theme.fog(), 0.7) : theme.touched();
        drawBlock(painter, square, theme, colour, colour);
    } else if (isLegRole(role)) {
        const auto at = [&](double x, double y) {
            return square.topLeft() + QPointF(x, y) * square.width();
        };
        drawArrow(painter, {at(-0.1, 0.75), at(0.1, 0.52), at(0.35, 0.4), at(0.65, 0.42)},
                  at(1.1, 0.6), penFor(role, series, theme, 4));
    } else if (role >= Role::Ray && role <= Role::Leg) {
        drawStroke(painter, square, penFor(role, series, theme, 4.5));
    } else {
        drawSign(painter, square, theme, role, series);
    }
}

double cellWidth(double height, const QStringList& names) {
    return height *
           (0.4 + 0.36 * double(names.join(QString()).size()) + (names.size() > 1 ? 0.2 : 0));
}

// Each name stands where a cell has that value.
void drawCells(QPainter& painter, QRectF cell, const Theme& theme, const LegendItem& item) {
    const std::array<Qt::Alignment, 3> places{Qt::AlignCenter, Qt::AlignLeft | Qt::AlignTop,
                                              Qt::AlignRight | Qt::AlignBottom};
    for (const QStringList& names : item.names) {
        cell.setWidth(cellWidth(cell.height(), names));
        drawBlock(painter, cell, theme, theme.sides[0].near, theme.sides[0].near);
        painter.setPen(theme.text);
        for (qsizetype i = 0; i < names.size(); ++i) {
            setFontSize(painter, cell.height() * (i == 0 ? 0.54 : 0.48), i == 0);
            painter.drawText(cell.adjusted(4, 0, -4, -1), int(places[i]) | Qt::TextDontClip,
                             names[i]);
        }
        cell.moveLeft(cell.right());
    }
}

void drawSymbol(QPainter& painter, const QRectF& square, const Theme& theme, Symbol symbol,
                const LegendItem& item) {
    const auto plain = [&](const QColor& colour) {
        drawBlock(painter, square, theme, colour, colour);
    };
    switch (symbol) {
    case Symbol::Start:
        return drawStart(painter, square, theme);
    case Symbol::End:
        return drawEnd(painter, square, theme);
    case Symbol::Station:
        return drawStation(painter, square, theme);
    case Symbol::Wall:
        return plain(theme.wall);
    case Symbol::Margin:
        plain(mix(theme.floor, theme.wall, marginShade));
        return drawHatching(painter, square.adjusted(1, 1, -1, -1), theme);
    case Symbol::Weighted:
        return drawBlock(painter, square, theme, theme.groundColour(item.shades[0] / 255.0),
                         theme.groundColour(item.shades[1] / 255.0));
    case Symbol::Ground:
        return drawBlock(painter, square, theme, kindColour(theme, item.ground[0]),
                         kindColour(theme, item.ground[1]));
    case Symbol::OnlyFirst:
        return plain(theme.sides[0].far);
    case Symbol::OnlySecond:
        return plain(theme.sides[1].far);
    case Symbol::Both:
        return plain(theme.bothColour());
    case Symbol::SecondPath:
        return drawStroke(painter, square, secondPathPen(theme, 4.5));
    case Symbol::Overestimate:
        return plain(mix(theme.floor, theme.end, 0.4));
    case Symbol::Underestimate:
        return drawBlock(painter, square, theme, mix(theme.floor, gapColour(theme), gapShade(0)),
                         mix(theme.floor, gapColour(theme), gapShade(1)));
    case Symbol::Untinted:
        return plain(theme.floor);
    case Symbol::Givers: {
        const QRectF inside = square.adjusted(1, 1, -1, -1);
        for (int i = 0; i < item.series; ++i) {
            const double width = inside.width() / item.series;
            painter.fillRect(
                QRectF(inside.left() + i * width, inside.top(), width, inside.height()),
                mix(theme.floor, landmarkColour(theme, i), giverShade));
        }
        return;
    }
    case Symbol::Inadmissible:
        plain(theme.floor);
        return drawOverestimate(painter, {square.center() - QPointF(2, 2), square.bottomRight()},
                                theme);
    case Symbol::Inconsistent:
        return drawInconsistency(painter, square, theme, East);
    case Symbol::Contour:
        return drawStroke(painter, square, QPen(theme.quietText, 2));
    case Symbol::Tree: {
        const QRectF fork = square.adjusted(2, 2, -2, -2);
        const QPointF left(fork.left(), fork.center().y());
        const QPointF right(fork.right(), fork.center().y());
        painter.setPen(treePen(theme, Side::Forward, 1.5));
        return painter.drawLines(QList<QLineF>{
            {left, right}, {fork.center(), fork.topRight()}, {fork.center(), fork.bottomRight()}});
    }
    case Symbol::Numbers:
        return drawCells(painter, square, theme, item);
    }
}

QSizeF symbolSize(const QFontMetricsF& metrics, const LegendItem& item) {
    QSizeF cells(0, metrics.height() * 1.45);
    for (const QStringList& names : item.names) {
        cells.rwidth() += cellWidth(cells.height(), names);
    }
    return item.names.isEmpty() ? QSizeF(metrics.height(), metrics.height()) : cells;
}

std::vector<LegendItem> groundItems(const Relief& relief, std::span<const Kind> kinds) {
    constexpr std::size_t mostKinds = 12; // more would crowd out the map
    const auto costOf = [&](Weight weight) { return relief.unit.toCost(weight); };
    const auto titleOf = [&](std::array<Weight, 2> range) {
        const QString lightest = cellCostText(costOf(range[0])).c_str();
        return range[0] == range[1] ? QObject::tr("Weight %1").arg(lightest)
                                    : QObject::tr("Weight %1–%2")
                                          .arg(lightest, cellCostText(costOf(range[1])).c_str());
    };
    std::vector<LegendItem> items;
    if (const auto [lightest, heaviest] = relief.cheap; lightest != wall) {
        items.push_back({.symbol = Symbol::Ground,
                         .text = titleOf(relief.cheap),
                         .ground = {cheapGround(costOf(lightest)), cheapGround(costOf(heaviest))}});
    }
    if (const auto [lightest, heaviest] = relief.dear; lightest != wall) {
        items.push_back({.symbol = Symbol::Weighted,
                         .text = titleOf(relief.dear),
                         .shades = {relief.shades[lightest], relief.shades[heaviest]}});
    }
    const std::size_t named = kinds.size() > mostKinds ? mostKinds - 1 : kinds.size();
    for (const Kind& kind : kinds.first(named)) {
        items.push_back(
            {.symbol = Symbol::Ground, .text = kindTitle(kind), .ground = {kind, kind}});
    }
    if (named < kinds.size()) {
        items.push_back({.symbol = Symbol::Ground,
                         .text = QObject::tr("%1 more terrains").arg(kinds.size() - named),
                         .ground = {kinds[named], kinds.back()}});
    }
    return items;
}

std::vector<LegendItem> overlayItems(const Field* field) {
    const LegendItem tooHigh{Symbol::Overestimate, QObject::tr("h is too high")};
    switch (field ? field->overlay : Overlay::None) {
    case Overlay::None:
        return {};
    case Overlay::Overestimate:
        return {tooHigh};
    case Overlay::Gap: {
        std::vector<LegendItem> items{{Symbol::Untinted, QObject::tr("h is exact")},
                                      {Symbol::Underestimate, QObject::tr("h is too low")}};
        items.insert(items.end(), field->lowest < 0 ? 1 : 0, tooHigh);
        return items;
    }
    case Overlay::Landmarks:
        if (field->landmarks.empty()) {
            return {{Symbol::Untinted, QObject::tr("h uses no landmarks")}};
        }
        return {{Symbol::Givers, QObject::tr("h from that colour's landmark"), 3},
                {Symbol::Untinted, QObject::tr("h from the distance")}};
    default:
        return {{Symbol::Contour, QObject::tr("Contours")}};
    }
}

// Empty unless cells of this size show values.
QStringList valueNames(const Scene& scene, double cell) {
    const Outline& outline = scene.run->outline();
    QStringList names;
    if (scene.showsValuesAt(cell) && !scene.other && !outline.values.empty()) {
        std::ranges::transform(outline.values, std::back_inserter(names), translated);
        names = names.mid(0, valuesInACell);
        names.move(qsizetype(outline.key), 0);
    }
    return names;
}

double widthOf(const QFontMetricsF& metrics, const LegendItem& item) {
    return symbolSize(metrics, item).width() + metrics.height() * 1.2 +
           metrics.horizontalAdvance(item.text);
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

Caption captionOf(const Scene& scene, bool withTime) {
    const RunView& run = scene.other && !scene.other->isRecorded() ? *scene.other : *scene.run;
    Caption caption = run.caption(withTime);
    if (const Result* result = run.result();
        result && scene.map->frame && !result->path.empty() && result->paths.size() <= 1) {
        caption.figures.insert(caption.figures.begin(),
                               amountText(metresAlong(result->line(), *scene.map)).toStdString() +
                                   " m");
    }
    return caption;
}

double resultLineHeight(const QFontMetricsF& metrics, double width) {
    const int rows = width < metrics.height() * 24 ? 3 : 2;
    return metrics.height() * rows + 4;
}

void paintResultLine(QPainter& painter, const QRectF& area, const Caption& line,
                     const Theme& theme) {
    painter.save();
    const QString verdict = translated(line.verdict);
    const QFont plain = painter.font();
    QFont bold = plain;
    bold.setBold(true);
    const QFontMetricsF metrics(plain, painter.device());
    const double indent =
        verdict.isEmpty() ? 0
                          : QFontMetricsF(bold, painter.device()).horizontalAdvance(verdict + "  ");

    // The figures that do not fit beside the verdict go on the rows below it.
    QStringList rows{QString()};
    for (const std::string& figure : line.figures) {
        const QString text = translated(figure);
        const QString longer = rows.last().isEmpty() ? text : rows.last() + " · " + text;
        const double room = area.width() - (rows.size() == 1 ? indent : 0);
        if (metrics.horizontalAdvance(longer) > room &&
            double(rows.size() + 1) * metrics.height() <= area.height()) {
            rows.append(text);
        } else {
            rows.last() = longer;
        }
    }
    const QPointF origin(area.center().x() - (indent + metrics.horizontalAdvance(rows[0])) / 2,
                         area.top() + 2 + metrics.ascent() +
                             (rows.size() == 1 ? metrics.height() / 2 : 0));

    painter.setPen(theme.text);
    painter.drawText(origin + QPointF(indent, 0), rows[0]);
    for (int i = 1; i < rows.size(); ++i) {
        const QString row = metrics.elidedText(rows[i], Qt::ElideRight, area.width());
        painter.drawText(QPointF(area.center().x() - metrics.horizontalAdvance(row) / 2,
                                 origin.y() + i * metrics.height()),
                         row);
    }
    painter.setFont(bold);
    painter.setPen(std::array{theme.text, theme.shortest, theme.heavyWeight,
                              theme.end}[std::size_t(line.mood)]);
    painter.drawText(origin, verdict);
    painter.restore();
}

std::vector<LegendItem> legendFor(std::span<const Scene> scenes, double cell) {
    std::vector<LegendItem> items;
    const auto add = [&](bool wanted, const LegendItem& item) {
        if (wanted && std::ranges::count(items, item) == 0) {
            items.push_back(item);
        }
    };
    const Markers& markers = scenes.front().map->markers;
    add(true, {Symbol::Start, QObject::tr("Start")});
    add(!markers.ends.empty(), {Symbol::End, QObject::tr("End")});
    add(!markers.stations.empty(), {Symbol::Station, QObject::tr("Station")});
    add(true, {Symbol::Wall, QObject::tr("Wall")});
    Census own;
    Overview* kept = scenes.front().overview;
    const Relief& relief = (kept ? kept->census : own).reliefOf(scenes.front().grid());
    for (const LegendItem& item : groundItems(relief, scenes.front().grid().kinds())) {
        add(true, item);
    }
    for (const Scene& scene : scenes) {
        const Outline& outline = scene.run->outline();
        add(!outline.body.isSmall(), {Symbol::Margin, QObject::tr("Agent does not fit")});
        for (const auto& [role, text, series] : outline.legend) {
            add(!scene.other || role == Role::Path || role == Role::Leg,
                {role, translated(text), series});
        }
        const bool differs = scene.other && !outline.values.empty();
        add(scene.other != nullptr, {Symbol::SecondPath, QObject::tr("Second path")});
        add(differs, {Symbol::OnlyFirst, QObject::tr("Only the first")});
        add(differs, {Symbol::OnlySecond, QObject::tr("Only the second")});
        add(differs, {Symbol::Both, QObject::tr("Both")});
        const Audit* audit = shownAudit(scene);
        add(audit && !audit->admissible(), {Symbol::Inadmissible, QObject::tr("h overestimates")});
        add(audit && !audit->consistent(),
            {Symbol::Inconsistent, QObject::tr("Inconsistent move")});
        for (const LegendItem& item : overlayItems(scene.field)) {
            add(true, item);
        }
        add(scene.showTree && !scene.other && !outline.values.empty(),
            {Symbol::Tree, QObject::tr("Search tree")});
    }
    LegendItem values{Symbol::Numbers, QObject::tr("Values")};
    for (const Scene& scene : scenes) {
        if (const QStringList names = valueNames(scene, cell);
            !names.isEmpty() && !values.names.contains(names)) {
            values.names << names;
        }
    }
    add(!values.names.isEmpty(), values);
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
            QRectF square({}, symbolSize(metrics, item));
            square.moveCenter({x + square.width() / 2, y});
            std::visit([&](auto symbol) { drawSymbol(painter, square, theme, symbol, item); },
                       item.symbol);
            painter.restore();
            painter.setPen(theme.quietText);
            painter.drawText(QPointF(square.right() + size * 0.3, y - size / 2 + metrics.ascent()),
                             item.text);
            x += widthOf(metrics, item);
        }
        y += size * rowSpacing;
    }
    painter.restore();
}

} // namespace pathlight
