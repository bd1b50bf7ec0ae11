#include "ui/document/document.h"

#include "core/io/files.h"
#include "core/map/metres.h"
#include "core/map/paint.h"
#include "core/query/room.h"
#include "core/query/settings.h"
#include "core/search/catalog.h"

#include <QFileInfo>

namespace pathlight {
namespace {

// A robot keeps its metres from one map to the next, and stays off one that has no scale.
double radiusOn(const Map& next, double radius, const Map& earlier) {
    return !earlier.frame ? radius
           : next.frame   ? std::min(inCells(next, radius * earlier.frame->resolution),
                                     setting::radius.range.highest)
                          : 0;
}

} // namespace

Document::Document() : project_{blankMap(36, 22), {Options()}}, aside_(1) {
    connect(&undoStack_, &UndoStack::changed, this, &Document::statusChanged);
}

void Document::load(Project project, const QString& name, const Source& source) {
    placeWithRoom(project.map);
    visitors_.clear();
    const bool keepsPanes = project.panes.empty();
    const bool hadStations = !map().markers.stations.empty();
    if (keepsPanes) {
        project.panes = panes();
        for (Options& pane : project.panes) {
            pane.radius = radiusOn(project.map, pane.radius, map());
        }
    } else {
        aside_.clear();
    }
    project.panes.resize(std::min(project.panes.size(), maxPanes));
    project_ = std::move(project);
    for (Aside& aside : aside_) {
        aside.withStations.reset();
    }
    suitPanesToStations(keepsPanes && hadStations);
    savedPanes_ = panes();
    name_ = name;
    source_ = source;
    sourceDiffers_ = false;
    undoStack_.clear();
    emit loaded();
    emit panesChanged();
    emit statusChanged();
}

void Document::reload(Project project, const Source& source) {
    placeWithRoom(project.map);
    if (!project.panes.empty()) {
        showVisitors({}); // or they would take the file's options
    }
    edit(std::move(project.map), tr("Reload"));
    if (!project.panes.empty()) {
        project.panes.resize(std::min(project.panes.size(), maxPanes));
        setPanes(std::move(project.panes));
    }
    markSaved(source);
}

void Document::edit(Map map, const QString& text, int stroke) {
    if (map != project_.map) {
        undoStack_.push(std::move(map), text, stroke);
    }
}

void Document::swapMap(Map& map) {
    const std::vector<Options> before = panes();
    std::vector<Options> visitors = std::exchange(visitors_, {});
    std::swap(project_.map, map);
    suitPanesToStations(!map.markers.stations.empty());
    if (hosts_ && project_.map.markers.stations.empty()) {
        visitors_ = std::move(visitors);
    }
    emit mapChanged();
    if (panes() != before) {
        emit panesChanged();
    }
}

// Stations are never ignored, so with any on the map, every pane runs a route algorithm.
void Document::suitPanesToStations(bool hadStations) {
    const bool hasStations = !map().markers.stations.empty();
    aside_.resize(panes().size());
    for (std::size_t i = 0; i < panes().size(); ++i) {
        std::string& algorithm = project_.panes[i].algorithm;
        auto& [withoutStations, withStations] = aside_[i];
        if (hasStations && !findAlgorithm(algorithm).visitsStations) {
            withoutStations =
                std::exchange(algorithm, withStations.value_or(defaultAlgorithm(map().markers)));
        } else if (hasStations && !hadStations) {
            withoutStations = algorithm;
        } else if (hadStations && !hasStations) {
            withStations = std::exchange(algorithm, withoutStations);
        }
    }
}

void Document::setPanes(std::vector<Options> panes) {
    if (isHosting() && panes.size() == visitors_.size()) {
        const Options& edited = panes.front() != visitors_.front() ? panes.front() : panes.back();
        hostVisitors(std::vector(panes.size(), edited));
    } else if (panes != this->panes()) {
        visitors_.clear();
        project_.panes = std::move(panes);
        suitPanesToStations(!map().markers.stations.empty());
        emit panesChanged();
        emit statusChanged();
    }
}

void Document::setPane(std::size_t index, const Options& options) {
    std::vector<Options> changed = panes();
    changed[index] = options;
    setPanes(std::move(changed));
}

void Document::closePane(std::size_t index) {
    if (isHosting()) {
        showVisitors({});
        return;
    }
    std::vector<Options> rest = panes();
    rest.erase(rest.begin() + std::ptrdiff_t(index));
    aside_.resize(rest.size() + 1);
    aside_.erase(aside_.begin() + std::ptrdiff_t(index));
    setPanes(std::move(rest));
}

void Document::showVisitors(std::vector<Options> panes) {
    hosts_ = false;
    if (panes != visitors_) {
        visitors_ = std::move(panes);
        emit panesChanged();
    }
}

void Document::hostVisitors(std::vector<Options> panes) {
    hosts_ = true;
    if (panes != visitors_) {
        visitors_ = std::move(panes);
        emit panesChanged();
    }
}

bool Document::savesToSource() const {
    return suffixOf(source_.path) == "pathlight";
}

bool Document::hasChanges() const {
    return !undoStack_.isClean() || (savesToSource() && project_.panes != savedPanes_);
}

void Document::markSaved(const Source& source) {
    name_ = QFileInfo(source.path).fileName();
    source_ = source;
    sourceDiffers_ = false;
    savedPanes_ = project_.panes;
    undoStack_.setClean(true);
}

void Document::markUnsaved() {
    undoStack_.setClean(false);
}

void Document::setSourceDiffers(bool differs) {
    sourceDiffers_ = differs;
    emit statusChanged();
}

} // namespace pathlight
