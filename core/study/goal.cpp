#include "core/study/goal.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace pathlight {
namespace {

constexpr std::array<std::string_view, 5> measureNames{"cost", "moves", "expanded", "stations",
                                                       "found"};
constexpr std::array<std::string_view, 6> signs{"<", "<=", "=", "!=", ">=", ">"};
// Costs are shown with two decimals, so that is how a goal names them.
constexpr double tolerance = 0.005;

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

} // namespace

Goal::Term Goal::Term::parse(std::string_view text) {
    Term term;
    if (const auto [stop, error] =
            std::from_chars(text.data(), text.data() + text.size(), term.number);
        stop == text.data() + text.size() && error == std::errc() && std::isfinite(term.number)) {
        return term;
    }
    const std::string_view name = text.substr(0, text.find('('));
    term.measure = Measure(indexOfName("measure", measureNames, trimmed(name)));
    if (const std::string_view pane = text.substr(name.size()); !pane.empty()) {
        if (pane.size() != 3 || pane[1] < '1' || pane[1] > '9' || pane[2] != ')') {
            throw InputError("a pane is named by its number, as in cost(2)");
        }
        term.pane = std::size_t(pane[1] - '1');
    }
    return term;
}

std::optional<double> Goal::Term::of(std::span<const Result> results) const {
    const Result& result = results[pane];
    const auto ifFound = [&](auto value) {
        return result.found() ? std::optional(double(value)) : std::nullopt;
    };
    switch (measure) {
    case Measure::PathCost:
        return ifFound(result.cost);
    case Measure::PathMoves:
        return ifFound(result.steps());
    case Measure::Stations:
        return ifFound(result.stations.size());
    case Measure::Expanded:
        return double(result.expanded);
    case Measure::Found:
        return result.found() ? 1 : 0;
    default:
        return number;
    }
}

Goal::Goal(std::string_view text) : text_(trimmed(text)) {
    constexpr std::string_view joint = " and ";
    for (std::size_t from = 0; from <= text.size();) {
        const std::string_view part = text.substr(from, text.find(joint, from) - from);
        const std::size_t sign = part.find_first_of("<>=!");
        const std::size_t right = part.find_first_not_of("<>=!", sign);
        if (right == std::string_view::npos) {
            throw InputError("a goal compares two things, as in cost(1) > cost(2)");
        }
        comparisons_.push_back(
            {Term::parse(trimmed(part.substr(0, sign))),
             std::string(signs[indexOfName("comparison", signs, part.substr(sign, right - sign))]),
             Term::parse(trimmed(part.substr(right)))});
        from += part.size() + joint.size();
    }
}

std::size_t Goal::panes() const {
    std::size_t last = 0;
    for (const Comparison& comparison : comparisons_) {
        last = std::max({last, comparison.left.pane, comparison.right.pane});
    }
    return last + 1;
}

bool Goal::isMetBy(std::span<const Result> results) const {
    const auto holds = [&](const Comparison& comparison) {
        const std::optional<double> left = comparison.left.of(results);
        const std::optional<double> right = comparison.right.of(results);
        if (!left || !right) {
            return false;
        }
        const char is = std::abs(*left - *right) < tolerance ? '=' : *left < *right ? '<' : '>';
        return comparison.sign == "!=" ? is != '=' : comparison.sign.find(is) != std::string::npos;
    };
    return results.size() >= panes() && std::ranges::all_of(comparisons_, holds);
}

} // namespace pathlight
