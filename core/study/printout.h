// What a student's program said of its search.
#pragma once

#include "core/map/point.h"

#include <cmath>
#include <optional>
#include <vector>

namespace pathlight {

// The numbers beside one cell. One that was not printed is NaN.
struct PrintedNumbers {
    double g = NAN;
    double h = NAN;
    double f = NAN;
};

struct Printout {
    std::vector<Point> order;                    // cells may lie off any map
    std::vector<PrintedNumbers> numbers = {};    // one for each cell of the order, or none at all
    std::optional<std::vector<Point>> path = {}; // empty if it said that there is none
    std::optional<double> cost = {};             // infinite if it said that there is none
};

} // namespace pathlight
