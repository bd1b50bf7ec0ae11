// The legs of a route that is being planned. They say which stop follows which, and not how to get
// there, so they are arrows that arc over the map, like flights.
#include "ui/paint/layers.h"
#include "ui/paint/symbols.h"
#include "ui/text/figures.h"

#include <ranges>

namespace pathlight {
namespace {

constexpr std::size_t mostArcs = 80; // more would be a tangle, and slow

// Each bows to its left, so a leg and its reverse lie apart, and a trial bows further than the
// best.
class Arc {
public:
    Arc(const Easel& easel, const Shape& shape, std::size_t leg)
        : chord_(easel.view.centreOf(shape.spots[2 * leg]),
                 easel.view.centreOf(shape.spots[2 * leg + 1])) {
        const QRectF map =
            easel.view.rectOf(QRect(0, 0, easel.grid().width(), easel.grid().height()));
        const QPointF bow = chord_.center() + QPointF(chord_.dy(), -chord_.dx()) *
                                                  (shape.role == Role::Best ? 0.12 : 0.26);
        control_ = {std::clamp(bow.x(), map.left(), map.right()),
                    std::clamp(bow.y(), map.top(), map.bottom())};
    }

    [[nodiscard]] double length() const { return chord_.length(); }
    [[nodiscard]] QPointF at(double t) const {
        return chord_.p1() * (1 - t) * (1 - t) + control_ * 2 * t * (1 - t) + chord_.p2() * t * t;
    }

private:
    QLineF chord_;
    QPointF control_;
};

void paintArc(const Easel& easel, const Arc& arc, const QPen& pen) {
    const double head = pen.widthF() * 1.6 + 6;
    const double clear = easel.view.markerSize() * 0.55; // of the marker at each end
    const bool hasHead = arc.length() > 2 * clear + head;
    const double tip = hasHead ? 1 - clear / arc.length() : 1;
    const double end = hasHead ? tip - head / arc.length() : 1;
    QPolygonF curve;
    for (int i = 0; i <= 24; ++i) {
        curve << arc.at(end * i / 24);
    }
    QPainter& painter = easel.painter;
    painter.setPen(roundPen(faded(easel.theme.window, 0.6), pen.widthF() + 2.5));
    painter.drawPolyline(curve);
    drawArrow(painter, curve, arc.at(tip), pen);
}

// At the first free place along the arc, from its middle outwards.
void paintCost(const Easel& easel, const Arc& arc, const QString& text, const QColor& colour) {
    QRectF plate = tagPlate(easel.painter, text, easel.tagSize());
    if (arc.length() < plate.width() + easel.view.markerSize() * 1.5) {
        return;
    }
    for (const double t : {0.5, 0.38, 0.62, 0.27, 0.73}) {
        plate.moveCenter(arc.at(t));
        if (easel.view.area.contains(plate) && !easel.isTaken(plate.adjusted(-2, -2, 2, 2))) {
            drawTag(easel.painter, plate, text, easel.theme.window, faded(colour, 1));
            easel.taken.push_back(plate);
            return;
        }
    }
}

} // namespace

void paintLegs(const Easel& easel) {
    for (const Shape* shape : easel.shapes) {
        if (!isLegRole(shape->role) || easel.scene.other) {
            continue;
        }
        QPen pen = penFor(shape->role, shape->series, easel.theme, easel.lineWidth());
        const std::size_t count = shape->spots.size() / 2;
        if (count > mostArcs) {
            pen.setWidth(0);
        }
        for (std::size_t leg = 0; leg < count; ++leg) {
            const Arc arc(easel, *shape, leg);
            if (count <= mostArcs) {
                paintArc(easel, arc, pen);
            } else {
                easel.painter.setPen(pen);
                easel.painter.drawLine(arc.at(0), arc.at(1));
            }
        }
    }
}

void paintLegCosts(const Easel& easel) {
    std::vector<std::pair<Spot, Spot>> priced;
    // Those on trial come first, since the sentence is about them.
    for (const Shape* shape : std::views::reverse(easel.shapes)) {
        if (!isLegRole(shape->role) || easel.scene.other || shape->amounts.size() > mostArcs / 2) {
            continue;
        }
        const QColor colour = penFor(shape->role, shape->series, easel.theme, 1).color();
        for (std::size_t leg = 0; leg < shape->amounts.size(); ++leg) {
            const std::pair ends(shape->spots[2 * leg], shape->spots[2 * leg + 1]);
            if (std::ranges::count(priced, ends) == 0) {
                priced.push_back(ends);
                paintCost(easel, Arc(easel, *shape, leg), amountText(shape->amounts[leg]), colour);
            }
        }
    }
}

} // namespace pathlight
