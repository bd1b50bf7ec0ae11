// Programs round their numbers and count in units of their own, and are right all the same.
#pragma once

#include "core/map/moves.h"
#include "core/study/printout.h"

namespace pathlight {

// The numbers of one way to a cell.
struct Sums {
    Cost g = 0;
    Cost h = 0;
};

// How far each kind of number may be off, going by the most decimals that it is ever printed with.
struct Rounding {
    explicit Rounding(const Printout& printed);

    double g;
    double h;
    double f;
    double cost;
};

// What a program calls a straight step: 1, 10 or another power of ten. The first number tells.
class Units {
public:
    bool agree(double printed, double real, double rounding);
    // In the program's units, with enough decimals to tell it from what was printed.
    [[nodiscard]] std::string spell(double real, double printed) const;

private:
    std::optional<double> step_;
};

} // namespace pathlight
