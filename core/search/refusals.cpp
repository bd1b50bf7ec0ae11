#include "core/search/refusals.h"

#include "core/query/words.h"

namespace pathlight {

std::string refusalOfMoves(const Algorithm& algorithm, Moves moves) {
    const Needs& needs = algorithm.needs;
    if (!needs.moves || moves == needs.moves) {
        return {};
    }
    return words::fill(
        "%1 needs the move rule %2; for %3, use %4",
        {algorithm.name, movesNames.of(*needs.moves), movesNames.of(moves), needs.otherwise});
}

std::string refusalOfMixedWeights(const Algorithm& algorithm) {
    if (!algorithm.needs.evenGround) {
        return {};
    }
    return words::fill("%1 needs open cells that all weigh the same; on mixed weights, use %2",
                       {algorithm.name, algorithm.promise == Promise::AnyAngle
                                            ? algorithm.needs.otherwise
                                            : "astar with landmarks, hpa, or jps if the weights "
                                              "come in large patches"});
}

} // namespace pathlight
