#include "core/study/field.h"

#include "core/engine/flood.h"
#include "core/engine/workspace.h"
#include "core/prepare/ground.h"
#include "core/search/estimates.h"
#include "core/search/nearest.h"

#include <cmath>

namespace pathlight {

std::optional<Field> measureField(Overlay overlay, const Terrain& whole, const Markers& given,
                                  const Options& options, const std::stop_token& stop) {
    const Deadline deadline(noTimeLimit, stop);
    const Options used = settled(options);
    const std::shared_ptr<const Terrain> ground = groundFor(whole, Body(used), deadline);
    Workspace workspace(whole);
    const std::optional<Markers> aim =
        ground ? aimed(given, *ground, workspace, used, deadline) : std::nullopt;
    if (!aim) {
        return std::nullopt;
    }
    const Markers& markers = *aim;
    const Terrain& terrain = *ground;
    const Grid& grid = terrain.grid();
    const bool fromStarts = overlay == Overlay::Contours;
    const std::optional<Estimate> h =
        estimateFor(terrain, markers, options, used, Side::Forward, deadline);
    Flood flood(terrain, options.moves, fromStarts ? Side::Forward : Side::Backward);
    if (!h || (overlay != Overlay::Heuristic &&
               !flood.run(fromStarts ? markers.starts : markers.ends, {}, deadline))) {
        return std::nullopt;
    }
    const Estimate& estimate = *h;
    const auto valueAt = [&](Point point) {
        if (overlay == Overlay::Heuristic) {
            return terrain.weight(terrain.cell(point)) == wall ? infiniteCost : estimate(point);
        }
        const Cost cost = flood.cost(point);
        return fromStarts ? cost : estimate(point) > cost ? estimate(point) - cost : infiniteCost;
    };

    Field field{.overlay = overlay};
    field.values.reserve(grid.cellCount());
    for (int y = 0; y < grid.height(); ++y) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        for (int x = 0; x < grid.width(); ++x) {
            const Cost value = valueAt({x, y});
            field.values.push_back(value == infiniteCost ? INFINITY
                                                         : float(toReal(value, grid.unit())));
            field.highest =
                std::max(field.highest, value == infiniteCost ? 0 : field.values.back());
        }
    }
    return field;
}

} // namespace pathlight
