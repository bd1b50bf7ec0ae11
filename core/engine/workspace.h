#pragma once

#include "core/engine/buckets.h"
#include "core/engine/nodes.h"
#include "core/engine/terrain.h"

#include <map>
#include <typeindex>

namespace pathlight {

// The memory and tables that one thread's searches on one terrain reuse.
class Workspace {
public:
    explicit Workspace(const Terrain& terrain)
        : terrain_(terrain), nodes_{Nodes(terrain.cellCount()), Nodes(terrain.cellCount())} {}

    Nodes& nodes(Side side = Side::Forward) { return nodes_[std::size_t(side)]; }
    Buckets& buckets(Side side = Side::Forward) { return buckets_[std::size_t(side)]; }

    // For searches whose parents are not neighbours. Never cleared.
    ZeroedArray<Cell>& parents() {
        if (!parents_) {
            parents_ = ZeroedArray<Cell>(terrain_.cellCount());
        }
        return parents_;
    }

    // An algorithm's own table, built as Table(terrain, moves, more...) when first asked for.
    template <class Table, class... More>
    Table& table(Moves moves, const More&... more) {
        std::shared_ptr<void>& slot = tables_[{moves, typeid(Table)}];
        if (!slot) {
            slot = std::make_shared<Table>(terrain_, moves, more...);
        }
        return *static_cast<Table*>(slot.get());
    }

private:
    const Terrain& terrain_;
    std::array<Nodes, 2> nodes_;
    std::array<Buckets, 2> buckets_;
    ZeroedArray<Cell> parents_;
    std::map<std::pair<Moves, std::type_index>, std::shared_ptr<void>> tables_;
};

} // namespace pathlight
