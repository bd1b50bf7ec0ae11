#include "ui/paint/margins.h"

#include "core/engine/terrain.h"
#include "core/search/run_view.h"

namespace pathlight {
namespace {

constexpr std::size_t mostBodies = 8;
constexpr double mostCells = 2e6; // that a frame has time to look at

} // namespace

const Grid* Margins::groundOf(const RunView& run, const Grid& grid) {
    const Body& body = run.outline().body;
    if (body.isSmall()) {
        return nullptr;
    }
    auto known = std::ranges::find(known_, body, &Known::body);
    if (known == known_.end()) {
        if (known_.size() == mostBodies) {
            known_.erase(known_.begin());
        }
        known = known_.insert(known_.end(), {body, {}, {}});
    }
    const auto follow = [&] {
        if (!known->grid.sameSize(grid)) {
            return false;
        }
        const std::vector<Point> tiles = grid.changedTiles(known->grid);
        const double each = std::min(body.cellsToRefit(Grid::tileSide), double(grid.cellCount()));
        if (double(tiles.size()) * each > mostCells) {
            return false;
        }
        for (const Point corner : tiles) {
            body.refit(known->ground, grid,
                       {corner, corner + Point{Grid::tileSide - 1, Grid::tileSide - 1}});
        }
        known->grid = grid;
        return true;
    };
    if (follow()) {
        return &known->ground;
    }
    if (const Run::Output& output = run.output(); output.ground) {
        *known = {body, output.trace->map().grid, output.ground->grid()};
        return follow() ? &known->ground : nullptr;
    }
    return nullptr;
}

} // namespace pathlight
