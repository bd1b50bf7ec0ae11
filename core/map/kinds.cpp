#include "core/map/kinds.h"

#include <algorithm>
#include <charconv>

namespace pathlight {
namespace {

constexpr std::size_t fewKinds = 12; // that a message or a legend can list

std::optional<double> numberIn(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                    : std::nullopt;
}

char lowerCase(char letter) {
    return letter >= 'A' && letter <= 'Z' ? char(letter - 'A' + 'a') : letter;
}

std::uint32_t colourFor(std::string_view key, std::size_t place) {
    constexpr std::array<std::pair<std::string_view, std::uint32_t>, 12> known{
        {{"~", 0x4C9BD6},
         {"water", 0x4C9BD6},
         {"grass", 0x8FC460},
         {"forest", 0x3E8050},
         {"tree", 0x3E8050},
         {"swamp", 0x74804A},
         {"mud", 0x96683E},
         {"sand", 0xE6CC80},
         {"road", 0xB9AE9C},
         {"ice", 0xB0E0EC},
         {"lava", 0xE06A34},
         {otherKey, 0xA8ADB4}}};
    constexpr std::array<std::uint32_t, 10> usual{0xE6CC80, 0x8FC460, 0x96683E, 0xB48CC8, 0x58B0A8,
                                                  0xE0946C, 0x74804A, 0xD888A4, 0x8494C4, 0xB9AE9C};
    for (const auto& [word, colour] : known) {
        if (isSameKey(word, key)) {
            return colour;
        }
    }
    return usual[place % usual.size()];
}

// The weights of a walk's changes must follow the unit too.
void reweigh(Map& map, std::vector<double> costs = {}) {
    const Unit old = map.grid.unit();
    for (const Change& change : map.markers.changes) {
        costs.push_back(old.toCost(change.weight));
    }
    map.grid.reweigh(std::move(costs));
    for (Change& change : map.markers.changes) {
        change.weight = map.grid.unit().weightOf(old.toCost(change.weight)).value();
    }
}

[[noreturn]] void refuseMissing(const std::vector<Kind>& kinds) {
    std::string list;
    std::size_t count = 0;
    for (const Kind& kind : kinds) {
        if (!kind.cost && ++count <= fewKinds) {
            list.append(list.empty() ? "\"" : ", \"").append(kind.key).append("\"");
        }
    }
    if (count > fewKinds) {
        list.append(" and ").append(std::to_string(count - fewKinds)).append(" more");
    }
    throw MissingCosts(list.insert(0, "no cost is given for "));
}

} // namespace

bool isSameKey(std::string_view a, std::string_view b) {
    const std::optional<double> number = numberIn(a);
    return a == b || (number && number == numberIn(b)) ||
           (a.size() > 1 && std::ranges::equal(a, b, {}, lowerCase, lowerCase));
}

std::optional<double> costGiven(const Costs& costs, std::string_view key) {
    auto found = costs.find(std::string(key));
    if (found == costs.end()) {
        found = std::ranges::find_if(costs,
                                     [&](const auto& cost) { return isSameKey(cost.first, key); });
    }
    return found == costs.end() ? std::nullopt : std::optional(found->second);
}

std::optional<double> costOf(const Kind& kind, const Costs& costs) {
    for (const std::string* key : {&kind.key, &kind.name}) {
        if (const std::optional<double> cost = costGiven(costs, *key)) {
            return cost;
        }
    }
    return kind.cost ? kind.cost : costGiven(costs, otherKey);
}

Kind kindFor(std::string key, std::size_t place, std::optional<double> cost) {
    const std::uint32_t colour = colourFor(key, place);
    return {key, std::move(key), colour, cost};
}

std::vector<std::int64_t> countKinds(const Grid& grid) {
    std::vector<std::int64_t> counts(grid.kinds().size() + 1);
    std::vector<KindId> row(grid.width());
    for (int y = 0; y < grid.height(); ++y) {
        grid.readKinds({0, y}, row);
        for (const KindId id : row) {
            ++counts[id];
        }
    }
    return counts;
}

void regroupKinds(Grid& grid, std::vector<Kind> kinds, std::span<const KindId> newIds) {
    std::vector<KindId> row(grid.width());
    for (int y = 0; y < grid.height() && !kinds.empty(); ++y) {
        grid.readKinds({0, y}, row);
        std::ranges::transform(row, row.begin(), [&](KindId id) { return newIds[id]; });
        grid.writeKinds({0, y}, row);
    }
    grid.setKinds(std::move(kinds));
}

Map withCosts(Map map, const Costs& costs) {
    if (map.grid.kinds().empty()) {
        return map;
    }
    Costs named = costs;
    std::erase_if(named, [](const auto& cost) { return isSameKey(cost.first, otherKey); });
    std::vector<Kind> all;
    std::vector<Kind> apart; // those that do not take the others' cost
    std::vector<KindId> newIds{noKind};
    for (const Kind& kind : map.grid.kinds()) {
        all.push_back(kind);
        all.back().cost = costOf(kind, costs);
        const bool isApart = costOf(kind, named).has_value();
        if (isApart) {
            apart.push_back(all.back());
        }
        newIds.push_back(isApart ? KindId(apart.size()) : noKind);
    }
    if (std::ranges::any_of(all, [](const Kind& kind) { return !kind.cost; })) {
        refuseMissing(all);
    }
    if (all.size() - apart.size() > fewKinds) {
        apart.push_back(kindFor(otherKey, 0, costGiven(costs, otherKey)));
        std::replace(newIds.begin() + 1, newIds.end(), noKind, KindId(apart.size()));
        regroupKinds(map.grid, std::move(apart), newIds);
    } else {
        map.grid.setKinds(std::move(all));
    }
    reweigh(map);
    return map;
}

void changeKinds(Map& map, std::vector<Kind> kinds) {
    if (kinds.size() < map.grid.kinds().size()) {
        throw InputError("the new list leaves out some of the map's terrains");
    }
    Map changed = map;
    Grid& grid = changed.grid;
    grid.setKinds(std::move(kinds));
    for (const Point marker : map.markers.all()) {
        if (const KindId id = grid.kindAt(marker); id != noKind && grid.kind(id).cost == wall) {
            grid.writeKinds(marker, std::array{noKind});
        }
    }
    reweigh(changed);
    map = std::move(changed);
}

Weight weightFor(Map& map, double cost) {
    if (!map.grid.unit().weightOf(cost)) {
        reweigh(map, {cost});
    }
    return map.grid.unit().weightOf(cost).value();
}

} // namespace pathlight
