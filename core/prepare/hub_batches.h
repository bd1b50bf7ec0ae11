#pragma once

#include "core/engine/parallel.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace pathlight {

// Makes labels from `count` trees, each of which the labels so far prune. The next
// `batchAfter(done)` are found on every core, as `grow(scratch, index)`, and then given in order to
// `add(index, tree)`. Those of a batch know nothing of each other, which costs a few entries, and
// makes the labels the same however many threads there are.
//
// False if the deadline passes first, or `add` gives up.
template <class Tree>
bool labelInBatches(std::size_t count, const Deadline& deadline, const auto& batchAfter,
                    const auto& makeScratch, const auto& grow, const auto& add) {
    Ledger silent; // a batch's headway is not that of the task
    for (std::size_t done = 0; done < count;) {
        // Each doubling of the trees takes about as long as the last.
        deadline.report({"labelling the corners", std::log1p(done) / std::log1p(count)});
        std::vector<Tree> trees(std::min<std::size_t>(batchAfter(done), count - done));
        if (!prepareInParallel(
                "", trees.size(), deadline.charging(silent), makeScratch,
                [&](auto& scratch, std::size_t i) { trees[i] = grow(scratch, done + i); })) {
            return false;
        }
        for (const Tree& tree : trees) {
            if (deadline.passed() || !add(done, tree)) {
                return false;
            }
            ++done;
        }
    }
    return true;
}

} // namespace pathlight
