#include "ui/document/tuning.h"

#include "core/map/kinds.h"

#include <algorithm>
#include <utility>

namespace pathlight {
namespace {

// Null unless just one has the key.
const Kind* findKind(std::span<const Kind> kinds, const std::string& key) {
    return std::ranges::count(kinds, key, &Kind::key) == 1
               ? &*std::ranges::find(kinds, key, &Kind::key)
               : nullptr;
}

} // namespace

void carryTuning(Map& map, std::span<const Kind> tuned, std::span<const Kind> asRead) {
    std::vector<Kind> kinds(map.grid.kinds().begin(), map.grid.kinds().end());
    for (Kind& kind : kinds) {
        const Kind* now = findKind(tuned, kind.key);
        const Kind* first = findKind(asRead, kind.key);
        const auto carry = [&](auto field) {
            if (now && (!first || now->*field != first->*field)) {
                kind.*field = now->*field;
            }
        };
        carry(&Kind::cost);
        carry(&Kind::name);
        carry(&Kind::colour);
    }
    if (!std::ranges::equal(kinds, map.grid.kinds())) {
        // A level's markers may be off its cells, where no terrain can be looked up.
        Markers markers = std::exchange(map.markers, {});
        changeKinds(map, std::move(kinds));
        map.markers = std::move(markers);
    }
}

} // namespace pathlight
