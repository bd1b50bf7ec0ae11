#include "core/engine/terrain.h"

#include <algorithm>

namespace pathlight {
namespace {

Weight heaviestOf(std::span<const Weight> weights) {
    Weight heaviest = 1;
    for (const Weight weight : weights) {
        heaviest = std::max(heaviest, weight);
    }
    return heaviest;
}

} // namespace

Terrain::Terrain(Grid grid)
    : Layout(grid.width(), grid.height()), grid_(std::move(grid)), log_(grid_) {
    readGrid();
}

Terrain::Terrain(Grid grid, const Terrain& earlier, CellEdits edits)
    : Layout(earlier), grid_(std::move(grid)), log_(earlier.log_), tables_(earlier.tables_) {
    readGrid();
    log_.add(edits);
    tables_.dropOutdated(log_);
}

void Terrain::readGrid() {
    weights_ = ZeroedArray<Weight>(cellCount());
    around_ = ZeroedArray<Directions>(cellCount());
    for (int y = 0; y < grid_.height(); ++y) {
        grid_.read({0, y}, std::span(&weights_[cell({0, y})], grid_.width()));
        heaviestInRow_.push_back(heaviestOf(row(y)));
    }
    heaviest_ = heaviestOf(heaviestInRow_);
    for (int y = 0; y < grid_.height(); ++y) {
        const Cell first = cell({0, y});
        compareWithNeighbours(first, grid_.width(), &around_[first],
                              [](Weight, Weight other) { return other != wall; });
    }
}

void Terrain::edit(const Grid& grid, CellEdits edits) {
    log_.add(edits);
    tables_.dropOutdated(log_);
    grid_ = grid;
    for (const auto& [place, was, is] : edits) {
        weights_[cell(place)] = is;
        for (int direction = 0; direction < directionCount; ++direction) {
            if (grid_.contains(place - offsets[direction])) {
                Directions& open = around_[neighbour(cell(place), direction, -1)];
                open = is == wall ? open & ~(1 << direction) : open | 1 << direction;
            }
        }
        // 0 marks a row that may have lost its heaviest cell.
        if (Weight& most = heaviestInRow_[place.y]; most != 0) {
            most = was == most && most > 1 && is < was ? 0 : std::max(most, is);
        }
    }
    for (const CellEdit& change : edits) {
        if (Weight& most = heaviestInRow_[change.cell.y]; most == 0) {
            most = heaviestOf(row(change.cell.y));
        }
    }
    heaviest_ = heaviestOf(heaviestInRow_);
}

const StepTable& stepTable(Moves moves) {
    static constexpr auto tables = [] {
        std::array<StepTable, 4> byRule{};
        for (int rule = 0; rule < 4; ++rule) {
            for (int around = 0; around < 256; ++around) {
                byRule[rule][around] = legalSteps(Moves(rule), around);
            }
        }
        return byRule;
    }();
    return tables[std::size_t(moves)];
}

} // namespace pathlight
