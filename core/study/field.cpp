#include "core/study/field.h"

#include "core/engine/flood.h"
#include "core/search/estimates.h"

#include <cmath>

namespace pathlight {

std::optional<Field> measureField(Overlay overlay, const Terrain& terrain, const Markers& markers,
                                  const Options& options, const std::stop_token& stop) {
    const Grid& grid = terrain.grid();
    const Deadline deadline(noTimeLimit, stop);
    const bool fromStarts = overlay == Overlay::Contours;
    const std::optional<Estimate> h =
        estimateFor(terrain, markers, options, settled(options), Side::Forward, deadline);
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
