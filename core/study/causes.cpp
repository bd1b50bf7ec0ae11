#include "core/study/check.h"

namespace pathlight {

const char* describe(Cause cause) {
    constexpr std::array<const char*, causeNames.names.size()> clauses{
        "an open cell keeps its first g when a cheaper way turns up",
        "a key is lowered without restoring the heap",
        "it stops when the end is opened, and not when it is expanded",
        "a step is added to the parent's f instead of its g",
        "a step is charged the weight of the cell that it leaves",
        "weights are ignored",
        "h is the squared distance, with no square root",
        "h is made of signed differences, with no abs",
        "h is taken of the cell expanded instead of its neighbour",
        "h is multiplied by the cell's weight",
        "g is in tens and h in ones",
        "x and y are swapped",
        "y is counted upwards from the bottom row",
        "cells are counted from 1 instead of 0",
        "it prints its path and not its expansions"};
    return clauses[std::size_t(cause)];
}

} // namespace pathlight
