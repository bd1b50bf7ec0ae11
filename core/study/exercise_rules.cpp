#include "core/study/exercise_rules.h"

#include "core/query/words.h"
#include "core/search/catalog.h"

namespace pathlight {
namespace {

std::string movesRule(Moves moves) {
    const std::string all = "Add neighbours in the order N (up), E, S, W, NE, SE, SW, NW. ";
    return std::array<std::string, 4>{
        "Add neighbours in the order N (up), E, S, W. There are no diagonal steps.",
        all + "A diagonal step needs both cells beside it free of walls.",
        all + "A diagonal step may pass one wall, but not between two.",
        all + "A diagonal step may pass between two walls."}[std::size_t(moves)];
}

std::string costsRule(Moves moves, bool countsSteps) {
    if (countsSteps) {
        return "A cell's depth is its parent's plus 1, and the start's is 0. A path's cost is its "
               "length.";
    }
    return words::fill(
        "A step costs %1the weight of the cell entered: its number, or else 1. g is "
        "the cost from the start.",
        {moves == Moves::Straight ? "" : "its length (1, or √2 ≈ 1.414 on a diagonal) times "});
}

std::string heuristicRule(const Options& options) {
    if (options.heuristic == Heuristic::Zero) {
        return "h is 0 for every cell.";
    }
    const char* formula = options.heuristic == Heuristic::Manhattan   ? "dx + dy"
                          : options.heuristic == Heuristic::Euclidean ? "√(dx² + dy²)"
                          : options.heuristic == Heuristic::Chebyshev
                              ? "max(dx, dy)"
                              : "max(dx, dy) + (√2 − 1) × min(dx, dy)";
    return words::fill(options.heuristicWeight == 1 ? "h = %1, %3" : "h = %2 × (%1), %3",
                       {formula, words::amount(options.heuristicWeight, 6),
                        "where dx and dy are the columns and rows to the end."});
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

std::vector<std::string> exerciseRules(const Options& options) {
    const Algorithm& algorithm = findAlgorithm(options.algorithm);
    const ByHand& byHand = algorithm.byHand.value();
    std::vector<std::string> rules{
        "A cell is (x,y): its column, then its row. Dark cells are walls.",
        movesRule(options.moves),
        costsRule(options.moves, byHand.countsSteps),
        algorithm.takes(setting::heuristic) ? heuristicRule(options) : "",
        words::joined({byHand.taking, tiesRule(options, algorithm)}, " "),
        options.reopen ? "A cell that is reached at a strictly lower g takes the new g and parent, "
                         "and counts as newly added. If it was expanded, it is open again."
                       : byHand.adding,
        "The start is the first cell expanded. Stop when the end is expanded, not when it is "
        "added; add nothing from it."};
    std::erase(rules, "");
    return rules;
}

} // namespace pathlight
