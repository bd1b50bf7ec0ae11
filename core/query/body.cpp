#include "core/query/body.h"

#include "core/query/words.h"

#include <cmath>

namespace pathlight {

Body::Body(const Options& options)
    : radius_(options.radius), size_(options.radius > 0 ? 1 : options.size) {
    // A radius that came from metres may be a last digit above what was meant.
    if (radius_ > 0.5) {
        limit_ = int(std::ceil(4 * radius_ * radius_ * (1 - 1e-12)));
    }
}

std::string Body::name() const {
    return radius_ > 0 ? words::fill("radius %1", {words::amount(radius_, 4)})
           : size_ > 1 ? words::fill("size %1×%1", {std::to_string(size_)})
                       : "";
}

int Body::breadth(int rows) const {
    if (size_ > 1) {
        return rows < size_ ? size_ : 0;
    }
    // A square that is n cells away begins 2n - 1 half cells from the centre.
    const int down = std::max(2 * rows - 1, 0);
    const int room = limit_ - down * down;
    return room > 0 ? (int(std::sqrt(room - 1)) + 1) / 2 + 1 : 0;
}

bool Body::fits(const Grid& grid, Point cell) const {
    for (int y = -before(); y <= after(); ++y) {
        const int right = breadth(std::abs(y)) - 1;
        for (int x = -std::min(right, before()); x <= right; ++x) {
            if (!grid.isOpen(cell + Point{x, y})) {
                return false;
            }
        }
    }
    return true;
}

Box Body::affectedBy(const Grid& grid, Box changed) const {
    return {{std::max(changed.first.x - after(), 0), std::max(changed.first.y - after(), 0)},
            {std::min(changed.last.x + before(), grid.width() - 1),
             std::min(changed.last.y + before(), grid.height() - 1)}};
}

// Walls off the cells of the box from which it would touch a wall in a row that came before, going
// up (-1) or down (1). In each column only the nearest such wall counts.
bool Body::wallOff(Grid& ground, const Grid& grid, Box box, int way,
                   const Deadline& deadline) const {
    const int far = after() + 1;
    std::vector<std::int16_t> breadths(far + 1);
    for (int rows = 0; rows < far; ++rows) {
        breadths[rows] = std::int16_t(breadth(rows));
    }
    // The map's edge is a column or a row of walls.
    const int left = std::max(box.first.x - before(), -1);
    const int right = std::min(box.last.x + after(), grid.width());
    const int columns = right + 1 - left;
    const int inside = std::max(left, 0);
    std::vector<Weight> cells(columns, wall);
    const auto onMap =
        std::span(cells).subspan(inside - left, std::min(right + 1, grid.width()) - inside);
    std::vector<std::int16_t> gaps(columns, std::int16_t(far)); // in rows, to the nearest wall
    std::vector<Weight> kept(columns);
    const auto inBox = std::span(kept).subspan(box.first.x - left, box.last.x + 1 - box.first.x);
    const auto sweep = [&](int x, int step) {
        for (int covered = 0; x >= 0 && x < columns; x += step) {
            covered = std::max<int>(covered - 1, breadths[gaps[x]]);
            kept[x] = covered > 0 ? wall : kept[x];
        }
    };

    const int from = way < 0 ? std::min(box.last.y + after(), grid.height())
                             : std::max(box.first.y - before(), -1);
    for (int y = from; y != (way < 0 ? box.first.y : box.last.y) + way; y += way) {
        if (deadline.passedAt(y + 1, 32)) {
            return false;
        }
        if (y >= 0 && y < grid.height()) { // only the first row can be off the map
            grid.read({inside, y}, onMap);
        }
        std::ranges::transform(cells, gaps, gaps.begin(), [far](Weight weight, std::int16_t gap) {
            return std::int16_t(weight == wall ? 0 : std::min(gap + 1, far));
        });
        if (y >= box.first.y && y <= box.last.y) {
            (way < 0 ? grid : ground).read({box.first.x, y}, inBox);
            sweep(columns - 1, -1);
            if (size_ == 1) {
                sweep(0, 1);
            }
            ground.write({box.first.x, y}, inBox);
        }
    }
    return true;
}

bool Body::fit(Grid& ground, const Grid& grid, Box box, const Deadline& deadline) const {
    return wallOff(ground, grid, box, -1, deadline) &&
           (before() == 0 || wallOff(ground, grid, box, 1, deadline));
}

std::optional<Grid> Body::groundOf(const Grid& grid, const Deadline& deadline) const {
    Grid ground = grid;
    if (isSmall() || fit(ground, grid, {{}, {grid.width() - 1, grid.height() - 1}}, deadline)) {
        return ground;
    }
    return std::nullopt;
}

Grid Body::groundOf(const Grid& grid) const {
    return groundOf(grid, Deadline()).value();
}

void Body::refit(Grid& ground, const Grid& grid, Box changed) const {
    fit(ground, grid, affectedBy(grid, changed), Deadline());
}

double Body::cellsToRefit(int side) const {
    const double read = side + 2 * (before() + after());
    return read * read;
}

} // namespace pathlight
