#include "core/prepare/landmarks.h"

#include "core/engine/flood.h"
#include "core/engine/parallel.h"

#include <cmath>

namespace pathlight {
namespace {

constexpr std::size_t mostPinned = 32; // that a search can take
constexpr std::size_t mostCellsPictured = 1 << 20;
// Each thread's flood takes several times the memory of the costs that it finds.
constexpr std::size_t mostCellsFlooded = 64'000'000;
constexpr const char* task = "measuring from the landmarks";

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

std::vector<Point> Landmarks::usable(const Terrain& terrain, std::span<const Point> pinned,
                                     const Options& used) {
    std::vector<Point> places;
    for (const Point cell : pinned) {
        if (std::ssize(places) < used.landmarks && terrain.grid().isOpen(cell) &&
            std::ranges::count(places, cell) == 0) {
            places.push_back(cell);
        }
    }
    return places;
}

std::shared_ptr<const Landmarks> Landmarks::of(const Terrain& terrain,
                                               std::span<const Point> pinned, const Options& used,
                                               const Deadline& deadline) {
    std::array<Cell, mostPinned> cells{};
    cells.fill(noCell);
    const std::vector<Point> places = usable(terrain, pinned, used);
    for (std::size_t i = 0; i < places.size(); ++i) {
        cells.at(i) = terrain.cell(places[i]);
    }
    return std::apply(
        [&](auto... cell) {
            return terrain.table<Landmarks>(deadline, used.moves, used.landmarks, cell...);
        },
        cells);
}

Landmarks::Landmarks(const Terrain& terrain, Moves moves, int count,
                     const std::vector<Cell>& pinned)
    : terrain_(terrain), moves_(moves), count_(count), width_(terrain.grid().width()),
      back_(terrain.weighted() ? count_ : 0), columns_(back_ + count_) {
    const std::size_t cells = terrain.grid().cellCount();
    if (cells * count_ > mostCosts) {
        throw Refusal("landmarks times cells may be 300 million at most, so this map can have " +
                      std::to_string(mostCosts / cells) + " landmarks");
    }
    for (const Cell cell : pinned) {
        if (cell != noCell) {
            places_.push_back(terrain.point(cell));
        }
    }
    costs_ = ZeroedArray<Stored>(cells * columns_);
}

bool Landmarks::prepare(const Deadline& deadline) {
    if (!measureAll(Side::Forward, deadline) ||
        (places_.size() < count_ && !placeTheRest(deadline)) ||
        (back_ > 0 && !measureAll(Side::Backward, deadline))) {
        return false;
    }
    if (terrain_.grid().cellCount() <= mostCellsPictured) {
        pictures_ = {pictureOf(1), pictureOf(places_.size())};
    }
    return true;
}

std::size_t Landmarks::bytes() const {
    const std::size_t pictured = pictures_[0].costs ? pictures_.size() * sizeof(float) : 0;
    return terrain_.grid().cellCount() * (columns_ * sizeof(Stored) + pictured);
}

bool Landmarks::measure(Flood& flood, std::size_t index, Side side, const Deadline& deadline) {
    const std::size_t column = index + (side == Side::Forward ? 0 : back_);
    deadline.report({task, double(column) / double(columns_)});
    return flood.run(std::array{places_[index]}, {}, deadline) &&
           forEachCell(terrain_.grid(), deadline, [&](Point cell) {
               const Cost cost = flood.cost(cell);
               costs_[rowOf(cell) + column] =
                   cost == infiniteCost ? unreached : Stored(std::min<Cost>(cost, farthest));
           });
}

// Those that have their places need nothing of each other.
bool Landmarks::measureAll(Side side, const Deadline& deadline) {
    if (places_.empty()) {
        return true;
    }
    const std::size_t cells = terrain_.grid().cellCount();
    // A small flood is over before another thread would have started.
    const std::size_t threads = cells < 10'000
                                    ? 1
                                    : std::min({std::size_t{std::thread::hardware_concurrency()},
                                                places_.size(), mostCellsFlooded / cells});
    std::atomic<bool> cutShort = false;
    const auto makeWork = [&] {
        return [&, flood = std::make_unique<Flood>(terrain_, moves_, side)](std::size_t index) {
            if (cutShort || !measure(*flood, index, side, deadline)) {
                cutShort = true;
            }
        };
    };
    inParallel(places_.size(), threads, makeWork(), makeWork);
    return !cutShort;
}

// Each place depends on the floods before it, so these go one at a time.
bool Landmarks::placeTheRest(const Deadline& deadline) {
    Flood flood(terrain_, moves_, Side::Forward);
    if (!floodLargestPart(terrain_, flood, deadline)) {
        return false;
    }
    while (places_.size() < count_) {
        Point place;
        Cost most = -1;
        const auto consider = [&](Point cell) {
            if (const Cost latest = flood.cost(cell); latest < infiniteCost) {
                const Stored nearest = fromNearest(cell, places_.size());
                if (const Cost far = nearest == unreached ? latest : Cost{nearest}; far > most) {
                    most = far;
                    place = cell;
                }
            }
        };
        if (!forEachCell(terrain_.grid(), deadline, consider)) {
            return false;
        }
        if (most == 0 && !places_.empty()) {
            break; // every cell is one
        }
        places_.push_back(place);
        if (!measure(flood, places_.size() - 1, Side::Forward, deadline)) {
            return false;
        }
    }
    return true;
}

CostField Landmarks::pictureOf(std::size_t count) const {
    const Grid& grid = terrain_.grid();
    const auto scale = float(toReal(1, grid.unit()));
    std::vector<float> costs;
    costs.reserve(grid.cellCount());
    float reach = 0;
    forEachCell(grid, Deadline(), [&](Point cell) {
        const Stored cost = fromNearest(cell, count);
        costs.push_back(cost == unreached ? INFINITY : float(cost) * scale);
        reach = cost == unreached ? reach : std::max(reach, costs.back());
    });
    return {std::make_shared<const std::vector<float>>(std::move(costs)), reach};
}

Landmarks::Stored Landmarks::fromNearest(Point cell, std::size_t count) const {
    Stored least = unreached;
    for (const Stored cost : std::span(&costs_[rowOf(cell)], count)) {
        least = std::min(least, cost);
    }
    return least;
}

// 0 for a landmark that reaches neither.
Cost Landmarks::boundBy(std::size_t index, const Stored* from, const Stored* to) const {
    return std::max(Cost{to[index]} - from[index], Cost{from[back_ + index]} - to[back_ + index]);
}

Cost Landmarks::between(Point from, Point to) const {
    const Stored* first = &costs_[rowOf(from)];
    const Stored* second = &costs_[rowOf(to)];
    Cost most = 0;
    for (std::size_t i = 0; i < places_.size(); ++i) {
        if ((first[i] == unreached) != (second[i] == unreached)) {
            return infiniteCost;
        }
        most = std::max(most, boundBy(i, first, second));
    }
    return most;
}

// The targets that are left out are the same throughout a part of the map, so h stays consistent.
Cost Landmarks::bound(Point cell, std::span<const Point> targets, Side side) const {
    Cost least = infiniteCost;
    for (const Point target : targets) {
        least =
            std::min(least, side == Side::Forward ? between(cell, target) : between(target, cell));
    }
    return least == infiniteCost ? 0 : least;
}

std::optional<std::size_t> Landmarks::giver(Point cell, std::span<const Point> targets) const {
    const Cost least = bound(cell, targets, Side::Forward);
    if (least == 0) {
        return std::nullopt;
    }
    const Point target =
        *std::ranges::find(targets, least, [&](Point each) { return between(cell, each); });
    std::size_t index = 0;
    while (boundBy(index, &costs_[rowOf(cell)], &costs_[rowOf(target)]) != least) {
        ++index;
    }
    return index;
}

} // namespace pathlight
