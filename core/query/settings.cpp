#include "core/query/settings.h"

#include "core/query/body.h"
#include "core/query/formula.h"
#include "core/query/words.h"

#include <cctype>
#include <charconv>
#include <cmath>

namespace pathlight {
namespace {

using Sharing = Setting::Sharing;
using Value = Setting::Value;

template <class Type>
Value toValue(const Type& field) {
    if constexpr (std::is_same_v<Type, bool> || std::is_same_v<Type, std::string>) {
        return field;
    } else if constexpr (std::is_enum_v<Type>) {
        return std::size_t(field);
    } else if constexpr (std::is_arithmetic_v<Type>) {
        return double(field);
    } else {
        return field ? toValue(*field) : Value();
    }
}

template <class Type>
void assign(Type& field, const Value& value) {
    if constexpr (std::is_same_v<Type, bool> || std::is_same_v<Type, std::string>) {
        field = std::get<Type>(value);
    } else if constexpr (std::is_enum_v<Type>) {
        field = Type(std::get<std::size_t>(value));
    } else if constexpr (std::is_arithmetic_v<Type>) {
        field = Type(std::get<double>(value));
    } else if (value == Value()) {
        field.reset();
    } else {
        assign(field.emplace(), value);
    }
}

template <auto Member>
constexpr Setting::Field fieldOf{
    [](const Options& options) { return toValue(options.*Member); },
    [](Options& options, const Value& value) { assign(options.*Member, value); }};

// Does not compile unless every name has a title.
template <class Enum, std::size_t Count>
constexpr Setting::Choices titled(const Names<Enum, Count>& names,
                                  const std::array<const char*, Count>& titles) {
    return {names.what, names.names, titles};
}

std::string figures(double number, int most) {
    std::array<char, 32> text{};
    char* const first = text.data();
    return {
        first,
        std::to_chars(first, first + text.size(), number, std::chars_format::general, most).ptr};
}

template <const Setting& Choice>
std::string titleIfUnusual(const Options& used) {
    return Choice.isUsual(used) ? "" : Choice.choiceTitle(used);
}

std::string timesWeight(const Options& used) {
    return used.heuristicWeight == 1 ? "" : " × " + figures(used.heuristicWeight, 6);
}

constexpr std::array heuristicTitles{"Automatic", "Manhattan", "Euclidean", "Octile",
                                     "Chebyshev", "Zero",      "Landmarks"};
constexpr std::array tiesTitles{"Newest first", "Oldest first", "Lowest h first"};
constexpr std::array movesTitles{"no diagonals", "diagonals", "cuts corners", "squeezes"};

} // namespace

namespace setting {

using Kind = Setting::Kind;

constexpr Setting bidirectional{
    .name = "bidirectional",
    .label = "Bidirectional",
    .help = "Search from both sides",
    .kind = Kind::Switch,
    .field = fieldOf<&Options::bidirectional>,
    .inTitle =
        [](const Options& used) { return std::string(used.bidirectional ? "both ways" : ""); },
};

constexpr Setting heuristic{
    .name = "heuristic",
    .label = "Heuristic",
    .help = "The estimate of the cost to the end, by default a distance that is never too high",
    .valueName = "NAME",
    .kind = Kind::Choice,
    .field = fieldOf<&Options::heuristic>,
    .choices = titled(heuristicNames, heuristicTitles),
    .condition = {[](const Options& options) { return !options.hasOwnHeuristic(); },
                  "without --formula"},
    .inTitle = [](const Options& used) { return heuristic.choiceTitle(used) + timesWeight(used); },
};

constexpr Setting formula{
    .name = "formula",
    .label = "Formula",
    .help = "Your own heuristic, from the cell's x and y and its distances dx and dy to an end, "
            "such as \"max(dx, dy) * 1.5\"",
    .valueName = "TEXT",
    .kind = Kind::Formula,
    .field = fieldOf<&Options::formula>,
    .inTitle = [](const Options& used) -> std::string {
        if (!used.hasOwnHeuristic()) {
            return "";
        }
        return words::fill(used.heuristicWeight == 1 ? "h = %1" : "h = (%1)%2",
                           {used.function ? "your function" : used.formula, timesWeight(used)});
    },
};

constexpr Setting landmarks{
    .name = "landmarks",
    .label = "Landmarks",
    .help = "How many landmarks to place",
    .valueName = "N",
    .kind = Kind::Whole,
    .field = fieldOf<&Options::landmarks>,
    .range = {.lowest = 1, .highest = 32},
    .condition = {[](const Options& options) {
                      return options.heuristic == Heuristic::Landmarks &&
                             !options.hasOwnHeuristic();
                  },
                  "with --heuristic landmarks"},
    .inTitle =
        [](const Options& used) {
            return landmarks.isUsual(used) ? "" : words::count(used.landmarks) + " of them";
        },
};

constexpr Setting cluster{
    .name = "cluster",
    .label = "Cluster side",
    .help = "How many rows and columns apart the borders of the clusters are",
    .valueName = "N",
    .kind = Kind::Whole,
    .field = fieldOf<&Options::cluster>,
    .range = {.lowest = 4, .highest = 128},
    .inTitle =
        [](const Options& used) {
            return words::fill("clusters of %1", {words::count(used.cluster)});
        },
};

constexpr Setting reopen{
    .name = "reopen",
    .label = "Reopen cells",
    .help = "Open an expanded cell again when a cheaper way to it turns up",
    .kind = Kind::Switch,
    .field = fieldOf<&Options::reopen>,
    .advanced = true,
    .inTitle = [](const Options& used) { return std::string(used.reopen ? "reopens" : ""); },
};

constexpr Setting heuristicWeight{
    .name = "heuristic-weight",
    .label = "Heuristic weight",
    .help = "Multiplies the heuristic",
    .valueName = "W",
    .kind = Kind::Number,
    .field = fieldOf<&Options::heuristicWeight>,
    .range = {.highest = maxHeuristicWeight, .step = 0.25},
    .advanced = true,
};

constexpr Setting ties{
    .name = "ties",
    .label = "Ties",
    .help = "Which of equal keys goes first",
    .valueName = "RULE",
    .kind = Kind::Choice,
    .field = fieldOf<&Options::ties>,
    .choices = titled(tiesNames, tiesTitles),
    .advanced = true,
    .inTitle = titleIfUnusual<ties>,
};

constexpr Setting moves{
    .name = "moves",
    .label = "Moves",
    .help = "The rule for diagonals",
    .valueName = "RULE",
    .kind = Kind::Choice,
    .field = fieldOf<&Options::moves>,
    .choices = titled(movesNames, movesTitles),
    .universal = true,
    .sharing = Sharing::Inherited,
    .inTitle = titleIfUnusual<moves>,
};

constexpr Setting radius{
    .name = "radius",
    .label = "Agent's radius",
    .help = "The agent is a disc, whose centre keeps this far from every wall and the map's edge",
    .valueName = "R",
    .kind = Kind::Number,
    .field = fieldOf<&Options::radius>,
    .range = {.highest = maxSide / 2.0, .step = 0.5},
    .universal = true,
    .advanced = true,
    .sharing = Sharing::Inherited,
    .inTitle = [](const Options& used) { return used.radius > 0 ? Body(used).name() : ""; },
};

constexpr Setting size{
    .name = "size",
    .label = "Agent's size",
    .help = "The agent is a square of N×N cells, with its own cell as the top left",
    .valueName = "N",
    .kind = Kind::Whole,
    .field = fieldOf<&Options::size>,
    .range = {.lowest = 1, .highest = maxSide},
    .universal = true,
    .advanced = true,
    .sharing = Sharing::Inherited,
    .condition = {[](const Options& options) { return options.radius == 0; }, "without --radius"},
    .inTitle = [](const Options& used) { return Body(used).name(); },
};

constexpr Setting nearest{
    .name = "nearest",
    .label = "Go as near as possible",
    .help = "With no end in reach, go to the cell that is nearest to one in a straight line",
    .kind = Kind::Switch,
    .field = fieldOf<&Options::nearest>,
    .universal = true,
    .advanced = true,
    .sharing = Sharing::Inherited,
    .inTitle = [](const Options& used) { return std::string(used.nearest ? "or nearest" : ""); },
};

constexpr Setting smooth{
    .name = "smooth",
    .label = "Smooth the path",
    .help = "Drop each turning point that a straight segment can pass by at no more cost",
    .kind = Kind::Switch,
    .field = fieldOf<&Options::smooth>,
    .universal = true,
    .advanced = true,
    .sharing = Sharing::Inherited,
    .inTitle = [](const Options& used) { return std::string(used.smooth ? "smoothed" : ""); },
};

constexpr Setting maxCost{
    .name = "max-cost",
    .label = "Maximum cost",
    .help = "The most that a route may cost",
    .valueName = "COST",
    .kind = Kind::Number,
    .field = fieldOf<&Options::maxCost>,
    .range = {.step = 5},
    .sharing = Sharing::Shared,
    .inTitle = [](const Options& used) { return "fuel " + words::amount(used.maxCost); },
};

constexpr Setting sight{
    .name = "sight",
    .label = "Sight",
    .help = "How many columns and rows a walker sees around it (default: it knows the whole map)",
    .valueName = "R",
    .kind = Kind::Whole,
    .field = fieldOf<&Options::sight>,
    .range = {.lowest = 1, .highest = maxSide},
    .unsetTitle = "The whole map",
    .sharing = Sharing::Inherited,
    .inTitle =
        [](const Options& used) {
            return used.sight ? words::fill("sight %1", {words::count(*used.sight)}) : "";
        },
};

constexpr Setting trials{
    .name = "trials",
    .label = "Trials",
    .help = "How many times to walk, keeping what has been learned",
    .valueName = "N",
    .kind = Kind::Whole,
    .field = fieldOf<&Options::trials>,
    .range = {.lowest = 1, .highest = 1e6},
    .inTitle =
        [](const Options& used) {
            return used.trials == 1 ? "" : words::some(used.trials, "trial");
        },
};

constexpr Setting timeLimit{
    .name = "time-limit",
    .label = "Time limit",
    .help = "Give up after this long (default 10 s for routes, iterative deepening and lrta)",
    .valueName = "SECONDS",
    .kind = Kind::Number,
    .field = fieldOf<&Options::timeLimit>,
    .range = {.highest = noTimeLimit},
    .unit = "s",
    .unsetTitle = "Automatic",
    .universal = true,
    .advanced = true,
};

} // namespace setting

std::span<const Setting* const> settings() {
    using namespace setting;
    static constexpr std::array all{
        &bidirectional, &cluster, &heuristic, &formula, &landmarks, &heuristicWeight,
        &reopen,        &ties,    &moves,     &radius,  &size,      &nearest,
        &smooth,        &maxCost, &sight,     &trials,  &timeLimit};
    return all;
}

Value Setting::usual() const {
    static const Options defaults;
    return get(defaults);
}

void Setting::check(const Value& value) const {
    if (const auto* text = std::get_if<std::string>(&value); text && !text->empty()) {
        parseFormula(*text);
    }
    const double* number = std::get_if<double>(&value);
    if (!number || (*number >= range.lowest && *number <= range.highest &&
                    (kind != Kind::Whole || *number == std::floor(*number)))) {
        return;
    }
    std::string what = label;
    what.front() = char(std::tolower(what.front()));
    const std::string lowest = figures(range.lowest, 15);
    throw InputError("the " + what + " must be a " + (kind == Kind::Whole ? "whole " : "") +
                     (range.highest < Range().highest
                          ? "number from " + lowest + " to the limit of " +
                                words::count(std::int64_t(range.highest))
                          : "number, " + lowest + " or more"));
}

void Setting::set(Options& options, const Value& value) const {
    check(value);
    field.set(options, value);
}

Value Setting::parse(std::string_view choice) const {
    return indexOfName(choices.what, choices.names, choice);
}

std::string Setting::choiceList() const {
    return listOfNames(choices.names);
}

std::string Setting::choiceName(const Options& options) const {
    return std::string(choices.names[std::get<std::size_t>(get(options))]);
}

std::string Setting::choiceTitle(const Options& options) const {
    return choices.titles[std::get<std::size_t>(get(options))];
}

} // namespace pathlight
