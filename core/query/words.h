// Numbers and cells as sentences spell them, whatever the locale.
#pragma once

#include "core/map/point.h"

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace pathlight::words {

// With at most this many decimals, and no zeros after the last that counts.
std::string amount(double number, int decimals = 2);
// "1,234"
std::string count(std::int64_t number);
// "no cell", "1 cell" or "1,234 cells"
std::string some(std::int64_t number, std::string_view noun);
// "(3,4)"
std::string cell(Point point);
// "3,4" or "2.5,0.5", for a centre or a corner of a cell.
std::string place(Spot spot);
std::string percent(double share);
std::string duration(double seconds);
// "12 kB" or "3.4 MB"
std::string memory(std::size_t bytes);

// Two amounts and their sum, with as many decimals as it takes for them to add up as written.
std::vector<std::string> addingUp(double first, double second);

// Puts the parts in the places of %1, %2 and so on. A text need not use them all.
std::string fill(std::string_view text, std::initializer_list<std::string_view> parts);
// Leaves out the parts that are empty.
std::string joined(const std::vector<std::string>& parts, std::string_view between);

// For writing to six decimals, where rounding would leave a sign on a zero.
constexpr double withoutMinusZero(double number) {
    return number > -5e-7 && number < 5e-7 ? 0 : number;
}

} // namespace pathlight::words
