#include "core/map/unit.h"

#include "core/map/input_error.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace pathlight {
namespace {

constexpr std::int64_t million = 1'000'000;
constexpr const char* rule =
    " is not a decimal above 0 and up to a million, with at most six places";

std::int64_t millionths(double cost) {
    return std::llround(cost * million);
}

std::string textOf(double number, std::chars_format format) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number, format).ptr};
}

// For costs in millionths, from the highest down. It names only those that it takes to clash.
[[noreturn]] void refuseClash(const std::vector<std::int64_t>& costs) {
    const auto text = [](std::int64_t cost) { return cellCostText(double(cost) / million); };
    const std::int64_t highest = costs.front();
    std::int64_t step = highest;
    std::string others;
    for (auto cost = costs.rbegin(); highest / step <= maxWeight; ++cost) {
        if (*cost % step != 0) {
            step = std::gcd(step, *cost);
            others.append(others.empty() ? "" : ", ").append(text(*cost));
        }
    }
    throw InputError(std::string("the costs ") + others + " and " + text(highest) +
                     " cannot share a map: they need " + std::to_string(highest / step) +
                     " steps of " + text(step) +
                     ", and a map has 255; round them, or bring them closer together");
}

} // namespace

bool isCellCost(double cost) {
    // As loose as it takes for 1.1 to pass when it has been a float.
    constexpr double rounding = 1e-7;
    return cost == wall || (cost > 0 && cost <= mostCellCost &&
                            std::abs(double(millionths(cost)) / million - cost) <= rounding * cost);
}

void checkCellCost(double cost) {
    if (!isCellCost(cost)) {
        throw InputError(std::string("the cost ") + textOf(cost, std::chars_format::general) +
                         rule);
    }
}

std::string cellCostText(double cost) {
    return cost == wall ? "wall"
                        : textOf(double(millionths(cost)) / million, std::chars_format::fixed);
}

double parseCellCost(std::string_view text) {
    if (text == "wall") {
        return wall;
    }
    double cost = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), cost).ptr;
    if (end != text.data() + text.size() || cost == wall || !isCellCost(cost)) {
        throw InputError(std::string("the cost \"").append(text) + '"' + rule + ", or wall");
    }
    return cost;
}

Unit::Unit(double cost) {
    checkCellCost(cost);
    if (cost == wall) {
        throw InputError("the unit must be above 0");
    }
    const std::int64_t common = std::gcd(millionths(cost), million);
    above_ = millionths(cost) / common;
    below_ = million / common;
}

Unit Unit::holding(std::vector<double> costs) {
    std::erase(costs, wall);
    std::vector<std::int64_t> whole;
    std::int64_t step = 0;
    for (const double cost : costs) {
        checkCellCost(cost);
        step = std::gcd(step, whole.emplace_back(millionths(cost)));
    }
    if (whole.empty()) {
        return {};
    }
    std::ranges::sort(whole, std::greater());
    if (const std::int64_t withOne = std::gcd(step, million);
        std::max(whole.front(), million) / withOne <= maxWeight) {
        step = withOne;
    } else if (whole.front() / step > maxWeight) {
        refuseClash(whole);
    }
    return Unit(double(step) / million);
}

std::optional<Weight> Unit::weightOf(double cost) const {
    if (!isCellCost(cost)) {
        return std::nullopt;
    }
    const auto [weight, rest] = std::div(millionths(cost), above_ * (million / below_));
    return rest == 0 && weight <= maxWeight ? std::optional(Weight(weight)) : std::nullopt;
}

Weight Unit::plain() const {
    return Weight(std::clamp<std::int64_t>(below_ / above_, 1, maxWeight));
}

} // namespace pathlight
