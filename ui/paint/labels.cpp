// Drawing the numbers in cells. Each lies on a plate, so lines pass behind it, and on a path the
// plates are beads in the path's colour.
#include "ui/paint/layers.h"
#include "ui/paint/symbols.h"

#include <QGlyphRun>
#include <QPaintEngine>
#include <QRawFont>

#include <cmath>
#include <map>

namespace pathlight {
namespace {

struct Bead {
    QColor colour;
    bool isSolid = false;      // or else only its rim has the colour
    bool isOnShortest = false; // which gives it a dashed rim, whatever other line it is on
};

// The bead of each visible cell, if it has one.
class Beads {
public:
    explicit Beads(const QRect& cells)
        : cells_(cells), beads_(std::size_t(cells.width()) * cells.height()) {}

    [[nodiscard]] const Bead& at(Point cell) const { return beads_[indexOf(cell)]; }
    void put(Point cell, const Bead& bead) {
        if (!cells_.contains(cell.x, cell.y)) {
            return;
        }
        Bead& kept = beads_[indexOf(cell)];
        const bool isOnShortest = kept.isOnShortest || bead.isOnShortest;
        if (bead.isSolid || !kept.isSolid) {
            kept = bead;
        }
        kept.isOnShortest = isOnShortest;
    }

private:
    [[nodiscard]] std::size_t indexOf(Point cell) const {
        return std::size_t(cell.y - cells_.top()) * cells_.width() + cell.x - cells_.left();
    }

