#include "core/route/rules.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pathlight::route {
namespace {

// A rule broken by less would barely raise the bound.
constexpr double leastBreach = 0.01;

// The links of a mixture as pipes, each as wide as its share, which drain into the root.
class Network {
public:
    Network(const Mixture& mixture, int root)
        : mixture_(mixture), pipesFrom_(mixture.visits.size()), drains_(mixture.visits.size()) {
        addDrain(root);
        for (const Link& link : mixture.links) {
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
            supply[source] = 2 * mixture_.visits[source];
            left += supply[source];
        }
        while (left > leastBreach) {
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

    const Mixture& mixture_;
    std::vector<Pipe> pipes_;
    std::vector<std::vector<int>> pipesFrom_;
    std::vector<bool> drains_;
    std::vector<int> reached_;
    std::vector<int> cameBy_;
};

// Sets of stops of which a cycle visits one at most, the most visited first.
std::vector<std::vector<int>> alternatives(const Problem& problem, const Mixture& mixture) {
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
        return set.size() > 1 ? 1 : mixture.visits[set.front()];
    });
    return sets;
}

// A cycle that visits a stop joins it to the root. These rules give Held and Karp's bound.
std::vector<Rule> brokenSubtourRules(const Problem& problem, const Mixture& mixture,
                                     const Deadline& deadline) {
    Network network(mixture, problem.root());
    std::vector<Rule> rules;
    std::vector<bool> covered(mixture.visits.size());
    for (const std::vector<int>& sources : alternatives(problem, mixture)) {
        const bool alone = sources.size() == 1;
        if ((alone && covered[sources.front()]) || deadline.passed()) {
            continue;
        }
        Rule rule{.stops = network.cutOff(sources)};
        if (rule.stops.empty()) {
            // For the less visited stops that follow, to reach this one is to reach the root.
            if (alone) {
                network.addDrain(sources.front());
            }
            continue;
        }
        // Each stop is skipped, or left for one within the set, or left for one outside. If an
        // exempt stop is visited, the last must happen at least once.
        std::ranges::set_intersection(rule.stops, sources, std::back_inserter(rule.exempt));
        rule.most = int(rule.stops.size() - rule.exempt.size());
        for (const int stop : rule.stops) {
            covered[stop] = true;
        }
        rules.push_back(std::move(rule));
    }
    return rules;
}

// A cycle crosses the border of a set an even number of times. So if it drives an odd number of
// given links across, the teeth, it must drive one more. This is the set's most broken such rule.
std::optional<Rule> brokenBlossomRule(const Mixture& mixture, const std::vector<int>& part,
                                      int name) {
    Rule rule;
    double slack = 0;
    const Link* leastSure = nullptr;
    const auto doubt = [](const Link& link) { return std::min(link.share, 1 - link.share); };
    for (const Link& link : mixture.links) {
        if ((part[link.a] == name) != (part[link.b] == name)) {
            slack += doubt(link);
            if (link.share > 0.5) {
                rule.teeth.push_back(link);
            }
            if (!leastSure || doubt(link) > doubt(*leastSure)) {
                leastSure = &link;
            }
        }
    }
    if (leastSure && rule.teeth.size() % 2 == 0) {
        slack += 1 - 2 * doubt(*leastSure);
        if (std::erase(rule.teeth, *leastSure) == 0) {
            rule.teeth.push_back(*leastSure);
        }
    }
    if (rule.teeth.size() < 3 || slack > 1 - leastBreach) {
        return std::nullopt;
    }
    for (int stop = 0; stop < int(part.size()); ++stop) {
        if (part[stop] == name) {
            rule.stops.push_back(stop);
        }
    }
    rule.most = int(rule.stops.size() + rule.teeth.size() / 2);
    return rule;
}

// A likely set has few doubtful links across its border. Sets are grown along the links nearest to
// a half, as in Kruskal's algorithm, and tried each time that two merge.
std::vector<Rule> brokenBlossomRules(const Mixture& mixture) {
    std::vector<Link> links = mixture.links;
    std::erase_if(links, [](const Link& link) { return !isFraction(link.share); });
    std::ranges::stable_sort(links, {},
                             [](const Link& link) { return std::abs(link.share - 0.5); });

    std::vector<int> part(mixture.visits.size());
    std::iota(part.begin(), part.end(), 0);
    std::vector<Rule> rules;
    for (const Link& link : links) {
        const int name = part[link.a];
        if (const int other = part[link.b]; other != name) {
            std::ranges::replace(part, other, name);
            if (std::optional<Rule> rule = brokenBlossomRule(mixture, part, name)) {
                rules.push_back(std::move(*rule));
            }
        }
    }
    return rules;
}

} // namespace

std::vector<Rule> brokenRules(const Problem& problem, const Mixture& mixture,
                              const Deadline& deadline) {
    std::vector<Rule> rules = brokenSubtourRules(problem, mixture, deadline);
    if (problem.cycleLength() <= 2) {
        return rules;
    }
    // No longer cycle goes from the root to a stop and straight back.
    for (const auto& [a, b, share] : mixture.links) {
        const bool atRoot = a == problem.root() || b == problem.root();
        if (atRoot && share > std::min(mixture.visits[a], mixture.visits[b]) + leastBreach) {
            rules.push_back({.stops = {a, b}, .most = 1});
        }
    }
    return rules.empty() ? brokenBlossomRules(mixture) : rules;
}

} // namespace pathlight::route
