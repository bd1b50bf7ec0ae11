#include "core/study/printed_numbers.h"

#include "core/query/words.h"

#include <algorithm>

namespace pathlight {
namespace {

constexpr double shareOff = 1.6e-4; // leaves room for 1.414 as √2

// Lowers `unit` to that of the number's last decimal.
void refine(double& unit, double number) {
    while (unit > 1e-7 && std::abs(number / unit - std::round(number / unit)) > 1e-4) {
        unit /= 10;
    }
}

} // namespace

Rounding::Rounding(const Printout& printed) {
    // Whole numbers are not taken for rounded ones, or a diagonal could cost 1.
    std::array units{0.1, 0.1, 0.1, 0.1};
    for (const PrintedNumbers& numbers : printed.numbers) {
        refine(units[0], numbers.g);
        refine(units[1], numbers.h);
        refine(units[2], numbers.f);
    }
    refine(units[3], printed.cost.value_or(0));
    g = units[0] / 2;
    h = units[1] / 2;
    f = units[2]; // it may be the sum of two rounded numbers
    cost = units[3] / 2;
}

bool Units::agree(double printed, double real, double rounding) {
    const bool tells = !step_ && printed != 0 && real != 0;
    double step = step_.value_or(1);
    if (tells) {
        // Nobody counts in tenths, but weights left out can look like it. Posthoc's own example
        // counts in hundred-thousandths.
        const double power = std::round(std::log10(std::abs(printed / real)));
        step = std::abs(power) < 10 && (power > 0 || power < -3) ? std::pow(10, power) : 1;
    }
    const bool agrees = std::abs(printed - real * step) <=
                        std::min(rounding, step / 10) + (std::abs(real) + 1) * step * shareOff;
    if (agrees && tells) {
        step_ = step;
    }
    return agrees;
}

std::string Units::spell(double real, double printed) const {
    const double number = real * step_.value_or(1);
    return words::amount(number, step_.value_or(1) < 1               ? 9
                                 : std::abs(number - printed) < 0.02 ? 4
                                                                     : 2);
}

} // namespace pathlight
