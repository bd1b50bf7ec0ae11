#include "core/prepare/ground.h"

#include "core/engine/live_terrain.h"
#include "core/query/words.h"

namespace pathlight {
namespace {

class Ground {
public:
    static constexpr bool isLarge = true;

    Ground(const Terrain& whole, const Body& body) : body_(body), grid_(whole.grid()) {}

    bool prepare(const Deadline& deadline) { return remake(grid_, deadline); }

    bool repair(const Terrain& whole, CellEdits edits, const Deadline& deadline) {
        constexpr int side = 4;
        const Grid& grid = whole.grid();
        const std::vector<Point> corners = blocksNear(grid, edits, side);
        if (grid.unit() != grid_.unit() ||
            double(corners.size()) * body_.cellsToRefit(side) > double(grid.cellCount())) {
            return remake(grid, deadline);
        }
        for (const Point corner : corners) {
            body_.refit(grid_, grid, {corner, corner + Point{side - 1, side - 1}});
        }
        terrain_.update(grid_);
        return true;
    }

    [[nodiscard]] const Terrain& terrain() const { return *terrain_; }

private:
    bool remake(const Grid& grid, const Deadline& deadline) {
        std::optional<Grid> ground = body_.groundOf(grid, deadline);
        if (ground) {
            terrain_ = LiveTerrain(*ground);
            grid_ = std::move(*ground);
        }
        return ground.has_value();
    }

    Body body_;
    Grid grid_; // the map's own, until this is prepared
    LiveTerrain terrain_{nullptr};
};

} // namespace

std::shared_ptr<const Terrain> groundFor(const Terrain& terrain, const Body& body,
                                         const Deadline& deadline) {
    if (body.isSmall()) {
        return {std::shared_ptr<void>(), &terrain};
    }
    const auto ground = terrain.table<Ground>(deadline, body);
    return {ground, ground ? &ground->terrain() : nullptr};
}

void keepToGround(Markers& markers, const Grid& ground, const Options& used) {
    const auto isTight = [&](Point cell) { return ground.at(cell) == wall; };
    const auto demand = [&](const std::vector<Point>& cells, const char* kind) {
        if (const auto tight = std::ranges::find_if(cells, isTight); tight != cells.end()) {
            const std::int64_t more = std::count_if(tight + 1, cells.end(), isTight);
            throw InputError(words::fill(
                more > 0 ? "an agent of %1 does not fit at the %2 at %3, nor at %4 more"
                         : "an agent of %1 does not fit at the %2 at %3, which is too near a wall "
                           "or the map's edge",
                {Body(used).name(), kind, toString(*tight), words::count(more)}));
        }
    };
    demand(markers.starts, "start");
    demand(markers.stations, "station");
    if (!used.nearest && std::ranges::all_of(markers.ends, isTight)) {
        demand(markers.ends, "end");
    }
    std::erase_if(markers.ends, isTight);
}

} // namespace pathlight
