#include "core/walk/world.h"

#include "core/map/changes.h"
#include "core/walk/logbook.h"

namespace pathlight::walk {
namespace {

// What the walker believes before it has looked.
Grid firstGuess(const Job& job) {
    const Grid& truth = job.terrain.grid();
    return job.options.sight
               ? Grid(truth.width(), truth.height(), truth.unit().plain(), truth.unit())
               : truth;
}

} // namespace

World::World(const Job& job, Logbook* log)
    : job_(job), log_(log), body_(job.options), truth_(job.terrain.grid()),
      belief_(firstGuess(job), job.options), changes_(inOrder(job.markers.changes)),
      view_(job.options.sight ? Box{{}, {-1, -1}} : viewFrom({})) {}

void World::change(std::int64_t moves, Point walker, bool comesBack) {
    for (; made_ < changes_.size() && changes_[made_].moves <= moves; ++made_) {
        const Point cell = changes_[made_].cell;
        const Weight weight = changes_[made_].weight;
        const Weight old = truth_.at(cell);
        if (weight == old) {
            continue;
        }
        truth_.set(cell, weight);
        const auto isCrushed = [&](Point agent) { return crushes(cell, agent); };
        const bool isSkipped =
            weight == wall &&
            (isCrushed(walker) || std::ranges::any_of(job_.markers.ends, isCrushed) ||
             (comesBack && isCrushed(job_.markers.starts.front())));
        if (isSkipped) {
            truth_.set(cell, old);
            ++wallsSkipped_;
        }
        hasChanged_ = hasChanged_ || !isSkipped;
        if (log_) {
            isSkipped ? log_->skip(cell)
                      : log_->change(cell, old, weight, belief_.grid().at(cell) == weight);
        }
    }
}

bool World::crushes(Point wallCell, Point agent) const {
    return body_.affectedBy(truth_, {wallCell, wallCell}).contains(agent) &&
           !body_.fits(truth_, agent);
}

// Sight counts from the edge of the body, so the walker has always seen where it next stands.
Box World::viewFrom(Point walker) const {
    const int sight = job_.options.sight.value_or(maxSide);
    const int before = sight + body_.before();
    const int after = sight + body_.after();
    return {{std::max(walker.x - before, 0), std::max(walker.y - before, 0)},
            {std::min(walker.x + after, truth_.width() - 1),
             std::min(walker.y + after, truth_.height() - 1)}};
}

// Only what has changed or has come into view can be a surprise.
void World::look(Point walker, std::vector<Surprise>& news) {
    const Box view = viewFrom(walker);
    for (; noticed_ < made_; ++noticed_) {
        if (const Point cell = changes_[noticed_].cell; view.contains(cell)) {
            see(cell, news);
        }
    }
    const bool isSame = view == view_;
    for (int y = view.first.y; !isSame && y <= view.last.y; ++y) {
        for (int x = view.first.x; x <= view.last.x; ++x) {
            if (view_.contains({x, y})) {
                x = view_.last.x;
            } else {
                see({x, y}, news);
            }
        }
    }
    view_ = view;
    if (log_) {
        log_->looked(belief_.cell(walker));
    }
}

void World::see(Point cell, std::vector<Surprise>& news) {
    const Weight weight = truth_.at(cell);
    const bool surprises = weight != belief_.grid().at(cell);
    if (surprises) {
        belief_.set(cell, weight, news);
    }
    if (log_) {
        log_->see(cell, surprises);
    }
}

} // namespace pathlight::walk
