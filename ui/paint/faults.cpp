#include "ui/paint/faults.h"

#include "ui/paint/layers.h"
#include "ui/paint/symbols.h"

namespace pathlight {
namespace {

constexpr double smallCell = 13; // in pixels
constexpr double blockSide = 44;
constexpr double roomy = 28; // a cell that has room for an arrow on every side

// The first cell of the block that has such a mark.
template <class Mark>
std::optional<Point> firstIn(const Audit& audit, const QRect& block, Mark Audit::Marks::*mark) {
    for (int y = block.top(); y <= block.bottom(); ++y) {
        for (int x = block.left(); x <= block.right(); ++x) {
            if (audit.at({x, y}).*mark) {
                return Point{x, y};
            }
        }
    }
    return std::nullopt;
}

// Where cells are small, each block of them shows one mark of a kind, so that none goes unseen and
// their number stays bounded.
template <class Mark>
void forEachMarked(const Easel& easel, const Audit& audit, Mark Audit::Marks::*mark, auto visit) {
    const QRect& cells = easel.cells;
    const int side = easel.view.cell < smallCell ? int(blockSide / easel.view.cell) : 1;
    for (int y = cells.top() / side * side; y <= cells.bottom(); y += side) {
        for (int x = cells.left() / side * side; x <= cells.right(); x += side) {
            if (const auto cell = firstIn(audit, QRect(x, y, side, side) & cells, mark)) {
                visit(*cell);
            }
        }
    }
}

} // namespace

const Audit* shownAudit(const Scene& scene) {
    const Result* result = scene.run ? scene.run->output().result.get() : nullptr;
    return result && scene.showValues && !scene.other ? result->audit.get() : nullptr;
}

void drawOverestimate(QPainter& painter, const QRectF& square, const Theme& theme) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.end);
    painter.drawConvexPolygon(
        QPolygonF{square.topRight(), square.bottomRight(), square.bottomLeft()});
}

void drawInconsistency(QPainter& painter, const QRectF& square, const Theme& theme, int direction) {
    const Point offset = offsets[direction];
    const QPointF ahead =
        QPointF(offset.x, offset.y) * square.width() / 2 / toReal(lengthOf(direction));
    const QPointF aside(-ahead.y(), ahead.x());
    const auto at = [&](double along, double across) {
        return square.center() + ahead * along + aside * across;
    };
    painter.setPen(square.width() < 10 ? Qt::NoPen : QPen(theme.text, 1));
    painter.setBrush(theme.sides[1].frontier);
    painter.drawPolygon(QPolygonF{at(1, 0), at(0, 0.7), at(0, 0.25), at(-1, 0.25), at(-1, -0.25),
                                  at(0, -0.25), at(0, -0.7)});
}

void paintFaults(const Easel& easel) {
    const Audit* audit = shownAudit(easel.scene);
    if (!audit) {
        return;
    }
    const Viewport& view = easel.view;
    if (!audit->admissible()) {
        const double side = std::max(view.cell * 0.22, 7.0);
        forEachMarked(easel, *audit, &Audit::Marks::overestimated, [&](Point cell) {
            const QPointF corner = view.rectOf(cell).bottomRight();
            drawOverestimate(easel.painter, {corner - QPointF(side, side), corner}, easel.theme);
        });
    }
    if (!audit->consistent()) {
        const double side = std::max(view.cell * 0.22, 9.0);
        forEachMarked(easel, *audit, &Audit::Marks::inconsistent, [&](Point cell) {
            for (const int direction : Each(audit->at(cell).inconsistent)) {
                // A straight step keeps to its right, clear of the pointer to a parent.
                const QPointF ahead(offsets[direction].x, offsets[direction].y);
                const QPointF aside =
                    QPointF(-ahead.y(), ahead.x()) * (isDiagonal(direction) ? 0 : 0.17);
                drawInconsistency(
                    easel.painter,
                    squareAt(view.centreOf(cell) + (ahead / 2 + aside) * view.cell, side),
                    easel.theme, direction);
                if (view.cell < roomy) {
                    break;
                }
            }
        });
    }
}

} // namespace pathlight
