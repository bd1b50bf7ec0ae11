// The search tree: a line from each reached cell to its parent.
#include "ui/paint/layers.h"
#include "ui/paint/symbols.h"

namespace pathlight {
namespace {

QList<QLineF> everyLink(const Easel& easel, const Playhead& search, Side side) {
    const Trace& trace = search.trace();
    // A link that jumps can come into view from a cell outside it.
    constexpr int margin = 48;
    const QRect cells = easel.cells.adjusted(-margin, -margin, margin, margin) &
                        QRect(0, 0, easel.grid().width(), easel.grid().height());
    QList<QLineF> links;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const NodeId parent = search.parent(trace.layout().cell({x, y}), side);
            if (parent == noCell) {
                continue;
            }
            const QLineF link(easel.view.centreOf(Point{x, y}),
                              easel.view.centreOf(trace.spotOf(parent)));
            if (boundsOf(link).intersects(easel.view.area)) {
                links << link;
            }
        }
    }
    return links;
}

// Where cells are too small to tell their links apart, the ways back from cells some way apart show
// the tree's main branches. Each ends where it runs into another.
class Branches {
public:
    Branches(const Easel& easel, const Playhead& search, Side side)
        : easel_(easel), search_(search), side_(side),
          shift_(std::max(int(std::floor(-std::log2(easel.view.cell))), 0)),
          across_((easel.cells.width() >> shift_) + 1),
          owners_(std::size_t(across_) * ((easel.cells.height() >> shift_) + 1)) {
        const QRect& cells = easel.cells;
        const Layout& layout = search.trace().layout();
        constexpr int mostSteps = 14'000;
        const int gap =
            std::max(int(12 / easel.view.cell), cells.width() * cells.height() / mostSteps);
        // Counted from the map's corner, so that panning shows the same branches.
        for (int y = cells.top() / gap * gap + gap / 2; y <= cells.bottom(); y += gap) {
            for (int x = cells.left() / gap * gap + gap / 2; x <= cells.right(); x += gap) {
                follow(layout.cell({x, y}));
            }
        }
        const int columns = cells.right() / gap + 1;
        std::vector<bool> hasTip(std::size_t(columns) * (cells.bottom() / gap + 1));
        search.forEachOpen(side, layout.cell({0, cells.top()}),
                           layout.cell({cells.right(), cells.bottom()}), [&](NodeId node) {
                               const Point tip = layout.point(node);
                               const int block = tip.y / gap * columns + tip.x / gap;
                               if (cells.contains(tip.x, tip.y) && !hasTip[block]) {
                                   hasTip[block] = true;
                                   follow(node);
                               }
                           });
    }

    QList<QLineF> links;

private:
    void follow(NodeId node) {
        ++branch_;
        const Layout& layout = search_.trace().layout();
        Point lastWay;
        for (NodeId parent = search_.parent(node, side_); parent != noCell;
             parent = search_.parent(node = parent, side_)) {
            const Point cell = layout.point(node);
            const Point place = cell - Point{easel_.cells.left(), easel_.cells.top()};
            if (!easel_.cells.contains(cell.x, cell.y) || parent >= layout.cellCount()) {
                return;
            }
            std::uint16_t& owner = owners_[(place.y >> shift_) * across_ + (place.x >> shift_)];
            if (owner != 0 && owner != branch_) {
                return;
            }
            owner = branch_;
            const Point way = layout.point(parent) - cell;
            if (const QPointF to = easel_.view.centreOf(cell + way);
                std::exchange(lastWay, way) == way) {
                links.back().setP2(to);
            } else {
                links << QLineF(easel_.view.centreOf(cell), to);
            }
        }
    }

    const Easel& easel_;
    const Playhead& search_;
    Side side_;
    int shift_; // blocks of 2^shift cells a side are a pixel at most
    int across_;
    std::vector<std::uint16_t> owners_; // the branch that has each block
    std::uint16_t branch_ = 0;
};

} // namespace

void paintTree(const Easel& easel) {
    if (!easel.scene.showTree || !easel.scene.search()) {
        return;
    }
    const Playhead& search = *easel.scene.search()->search();
    QPainter& painter = easel.painter;
    const double cell = easel.view.cell;
    // A wide pen is too slow for many lines.
    const bool few = cell >= 10 && easel.cells.width() * easel.cells.height() <= 1600;
    painter.setRenderHint(QPainter::Antialiasing, cell >= 10);
    for (const Side side : {Side::Forward, Side::Backward}) {
        QPen pen = treePen(easel.theme, side, std::clamp(cell / 14, 1.3, 3.0));
        if (!few) {
            pen.setWidth(0);
        }
        painter.setPen(pen);
        painter.drawLines(cell >= 5 ? everyLink(easel, search, side)
                                    : Branches(easel, search, side).links);
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace pathlight
