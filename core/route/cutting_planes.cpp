#include "core/route/cutting_planes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pathlight::route {
namespace {

// A plane violated by less would barely raise the bound.
constexpr double leastViolation = 0.01;

// The links of a fractional tour as pipes, each as wide as its share, which drain into the root.
class Network {
public:
    Network(const FractionalTour& tour, int root)
        : tour_(tour), pipesFrom_(tour.visits.size()), drains_(tour.visits.size()) {
        addDrain(root);
        for (const Link& link : tour.links) {
            for (const auto& [from, to] : {std::pair(link.a, link.b), std::pair(link.b, link.a)}) {
                pipesFrom_[from].push_back(int(pipes_.size()));
                pipes_.push_back({to, link.share});
            }
        }
    }

    void addDrain(int stop) { drains_[stop] = true; }

    // Each visit to a source must be joined to the root twice: out and back. Pours in that much,
    // and returns the stops behind the bottleneck if there is one.
    std::vector<int> cutOff(const std::vector<int>& sources) {
        std::vector<Pipe> pipes = pipes_;
        std::vector<double> supply(pipesFrom_.size());
        double left = 0;
        for (const int source : sources) {
            supply[source] = 2 * tour_.visits[source];
            left += supply[source];
        }
        while (left > leastViolation) {
            reached_ = sources;
            std::erase_if(reached_, [&](int stop) { return supply[stop] < shareTolerance; });
            const std::optional<int> drain = findDrain(pipes);
            if (!drain) {
                std::ranges::sort(reached_);
                return reached_;
            }
            // Pipe p ^ 1 is pipe p the other way round.
            double flow = left;
            int stop = *drain;
            for (; cameBy_[stop] != atSource; stop = pipes[cameBy_[stop] ^ 1].to) {
                flow = std::min(flow, pipes[cameBy_[stop]].room);
            }
            flow = std::min(flow, supply[stop]);
            supply[stop] -= flow;
            left -= flow;
            for (stop = *drain; cameBy_[stop] != atSource; stop = pipes[cameBy_[stop] ^ 1].to) {
                pipes[cameBy_[stop]].room -= flow;
                pipes[cameBy_[stop] ^ 1].room += flow;
            }
        }
        return {};
    }

private:
    struct Pipe {
        int to = 0;
        double room = 0;
    };
    static constexpr int unseen = -1;
    static constexpr int atSource = -2;

    // Breadth first from the stops reached, along pipes with room.
    std::optional<int> findDrain(const std::vector<Pipe>& pipes) {
        cameBy_.assign(pipesFrom_.size(), unseen);
        for (const int source : reached_) {
            cameBy_[source] = atSource;
        }
        for (std::size_t i = 0; i < reached_.size(); ++i) {
            if (drains_[reached_[i]]) {
                return reached_[i];
            }
            for (const int pipe : pipesFrom_[reached_[i]]) {
                if (pipes[pipe].room > shareTolerance && cameBy_[pipes[pipe].to] == unseen) {
                    cameBy_[pipes[pipe].to] = pipe;
                    reached_.push_back(pipes[pipe].to);
                }
            }
        }
        return std::nullopt;
    }

