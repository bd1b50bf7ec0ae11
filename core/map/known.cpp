#include "core/map/known.h"

#include <algorithm>

namespace pathlight {

KindId unknownKind(const Grid& grid) {
    const std::span<const Kind> kinds = grid.kinds();
    const auto found = std::ranges::find(kinds, std::string(unknownKey), &Kind::key);
    return found == kinds.end() ? noKind : KindId(found - kinds.begin() + 1);
}

std::optional<Box> knownPart(const Grid& grid) {
    const KindId unknown = unknownKind(grid);
    const auto isKnown = [&](KindId id) { return id != unknown; };
    std::optional<Box> part;
    std::vector<KindId> row(grid.width());
    for (int y = 0; unknown != noKind && y < grid.height(); ++y) {
        grid.readKinds({0, y}, row);
        const int left = int(std::ranges::find_if(row, isKnown) - row.begin());
        const int right = int(row.rend() - std::find_if(row.rbegin(), row.rend(), isKnown)) - 1;
        if (left <= right) {
            const Box above = part.value_or(Box{{left, y}, {right, y}});
            part = {{std::min(above.first.x, left), above.first.y},
                    {std::max(above.last.x, right), y}};
        }
    }
    return part;
}

Grid knownGround(Grid grid) {
    const KindId unknown = unknownKind(grid);
    std::vector<KindId> ids(grid.width());
    for (int y = 0; unknown != noKind && y < grid.height(); ++y) {
        std::vector<Weight> row = grid.row(y);
        grid.readKinds({0, y}, ids);
        std::ranges::transform(row, ids, row.begin(), [&](Weight weight, KindId id) {
            return id == unknown ? wall : weight;
        });
        grid.write({0, y}, row);
    }
    return grid;
}

} // namespace pathlight
