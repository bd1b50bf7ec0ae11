#pragma once

#include "core/engine/buckets.h"
#include "core/engine/nodes.h"
#include "core/engine/tables.h"
#include "core/trace/side.h"

#include <map>

namespace pathlight {

// The memory that one thread's searches on one map reuse.
class Workspace {
public:
    explicit Workspace(const Layout& layout) : nodes_{Nodes(layout), Nodes(layout)} {}

    Nodes& nodes(Side side = Side::Forward) { return nodes_[std::size_t(side)]; }
    Buckets& buckets(Side side = Side::Forward) { return buckets_[std::size_t(side)]; }

    // Before each search, on a terrain of the same size as the last. If that is another or has been
    // edited, all scratch is emptied, but for what is Repairable.
    void follow(const Terrain& terrain, const Deadline& deadline);

    // An algorithm's own, for one move rule. It begins empty.
    template <class Scratch>
    std::optional<Scratch>& scratch(Moves moves) {
        using Kept = std::optional<Scratch>;
        Slot& slot = scratch_[{moves, tagOf<Scratch>()}];
        if (!slot.scratch) {
            slot.scratch = std::make_shared<Kept>();
            if constexpr (Repairable<Scratch>) {
                slot.repair = [](void* held, const Terrain& terrain, CellEdits edits,
                                 const Deadline& deadline) {
                    Kept& kept = *static_cast<Kept*>(held);
                    return !kept || kept->repair(terrain, edits, deadline);
                };
            }
        }
        return *static_cast<Kept*>(slot.scratch.get());
    }

private:
    struct Slot {
        std::shared_ptr<void> scratch;
        bool (*repair)(void*, const Terrain&, CellEdits, const Deadline&) = nullptr;
    };

    std::array<Nodes, 2> nodes_;
    std::array<Buckets, 2> buckets_;
    std::map<std::pair<Moves, TypeTag>, Slot> scratch_;
    Revision revision_ = 0; // of the terrain that the scratch is for
};

} // namespace pathlight
