// A heuristic that is written as text, such as "max(dx, dy) * 1.5".
#pragma once

#include "core/map/input_error.h"
#include "core/query/options.h"

namespace pathlight {

constexpr std::size_t maxFormulaLength = 500;

// Its message gives both the place and the cause.
class FormulaError : public InputError {
public:
    FormulaError(std::size_t position, const std::string& cause);

    // How many characters come before the mistake.
    [[nodiscard]] std::size_t position() const { return position_; }
    [[nodiscard]] const char* cause() const { return cause_.what(); }

private:
    std::size_t position_;
    InputError cause_; // unlike a string, it is copied without throwing
};

// Throws FormulaError. Any thread may call the function, and every machine gets the same values.
HeuristicFunction parseFormula(std::string_view text);

// Empty for a heuristic that depends on the map, as `Auto` and `Landmarks` do.
std::string_view formulaOf(Heuristic heuristic);

} // namespace pathlight
