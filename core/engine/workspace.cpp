#include "core/engine/workspace.h"

#include "core/engine/terrain.h"

#include <utility>

namespace pathlight {

void Workspace::follow(const Terrain& terrain, const Deadline& deadline) {
    if (terrain.log().now() == revision_) {
        return;
    }
    const std::optional<CellEdits> edits = terrain.log().since(revision_);
    // Set aside, so that a failure leaves none that is half repaired.
    auto kept = std::exchange(scratch_, {});
    std::erase_if(kept, [&](const auto& entry) {
        const auto& [scratch, repair] = entry.second;
        return !edits || !repair || !repair(scratch.get(), terrain, *edits, deadline);
    });
    scratch_ = std::move(kept);
    revision_ = terrain.log().now();
}

} // namespace pathlight
