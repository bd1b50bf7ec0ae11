// A map holds a whole weight for each cell, and one unit. A cell costs its weight times the unit.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pathlight {

// What it costs to enter a cell, from 1 to 255 units, or `wall`. As a cost too, 0 is a wall.
using Weight = std::uint8_t;
constexpr Weight wall = 0;
constexpr Weight maxWeight = 255;

constexpr double mostCellCost = 1e6;

// Whether it is above 0 and up to that limit, with at most six decimals, or is `wall`.
bool isCellCost(double cost);
// Throws InputError if not.
void checkCellCost(double cost);
// "2.5" or "wall", and back. Parsing throws InputError, and takes no 0.
std::string cellCostText(double cost);
double parseCellCost(std::string_view text);

// What a weight of 1 costs.
class Unit {
public:
    constexpr Unit() = default;
    // Throws InputError for a wall, or what is no cell's cost.
    explicit Unit(double cost);
    // The largest of which each cost is a weight, and 1 too if there is room. So whole costs up to
    // 255 are their own weights. Throws InputError, naming the costs that clash, if there is none.
    static Unit holding(std::vector<double> costs);

    [[nodiscard]] constexpr bool isOne() const { return above_ == below_; }
    // From weights, or any sum of weighted lengths, to the cost that users see. A wall gives 0.
    [[nodiscard]] constexpr double toCost(double weights) const {
        return weights * double(above_) / double(below_);
    }
    [[nodiscard]] constexpr double toWeights(double cost) const {
        return cost * double(below_) / double(above_);
    }
    // Nothing if no weight costs just that.
    [[nodiscard]] std::optional<Weight> weightOf(double cost) const;
    // The weight of plain ground: the heaviest that costs at most 1, or else 1.
    [[nodiscard]] Weight plain() const;

    friend bool operator==(Unit, Unit) = default;

private:
    // A fraction in its lowest terms, so that 11 tenths is 1.1 to the last bit.
    std::int64_t above_ = 1;
    std::int64_t below_ = 1;
};

} // namespace pathlight
