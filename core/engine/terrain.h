#pragma once

#include "core/engine/tables.h"
#include "core/map/layout.h"
#include "core/map/zeroed_array.h"

namespace pathlight {

// A grid in the form that solvers read. It never changes while it is shared: see LiveTerrain.
class Terrain : public Layout {
public:
    explicit Terrain(Grid grid);
    // For a grid that differs from an earlier terrain's by these edits.
    Terrain(Grid grid, const Terrain& earlier, CellEdits edits);
    // The same in place, while nobody else is using it.
    void edit(const Grid& grid, CellEdits edits);
    [[nodiscard]] const EditLog& log() const { return log_; }

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] Weight weight(Cell cell) const { return weights_[cell]; }
    [[nodiscard]] std::span<const Weight> row(int y) const {
        return {&weights_[cell({0, y})], std::size_t(grid_.width())};
    }
    // Which of a cell's neighbours are open.
    [[nodiscard]] Directions around(Cell cell) const { return around_[cell]; }
    [[nodiscard]] Weight heaviest() const { return heaviest_; }
    [[nodiscard]] bool weighted() const { return heaviest_ > 1; }

    // A table that is made once for this map, as Table(terrain, arguments...) and then its
    // prepare(deadline), and shared by every solver. Null if the deadline passes first. After an
    // edit it is made again, unless it is Repairable.
    template <class Table, class... Arguments>
    std::shared_ptr<const Table> table(const Deadline& deadline, Arguments... arguments) const {
        const auto make = [&](const Deadline& own) -> Tables::Table {
            const auto made = std::make_shared<Table>(*this, arguments...);
            return made->prepare(own) ? made : nullptr;
        };
        Tables::Recipe recipe{IsLarge<Table>, bytesOf<Table>, std::ref(make), {}};
        if constexpr (Repairable<Table>) {
            recipe.repair = [&](Tables::Table& table, CellEdits edits, const Deadline& own) {
                if (!isSoleOwner(table)) {
                    table = std::make_shared<Table>(*static_cast<const Table*>(table.get()));
                }
                return static_cast<Table*>(table.get())->repair(*this, edits, own);
            };
        }
        const Tables::Key key{tagOf<Table>(), {int(arguments)...}};
        return std::static_pointer_cast<const Table>(tables_.get(key, recipe, log_, deadline));
    }

    // For each of so many cells in a row, the directions in which `test(its weight, the
    // neighbour's)` holds. A direction at a time, so that the compiler can do many cells at once.
    template <class Test>
    void compareWithNeighbours(Cell first, int width, Directions* row, Test test) const {
        const Weight* own = &weights_[first];
        std::fill_n(row, width, 0);
        for (int direction = 0; direction < directionCount; ++direction) {
            const Weight* other = &weights_[neighbour(first, direction)];
            const Directions bit = 1 << direction;
            for (int x = 0; x < width; ++x) {
                row[x] |= test(own[x], other[x]) ? bit : 0;
            }
        }
    }

private:
    void readGrid();

    Grid grid_;
    ZeroedArray<Weight> weights_;
    ZeroedArray<Directions> around_;
    std::vector<Weight> heaviestInRow_;
    Weight heaviest_ = 1;
    EditLog log_;
    mutable Tables tables_;
};

// The steps that a move rule allows, for each value of Terrain::around.
using StepTable = std::array<Directions, 256>;
const StepTable& stepTable(Moves moves);

} // namespace pathlight
