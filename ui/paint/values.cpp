// The numbers in each cell: g at the top left, h at the bottom right, and the key in the middle.
#include "ui/paint/layers.h"
#include "ui/paint/symbols.h"

namespace pathlight {
namespace {

QString brief(double value) {
    return value >= 1e5 ? QString::number(value / 1000, 'f', 0) + 'k'
                        : QString::number(value, 'f', value < 100 ? 1 : 0).remove(".0");
}

// Writes numbers of one style into cells. It places them itself, from the width of a digit: having
// Qt lay out thousands of labels would take longer than a frame.
class NumberPen {
public:
    // `size` is a share of a cell, and `place` goes from 0 at the top left to 1 at the bottom
    // right.
    NumberPen(const Easel& easel, const QColor& colour, double size, bool bold, double place)
        : easel_(easel), place_(place) {
        easel.painter.setPen(colour);
        setFontSize(easel.painter, easel.view.cell * size, bold);
        const QFontMetricsF metrics(easel.painter.font(), easel.painter.device());
        digit_ = {metrics.horizontalAdvance('0'), metrics.capHeight()};
    }

    void write(Point cell, double value) const {
        const QString text = brief(value);
        const double inset = easel_.view.cell * 0.12;
        const double room = easel_.view.cell - 2 * inset;
        const double width =
            digit_.width() * (double(text.size()) - (text.contains('.') ? 0.5 : 0));
        const QPointF offset(inset + (room - width) * place_,
                             inset + (room - digit_.height()) * place_ + digit_.height());
        easel_.painter.drawText((easel_.view.rectOf(cell).topLeft() + offset).toPoint(), text);
    }

private:
    const Easel& easel_;
    double place_;
    QSizeF digit_;
};

// A small arrowhead at the cell's edge, towards its parent.
void paintArrow(const Easel& easel, Point cell, Point parent) {
    const QPointF centre = easel.view.centreOf(cell);
    const QPointF way = QPointF(parent.x - cell.x, parent.y - cell.y);
    const QPointF tip =
        centre + way / std::max(std::abs(way.x()), std::abs(way.y())) * easel.view.cell * 0.55;
    const QPointF back = way / std::hypot(way.x(), way.y()) * easel.view.cell * 0.13;
    const QPointF aside = QPointF(-back.y(), back.x()) * 0.55;
    easel.painter.drawConvexPolygon(QPolygonF{tip, tip - back + aside, tip - back - aside});
}

} // namespace

void paintValues(const Easel& easel) {
    if (!easel.hasValues()) {
        return;
    }
    const Scene& scene = easel.scene;
    const Theme& theme = easel.theme;
    const Playhead* search = scene.other || scene.isRoute() ? nullptr : scene.search();

    std::vector<std::pair<Point, Side>> reached;
    const NumberPen overlay(easel, theme.quietText, 0.24, false, 0.5);
    easel.forEachCell([&](Point cell) {
        if (const std::optional<Side> side =
                search ? search->sideThatReached(cell) : std::nullopt) {
            reached.emplace_back(cell, *side);
        } else if (std::isfinite(scene.fieldAt(cell))) {
            overlay.write(cell, scene.fieldAt(cell));
        }
    });
    if (reached.empty()) {
        return;
    }

    easel.painter.setPen(Qt::NoPen);
    easel.painter.setBrush(faded(theme.text, 0.6));
    for (const auto& [cell, side] : reached) {
        if (const std::optional<Point> parent = search->parent(cell, side)) {
            paintArrow(easel, cell, *parent);
        }
    }
    const auto writeAll = [&](const NumberPen& pen, Cost (Playhead::*value)(Point, Side) const) {
        for (const auto& [cell, side] : reached) {
            pen.write(cell, toReal((search->*value)(cell, side)));
        }
    };
    if (search->trace().algorithm().takes(setting::heuristic)) {
        writeAll({easel, theme.text, 0.185, false, 0}, &Playhead::g);
        writeAll({easel, theme.text, 0.185, false, 1}, &Playhead::h);
    }
    writeAll({easel, theme.text, 0.26, true, 0.5}, &Playhead::key);
}

} // namespace pathlight
