#include "ui/playback/runs.h"

#include "ui/text/figures.h"

#include <algorithm>

namespace pathlight {

Runs::~Runs() {
    for (const auto& pane : panes_) {
        pane->close();
    }
}

void Runs::setMap(const Map& map) {
    map_ = map;
    budget_ = std::make_shared<TraceBudget>();
    if (!terrain_ || terrain_->grid() != map_.grid) {
        terrain_ = std::make_shared<SharedTerrain>(map_.grid, terrain_.get());
    }
}

Run::Request Runs::requestFor(const Options& options) const {
    return suitedToAlgorithm({terrain_, map_.markers, options, budget_, {}});
}

bool Runs::start(const std::vector<Options>& options, bool everything) {
    bool changed = panes_.size() != options.size();
    panes_.resize(options.size());
    for (std::size_t i = 0; i < options.size(); ++i) {
        std::unique_ptr<Pane>& pane = panes_[i];
        if (pane && !everything && pane->request().options == options[i] &&
            !pane->request().script) {
            continue;
        }
        if (!pane) {
            pane = std::make_unique<Pane>(wake_);
        }
        pane->start(requestFor(options[i]), runTitle(options[i], map_));
        pane->showOverlay(overlay_);
        changed = true;
    }
    return changed;
}

void Runs::startScript(std::size_t index, const Run::Script& script, const QString& title) {
    Pane& pane = *panes_[index];
    Run::Request request = pane.request();
    request.script = script;
    pane.start(request, title);
    pane.showOverlay(overlay_);
}

void Runs::showOverlay(Overlay overlay) {
    overlay_ = overlay;
    for (const auto& pane : panes_) {
        pane->showOverlay(overlay);
    }
}

void Runs::stop() {
    for (const auto& pane : panes_) {
        pane->stop();
    }
}

void Runs::rerun() {
    for (const auto& pane : panes_) {
        pane->rerun(requestFor(pane->request().options));
    }
}

bool Runs::catchUp(RunView::Place place) {
    bool arrived = true;
    for (const auto& pane : panes_) {
        arrived = pane->catchUp(place) && arrived;
    }
    return arrived;
}

void Runs::takeOver() {
    for (const auto& pane : panes_) {
        const bool isNewMap = pane->isRerunning() && !pane->run().outline().walks;
        pane->takeOver();
        if (isNewMap) {
            pane->showOverlay(overlay_);
        }
    }
}

bool Runs::isRerunning() const {
    return std::ranges::any_of(panes_, &Pane::isRerunning);
}

bool Runs::isReady() const {
    return std::ranges::all_of(panes_, &Pane::isReady);
}

bool Runs::isSearching() const {
    return isRerunning() ||
           std::ranges::any_of(panes_, [](const auto& pane) { return !pane->run().output().done; });
}

bool Runs::isAnyStoppedEmpty() const {
    return std::ranges::any_of(panes_, [](const auto& pane) {
        const auto& result = pane->run().output().result;
        return result && result->status == Status::Stopped && result->expanded == 0;
    });
}

bool Runs::isMoving() const {
    return std::ranges::any_of(panes_, [](const auto& pane) { return pane->motion().isMoving(); });
}

} // namespace pathlight
