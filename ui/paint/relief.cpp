#include "ui/paint/relief.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace pathlight {
namespace {

using Counts = std::array<std::int64_t, maxWeight + 1>;
using Shades = std::array<double, maxWeight + 1>;

constexpr double faintest = 0.12; // of any weight above 1
constexpr double calm = 0.22;

// Half by its size and half by its rank, so that weights that lie close together differ too. Single
// figures have one scale whichever of them are there, so painting them changes no other cell.
Shades spread(const Counts& counts, int heaviest) {
    constexpr int figures = 9;
    Shades ranks{};
    for (int weight = 2; weight <= maxWeight; ++weight) {
        ranks[weight] = ranks[weight - 1] + (counts[weight] > 0 || heaviest <= figures ? 1 : 0);
    }
    const int top = std::max(heaviest, figures);
    Shades shades{};
    for (int weight = 2; weight <= maxWeight; ++weight) {
        const double share = (std::log(weight) / std::log(top) + ranks[weight] / ranks[top]) / 2;
        shades[weight] = std::clamp(share, faintest, 1.0);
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

Relief reliefFor(const Counts& counts) {
    Relief relief;
    for (int weight = maxWeight; weight > 1; --weight) {
        if (counts[weight] > 0) {
            relief.lightest = Weight(weight);
            relief.heaviest = std::max(relief.heaviest, relief.lightest);
        }
    }
    const std::int64_t weighted = std::reduce(counts.begin() + 2, counts.end());
    relief.isPatchy = weighted <= 200 || weighted < counts[1];
    Shades shades = spread(counts, relief.heaviest);
    calmCommonest(shades, counts);
    std::ranges::transform(shades, relief.shades.begin(),
                           [](double shade) { return std::uint8_t(std::lround(shade * 255)); });
    return relief;
}

} // namespace

const Relief& Census::reliefOf(const Grid& grid) {
    if (grid.sameSize(grid_)) {
        const std::vector<Point> changed = grid.changedTiles(grid_);
        if (changed.empty()) {
            grid_ = grid; // to share its tiles, which makes the next comparison quick
            return relief_;
        }
        for (const Point corner : changed) {
            count(grid_, corner, -1);
            count(grid, corner, 1);
        }
    } else {
        counts_ = {};
        for (int y = 0; y < grid.height(); y += Grid::tileSide) {
            for (int x = 0; x < grid.width(); x += Grid::tileSide) {
                count(grid, {x, y}, 1);
            }
        }
    }
    grid_ = grid;
    return relief_ = reliefFor(counts_);
}

void Census::count(const Grid& grid, Point corner, int sign) {
    std::array<Weight, Grid::tileSide> cells{};
    const auto row = std::span(cells).first(std::min(Grid::tileSide, grid.width() - corner.x));
    for (int y = corner.y; y < std::min(corner.y + Grid::tileSide, grid.height()); ++y) {
        grid.read({corner.x, y}, row);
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
