#include "core/study/field.h"

#include "core/engine/flood.h"
#include "core/engine/workspace.h"
#include "core/prepare/ground.h"
#include "core/prepare/landmarks.h"
#include "core/search/estimates.h"
#include "core/search/nearest.h"

#include <cmath>

namespace pathlight {
namespace {

// Nothing after a stop.
std::optional<Field> filled(Field field, const Grid& grid, const std::stop_token& stop,
                            const auto& valueAt) {
    field.values.reserve(grid.cellCount());
    for (int y = 0; y < grid.height(); ++y) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        for (int x = 0; x < grid.width(); ++x) {
            if (const float value = field.values.emplace_back(valueAt(Point{x, y}));
                std::isfinite(value)) {
                field.highest = std::max(field.highest, value);
                field.lowest = std::min(field.lowest, value);
            }
        }
    }
    return field;
}

std::optional<Field> givers(const Terrain& terrain, const Markers& markers, Options options,
                            const Estimate& estimate, const std::stop_token& stop) {
    const Grid& grid = terrain.grid();
    Field field{.overlay = Overlay::Landmarks};
    if (!applies(setting::landmarks, options)) {
        return filled(field, grid, stop, [](Point) { return INFINITY; });
    }
    const Deadline deadline(noTimeLimit, stop);
    const auto landmarks = Landmarks::of(terrain, markers.landmarks, settled(options), deadline);
    options.heuristic = Heuristic::Auto;
    const std::optional<Estimate> plain =
        estimateFor(terrain, markers, options, settled(options), Side::Forward, deadline);
    if (!landmarks || !plain) {
        return std::nullopt;
    }
    field.landmarks = landmarks->places();
    return filled(field, grid, stop, [&](Point cell) {
        const std::optional<std::size_t> giver =
            estimate(cell) > (*plain)(cell) ? landmarks->giver(cell, markers.ends) : std::nullopt;
        return giver ? float(*giver + 1) : INFINITY;
    });
}

} // namespace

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
    if (!h) {
        return std::nullopt;
    }
    const Estimate& estimate = *h;
    if (overlay == Overlay::Landmarks) {
        return givers(terrain, markers, options, estimate, stop);
    }
    Flood flood(terrain, options.moves, fromStarts ? Side::Forward : Side::Backward);
    if (overlay != Overlay::Heuristic &&
        !flood.run(fromStarts ? markers.starts : markers.ends, {}, deadline)) {
        return std::nullopt;
    }
    const auto costAt = [&](Point point) {
        if (overlay == Overlay::Heuristic) {
            return terrain.weight(terrain.cell(point)) == wall ? infiniteCost : estimate(point);
        }
        const Cost cost = flood.cost(point);
        if (fromStarts || cost == infiniteCost) {
            return cost;
        }
        const Cost gap = cost - estimate(point);
        return overlay == Overlay::Gap ? gap : gap < 0 ? -gap : infiniteCost;
    };
    Field field{.overlay = overlay};
    field.dearest = fromStarts ? 0 : float(toReal(flood.furthest(), grid.unit()));
    return filled(field, grid, stop, [&](Point cell) {
        const Cost cost = costAt(cell);
        return cost == infiniteCost ? INFINITY : float(toReal(cost, grid.unit()));
    });
}

} // namespace pathlight
