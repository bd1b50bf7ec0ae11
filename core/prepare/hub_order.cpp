#include "core/prepare/hub_order.h"

#include <queue>

namespace pathlight {
namespace {

// The trees, from which nodes are taken out one by one. A node's score is the number of paths left
// that run down through it.
class Forest {
public:
    Forest(std::span<const PathTree> trees, std::uint32_t count)
        : lastOf_(count, none), scores_(count) {
        for (const PathTree& tree : trees) {
            add(tree);
        }
    }

    [[nodiscard]] std::int64_t score(std::uint32_t node) const { return scores_[node]; }

    void remove(std::uint32_t node) {
        for (std::uint32_t place = lastOf_[node]; place != none; place = twigs_[place].sameNode) {
            Twig& gone = twigs_[place];
            for (std::uint32_t up = gone.parent, left = gone.above - 1; left > 0; --left) {
                Twig& twig = twigs_[up];
                twig.below -= gone.below;
                scores_[twig.node] -= std::int64_t{gone.below} * twig.above;
                up = twig.parent;
            }
            for (std::uint32_t down = place + 1; down < gone.end;) {
                Twig& twig = twigs_[down];
                if (twig.above == 0) {
                    down = twig.end;
                    continue;
                }
                twig.above -= gone.above;
                scores_[twig.node] -= std::int64_t{gone.above} * twig.below;
                ++down;
            }
            gone.above = 0;
        }
    }

private:
    static constexpr std::uint32_t none = ~0U;

    // They lie in depth-first order, so all that hangs from one comes straight after it.
    struct Twig {
        std::uint32_t node;
        std::uint32_t parent;
        std::uint32_t end;
        std::uint32_t sameNode; // its previous twig
        // How many are still joined to it, with itself. Zero once it has been taken out.
        std::uint32_t above;
        std::uint32_t below;
    };

    void add(const PathTree& tree) {
        std::vector<std::uint32_t> sizes(tree.size(), 1);
        for (std::size_t i = tree.size(); i-- > 0;) {
            sizes[tree[i].parent] += tree[i].parent == i ? 0 : sizes[i];
        }
        auto nextRoot = std::uint32_t(twigs_.size());
        twigs_.resize(twigs_.size() + tree.size());
        std::vector<std::uint32_t> places(tree.size());
        std::vector<std::uint32_t> nextChild(tree.size());
        for (std::size_t i = 0; i < tree.size(); ++i) {
            const auto [node, parent] = tree[i];
            std::uint32_t& next = parent == i ? nextRoot : nextChild[parent];
            const std::uint32_t place = places[i] = next;
            next += sizes[i];
            nextChild[i] = place + 1;
            const std::uint32_t above = parent == i ? 1 : twigs_[places[parent]].above + 1;
            twigs_[place] = {node, places[parent], next, lastOf_[node], above, sizes[i]};
            lastOf_[node] = place;
            scores_[node] += std::int64_t{above} * sizes[i];
        }
    }

    std::vector<Twig> twigs_;
    std::vector<std::uint32_t> lastOf_; // each node's last twig
    std::vector<std::int64_t> scores_;
};

} // namespace

std::vector<std::uint32_t> orderByCover(std::span<const PathTree> trees, std::uint32_t count,
                                        const Deadline& deadline) {
    Forest forest(trees, count);
    std::priority_queue<std::pair<std::int64_t, std::uint32_t>> best;
    for (std::uint32_t node = 0; node < count; ++node) {
        best.emplace(forest.score(node), node);
    }
    std::vector<std::uint32_t> order;
    while (!best.empty() && !deadline.passed()) {
        const auto [score, node] = best.top();
        best.pop();
        if (score > forest.score(node)) { // scores only fall
            best.emplace(forest.score(node), node);
        } else {
            order.push_back(node);
            forest.remove(node);
        }
    }
    return order;
}

} // namespace pathlight
