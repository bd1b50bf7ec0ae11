#include "core/map/mazes.h"

#include "core/map/moves.h"
#include "core/map/random.h"
#include "core/map/sketch.h"

namespace pathlight {
namespace {

// A lattice of rooms, and the doors between neighbours.
class Plan {
public:
    Plan(int across, int down) : columns(across), rows(down), flags_(across, down, 0) {}

    Point anyRoom(Random& random) const { return {random.below(columns), random.below(rows)}; }
    bool isNew(Point room) { return flags_.contains(room) && (flags_[room] & entered) == 0; }
    void enter(Point room) { flags_[room] |= entered; }

    void join(Point a, Point b) { flags_[std::min(a, b)] |= 1 << (a.y == b.y ? East : South); }

    // Calls `visit(a, b)` for each pair of rooms with a door, and for a share of those without.
    template <class Visit>
    void forEachDoor(double loops, Random& random, Visit visit) {
        for (Point room; room.y < rows; ++room.y) {
            for (room.x = 0; room.x < columns; ++room.x) {
                for (const Direction side : {East, South}) {
                    const Point next = room + offsets[side];
                    if (flags_.contains(next) &&
                        (random.chance(loops) || has(flags_[room], side))) {
                        visit(room, next);
                    }
                }
            }
        }
    }

    const int columns;
    const int rows;

private:
    static constexpr int entered = 0x80;
    Sketch flags_;
};

// Walks on at random, and backs up at a dead end: long, winding passages.
void backtrack(Plan& plan, Random& random) {
    std::vector<Point> trail{plan.anyRoom(random)};
    while (!trail.empty()) {
        const Point room = trail.back();
        plan.enter(room);
        std::array<Point, 4> choices;
        int count = 0;
        for (int side = North; side <= West; ++side) {
            choices[count] = room + offsets[side];
            count += int(plan.isNew(choices[count]));
        }
        if (count == 0) {
            trail.pop_back();
        } else {
            trail.push_back(choices[random.below(count)]);
            plan.join(room, trail.back());
        }
    }
}

// Grows from anywhere on the edge of what it has: many short dead ends.
void growByPrim(Plan& plan, Random& random) {
    std::vector<std::pair<Point, Point>> edge;
    const auto enter = [&](Point room) {
        plan.enter(room);
        for (int side = North; side <= West; ++side) {
            if (plan.isNew(room + offsets[side])) {
                edge.emplace_back(room, room + offsets[side]);
            }
        }
    };
    enter(plan.anyRoom(random));
    while (!edge.empty()) {
        std::swap(edge[random.below(int(edge.size()))], edge.back());
        const auto [from, to] = edge.back();
        edge.pop_back();
        if (plan.isNew(to)) {
            plan.join(from, to);
            enter(to);
        }
    }
}

// Splits each block of rooms by a wall with one door: long, straight walls.
void divide(Plan& plan, Random& random) {
    std::vector<std::pair<Point, Point>> blocks{{{0, 0}, {plan.columns - 1, plan.rows - 1}}};
    while (!blocks.empty()) {
        const auto [first, last] = blocks.back();
        blocks.pop_back();
        if (first == last) {
            continue;
        }
        const Point size = last - first;
        const bool upright = size.x == size.y ? random.chance(0.5) : size.x > size.y;
        const Point across = offsets[upright ? East : South];
        const Point door{random.between(first.x, last.x - across.x),
                         random.between(first.y, last.y - across.y)};
        plan.join(door, door + across);
        blocks.emplace_back(first, upright ? Point{door.x, last.y} : Point{last.x, door.y});
        blocks.emplace_back(upright ? Point{door.x + 1, first.y} : Point{first.x, door.y + 1},
                            last);
    }
}

// Rooms and walls take turns within a border, which a map of one or two rows or columns lacks.
void drawMaze(Sketch& sketch, double loops, Random& random, void (*span)(Plan&, Random&)) {
    Plan plan(std::max(1, (sketch.width() - 1) / 2), std::max(1, (sketch.height() - 1) / 2));
    span(plan, random);
    const Point border{int(sketch.width() > 2), int(sketch.height() > 2)};
    const auto cellOf = [&](Point room) { return border + room + room; };
    plan.forEachDoor(loops, random, [&](Point a, Point b) { sketch.carve(cellOf(a), cellOf(b)); });
}

// The cells from `first` to `last` along one side of the map.
struct Stretch {
    int first;
    int last;
};

// Some of the nth of `plots` equal parts of a side, clear of the parts' edges where they have room.
Stretch roomWithin(int length, int plots, int plot, Random& random) {
    const int margin = int(length >= 3);
    const int first = plot * length / plots + margin;
    const int space = (plot + 1) * length / plots - margin - first;
    const int size = random.between((space + 1) / 2, space);
    const int offset = random.between(0, space - size);
    return {first + offset, first + offset + size - 1};
}

} // namespace

void drawBacktrackerMaze(Sketch& sketch, const Recipe& recipe, Random& random) {
    drawMaze(sketch, *recipe.loops, random, backtrack);
}

void drawPrimMaze(Sketch& sketch, const Recipe& recipe, Random& random) {
    drawMaze(sketch, *recipe.loops, random, growByPrim);
}

void drawDivisionMaze(Sketch& sketch, const Recipe& recipe, Random& random) {
    drawMaze(sketch, *recipe.loops, random, divide);
}

void drawRooms(Sketch& sketch, const Recipe& recipe, Random& random) {
    constexpr Point plotSize{9, 7};
    Plan plan(std::max(1, sketch.width() / plotSize.x), std::max(1, sketch.height() / plotSize.y));
    std::vector<Point> centres;
    for (int row = 0; row < plan.rows; ++row) {
        for (int column = 0; column < plan.columns; ++column) {
            const Stretch x = roomWithin(sketch.width(), plan.columns, column, random);
            const Stretch y = roomWithin(sketch.height(), plan.rows, row, random);
            sketch.carve({x.first, y.first}, {x.last, y.last});
            centres.push_back({(x.first + x.last) / 2, (y.first + y.last) / 2});
        }
    }
    growByPrim(plan, random);
    plan.forEachDoor(*recipe.loops, random, [&](Point a, Point b) {
        const Point from = centres[a.y * plan.columns + a.x];
        const Point to = centres[b.y * plan.columns + b.x];
        const Point bend = a.y == b.y ? Point{to.x, from.y} : Point{from.x, to.y};
        sketch.carve(from, bend);
        sketch.carve(bend, to);
    });
}

} // namespace pathlight
