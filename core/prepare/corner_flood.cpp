#include "core/prepare/corner_flood.h"

#include "core/engine/best_first.h"

namespace pathlight {
namespace {

struct KeptLinks : UsualSpace {
    static constexpr bool links = true;

    void forEachNeighbour(Cell corner, const Nodes& nodes, Recorder* /*recorder*/, auto offer) {
        const Cost g = nodes.g(corner);
        if (!keeps(corner, g)) {
            return;
        }
        places[corner] = std::uint32_t(tree.size());
        tree.push_back({corner, places[nodes.parent(corner)]});
        for (const CornerGraph::Link link : corners.linksOf(corner)) {
            offer(link.to, Way{corner, g + link.length});
        }
    }

    const CornerGraph& corners;
    const CornerFlood::Keeps& keeps;
    ZeroedArray<std::uint32_t>& places;
    PathTree tree = {};
};

} // namespace

PathTree CornerFlood::run(Cell root, const Deadline& deadline, const Keeps& keeps) {
    KeptLinks space{{}, corners_, keeps, places_};
    const auto none = [](Cell) { return Cost{0}; };
    open_.reset(straightCost, infiniteCost);
    BestFirst search(space, LowestG{}, none, open_, nodes_, nullptr);
    search.start(root);
    search.run([](Cell) { return false; }, deadline);
    return std::move(space.tree);
}

} // namespace pathlight
