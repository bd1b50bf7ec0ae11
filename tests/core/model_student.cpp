#include "tests/core/model_student.h"

#include <algorithm>
#include <numbers>
#include <set>

namespace pathlight::test {
namespace {

struct Item {
    double f;
    int luck;
    Point cell;
    double g;
    double h;
    Point parent;

    bool operator<(const Item& other) const {
        return std::tie(f, luck) > std::tie(other.f, other.luck);
    }
};

class Search {
public:
    Search(const ModelStudent& student, const Map& map, Moves moves, Random& random)
        : student_(student), grid_(map.grid), moves_(moves), random_(random),
          start_(map.markers.starts[0]), end_(map.markers.ends[0]),
          straight_(student.countsInTens || makes(Cause::HUnits) ? 10 : 1),
          diagonal_(straight_ == 10 ? 14 : std::numbers::sqrt2) {}

    Printout run() {
        best_[start_] = {h(start_), 0, start_, 0, h(start_), start_};
        heap_ = {best_[start_]};
        bool found = false;
        while (!heap_.empty() && !found) {
            std::pop_heap(heap_.begin(), heap_.end());
            const Item item = heap_.back();
            heap_.pop_back();
            const bool isOld = student_.hasClosedSet ? !closed_.insert(item.cell).second
                                                     : item.g > best_[item.cell].g;
            found = item.cell == end_;
            if (found ? student_.printsEnd : !isOld || student_.printsOldEntries) {
                print(item);
            }
            if (!isOld && !found) {
                found = expand(best_[item.cell]);
            }
        }
        finish(found);
        return printed_;
    }

private:
    [[nodiscard]] bool makes(Cause cause) const { return student_.mistake == cause; }

    [[nodiscard]] double h(Point cell) const {
        if (student_.algorithm != "astar") {
            return 0;
        }
        const Point gap = cell - end_;
        if (makes(Cause::SquaredH)) {
            return gap.x * gap.x + gap.y * gap.y;
        }
        const int dx = makes(Cause::SignedH) ? gap.x : std::abs(gap.x);
        const int dy = makes(Cause::SignedH) ? gap.y : std::abs(gap.y);
        const double distance =
            straight_ * (dx + dy) +
            (moves_ == Moves::Straight ? 0 : (diagonal_ - 2 * straight_) * std::min(dx, dy));
        return distance * student_.hFactor * (makes(Cause::HTimesWeight) ? grid_.at(cell) : 1) /
               (makes(Cause::HUnits) ? 10 : 1);
    }

    // Whether the search is over.
    bool expand(Item from) {
        for (const Point step : offsets) {
            const Point next = from.cell + step;
            if (!stepCost(grid_, moves_, from.cell, next) || closed_.contains(next)) {
                continue;
            }
            const int weight = makes(Cause::WeightsIgnored)
                                   ? 1
                                   : grid_.at(makes(Cause::CellLeft) ? from.cell : next);
            const double cost = student_.algorithm == "bfs"
                                    ? 1
                                    : weight * (step.x * step.y == 0 ? straight_ : diagonal_);
            const double g = (makes(Cause::GFromF) ? from.f : from.g) + cost;
            const double estimate = h(makes(Cause::HOfParent) ? from.cell : next);
            const Item item{g + estimate, int(random_.below(1000)), next, g, estimate, from.cell};
            const bool isNew = !best_.contains(next);
            const bool isBetter = isNew || (g < best_[next].g && !makes(Cause::NoUpdate));
            if (isBetter) {
                best_[next] = item;
            }
            if (isBetter && !isNew && makes(Cause::UnsortedHeap)) {
                *std::ranges::find(heap_, next, &Item::cell) = item;
            } else if (isBetter || student_.pushesAlways) {
                heap_.push_back(item);
                std::push_heap(heap_.begin(), heap_.end());
            }
            if (next == end_ && makes(Cause::StopsWhenOpened)) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] Point spelled(Point cell) const {
        return makes(Cause::Swapped)    ? Point{cell.y, cell.x}
               : makes(Cause::FlippedY) ? Point{cell.x, grid_.height() - 1 - cell.y}
               : makes(Cause::FromOne)  ? cell + Point{1, 1}
                                        : cell;
    }

    void print(const Item& item) {
        printed_.order.push_back(spelled(item.cell));
        const auto rounded = [](double number) { return std::round(number * 100) / 100; };
        if (student_.printsNumbers) {
            printed_.numbers.push_back({rounded(item.g), rounded(item.h), rounded(item.f)});
        }
    }

    void finish(bool found) {
        std::vector<Point> path;
        for (Point cell = end_; found; cell = best_[cell].parent) {
            path.insert(path.begin(), spelled(cell));
            if (cell == start_) {
                break;
            }
        }
        if (makes(Cause::PathOnly)) {
            printed_ = {path};
        } else if (student_.printsNumbers) {
            printed_.path = path;
            printed_.cost = found ? best_[end_].g : INFINITY;
        }
    }

    const ModelStudent& student_;
    const Grid& grid_;
    Moves moves_;
    Random& random_;
    Point start_;
    Point end_;
    double straight_;
    double diagonal_;
    std::vector<Item> heap_;
    std::map<Point, Item> best_;
    std::set<Point> closed_;
    Printout printed_;
};

} // namespace

Submission ModelStudent::run(const Map& map, Moves moves, Random& random) const {
    return {map,
            {algorithm, moves},
            Search(*this, map, moves, random).run(),
            false,
            countsInTens ? std::optional(1.4) : std::nullopt};
}

} // namespace pathlight::test
