#include "core/engine/live_terrain.h"

#include "core/engine/terrain.h"

namespace pathlight {
namespace {

// Nothing if there are more than `most`.
std::optional<std::vector<CellEdit>> editsTo(const Grid& grid, const Terrain& terrain,
                                             std::size_t most) {
    std::vector<CellEdit> edits;
    std::array<Weight, Grid::tileSide> buffer{};
    for (const Point corner : grid.changedTiles(terrain.grid())) {
        const std::span now(buffer.data(), std::min(Grid::tileSide, grid.width() - corner.x));
        for (int y = corner.y; y < std::min(corner.y + Grid::tileSide, grid.height()); ++y) {
            grid.read({corner.x, y}, now);
            const Weight* before = &terrain.row(y)[corner.x];
            if (std::equal(now.begin(), now.end(), before)) {
                continue;
            }
            for (int i = 0; i < std::ssize(now); ++i) {
                if (before[i] != now[i]) {
                    edits.push_back({{corner.x + i, y}, before[i], now[i]});
                }
            }
        }
        if (edits.size() > most) {
            return std::nullopt;
        }
    }
    return edits;
}

} // namespace

LiveTerrain::LiveTerrain(const Grid& grid) {
    own(std::make_shared<Terrain>(grid));
}

void LiveTerrain::update(const Grid& grid) {
    const Terrain& old = *terrain_;
    const auto edits =
        grid.sameSize(old.grid()) ? editsTo(grid, old, old.log().room()) : std::nullopt;
    if (!edits) {
        own(std::make_shared<Terrain>(grid));
    } else if (edits->empty() && grid == old.grid()) {
        return;
    } else if (own_ != nullptr && isSoleOwner(terrain_)) {
        own_->edit(grid, *edits);
    } else {
        own(std::make_shared<Terrain>(grid, old, *edits));
    }
}

void LiveTerrain::own(std::shared_ptr<Terrain> terrain) {
    own_ = terrain.get();
    terrain_ = std::move(terrain);
}

} // namespace pathlight
