#include "core/engine/graph_search.h"

namespace pathlight {

Nodes& graphNodes(const Job& job, std::size_t size) {
    struct Room {
        std::size_t size;
        Nodes nodes;
    };
    std::optional<Room>& room = job.workspace.scratch<Room>(job.options.moves);
    if (!room || room->size < size) {
        // The markers add a few nodes, and another few in the next query.
        size += 2 * maxMarkers;
        room.emplace(Room{size, Nodes(Layout(0, 0), size)});
    }
    return room->nodes;
}

} // namespace pathlight
