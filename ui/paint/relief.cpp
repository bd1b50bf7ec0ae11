#include "ui/paint/relief.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pathlight {
namespace {

using Counts = std::array<std::int64_t, maxWeight + 1>;
using Shades = std::array<double, maxWeight + 1>;

constexpr double faintest = 0.12; // of any weight above 1
constexpr double calm = 0.22;

// Half by its size and half by its rank, so that weights that lie close together differ too. Single
// figures have one scale whichever of them are there, so painting them changes no other cell.
Shades spread(const Counts& counts, Unit unit) {
    constexpr int figures = 9;
    int heaviest = maxWeight;
    while (heaviest > 1 && counts[heaviest] == 0) {
        --heaviest;
    }
    const bool areFigures = unit.isOne() && heaviest <= figures;
    Shades ranks{};
    for (int weight = 1; weight <= maxWeight; ++weight) {
        const bool hasRank = unit.toCost(weight) > 1 && (counts[weight] > 0 || areFigures);
        ranks[weight] = ranks[weight - 1] + (hasRank ? 1 : 0);
    }
    const double top = std::max<double>(unit.toCost(heaviest), figures);
    const double topRank = std::max(ranks[areFigures ? figures : heaviest], 1.0);
    Shades shades{};
    for (int weight = 1; weight <= maxWeight; ++weight) {
        if (const double cost = unit.toCost(weight); cost > 1) {
            const double share = (std::log(cost) / std::log(top) + ranks[weight] / topRank) / 2;
            shades[weight] = std::clamp(share, faintest, 1.0);
        }
    }
    return shades;
}

// Pales the commonest weight, and those below it with it. It does so by its lead over the next, so
// nothing jumps when painting makes another the commonest.
void calmCommonest(Shades& shades, Counts counts) {
    counts[wall] = 0;
    const auto commonest = std::ranges::max_element(counts) - counts.begin();
    const auto most = double(std::exchange(counts[commonest], 0));
    const double from = shades[commonest];
    if (from <= calm) {
        return;
    }
    const double lead = std::min(2 * (1 - double(std::ranges::max(counts)) / most), 1.0);
    const double to = std::lerp(from, calm, lead);
    for (double& shade : shades) {
        shade = shade <= from ? shade * to / from : std::lerp(to, 1.0, (shade - from) / (1 - from));
    }
}

Relief reliefFor(const Counts& counts, const Counts& ofKinds, Unit unit) {
    Relief relief{.unit = unit};
    std::int64_t plain = 0;
    std::int64_t weighted = 0;
    for (int weight = 1; weight <= maxWeight; ++weight) {
        const double cost = unit.toCost(weight);
        (cost == 1 ? plain : weighted) += counts[weight];
        if (cost == 1 || counts[weight] == 0) {
            continue;
        }
        if (std::string text = cellCostText(cost); text.size() >= relief.longestCost.size()) {
            relief.longestCost = std::move(text);
        }
        if (counts[weight] > ofKinds[weight]) {
            std::array<Weight, 2>& range = cost < 1 ? relief.cheap : relief.dear;
            range = {range[0] == wall ? Weight(weight) : range[0], Weight(weight)};
        }
    }
    relief.isPatchy = weighted <= 200 || weighted < plain;
    Shades shades = spread(counts, unit);
    calmCommonest(shades, counts);
    std::ranges::transform(shades, relief.shades.begin(),
                           [](double shade) { return std::uint8_t(std::lround(shade * 255)); });
    return relief;
}

} // namespace

const Relief& Census::reliefOf(const Grid& grid) {
    if (grid.sameSize(grid_) && grid.kinds().empty() == grid_.kinds().empty()) {
        std::vector<Point> changed;
        std::ranges::set_union(grid.changedTiles(grid_), grid.changedKindTiles(grid_),
                               std::back_inserter(changed));
        if (changed.empty() && grid.unit() == grid_.unit()) {
            grid_ = grid; // to share its tiles, which makes the next comparison quick
            return relief_;
        }
        for (const Point corner : changed) {
            count(grid_, corner, -1);
            count(grid, corner, 1);
        }
    } else {
        counts_ = ofKinds_ = {};
        for (int y = 0; y < grid.height(); y += Grid::tileSide) {
            for (int x = 0; x < grid.width(); x += Grid::tileSide) {
                count(grid, {x, y}, 1);
            }
        }
    }
    grid_ = grid;
    return relief_ = reliefFor(counts_, ofKinds_, grid.unit());
}

void Census::count(const Grid& grid, Point corner, int sign) {
    std::array<Weight, Grid::tileSide> cells{};
    const auto row = std::span(cells).first(std::min(Grid::tileSide, grid.width() - corner.x));
    for (int y = corner.y; y < std::min(corner.y + Grid::tileSide, grid.height()); ++y) {
        grid.read({corner.x, y}, row);
        for (int x = 0; !grid.kinds().empty() && x < std::ssize(row); ++x) {
            ofKinds_[row[x]] += grid.kindAt({corner.x + x, y}) == noKind ? 0 : sign;
        }
        if (std::equal(row.begin() + 1, row.end(), row.begin())) { // as most rows are
            counts_[row[0]] += sign * std::ssize(row);
            continue;
        }
        for (const Weight weight : row) {
            counts_[weight] += sign;
        }
    }
}

} // namespace pathlight
