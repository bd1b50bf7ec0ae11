#include "core/prepare/jump_table.h"

namespace pathlight {
namespace {

// What is known of a cell takes the lowest bit of each byte of a word, so that a shift and an OR
// gather eight cells for all boards at once. The bytes say whether a jump North, East, South or
// West goes on, and whether the cell is open.
using Lanes = std::uint64_t;
constexpr int openLane = 4;

// By the value of Terrain::around, for a cell with no change of weight near it.
std::array<Lanes, 256> passing(const Pruning& pruning) {
    std::array<Lanes, 256> lanes{};
    for (int around = 0; around < 256; ++around) {
        for (int direction = North; direction <= West; ++direction) {
            lanes[around] |= Lanes(!pruning.forces(around, direction)) << 8 * direction;
        }
    }
    return lanes;
}

constexpr auto mirrored = [] {
    std::array<std::uint8_t, 256> bytes{};
    for (int byte = 1; byte < 256; ++byte) {
        bytes[byte] = bytes[byte / 2] / 2 | byte % 2 << 7;
    }
    return bytes;
}();

} // namespace

JumpTable::JumpTable(const Terrain& terrain, Moves moves)
    : terrain_(terrain), moves_(moves), row_(terrain.grid().width() / 8 * 8 + 8),
      column_(terrain.grid().height() / 8 * 8 + 8), size_(row_ * column_),
      stops_(4 * size_ / 8 + 8, 0xFF),
      walls_(std::make_shared<std::uint8_t[]>(stops_.size(), 0xFF)) {
    for (int direction = 0; direction < directionCount; ++direction) {
        std::ranges::transform(bitsOf(offsets[direction]), bitsOf({0, 0}),
                               steps_[direction].begin(), std::minus());
    }
}

bool JumpTable::prepare(const Deadline& deadline) {
    pruning_ = terrain_.table<Pruning>(deadline, moves_);
    for (int top = 0; top < terrain_.grid().height(); top += 8) {
        if (!pruning_ || deadline.passedAt(top / 8, 8)) {
            return false;
        }
        storeRows(top);
    }
    return true;
}

// Eight rows, which fill one byte of each column.
void JumpTable::storeRows(int top) {
    const int width = terrain_.grid().width();
    const std::array passes = passing(*pruning_);
    std::vector<Lanes> columns(width);
    for (int y = top; y < std::min(top + 8, terrain_.grid().height()); ++y) {
        for (int left = 0; left < width; left += 8) {
            Lanes row = 0;
            for (int x = left; x < std::min(left + 8, width); ++x) {
                const Cell cell = terrain_.cell({x, y});
                const Lanes goesOn =
                    passes[terrain_.around(cell)] * Lanes(!pruning_->isMixed(cell));
                const Lanes lanes =
                    (goesOn | Lanes{1} << 8 * openLane) * Lanes(terrain_.weight(cell) != wall);
                row |= lanes << (x - left);
                columns[x] |= lanes << (y - top);
            }
            store({left, y}, East, West, row);
        }
    }
    for (int x = 0; x < width; ++x) {
        store({x, top}, South, North, columns[x]);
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