    const FractionalTour& tour_;
    std::vector<Pipe> pipes_;
    std::vector<std::vector<int>> pipesFrom_;
    std::vector<bool> drains_;
    std::vector<int> reached_;
    std::vector<int> cameBy_;
};

// Sets of stops of which a cycle visits one at most, the most visited first.
std::vector<std::vector<int>> alternatives(const Problem& problem, const FractionalTour& tour) {
    std::vector<std::vector<int>> sets;
    for (const Group& group : problem.groups) {
        if (group.quota == 1) {
            sets.push_back(group.stops);
        } else {
            for (const int stop : group.stops) {
                sets.push_back({stop});
            }
        }
    }
    std::ranges::stable_sort(sets, std::greater(), [&](const std::vector<int>& set) {
        return set.size() > 1 ? 1 : tour.visits[set.front()];
    });
    return sets;
}

// A cycle that visits a stop joins it to the root. These planes give Held and Karp's bound.
std::vector<CuttingPlane> violatedSubtourPlanes(const Problem& problem, const FractionalTour& tour,
                                                const Deadline& deadline) {
    Network network(tour, problem.root());
    std::vector<CuttingPlane> planes;
    std::vector<bool> covered(tour.visits.size());
    for (const std::vector<int>& sources : alternatives(problem, tour)) {
        const bool alone = sources.size() == 1;
        if ((alone && covered[sources.front()]) || deadline.passed()) {
            continue;
        }
        CuttingPlane plane{.stops = network.cutOff(sources)};
        if (plane.stops.empty()) {
            // For the less visited stops that follow, to reach this one is to reach the root.
            if (alone) {
                network.addDrain(sources.front());
            }
            continue;
        }
        // Each stop is skipped, or left for one within the set, or left for one outside. If an
        // exempt stop is visited, the last must happen at least once.
        std::ranges::set_intersection(plane.stops, sources, std::back_inserter(plane.exempt));
        plane.most = int(plane.stops.size() - plane.exempt.size());
        for (const int stop : plane.stops) {
            covered[stop] = true;
        }
        planes.push_back(std::move(plane));
    }
    return planes;
}

// A cycle crosses the border of a set an even number of times. So if it drives an odd number of
// given links across, the teeth, it must drive one more. This is the set's most violated such
// plane.
std::optional<CuttingPlane> violatedBlossom(const FractionalTour& tour,
                                            const std::vector<int>& part, int name) {
    CuttingPlane plane;
    double slack = 0;
    const Link* leastSure = nullptr;
    const auto doubt = [](const Link& link) { return std::min(link.share, 1 - link.share); };
    for (const Link& link : tour.links) {
        if ((part[link.a] == name) != (part[link.b] == name)) {
            slack += doubt(link);
            if (link.share > 0.5) {
                plane.teeth.push_back(link);
            }
            if (!leastSure || doubt(link) > doubt(*leastSure)) {
                leastSure = &link;
            }
        }
    }
    if (leastSure && plane.teeth.size() % 2 == 0) {
        slack += 1 - 2 * doubt(*leastSure);
        if (std::erase(plane.teeth, *leastSure) == 0) {
            plane.teeth.push_back(*leastSure);
        }
    }
    if (plane.teeth.size() < 3 || slack > 1 - leastViolation) {
        return std::nullopt;
    }
    for (int stop = 0; stop < int(part.size()); ++stop) {
        if (part[stop] == name) {
            plane.stops.push_back(stop);
        }
    }
    plane.most = int(plane.stops.size() + plane.teeth.size() / 2);
    return plane;
}

// A likely set has few doubtful links across its border. Sets are grown along the links nearest to
// a half, as in Kruskal's algorithm, and tried each time that two merge.
std::vector<CuttingPlane> violatedBlossoms(const FractionalTour& tour) {
    std::vector<Link> links = tour.links;
    std::erase_if(links, [](const Link& link) { return !isFraction(link.share); });
    std::ranges::stable_sort(links, {},
                             [](const Link& link) { return std::abs(link.share - 0.5); });

    std::vector<int> part(tour.visits.size());
    std::iota(part.begin(), part.end(), 0);
    std::vector<CuttingPlane> planes;
    for (const Link& link : links) {
        const int name = part[link.a];
        if (const int other = part[link.b]; other != name) {
            std::ranges::replace(part, other, name);
            if (std::optional<CuttingPlane> plane = violatedBlossom(tour, part, name)) {
                planes.push_back(std::move(*plane));
            }
        }
    }
    return planes;
}

} // namespace

std::vector<CuttingPlane> violatedPlanes(const Problem& problem, const FractionalTour& tour,
                                         const Deadline& deadline) {
    std::vector<CuttingPlane> planes = violatedSubtourPlanes(problem, tour, deadline);
    if (problem.cycleLength() <= 2) {
        return planes;
    }
    // No longer cycle goes from the root to a stop and straight back.
    for (const auto& [a, b, share] : tour.links) {
        const bool atRoot = a == problem.root() || b == problem.root();
        if (atRoot && share > std::min(tour.visits[a], tour.visits[b]) + leastViolation) {
            planes.push_back({.stops = {a, b}, .most = 1});
        }
    }
    return planes.empty() ? violatedBlossoms(tour) : planes;
}

} // namespace pathlight::route
