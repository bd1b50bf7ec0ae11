#pragma once

#include "core/engine/buckets.h"
#include "core/engine/nodes.h"
#include "core/trace/side.h"

#include <map>
#include <typeindex>

namespace pathlight {

// The memory that one thread's searches on one map reuse.
class Workspace {
public:
    explicit Workspace(const Layout& layout) : nodes_{Nodes(layout), Nodes(layout)} {}

    Nodes& nodes(Side side = Side::Forward) { return nodes_[std::size_t(side)]; }
    Buckets& buckets(Side side = Side::Forward) { return buckets_[std::size_t(side)]; }

    // An algorithm's own, for one move rule. It begins empty.
    template <class Scratch>
    std::optional<Scratch>& scratch(Moves moves) {
        std::shared_ptr<void>& slot = scratch_[{moves, typeid(Scratch)}];
        if (!slot) {
            slot = std::make_shared<std::optional<Scratch>>();
        }
        return *static_cast<std::optional<Scratch>*>(slot.get());
    }

private:
    std::array<Nodes, 2> nodes_;
    std::array<Buckets, 2> buckets_;
    std::map<std::pair<Moves, std::type_index>, std::shared_ptr<void>> scratch_;
};

} // namespace pathlight
