#include "core/prepare/landmarks.h"

#include "core/engine/flood.h"

namespace pathlight {
namespace {

// False if the deadline passes first.
bool forEachCell(const Grid& grid, const Deadline& deadline, auto visit) {
    for (int y = 0; y < grid.height(); ++y) {
        if (deadline.passedAt(y, 16)) {
            return false;
        }
        for (int x = 0; x < grid.width(); ++x) {
            visit(Point{x, y});
        }
    }
    return true;
}

// Leaves the flood on the largest of a few parts of the map. Each try begins amid the open cells
// that no earlier one reached. False if the deadline passes first.
bool floodLargestPart(const Terrain& terrain, Flood& flood, const Deadline& deadline) {
    constexpr int tries = 8;
    std::vector<bool> reached(terrain.cellCount());
    const auto isLeft = [&](Point cell) {
        return terrain.weight(terrain.cell(cell)) != wall && !reached[terrain.cell(cell)];
    };
    std::int64_t left = 0;
    forEachCell(terrain.grid(), deadline, [&](Point cell) { left += isLeft(cell) ? 1 : 0; });

    std::int64_t largest = 0;
    Point seed;
    Point best;
    for (int turn = 0; turn < tries && left > largest; ++turn) {
        std::int64_t passed = 0;
        const auto pick = [&](Point cell) {
            seed = isLeft(cell) && passed++ == left / 2 ? cell : seed;
        };
        const auto strike = [&](Point cell) {
            if (flood.cost(cell) < infiniteCost) {
                reached[terrain.cell(cell)] = true;
            }
        };
        if (!forEachCell(terrain.grid(), deadline, pick) ||
            !flood.run(std::array{seed}, {}, deadline) ||
            !forEachCell(terrain.grid(), deadline, strike)) {
            return false;
        }
        left -= flood.expanded();
        if (flood.expanded() > largest) {
            largest = flood.expanded();
            best = seed;
        }
    }
    return !deadline.passed() && (best == seed || flood.run(std::array{best}, {}, deadline));
}

} // namespace

Landmarks::Landmarks(const Terrain& terrain, Moves moves, int count)
    : terrain_(terrain), moves_(moves), count_(count), width_(terrain.grid().width()),
      back_(terrain.weighted() ? count : 0), columns_(back_ + count) {
    const std::size_t cells = terrain.grid().cellCount();
    if (cells * count > mostCosts) {
        throw Refusal("landmarks times cells may be 300 million at most, so this map can have " +
                      std::to_string(mostCosts / cells) + " landmarks");
    }
    costs_ = ZeroedArray<Stored>(cells * columns_);
}

bool Landmarks::prepare(const Deadline& deadline) {
    const Grid& grid = terrain_.grid();
    Flood out(terrain_, moves_, Side::Forward);
    Flood back(terrain_, moves_, Side::Backward);
    const auto measure = [&](Flood& flood, int column) {
        return flood.run(std::array{places_.back()}, {}, deadline) &&
               forEachCell(grid, deadline, [&](Point cell) {
                   const Cost cost = flood.cost(cell);
                   costs_[rowOf(cell) + column] =
                       cost == infiniteCost ? unreached : Stored(std::min<Cost>(cost, farthest));
               });
    };

    if (!floodLargestPart(terrain_, out, deadline)) {
        return false;
    }
    for (int index = 0; index < count_; ++index) {
        deadline.report({"measuring from the landmarks", double(index) / count_});
        Point place;
        Cost most = -1;
        const auto consider = [&](Point cell) {
            const Stored* row = &costs_[rowOf(cell)];
            const Cost latest = out.cost(cell);
            const Cost nearest = index == 0 ? latest : *std::min_element(row, row + index);
            if (latest < infiniteCost && nearest > most) {
                most = nearest;
                place = cell;
            }
        };
        if (!forEachCell(grid, deadline, consider)) {
            return false;
        }
        if (most == 0 && index > 0) {
            break; // every cell is one
        }
        places_.push_back(place);
        if (!measure(out, index) || (back_ > 0 && !measure(back, back_ + index))) {
            return false;
        }
    }
    return true;
}

Cost Landmarks::between(Point from, Point to) const {
    const Stored* first = &costs_[rowOf(from)];
    const Stored* second = &costs_[rowOf(to)];
    Cost most = 0;
    // The landmarks all lie in one part of the map, and know nothing of the others.
    if (first[0] != unreached && second[0] != unreached) {
        for (std::size_t i = 0; i < places_.size(); ++i) {
            most = std::max(
                {most, Cost{second[i]} - first[i], Cost{first[back_ + i]} - second[back_ + i]});
        }
    }
    return most;
}

Estimate::Bound Landmarks::boundTo(const std::shared_ptr<const Landmarks>& landmarks,
                                   std::span<const Point> targets, Side side) {
    // A target that the landmarks cannot reach is no help to the cells that they can.
    std::vector<Point> known;
    std::ranges::copy_if(targets, std::back_inserter(known), [&](Point target) {
        return landmarks->costs_[landmarks->rowOf(target)] != unreached;
    });
    return [landmarks, known, side](Point cell) {
        Cost least = known.empty() ? 0 : infiniteCost;
        for (const Point target : known) {
            least = std::min(least, side == Side::Forward ? landmarks->between(cell, target)
                                                          : landmarks->between(target, cell));
        }
        return least;
    };
}

} // namespace pathlight