    QRect cells_;
    std::vector<Bead> beads_;
};

bool touches(const QLineF& line, const QRectF& box) {
    const QPointF across = QPointF(-line.dy(), line.dx());
    return std::abs(QPointF::dotProduct(box.center() - line.p1(), across)) <
               (std::abs(across.x()) * box.width() + std::abs(across.y()) * box.height()) / 2 &&
           box.intersects(boundsOf(line));
}

// Two kinds of line stay whole, and the numbers in their way are left out: a path at any angle,
// which beads would turn into a staircase, and a route's leg, on which they would look like
// stations.
void thread(const Easel& easel, const Thread& line, Beads& beads, std::vector<Label>& labels) {
    // The cells of a walker's trail go on changing, which solid beads would hide.
    const Bead bead =
        line.role == Role::Shortest
            ? Bead{Qt::transparent, false, true}
            : Bead{line.colour, line.role == Role::Path && !easel.scene.run->outline().walks};
    if (line.role == Role::OldPlan) {
        return;
    }
    for (std::size_t i = 1; i < line.spots.size(); ++i) {
        const QPoint first = QPointF(line.spots[i - 1].x, line.spots[i - 1].y).toPoint();
        const QPoint last = QPointF(line.spots[i].x, line.spots[i].y).toPoint();
        if (!(QRect(first, first) | QRect(last, last)).intersects(easel.cells)) {
            continue;
        }
        const Point from{first.x(), first.y()};
        const Point to{last.x(), last.y()};
        const auto clearWay = [&](double margin, bool toTheEnds) {
            const QLineF drawn(easel.view.centreOf(line.spots[i - 1]),
                               easel.view.centreOf(line.spots[i]));
            std::erase_if(labels, [&](const Label& label) {
                return (toTheEnds || (label.cell != from && label.cell != to)) &&
                       touches(drawn, label.box.adjusted(-margin, -margin, margin, margin));
            });
        };
        if (line.role == Role::Leg) {
            clearWay(easel.lineWidth(), true);
            continue;
        }
        if (line.spots[i - 1] != from || line.spots[i] != to) { // a corner has no cell to thread
            clearWay(0, false);
            continue;
        }
        const Point way = to - from;
        const int length = std::max(std::abs(way.x), std::abs(way.y));
        const bool isMove = way.x == 0 || way.y == 0 || std::abs(way.x) == std::abs(way.y);
        for (int step = 0; step < (isMove ? length : 1); ++step) {
            beads.put(from + Point{way.x / length * step, way.y / length * step}, bead);
        }
        // A trail ends in a frame of its own, so its last bead needs no rim.
        beads.put(to, bead.isSolid || i + 1 < line.spots.size() ? bead : Bead{Qt::transparent});
        if (!isMove && bead.isSolid) {
            clearWay(easel.lineWidth() / 2, false);
        }
    }
}

// A small arrowhead on the cell's edge, towards its parent.
void paintArrow(const Easel& easel, Spot cell, Spot parent) {
    const QPointF way(parent.x - cell.x, parent.y - cell.y);
    const QPointF edge = easel.view.centreOf(cell) +
                         way / std::max(std::abs(way.x()), std::abs(way.y())) * easel.view.cell / 2;
    const QPointF half = way / std::hypot(way.x(), way.y()) * easel.view.cell * 0.065;
    const QPointF aside = QPointF(-half.y(), half.x()) * 0.9;
    easel.painter.drawConvexPolygon(
        QPolygonF{edge + half, edge - half + aside, edge - half - aside});
}

void paintArrows(const Easel& easel, const Beads& beads) {
    easel.painter.setPen(Qt::NoPen);
    easel.painter.setBrush(faded(easel.theme.text, 0.75));
    easel.forEachCell([&](Point cell) {
        if (const RunView::Node node = easel.scene.search()->node(cell);
            node.parent && !beads.at(cell).isSolid) {
            paintArrow(easel, cell, *node.parent);
        }
    });
}

QColor colourOf(const Easel& easel, const QImage& colours, Point cell) {
    QColor colour = colours.pixel(cell.x - easel.cells.left(), cell.y - easel.cells.top());
    const bool canHaveTile = easel.scene.search() && easel.grid().isOpen(cell);
    for (const Side side : {Side::Forward, Side::Backward}) {
        if (const double share = canHaveTile ? easel.openness(cell, side) : 0; share > 0) {
            colour = mix(colour, easel.theme.sides[std::size_t(side)].open, share);
        }
    }
    return colour;
}

void paintBead(const Easel& easel, std::span<const Label> labels, const Bead& bead,
               const QColor& ground) {
    const double cell = easel.view.cell;
    const QRectF& box = labels.front().box;
    const bool isTile = labels.size() > 1 || (easel.detail == Detail::All && labels[0].bold);
    const double height = std::min(box.height() + std::max(cell * 0.34, 6.5), cell);
    QRectF plate(0, 0, std::clamp(box.width() + cell * 0.24, height, cell + 1), height);
    plate.moveCenter(box.center());
    const double radius = isTile ? cell * 0.12 : height * (plate.width() > height ? 0.36 : 0.5);
    easel.painter.setPen(bead.isSolid ? Qt::NoPen : QPen(bead.colour, std::max(cell / 22, 1.2)));
    easel.painter.setBrush(bead.isSolid ? bead.colour : ground);
    const QRectF shape =
        isTile ? squareAt(easel.view.centreOf(labels[0].cell), cell * 0.88) : plate;
    easel.painter.drawRoundedRect(shape, radius, radius);
    if (bead.isOnShortest) {
        QPen pen(easel.theme.shortest, std::max(cell / 15, 1.5), Qt::SolidLine, Qt::FlatCap);
        pen.setDashPattern({2, 1.3});
        const double out = bead.isSolid ? pen.widthF() * 0.6 : 0; // it would not show on the path
        easel.painter.setPen(pen);
        easel.painter.setBrush(Qt::NoBrush);
        easel.painter.drawRoundedRect(shape.adjusted(-out, -out, out, out), radius + out,
                                      radius + out);
    }
}

// All at once, which is many times faster than one by one.
void writeAsGlyphs(QPainter& painter, std::span<const Label* const> labels) {
    const QRawFont font = QRawFont::fromFont(painter.font());
    const QString alphabet = "0123456789.-∞";
    const QList<quint32> known = font.glyphIndexesForString(alphabet);
    const QList<QPointF> advances = font.advancesForGlyphIndexes(known, QRawFont::UseDesignMetrics);
    QList<quint32> glyphs;
    QList<QPointF> places;
    for (const Label* label : labels) {
        QPointF place = label->box.bottomLeft();
        for (const QChar character : label->text) {
            const qsizetype index = alphabet.indexOf(character);
            glyphs << known[index];
            places << std::exchange(place, place + advances[index]);
        }
    }
    QGlyphRun run;
    run.setRawFont(font);
    run.setGlyphIndexes(glyphs);
    run.setPositions(places);
    painter.drawGlyphRun({}, run);
}

// A path that bends at corners has no beads, so it goes over those of any other.
void repeatLinesThroughCorners(const Easel& easel, std::span<const Thread> threads) {
    const auto isCorner = [](Spot spot) { return spot.x != std::floor(spot.x); };
    for (const Thread& line : threads) {
        if ((line.role == Role::Path || line.role == Role::Shortest) &&
            std::ranges::any_of(line.spots, isCorner)) {
            strokePath(easel, line.spots, penFor(line.role, 0, easel.theme, easel.lineWidth()));
        }
    }
}

} // namespace

void paintPlates(const Easel& easel, std::vector<Label>& labels, const QImage& colours,
                 std::span<const Thread> threads) {
    if (labels.empty()) {
        return;
    }
    const Theme& theme = easel.theme;
    Beads beads(easel.cells);
    for (const Thread& line : threads) {
        thread(easel, line, beads, labels);
    }
    // Before the markers have their beads, since an end has a parent too.
    if (easel.detail == Detail::All && !easel.scene.showTree) {
        paintArrows(easel, beads);
    }
    const Markers& markers = easel.scene.map->markers;
    for (const auto& [cells, colour] :
         {std::pair{&markers.ends, theme.end}, {&markers.starts, theme.start}}) {
        for (const Point cell : *cells) {
            if (easel.detail == Detail::All && easel.scene.hasReached(cell)) {
                beads.put(cell, {colour, true});
            } else { // the marker fills the cell
                std::erase_if(labels, [&](const Label& label) { return label.cell == cell; });
            }
        }
    }

    const bool hasLines = !easel.shapes.empty() || easel.scene.search() || easel.scene.other;
    for (auto first = labels.begin(); first != labels.end();) {
        const Point cell = first->cell;
        const std::span own(first, std::find_if(first, labels.end(), [&](const Label& label) {
                                return label.cell != cell;
                            }));
        first += std::ssize(own);
        const Bead& bead = beads.at(cell);
        const bool isAmber = easel.grid().kindAt(cell) == noKind && easel.grid().costAt(cell) > 1;
        const QColor ground = colourOf(easel, colours, cell);
        easel.painter.setRenderHint(QPainter::Antialiasing, bead.colour.isValid());
        if (bead.colour.isValid()) {
            paintBead(easel, own, bead, ground);
        }
        for (Label& label : own) {
            if (hasLines && !bead.colour.isValid()) {
                // With a gap where there is room, or a line would look like a minus sign.
                const double gap =
                    own.size() > 1
                        ? (label.kind == Label::Key ? 3 : 1)
                        : std::clamp((easel.view.cell - label.box.width()) / 2 - 4, 0.0, 2.5);
                easel.painter.fillRect(
                    label.box.adjusted(-gap, -1 - gap, gap, 1 + gap).toAlignedRect(), ground);
            }
            label.plate = bead.isSolid ? bead.colour : ground;
            label.ink = inkOn(label.plate);
            if (!bead.isSolid && label.kind == Label::Ground && label.ink == inkOn(theme.floor) &&
                isAmber) {
                label.ink = theme.weightInk;
            }
        }
    }
    easel.painter.setRenderHint(QPainter::Antialiasing);
    repeatLinesThroughCorners(easel, threads);
}

void paintLabels(const Easel& easel, std::vector<Label>& labels) {
    std::erase_if(labels, [&](const Label& label) { return easel.isTaken(label.box); });
    std::map<std::tuple<int, bool, QRgb>, std::vector<const Label*>> byStyle;
    for (const Label& label : labels) {
        byStyle[{label.size, label.bold, label.ink.rgb()}].push_back(&label);
    }
    QPainter& painter = easel.painter;
    for (const auto& [style, alike] : byStyle) {
        setFontSize(painter, alike[0]->size, alike[0]->bold);
        painter.setPen(alike[0]->ink);
        if (painter.paintEngine()->type() == QPaintEngine::Raster) {
            writeAsGlyphs(painter, alike);
            continue;
        }
        for (const Label* label : alike) { // SVG and PDF keep them as text
            painter.drawText(label->box.bottomLeft(), label->text);
        }
    }
}

} // namespace pathlight
