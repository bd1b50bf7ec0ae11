#include "core/prepare/jump_table.h"

namespace pathlight {
namespace {

// What is known of a cell takes the lowest bit of each byte of a word, so that a shift and an OR
// gather eight cells for all boards at once. The bytes say whether a jump North, East, South or
// West goes on, and whether the cell is open.
using Lanes = std::uint64_t;
constexpr int openLane = 4;
constexpr int blockSide = 8;

constexpr auto mirrored = [] {
    std::array<std::uint8_t, 256> bytes{};
    for (int byte = 1; byte < 256; ++byte) {
        bytes[byte] = bytes[byte / 2] / 2 | byte % 2 << 7;
    }
    return bytes;
}();

} // namespace

JumpTable::JumpTable(const Terrain& terrain, Moves moves)
    : terrain_(&terrain), moves_(moves), row_(terrain.grid().width() / 8 * 8 + 8),
      column_(terrain.grid().height() / 8 * 8 + 8), size_(row_ * column_),
      stops_(4 * size_ / 8 + 8, 0xFF),
      walls_(std::make_shared<std::uint8_t[]>(stops_.size(), 0xFF)) {
    for (int direction = 0; direction < directionCount; ++direction) {
        std::ranges::transform(bitsOf(offsets[direction]), bitsOf({0, 0}),
                               steps_[direction].begin(), std::minus());
    }
}

bool JumpTable::prepare(const Deadline& deadline) {
    if (!readPruning(deadline)) {
        return false;
    }
    for (int around = 0; around < 256; ++around) {
        for (int direction = North; direction <= West; ++direction) {
            passes_[around] |= unsigned(!pruning_->forces(around, direction)) << 8 * direction;
        }
    }
    for (int top = 0; top < terrain_->grid().height(); top += blockSide) {
        if (deadline.passedAt(top / blockSide, 8)) {
            return false;
        }
        for (int left = 0; left < terrain_->grid().width(); left += blockSide) {
            storeBlock({left, top});
        }
    }
    return true;
}

bool JumpTable::repair(const Terrain& terrain, CellEdits edits, const Deadline& deadline) {
    terrain_ = &terrain;
    if (!readPruning(deadline)) {
        return false;
    }
    if (!isSoleOwner(walls_)) {
        auto walls = std::make_shared<std::uint8_t[]>(stops_.size());
        std::copy_n(walls_.get(), stops_.size(), walls.get());
        walls_ = std::move(walls);
    }
    const std::vector<Point> blocks = blocksNear(terrain.grid(), edits, blockSide);
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        if (deadline.passedAt(i)) {
            return false;
        }
        storeBlock(blocks[i]);
    }
    return true;
}

bool JumpTable::readPruning(const Deadline& deadline) {
    pruning_ = terrain_->table<Pruning>(deadline, moves_).get();
    return pruning_ != nullptr;
}

// Eight rows of eight cells, which fill one byte of each row and each column.
void JumpTable::storeBlock(Point corner) {
    const Terrain& terrain = *terrain_;
    const int width = std::min(blockSide, terrain.grid().width() - corner.x);
    const int height = std::min(blockSide, terrain.grid().height() - corner.y);
    std::array<Lanes, blockSide> columns{};
    for (int y = 0; y < height; ++y) {
        const Cell first = terrain.cell(corner + Point{0, y});
        Lanes row = 0;
        for (int x = 0; x < width; ++x) {
            const Cell cell = first + x;
            const Lanes goesOn = passes_[terrain.around(cell)] * Lanes(!pruning_->isMixed(cell));
            const Lanes lanes =
                (goesOn | Lanes{1} << 8 * openLane) * Lanes(terrain.weight(cell) != wall);
            row |= lanes << x;
            columns[x] |= lanes << y;
        }
        store(corner + Point{0, y}, East, West, row);
    }
    for (int x = 0; x < width; ++x) {
        store(corner + Point{x, 0}, South, North, columns[x]);
    }
}

// Writes the bytes for eight cells, which begin at `first` and go on in the direction `along`.
inline void JumpTable::store(Point first, Direction along, Direction back, std::uint64_t lanes) {
    const auto lane = [&](int index) { return std::uint8_t(~lanes >> 8 * index); };
    const Bits bits = bitsOf(first);
    stops_[bits[along] / 8] = lane(along);
    walls_.get()[bits[along] / 8] = lane(openLane);
    stops_[bits[back] / 8] = mirrored[lane(back)];
    walls_.get()[bits[back] / 8] = mirrored[lane(openLane)];
}

Directions JumpTable::add(Point point) {
    Directions added = 0;
    for (int direction = North; direction <= West; ++direction) {
        const Bit bit = bitsOf(point)[direction];
        added |= (~stops_[bit / 8] >> bit % 8 & 1) << direction;
        stops_[bit / 8] |= 1 << bit % 8;
    }
    return added;
}

void JumpTable::remove(Point point, Directions directions) {
    for (const int direction : Each(directions)) {
        const Bit bit = bitsOf(point)[direction];
        stops_[bit / 8] &= ~(1 << bit % 8);
    }
}

} // namespace pathlight
