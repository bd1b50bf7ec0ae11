#include "core/trace/narrator.h"

#include "core/query/words.h"
#include "core/trace/playhead.h"

namespace pathlight {

Values Narrator::values(const Playhead& playhead, NodeId node, Side side) const {
    return {toReal(playhead.g(node, side), playhead.trace().unit())};
}

std::vector<std::string> Narrator::spell(const Values& values) const {
    std::vector<std::string> texts(outline_.values.size());
    std::transform(values.begin(), values.begin() + std::ssize(texts), texts.begin(),
                   [](double value) { return words::amount(value); });
    return texts;
}

std::string Narrator::spellKey(const Values& values) const {
    return outline_.values[outline_.key] + ' ' + words::amount(values[outline_.key]);
}

std::vector<NodeId> Narrator::openNodes(const Playhead& playhead, Side side,
                                        std::size_t limit) const {
    return playhead.openNodes(side, limit);
}

Shape Narrator::trail(const Playhead& playhead, NodeId node, Side side) const {
    // Walking a longer chain of parents would cost more than all the rest of a frame.
    constexpr std::size_t longest = 20'000;
    Shape shape{Role::Trail, {}, int(side)};
    for (; node != noCell && shape.spots.size() < longest; node = playhead.parent(node, side)) {
        shape.spots.push_back(playhead.trace().spotOf(node));
    }
    std::ranges::reverse(shape.spots);
    return shape;
}

std::optional<double> Narrator::highestG(const Result& result) const {
    return result.found() ? std::optional(result.cost) : std::nullopt;
}

} // namespace pathlight
