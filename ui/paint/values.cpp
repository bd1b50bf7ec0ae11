// The numbers in each cell: the one that matters most in the middle, and the others at the top
// left and the bottom right.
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

    void write(Spot cell, double value) const {
        const QString text = brief(value);
        const double inset = easel_.view.cell * 0.12;
        const double room = easel_.view.cell - 2 * inset;
        const double width =
            digit_.width() * (double(text.size()) - (text.contains('.') ? 0.5 : 0));
        const QPointF offset(inset + (room - width) * place_,
                             inset + (room - digit_.height()) * place_ + digit_.height());
        easel_.painter.drawText(
            (easel_.view.centreOf(cell) - QPointF(0.5, 0.5) * easel_.view.cell + offset).toPoint(),
            text);
    }

private:
    const Easel& easel_;
    double place_;
    QSizeF digit_;
};

// A small arrowhead at the cell's edge, towards its parent.
void paintArrow(const Easel& easel, Spot cell, Spot parent) {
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
    const RunView* search = scene.search();

    std::vector<RunView::Node> reached;
    const NumberPen overlay(easel, theme.quietText, 0.24, false, 0.5);
    easel.forEachCell([&](Point cell) {
        if (const RunView::Node node = search ? search->node(cell) : RunView::Node();
            node.state != CellState::Unseen) {
            reached.push_back(node);
        } else if (std::isfinite(scene.fieldAt(cell))) {
            overlay.write(cell, scene.fieldAt(cell));
        }
    });
    if (reached.empty()) {
        return;
    }

    easel.painter.setPen(Qt::NoPen);
    easel.painter.setBrush(faded(theme.text, 0.6));
    for (const RunView::Node& node : reached) {
        if (node.parent) {
            paintArrow(easel, node.spot, *node.parent);
        }
    }
    const Outline& outline = search->outline();
    for (std::size_t i = 0; i < outline.values.size(); ++i) {
        const bool isKey = i == outline.key;
        const NumberPen pen(easel, theme.text, isKey ? 0.26 : 0.185, isKey,
                            isKey ? 0.5 : double(i));
        for (const RunView::Node& node : reached) {
            pen.write(node.spot, node.values[i]);
        }
    }
}

} // namespace pathlight
