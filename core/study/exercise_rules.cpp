#include "core/study/exercise_rules.h"

#include "core/query/words.h"
#include "core/search/catalog.h"
#include "core/study/exercise_numbers.h"

#include <cmath>

namespace pathlight {
namespace {

std::string movesRule(Moves moves) {
    const std::string all = "Add neighbours in the order N (up), E, S, W, NE, SE, SW, NW. ";
    return std::array<std::string, 4>{
        "Add neighbours in the order N (up), E, S, W. There are no diagonal moves.",
        all + "A diagonal move needs both cells beside it free of walls.",
        all + "A diagonal move may pass one wall, but not between two.",
        all + "A diagonal move may pass between two walls."}[std::size_t(moves)];
}

std::string costsRule(const Exercise& exercise, Moves moves, bool countsSteps) {
    const std::string length =
        moves == Moves::Straight
            ? ""
            : "its length (1, or " + rootOfTwo(exercise.decimals) + " on a diagonal) times ";
    return words::fill("A move costs %1the weight of the cell entered: its number, or else 1. %2",
                       {length, countsSteps
                                    ? "A cell's depth is its parent's plus 1, and the start's is 0."
                                    : "g is the cost from the start."});
}

// Markers cover their cells' numbers.
std::string hiddenWeights(const Map& map) {
    std::vector<std::string> sentences;
    for (const Point cell : map.markers.all()) {
        if (const double cost = map.grid.costAt(cell); cost != 1) {
            sentences.push_back(words::cell(cell) + " weighs " + cellCostText(cost) + '.');
        }
    }
    return words::joined(sentences, " ");
}

std::string heuristicRule(const Exercise& exercise, const Options& options) {
    const std::string formula = formulaOnPaper(exercise);
    const bool isWhole = std::ranges::all_of(exercise.steps, [](const Exercise::Step& step) {
        return std::ranges::all_of(step.open, [](const Exercise::Entry& entry) {
            return entry.values[1] == std::floor(entry.values[1]);
        });
    });
    const bool hasRoot = formula.find("sqrt(2)") != std::string::npos;
    return words::joined(
        {words::fill(options.heuristicWeight == 1 ? "h = %1, %3" : "h = %2 * (%1), %3",
                     {formula, words::amount(options.heuristicWeight, 6),
                      "where dx and dy are the columns and rows to the end."}),
         exercise.map.markers.ends.size() > 1 ? "Take the lowest h over the ends." : "",
         formula.find('?') != std::string::npos ? "a ? b : c is b if a holds, and otherwise c."
                                                : "",
         formula.find('%') != std::string::npos ? "a % b is the remainder of a / b." : "",
         hasRoot ? "Take sqrt(2) as " + rootOfTwo(exercise.decimals) + '.' : "",
         isWhole ? "" : "Round h to " + words::some(exercise.decimals, "decimal") + '.'},
        " ");
}

const char* tiesRule(const Options& options, const Algorithm& algorithm) {
    if (!algorithm.takes(setting::ties)) {
        return "";
    }
    return options.ties == Ties::LowestH && algorithm.takes(setting::heuristic)
               ? "On a tie, take the lowest h, and then the one added last."
           : options.ties == Ties::Oldest ? "On a tie, take the one added first."
                                          : "On a tie, take the one added last.";
}

} // namespace

std::vector<std::string> exerciseRules(const Exercise& exercise) {
    const Options& options = exercise.run.trace->options();
    const Algorithm& algorithm = findAlgorithm(options.algorithm);
    const ByHand& byHand = algorithm.byHand.value();
    std::vector<std::string> rules{
        "A cell is (x,y): its column, then its row. Dark cells are walls.",
        movesRule(options.moves),
        costsRule(exercise, options.moves, byHand.countsSteps),
        hiddenWeights(exercise.map),
        algorithm.takes(setting::heuristic) ? heuristicRule(exercise, options) : "",
        words::joined({byHand.taking, tiesRule(options, algorithm)}, " "),
        options.reopen ? "A cell that is reached at a strictly lower g takes the new g and parent, "
                         "and counts as newly added. If it was expanded, it is open again."
                       : byHand.adding,
        words::fill(
            "%1 Stop when %2 end is expanded, not when it is added; add nothing from it. If the open list runs out, there is no path.",
            {exercise.map.markers.starts.size() > 1
                 ? "First add the starts, row by row from the top left."
                 : "The start is the first cell expanded.",
             exercise.map.markers.ends.size() > 1 ? "an" : "the"})};
    std::erase(rules, "");
    return rules;
}

} // namespace pathlight
