// Which markers a path can join. One sweep over the rows finds it, far faster than a flood.
#pragma once

#include "core/engine/algorithm.h"

#include <map>

namespace pathlight::route {

class Areas {
public:
    // Nothing when the deadline passed first.
    static std::optional<Areas> find(const Job& job);

    // For the cells of the job's markers. The same number for all that are joined.
    [[nodiscard]] int of(Point marker) const { return areas_.at(marker); }
    [[nodiscard]] bool joins(Point marker, const std::vector<Point>& anyOf) const;

private:
    std::map<Point, int> areas_;
};

} // namespace pathlight::route
