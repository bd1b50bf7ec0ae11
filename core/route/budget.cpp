#include "core/route/budget.h"

#include <algorithm>
#include <cmath>

namespace pathlight::route {

Cost budgetFor(double maxCost, Unit unit) {
    constexpr Cost aboveAnyRoute = infiniteCost / 2;
    const bool inHundredths =
        std::round(maxCost) != maxCost && std::round(maxCost * 100) / 100 == maxCost;
    const double dearest = maxCost + (inHundredths ? 5e-3 : 5e-7);
    return Cost(std::min(unit.toWeights(dearest) * straightCost, double(aboveAnyRoute)));
}

} // namespace pathlight::route
