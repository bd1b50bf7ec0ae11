// What a best-first search sorts its open list by, and which ways it takes.
#pragma once

#include "core/engine/nodes.h"

#include <concepts>

namespace pathlight {

template <class Rule>
concept Priority = requires(const Rule rule, const Nodes nodes, Cell cell, Cost g, Cost h) {
    { rule.key(g, h) } -> std::same_as<Cost>;
    { rule.isBetter(nodes, cell, g) } -> std::same_as<bool>;
    { Rule::usesH } -> std::convertible_to<bool>;
};

// What most priorities share: a way is better if it leads to a new cell, or to an open one for
// less.
struct Cheaper {
    static constexpr bool usesH = true;
    static bool isBetter(const Nodes& nodes, Cell cell, Cost g) {
        return nodes.isImprovedBy(cell, g);
    }
};

struct LowestF : Cheaper {
    static Cost key(Cost g, Cost h) { return g + h; }
};

struct LowestG : Cheaper {
    static constexpr bool usesH = false;
    static Cost key(Cost g, Cost /*h*/) { return g; }
};

struct LowestH : Cheaper {
    static Cost key(Cost /*g*/, Cost h) { return h; }
};

// An expanded cell is opened again when a cheaper way to it turns up.
struct LowestFReopening : LowestF {
    static bool isBetter(const Nodes& nodes, Cell cell, Cost g) {
        return nodes.isUndercutBy(cell, g);
    }
};

} // namespace pathlight
