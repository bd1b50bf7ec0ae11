#include "ui/window/level_keeper.h"

#include "core/io/art.h"
#include "core/io/formats.h"
#include "core/query/room.h"
#include "ui/document/tuning.h"
#include "ui/widgets/banner.h"
#include "ui/window/placed_notice.h"

#include <QFileInfo>

#include <utility>

namespace pathlight {
namespace {

// All that still lie on the map. `dropStrayMarkers` is to judge the starts, ends and stations.
void carryMarkers(Map& map, const Map& from) {
    map.markers = from.markers;
    std::erase_if(map.markers.landmarks, [&](Point cell) { return !map.grid.isOpen(cell); });
    for (Change change : std::exchange(map.markers.changes, {})) {
        if (map.grid.contains(change.cell)) {
            change.weight = weightFor(map, from.grid.unit().toCost(change.weight));
            map.markers.changes.push_back(change);
        }
    }
}

} // namespace

LevelKeeper::LevelKeeper(Session& session, Banner& banner)
    : session_(session), document_(session.document), banner_(banner) {
    // These wait, since loading a map clears the banner.
    for (const auto signal : {&Document::mapChanged, &Document::statusChanged}) {
        connect(&document_, signal, this, &LevelKeeper::follow, Qt::QueuedConnection);
    }
    connect(&watch_, &FileWatch::touched, this,
            [this] { review(art_ && Art(art_->path(), art_->reading().value()).hasChanged()); });
}

void LevelKeeper::follow() {
    std::shared_ptr<const Art> art = document_.map().art;
    if (art && (!art->reading() || art->path() == document_.source().path)) {
        art.reset();
    }
    if (std::exchange(art_, art) != art) {
        watch_.follow(art ? art->path() : QString());
        review(art && art->hasChanged());
    }
}

void LevelKeeper::review(bool hasChanged) {
    if (hasChanged) {
        warning_ = tr("%1 has changed since this project was made from it. Taking it in again "
                      "replaces the cells, and keeps your costs and markers.")
                       .arg(QFileInfo(art_->path()).fileName());
        banner_.say(warning_, {{tr("Take it in again"), [this] { takeIn(); }}});
    } else if (!warning_.isEmpty() && std::exchange(warning_, {}) == banner_.text()) {
        banner_.dismiss();
    }
}

void LevelKeeper::takeIn() {
    const Map& old = document_.map();
    Map map = readMap(art_->path(), {.costs = art_->reading().value().costs}).map;
    carryTuning(map, old.grid.kinds());
    carryMarkers(map, old);
    const QString strays = dropStrayMarkers(map);
    const Markers given = map.markers;
    placeWithRoom(map);
    document_.edit(std::move(map), tr("Take in the level"));
    emit session_.notice(tr("Took in the level. Undo brings back the map as it was.") + ' ' +
                         placedNotice(given, document_.map().markers, strays));
}

} // namespace pathlight
