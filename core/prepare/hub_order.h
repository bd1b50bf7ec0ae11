#pragma once

#include "core/query/deadline.h"

#include <cstdint>
#include <span>
#include <vector>

namespace pathlight {

// A tree of shortest paths. Each branch comes after its parent, and a root is its own.
struct Branch {
    std::uint32_t node;
    std::uint32_t parent; // its place in the tree
};
using PathTree = std::vector<Branch>;

// The nodes from 0 up to `count`. Each lies on the most paths within these trees that no earlier
// one lies on. Fewer if the deadline passes.
std::vector<std::uint32_t> orderByCover(std::span<const PathTree> trees, std::uint32_t count,
                                        const Deadline& deadline);

} // namespace pathlight
