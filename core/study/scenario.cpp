#include "core/study/scenario.h"

#include <algorithm>

namespace pathlight {

void Scenario::lay(Grid& map, int first, int end) const {
    const std::span due(std::ranges::lower_bound(layings, first, {}, &Laying::line),
                        std::ranges::lower_bound(layings, end, {}, &Laying::line));
    for (const auto& [patch, corner, line] : due) {
        const auto& [width, weights] = patches[patch];
        for (int y = 0; y < std::ssize(weights) / width; ++y) {
            map.write(corner + Point{0, y},
                      std::span(weights).subspan(std::size_t(y) * width, width));
        }
    }
}

std::span<const Query> Scenario::batchFrom(std::size_t first) const {
    const std::span rest = std::span(queries).subspan(first);
    const auto next = std::ranges::upper_bound(layings, rest.front().line, {}, &Laying::line);
    return {rest.begin(), next == layings.end()
                              ? rest.end()
                              : std::ranges::lower_bound(rest, next->line, {}, &Query::line)};
}

} // namespace pathlight
