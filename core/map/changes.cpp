#include "core/map/changes.h"

#include "core/map/kinds.h"

#include <algorithm>
#include <charconv>

namespace pathlight {
namespace {

// Calls `visit(cell)` for each cell that an edit has changed.
void forEachEdited(const Grid& before, const Grid& after, auto visit) {
    std::vector<Point> corners = before.changedTiles(after);
    std::ranges::copy(before.changedKindTiles(after), std::back_inserter(corners));
    std::ranges::sort(corners);
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    for (const Point corner : corners) {
        for (int y = corner.y; y < std::min(corner.y + Grid::tileSide, after.height()); ++y) {
            for (int x = corner.x; x < std::min(corner.x + Grid::tileSide, after.width()); ++x) {
                if (const Point cell{x, y}; before.at(cell) != after.at(cell) ||
                                            before.kindAt(cell) != after.kindAt(cell)) {
                    visit(cell);
                }
            }
        }
    }
}

// The map's own grid with the edit's markers, none of which may stand on one of its walls.
Map withMarkersOf(const Map& map, const Map& edited) {
    Map result = edited;
    result.grid = map.grid;
    result.markers.changes = map.markers.changes;
    for (const Point marker : result.markers.all()) {
        if (result.grid.at(marker) == wall) {
            result.grid.copyCell(marker, edited.grid);
        }
    }
    return result;
}

} // namespace

void addChange(Map& map, std::string_view text) {
    std::string_view rest = text;
    const auto take = [&](auto& number, char after) {
        const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
        rest.remove_prefix(end - rest.data());
        if (error != std::errc() || number < 0 || !rest.starts_with(after)) {
            throw InputError(std::string("\"").append(text).append(
                "\" is no change; write MOVES:X,Y=VALUE, as in 5:3,4=wall or 0:3,4=2"));
        }
        rest.remove_prefix(1);
    };
    Change change;
    take(change.moves, ':');
    take(change.cell.x, ',');
    take(change.cell.y, '=');
    change.weight = weightFor(map, parseCellCost(rest));
    map.markers.changes.push_back(change);
}

std::string changeText(const Change& change, Unit unit) {
    return std::to_string(change.moves) + ':' + toString(change.cell) + '=' +
           cellCostText(unit.toCost(change.weight));
}

std::vector<Change> inOrder(std::vector<Change> changes) {
    std::ranges::stable_sort(changes, {}, &Change::moves);
    return changes;
}

Grid gridAfter(const Grid& grid, const Markers& markers, std::int64_t moves) {
    std::vector<Point> marked = markers.all();
    std::ranges::sort(marked);
    Grid changed = grid;
    for (const Change& change : inOrder(markers.changes)) {
        if (change.moves <= moves &&
            (change.weight != wall || !std::ranges::binary_search(marked, change.cell))) {
            changed.set(change.cell, change.weight);
        }
    }
    return changed;
}

Map afterChanges(Map map) {
    map.grid = gridAfter(map.grid, map.markers);
    map.markers.changes.clear();
    return map;
}

Map changedAt(const Map& map, std::int64_t moves, const Grid& shown, const Map& edited) {
    Map result = withMarkersOf(map, edited);
    std::vector<Change>& changes = result.markers.changes;
    std::erase_if(changes, [&](const Change& change) {
        return change.moves == moves && shown.at(change.cell) != edited.grid.at(change.cell);
    });
    // To paint a cell back as it was before this move is to take its change away.
    const Grid earlier = gridAfter(result.grid, result.markers, moves);
    const std::size_t others = map.markers.changes.size() - changes.size();
    forEachEdited(shown, edited.grid, [&](Point cell) {
        const Weight weight = edited.grid.at(cell);
        if (weight != shown.at(cell) && (others == 0 || weight != earlier.at(cell))) {
            changes.push_back({moves, cell, weight});
        }
        if (changes.size() > maxChanges) {
            throw InputError("a map can hold 100,000 changes; for so large an edit, go to the "
                             "first step and edit the map itself");
        }
    });
    return result;
}

Map editedUnder(const Map& map, std::int64_t moves, const Grid& shown, const Map& edited) {
    Map result = withMarkersOf(map, edited);
    forEachEdited(shown, edited.grid, [&](Point cell) { result.grid.copyCell(cell, edited.grid); });
    std::erase_if(result.markers.changes, [&](const Change& change) {
        return change.moves <= moves && shown.at(change.cell) != edited.grid.at(change.cell);
    });
    return result;
}

} // namespace pathlight
