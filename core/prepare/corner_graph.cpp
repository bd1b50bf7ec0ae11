#include "core/prepare/corner_graph.h"

#include "core/engine/parallel.h"
#include "core/map/input_error.h"
#include "core/query/words.h"

#include <numeric>
#include <utility>

namespace pathlight {
namespace {

// By the value of Terrain::around. A diagonal lies between a side and the next one clockwise.
constexpr auto makesCorner = [] {
    std::array<bool, 256> table{};
    for (int around = 0; around < 256; ++around) {
        for (int side = North; side <= West; ++side) {
            table[around] |=
                has(around, side) && has(around, (side + 1) % 4) && !has(around, NorthEast + side);
        }
    }
    return table;
}();

bool isCorner(const Terrain& terrain, Cell cell) {
    return makesCorner[terrain.around(cell)] && terrain.weight(cell) != wall;
}

bool allowsDiagonal(Directions around, int side) {
    const unsigned needed = 1U << side | 1U << (side + 1) % 4 | 1U << (NorthEast + side);
    return (around & needed) == needed;
}

[[noreturn]] void refuse(std::size_t limit, const char* what) {
    throw Refusal(words::fill("this map's corners are past the limit of %1%2; use jps",
                              {words::count(std::int64_t(limit)), what}));
}

} // namespace

int headingOf(Point gap) {
    int quarter = 0;
    for (; gap.y >= 0 || gap.x < 0; ++quarter) {
        gap = {gap.y, -gap.x};
    }
    return 4 * quarter + int(gap.x > 0) + int(gap.x >= -gap.y) + int(gap.x > -gap.y);
}

bool CornerGraph::prepare(const Deadline& deadline) {
    return findCorners(deadline) && linkCorners(deadline);
}

std::size_t CornerGraph::bytes() const {
    return stops_->bytes() / 2 + terrain_.cellCount() * sizeof(Cell) + count_ * sizeof(Corner) +
           linkEnds_ * sizeof(Link);
}

bool CornerGraph::findCorners(const Deadline& deadline) {
    constexpr int band = 8; // rows, which share their bytes of the jump table with no others
    const int width = terrain_.grid().width();
    const int height = terrain_.grid().height();
    const auto bands = std::size_t((height + band - 1) / band);
    const auto forEachCorner = [&](std::size_t index, auto visit) {
        for (int y = int(index) * band; y < std::min(int(index + 1) * band, height); ++y) {
            for (int x = 0; x < width; ++x) {
                if (isCorner(terrain_, terrain_.cell({x, y}))) {
                    visit(Point{x, y});
                }
            }
        }
    };

    std::vector<Cell> firsts(bands + 1);
    if (!prepareInParallel("counting the corners", bands, deadline, [&](std::size_t index) {
            forEachCorner(index, [&](Point) { ++firsts[index]; });
        })) {
        return false;
    }
    std::exclusive_scan(firsts.begin(), firsts.end(), firsts.begin(), Cell{1});
    count_ = firsts.back() - 1;
    if (count_ > mostCorners) {
        refuse(mostCorners, "");
    }
    const auto jumps = terrain_.table<JumpTable>(deadline, Moves::Diagonal);
    if (!jumps) {
        return false;
    }
    stops_.emplace(*jumps);
    numbers_ = ZeroedArray<Cell>(terrain_.cellCount());
    corners_ = ZeroedArray<Corner>(count_ + 1);
    return prepareInParallel("finding the corners", bands, deadline, [&](std::size_t index) {
        Cell number = firsts[index];
        forEachCorner(index, [&](Point point) {
            corners_[number] = {std::int16_t(point.x), std::int16_t(point.y), 0, nullptr};
            numbers_[terrain_.cell(point)] = number++;
            stops_->add(point);
        });
    });
}

bool CornerGraph::linkCorners(const Deadline& deadline) {
    constexpr std::size_t batch = 256;
    links_.resize((count() + batch - 1) / batch);
    std::atomic<std::size_t> ends = 0;
    const auto link = [&](std::size_t index) {
        const std::size_t first = 1 + index * batch;
        const std::span own(&corners_[first], std::min(batch, count() + 1 - first));
        std::vector<Link> found;
        for (Corner& corner : own) {
            const std::size_t before = found.size();
            scan({corner.x, corner.y}, found);
            corner.linkCount = std::uint32_t(found.size() - before);
        }
        links_[index].assign(found.begin(), found.end());
        const Link* next = links_[index].data();
        for (Corner& corner : own) {
            corner.links = std::exchange(next, next + corner.linkCount);
        }
        ends += found.size();
        if (ends > mostLinks) {
            refuse(mostLinks / 2, " links");
        }
    };
    const bool done = prepareInParallel("linking the corners", links_.size(), deadline, link);
    linkEnds_ = ends;
    return done;
}

// Walks along each diagonal, and looks to both sides from every cell. A corner counts only if it is
// nearer to the diagonal than all that has stopped a look before it.
void CornerGraph::scan(Point from, std::vector<Link>& links) const {
    const JumpTable& stops = *stops_;
    const Cell origin = terrain_.cell(from);
    const JumpTable::Bits bits = stops.bitsOf(from);
    // Finds are kept without a branch for the processor to guess wrong, and their numbers are
    // looked up afterwards, many at a time.
    struct Find {
        Cell cell;
        unsigned heading;
        std::uint32_t length;
    };
    std::array<Find, 64> finds;
    Find* end = finds.data();
    const auto flush = [&] {
        for (const Find& find : std::span(finds.data(), std::exchange(end, finds.data()))) {
            links.push_back({numbers_[find.cell], find.heading, find.length});
        }
    };
    const auto look = [&](Cell cell, Cost cost, int side, int heading, JumpTable::Bit bit,
                          std::size_t& reach) {
        if (reach > 0) {
            const JumpTable::Stop stop = stops.after(bit);
            const int length = int(stop.clear) + 1;
            *end = {terrain_.neighbour(cell, side, length), unsigned(heading),
                    std::uint32_t(cost + length * straightCost)};
            end += int(stop.open) & int(stop.clear < reach);
            reach = std::min(reach, stop.clear);
        }
    };

    std::array<std::size_t, 4> reaches{maxSide, maxSide, maxSide, maxSide};
    for (int side = North; side <= West; ++side) {
        look(origin, 0, side, 4 * side, bits[side], reaches[side]);
    }
    for (int left = North; left <= West; ++left) {
        const int right = (left + 1) % 4;
        const int diagonal = NorthEast + left;
        std::size_t leftReach = reaches[left];
        std::size_t rightReach = reaches[right];
        JumpTable::Bit leftBit = bits[left];
        JumpTable::Bit rightBit = bits[right];
        Cost cost = 0;
        for (Cell cell = origin; allowsDiagonal(terrain_.around(cell), left);) {
            cell = terrain_.neighbour(cell, diagonal);
            cost += diagonalCost;
            if (end + 2 > finds.data() + finds.size()) {
                flush();
            }
            if (makesCorner[terrain_.around(cell)]) {
                *end++ = {cell, unsigned(4 * left + 2), std::uint32_t(cost)};
                break;
            }
            look(cell, cost, left, 4 * left + 1, leftBit += stops.step(diagonal)[left], leftReach);
            look(cell, cost, right, 4 * left + 3, rightBit += stops.step(diagonal)[right],
                 rightReach);
        }
    }
    flush();
}

bool CornerGraph::isDirect(Point from, Point to) const {
    const Point gap = to - from;
    const int vertical = gap.y < 0 ? North : South;
    const int horizontal = gap.x < 0 ? West : East;
    const int side = (vertical + 1) % 4 == horizontal ? vertical : horizontal;
    const int across = std::abs(gap.x);
    const int down = std::abs(gap.y);
    const Cell last = terrain_.cell(to);
    Cell cell = terrain_.cell(from);
    for (int left = std::min(across, down); left > 0; --left) {
        if (!allowsDiagonal(terrain_.around(cell), side)) {
            return false;
        }
        cell = terrain_.neighbour(cell, NorthEast + side);
        if (cell != last && makesCorner[terrain_.around(cell)]) {
            return false;
        }
    }
    const int onward = across > down ? horizontal : vertical;
    const JumpTable::Stop stop = stops_->after(stops_->bitsOf(terrain_.point(cell))[onward]);
    return int(stop.clear) + int(stop.open) >= std::abs(across - down);
}

} // namespace pathlight
