#include "core/engine/even_ground.h"

namespace pathlight {
namespace {

struct Evenness {
    explicit Evenness(const Terrain& terrain) {
        // Less 1, a wall is above every weight.
        Weight belowLightest = maxWeight - 1;
        for (int y = 0; y < terrain.grid().height() && belowLightest + 1 >= heaviest; ++y) {
            for (const Weight weight : terrain.row(y)) {
                belowLightest = std::min(belowLightest, Weight(weight - 1));
                heaviest = std::max(heaviest, weight);
            }
        }
        isMixed = belowLightest + 1 < heaviest;
    }
    static bool prepare(const Deadline& /*deadline*/) { return true; }

    Weight heaviest = 1;
    bool isMixed = false;
};

} // namespace

std::optional<Weight> evenWeight(const Terrain& terrain) {
    if (!terrain.weighted()) {
        return 1;
    }
    const auto evenness = terrain.table<Evenness>(Deadline());
    return evenness->isMixed ? std::nullopt : std::optional(evenness->heaviest);
}

} // namespace pathlight
