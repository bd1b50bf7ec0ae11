// A flow field: its arrows, and the units that follow them.
#include "core/query/flow_field.h"
#include "ui/paint/layers.h"
#include "ui/paint/stamps.h"
#include "ui/paint/symbols.h"

#include <bit>
#include <numbers>

namespace pathlight {
namespace {

// Symbols are turned by whole shares of a circle, so that a few stamps serve them all.
constexpr int turns = 32;

int turnOf(Point way) {
    return int(std::lround(std::atan2(way.y, way.x) / (2 * std::numbers::pi) * turns)) &
           (turns - 1);
}

double degreesOf(int turn) {
    return 360.0 * turn / turns;
}

// Where the parents lead in so many moves.
Point wayFrom(const Playhead& search, Point cell, int moves) {
    Point at = cell;
    for (int move = 0; move < moves; ++move) {
        at = search.parent(at).value_or(at);
    }
    return at - cell;
}

// The first point of the path that is further on than a unit that has spent so much, and how far
// that unit has come towards it.
std::pair<std::size_t, double> progressAlong(std::span<const Point> path, const FlowField& field,
                                             double spent) {
    const auto costAt = [&](Point cell) { return field.cost(cell).value_or(0); };
    const double left = costAt(path.front()) - spent;
    const auto ahead =
        std::ranges::partition_point(path, [&](Point cell) { return costAt(cell) >= left; });
    const std::size_t index = ahead - path.begin();
    return {index, ahead == path.end()
                       ? 0
                       : (costAt(ahead[-1]) - left) / (costAt(ahead[-1]) - costAt(*ahead))};
}

} // namespace

void paintFlow(const Easel& easel) {
    const Scene& scene = easel.scene;
    if (!scene.showsArrows() || !scene.search() || easel.detail != Detail::None) {
        return;
    }
    // Zoomed out, one arrow shows the drift of a block of cells. The blocks are counted from the
    // map's corner, so that panning moves none.
    const double cell = easel.view.cell;
    const int block = cell >= 14 ? 1 : int(std::bit_ceil(unsigned(std::ceil(24 / cell))));
    const double side = block == 1 ? cell : 22;
    // An arrow looks a block ahead, or as far as a frame has time for.
    const double shown =
        std::min(double(easel.grid().cellCount()),
                 easel.view.area.width() * easel.view.area.height() / (cell * cell));
    const int moves = int(std::clamp<double>(80'000.0 * block * block / shown, 1, block));
    const Playhead& search = *scene.search()->search();
    const QRect& cells = easel.cells;
    Stamps stamps(easel.painter);
    for (int y = cells.top() / block * block + block / 2; y <= cells.bottom(); y += block) {
        for (int x = cells.left() / block * block + block / 2; x <= cells.right(); x += block) {
            const Point from{x, y};
            if (search.state(from) == CellState::Unseen || !search.parent(from)) {
                continue;
            }
            const int turn = turnOf(wayFrom(search, from, moves));
            stamps.stamp(turn, squareAt(easel.view.centreOf(from), side),
                         [&](QPainter& painter, const QRectF& square) {
                             drawFlowArrow(painter, square, easel.theme, degreesOf(turn));
                         });
        }
    }
}

// All spend at one rate, so heavy ground slows them, and the dearest path takes the whole drive.
void paintUnits(const Easel& easel, const Result& result, double drive) {
    if (drive >= 1) {
        return;
    }
    double dearest = 0;
    for (const PathFrom& unit : result.paths) {
        dearest = std::max(dearest, result.field->cost(unit.start).value_or(0));
    }
    const double side = easel.isCrowded() ? 16 : std::round(easel.roverSize());
    const auto draw = easel.isCrowded() ? drawUnit : drawRover;
    Stamps stamps(easel.painter);
    for (const auto& [start, cost, path] : result.paths) {
        if (path.empty()) {
            continue;
        }
        const auto [index, share] = progressAlong(path, *result.field, drive * dearest);
        if (index == path.size()) {
            continue; // it has arrived, and would only hide the end
        }
        const QLineF move(easel.view.centreOf(path[index - 1]), easel.view.centreOf(path[index]));
        const int turn = turnOf(path[index] - path[index - 1]);
        // A turned rover reaches out of its square.
        stamps.stamp(turn, squareAt(move.pointAt(share), side + 2 * std::ceil(side / 8)),
                     [&](QPainter& painter, const QRectF& room) {
                         draw(painter, squareAt(room.center(), side), easel.theme, degreesOf(turn));
                     });
    }
}

} // namespace pathlight
