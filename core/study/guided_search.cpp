#include "core/study/guided_search.h"

#include "core/engine/heuristic.h"
#include "core/search/catalog.h"

namespace pathlight {

Cost tieTolerance(const Options& options) {
    // A square root is rounded before the weight multiplies it, and the product again.
    return 1 + (options.heuristic == Heuristic::Euclidean ? Cost(options.heuristicWeight) + 1 : 0);
}

SearchRules::SearchRules(const Options& asked, const std::vector<Point>& ends)
    : options(settled(asked)), estimate(Estimate(options, ends)), tolerance(tieTolerance(options)) {
}

GuidedSearch::GuidedSearch(const Map& map, SearchRules rules, Recorder* recorder)
    : grid_(map.grid), layout_(grid_.width(), grid_.height()), rules_(std::move(rules)),
      order_(findAlgorithm(rules_.options.algorithm).order), recorder_(recorder),
      ends_(map.markers.ends.begin(), map.markers.ends.end()) {
    for (const Point start : std::set(map.markers.starts.begin(), map.markers.starts.end())) {
        reach(start, 0, std::nullopt);
    }
}

const GuidedSearch::Node* GuidedSearch::find(Point cell) const {
    const auto found = nodes_.find(cell);
    return found == nodes_.end() ? nullptr : &found->second;
}

std::optional<Point> GuidedSearch::next() const {
    if (expandedEnd_ || open_.empty()) {
        return std::nullopt;
    }
    return std::get<Point>(*open_.begin());
}

std::vector<Point> GuidedSearch::pathTo(Point cell) const {
    std::vector<Point> path;
    for (std::optional<Point> at = cell; at; at = nodes_.at(*at).parent) {
        path.push_back(*at);
    }
    std::ranges::reverse(path);
    return path;
}

void GuidedSearch::expand(Point cell) {
    if (!nodes_.contains(cell)) {
        enter(cell);
    }
    Node& node = nodes_.at(cell);
    open_.erase(rank(cell, node));
    node.expandedAt = ++steps_;
    if (recorder_) {
        recorder_->expand(layout_.cell(cell), node.g, node.key);
    }
    if (isEnd(cell)) {
        expandedEnd_ = expandedEnd_.value_or(cell);
        return;
    }
    const Directions legal = legalSteps(grid_, rules_.options.moves, cell);
    for (int direction = 0; direction < directionCount; ++direction) {
        if (has(legal, direction)) {
            const Point neighbour = cell + offsets[direction];
            reach(neighbour, node.g + stepCost(neighbour, direction), cell);
        }
    }
}

// A cell that no legal step opened is taken to come from an expanded neighbour, if it has one.
void GuidedSearch::enter(Point cell) {
    for (int direction = 0; direction < directionCount; ++direction) {
        const Point from = cell - offsets[direction];
        if (const Node* node = find(from); node && node->expandedAt > 0) {
            reach(cell, node->g + stepCost(cell, direction), from);
        }
    }
    if (!nodes_.contains(cell)) {
        reach(cell, 0, std::nullopt);
    }
}

GuidedSearch::Rank GuidedSearch::rank(Point cell, const Node& node) const {
    const Ties ties = order_ == Order::Queue ? Ties::Oldest : rules_.options.ties;
    return {node.key, ties == Ties::LowestH ? node.h : 0,
            ties == Ties::Oldest ? node.added : -node.added, cell};
}

Cost GuidedSearch::stepCost(Point to, int direction) const {
    if (order_ == Order::Queue) {
        return straightCost;
    }
    const Weight weight = rules_.weights ? std::max<Weight>(grid_.at(to), 1) : 1;
    return (isDiagonal(direction) ? rules_.diagonal : straightCost) * weight;
}

void GuidedSearch::reach(Point cell, Cost g, std::optional<Point> parent) {
    const auto [place, isNew] = nodes_.try_emplace(cell);
    Node& node = place->second;
    if (isNew) {
        node.h = rules_.estimate(cell);
        node.openedAt = steps_;
    } else if (node.expandedAt > 0 || g >= node.g || !rules_.improves) {
        return;
    } else {
        open_.erase(rank(cell, node));
    }
    if (recorder_) {
        const auto index = [&](std::optional<Point> at) { return at ? layout_.cell(*at) : noCell; };
        recorder_->reach(layout_.cell(cell), index(parent), index(node.parent));
    }
    node.g = g;
    node.key = node.h + (order_ == Order::LowestH ? 0 : g);
    node.parent = parent;
    node.added = ++additions_;
    open_.insert(rank(cell, node));
}

} // namespace pathlight
