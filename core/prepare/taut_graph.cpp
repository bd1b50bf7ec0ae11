#include "core/prepare/taut_graph.h"

#include "core/engine/parallel.h"
#include "core/map/random.h"

#include <algorithm>
#include <numeric>

namespace pathlight {

bool TautGraph::seemsToFit(const Deadline& deadline) const {
    constexpr int samples = 256;
    constexpr double maxLooks = 3e8; // a few seconds
    const TurnId turns = sights_.turnCount();
    const double share = double(turns) / samples;
    Random random(turns);
    double links = 0;
    double looks = 0;
    for (int i = 0; turns > samples && i < samples && !deadline.passed(); ++i) {
        const TurnId turn = random.below(int(turns));
        looks += share * sights_.lookFromTurn(turn, sights_.widest(turn),
                                              [&](TurnId, Point) { links += share; });
        if (links > maxLinks || looks > maxLooks) {
            return false;
        }
    }
    return true;
}

void TautGraph::addSightings(Point cell, std::vector<Sighting>& sightings) const {
    sights_.lookFromCell(cell, [&](TurnId turn, Point way) {
        sightings.push_back({turn, way, ruler_.length(way)});
    });
}

void TautGraph::addLinks(TurnId turn, std::vector<Link>& links) const {
    const std::ptrdiff_t first = std::ssize(links);
    sights_.lookFromTurn(turn, sights_.widest(turn), [&](TurnId next, Point way) {
        links.push_back({ruler_.length(way), next, std::int16_t(way.x), std::int16_t(way.y)});
    });
    std::sort(links.begin() + first, links.end(), [&](const Link& a, const Link& b) {
        const std::int64_t bend = cross({b.across, b.down}, {a.across, a.down});
        return bend == 0 ? a.to < b.to : (bend > 0) == ((turn & 1) != 0);
    });
}

bool TautGraph::store(const Deadline& deadline) {
    if (!seemsToFit(deadline)) {
        return true;
    }
    constexpr TurnId turnsInPart = 256;
    const TurnId turns = sights_.turnCount();
    std::vector<std::vector<Link>> parts((turns + turnsInPart - 1) / turnsInPart);
    std::vector<std::uint32_t> counts(turns + 1);
    std::atomic<std::size_t> found = 0;
    const auto linkPart = [&](std::size_t part) {
        std::vector<Link> links;
        const TurnId end = std::min<TurnId>((part + 1) * turnsInPart, turns);
        for (TurnId turn = part * turnsInPart;
             turn < end && found + links.size() <= maxLinks && !deadline.passed(); ++turn) {
            const std::size_t before = links.size();
            addLinks(turn, links);
            counts[turn + 1] = std::uint32_t(links.size() - before);
        }
        found += links.size();
        parts[part] = std::move(links);
    };
    if (!prepareInParallel("linking the corners", parts.size(), deadline, linkPart) ||
        deadline.passed()) {
        return false;
    }
    if (found <= maxLinks) {
        links_.reserve(found);
        for (const std::vector<Link>& part : parts) {
            links_.insert(links_.end(), part.begin(), part.end());
        }
        std::partial_sum(counts.begin(), counts.end(), counts.begin());
        firstLink_ = std::move(counts);
    }
    return true;
}

std::size_t TautGraph::bytes() const {
    return std::span(links_).size_bytes() + std::span(firstLink_).size_bytes();
}

} // namespace pathlight
