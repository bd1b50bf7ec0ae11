// What a learner has to bring about by painting, such as "cost(1) > cost(2)".
#pragma once

#include "core/query/result.h"

#include <span>

namespace pathlight {

// Comparisons of the panes' results, joined by "and".
class Goal {
public:
    // Throws InputError, naming the word at fault.
    explicit Goal(std::string_view text);

    [[nodiscard]] const std::string& text() const { return text_; }
    // How many panes it needs.
    [[nodiscard]] std::size_t panes() const;
    // A pane without a path has no cost, moves or stations, and every comparison with them fails.
    [[nodiscard]] bool isMetBy(std::span<const Result> results) const;

    friend bool operator==(const Goal& a, const Goal& b) { return a.text_ == b.text_; }

private:
    enum class Measure : std::uint8_t { PathCost, PathMoves, Expanded, Stations, Found, Number };

    struct Term {
        Measure measure = Measure::Number;
        std::size_t pane = 0;
        double number = 0;

        static Term parse(std::string_view text);
        [[nodiscard]] std::optional<double> of(std::span<const Result> results) const;
    };

    struct Comparison {
        Term left;
        std::string sign;
        Term right;
    };

    std::string text_;
    std::vector<Comparison> comparisons_;
};

} // namespace pathlight
