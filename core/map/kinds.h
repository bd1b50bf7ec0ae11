// Giving costs to a map and its kinds of cell.
//
// A reader whose cells need a meaning makes a draft: a map with `Grid::setKinds` and
// `Grid::writeKinds`, in which a kind has a cost only if the file implies one, and the weights of
// the kinds' cells mean nothing. `withCosts` makes a map of it, as often as a dialog likes.
#pragma once

#include "core/map/input_error.h"
#include "core/map/map.h"

#include <map>

namespace pathlight {

// A cost or `wall`, by a kind's key or name, or by `otherKey` for each kind that has no cost.
using Costs = std::map<std::string, double>;
constexpr const char* otherKey = "other";

// Some kinds have no cost. Ask, with a draft to show.
class MissingCosts : public InputError {
public:
    using InputError::InputError;
};

// Whether they are one symbol, equal numbers, or the same word but for its case.
bool isSameKey(std::string_view a, std::string_view b);
// The cost that is given for this very key.
std::optional<double> costGiven(const Costs& costs, std::string_view key);
// That given for its key or its name, or else its own, or else the others'.
std::optional<double> costOf(const Kind& kind, const Costs& costs);

// A kind that is known by its key alone. It has a colour that suits the word, or else one that
// differs from those of the kinds near it in the list.
Kind kindFor(std::string key, std::size_t place, std::optional<double> cost = {});

// How many cells each KindId has, from `noKind` up.
std::vector<std::int64_t> countKinds(const Grid& grid);
// Puts these in the place of the grid's kinds. `newIds` has an entry for each old id, from `noKind`
// up. The weights stay.
void regroupKinds(Grid& grid, std::vector<Kind> kinds, std::span<const KindId> newIds);

// For a draft, or any map. Where many kinds take the others' cost, they become one. Throws
// MissingCosts, naming the kinds that have none, or InputError for costs that cannot share a map.
Map withCosts(Map map, const Costs& costs);

// Puts these in the places of the map's kinds. All their cells follow, but for those where a wall
// would fall on a marker. Throws InputError, and leaves the map as it was, for costs that cannot
// share it.
void changeKinds(Map& map, std::vector<Kind> kinds);

// The weight that has this cost. If there is none, the map takes a unit that has one, and all its
// weights change with that. Throws as `changeKinds` does.
Weight weightFor(Map& map, double cost);

} // namespace pathlight
