#include "core/walk/belief.h"

#include <utility>

namespace pathlight::walk {

Belief::Belief(Grid grid, const Options& options)
    : Layout(grid.width(), grid.height()), grid_(std::move(grid)), body_(options),
      ground_(body_.groundOf(grid_)), steps_(stepTable(options.moves)), weights_(cellCount()),
      around_(cellCount()) {
    const Terrain terrain(ground_);
    for (Cell cell = 0; cell < cellCount(); ++cell) {
        weights_[cell] = terrain.weight(cell);
        around_[cell] = terrain.around(cell);
    }
    heaviest_ = terrain.heaviest();
}

void Belief::set(Point cell, Weight weight, std::vector<Surprise>& news) {
    grid_.set(cell, weight);
    if (body_.isSmall()) {
        stand(cell, weight, news);
        return;
    }
    body_.refit(ground_, grid_, {cell, cell});
    forEachIn(body_.affectedBy(grid_, {cell, cell}),
              [&](Point each) { stand(each, ground_.at(each), news); });
}

void Belief::stand(Point cell, Weight weight, std::vector<Surprise>& news) {
    const Cell place = this->cell(cell);
    const Weight old = std::exchange(weights_[place], weight);
    if (weight == old) {
        return;
    }
    news.push_back({place, weight != wall && (old == wall || weight < old)});
    heaviest_ = std::max(heaviest_, weight);
    if (weight == wall || old == wall) {
        for (int direction = 0; direction < directionCount; ++direction) {
            around_[neighbour(place, direction, -1)] ^= 1 << direction;
        }
    }
}

} // namespace pathlight::walk
