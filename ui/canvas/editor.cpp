#include "ui/canvas/editor.h"

#include "core/map/changes.h"
#include "core/map/kinds.h"
#include "core/map/place.h"
#include "ui/text/figures.h"

#include <QScopedValueRollback>

namespace pathlight {

Editor::Editor(Document& document, Player& player) : document_(document), player_(player) {
    // An undo or a load in mid-gesture ends it: what it began from is gone.
    const auto drop = [this] {
        if (!applying_) {
            finish();
        }
        if (settings_.kind > document_.map().grid.kinds().size()) {
            settings_.kind = noKind;
            emit settingsChanged();
        }
    };
    connect(&document, &Document::mapChanged, this, drop);
    connect(&document, &Document::loaded, this, drop);
}

void Editor::setSettings(const Settings& settings) {
    settings_ = settings;
    settings_.kind = settings.tool == Tool::Weighted ? settings.kind : noKind;
    emit settingsChanged();
}

void Editor::press(const Press& press) {
    ++stroke_;
    gesture_ = Gesture{.before = document_.map(),
                       .first = press.cell,
                       .last = press.cell,
                       .shown = player_.shownGrid(),
                       .moves = player_.shownMove(),
                       .isChange = player_.editMove().has_value()};
    gesture_->onMarker = press.marker.has_value();
    const Tool tool = press.erases ? Tool::Erase : settings_.tool;
    if (press.marker && press.erases) {
        // The cells stay as they are, unless the pointer goes on to others.
        gesture_->ink = eraser;
        remove(*press.marker);
        return;
    }
    if (press.marker && (pickUp(*press.marker) || pickUpLandmark(*press.marker, press.landmarks))) {
        return;
    }
    if (tool <= Tool::Station) {
        place(press.cell, press.adds);
        return;
    }
    gesture_->form = press.erases ? Form::Brush : settings_.form;
    const KindId kind = tool == Tool::Weighted ? settings_.kind : noKind;
    gesture_->ink = {.erases = tool == Tool::Erase, .kind = kind};
    gesture_->cost = tool != Tool::Weighted ? wall
                     : kind == noKind       ? settings_.weight
                                            : document_.map().grid.kind(kind).cost.value();
    gesture_->text = tool == Tool::Erase  ? tr("Erase")
                     : tool == Tool::Wall ? tr("Paint walls")
                     : kind == noKind     ? tr("Paint weights")
                                          : tr("Paint terrain");
    if (gesture_->isChange) {
        gesture_->text = tr("%1 at move %2").arg(gesture_->text, countText(gesture_->moves));
    }
    if (gesture_->form == Form::Fill) {
        paint([&](Map& map) { paintArea(map, press.cell, gesture_->ink.weight, kind); });
        finish();
    } else {
        // A line or a box is drawn anew at each turn, so the walker waits for it.
        player_.hold(gesture_->isChange && gesture_->form != Form::Brush);
        moveTo(gesture_->first);
    }
}

bool Editor::pickUp(Point marker) {
    for (const Kind kind : {&Markers::starts, &Markers::ends, &Markers::stations}) {
        const std::vector<Point>& points = document_.map().markers.*kind;
        if (const auto found = std::ranges::find(points, marker); found != points.end()) {
            gesture_->kind = kind;
            gesture_->index = found - points.begin();
            gesture_->text = tr("Move marker");
            return true;
        }
    }
    return false;
}

bool Editor::pickUpLandmark(Point landmark, std::vector<Point> shown) {
    gesture_->index = std::ranges::find(shown, landmark) - shown.begin();
    if (gesture_->index == shown.size()) {
        return false;
    }
    // Another pane may use pins that this one does not.
    for (const Point pin : document_.map().markers.landmarks) {
        if (shown.size() < maxMarkers && std::ranges::count(shown, pin) == 0) {
            shown.push_back(pin);
        }
    }
    gesture_->pins = std::move(shown);
    gesture_->kind = &Markers::landmarks;
    gesture_->text = tr("Move landmark");
    return true;
}

void Editor::place(Point cell, bool adds) {
    const Kind kind =
        std::array{&Markers::starts, &Markers::ends, &Markers::stations}[int(settings_.tool)];
    Map map = document_.map();
    std::vector<Point>& points = map.markers.*kind;
    const bool isNew = adds || kind == &Markers::stations || points.empty();
    const QString why = isNew && points.size() == maxMarkers
                            ? tr("A map can hold %1 markers of each kind.").arg(maxMarkers)
                            : objection(cell, kind);
    if (!why.isEmpty()) {
        gesture_.reset();
        emit refused(why);
        return;
    }
    points.resize(points.size() + (isNew ? 1 : 0));
    points.back() = cell;
    gesture_->kind = kind;
    gesture_->index = points.size() - 1;
    gesture_->placed = true;
    gesture_->text = tr("Place marker");
    apply(std::move(map));
}

void Editor::remove(Point marker) {
    Map map = document_.map();
    removeMarkers(map, [&](Point cell) { return cell == marker; });
    if (map.markers == document_.map().markers) {
        emit refused(tr("The search needs this marker. Drag it to move it."));
    }
    gesture_->text = tr("Erase");
    apply(std::move(map));
}

QString Editor::objection(Point cell, Kind kind) const {
    const Grid& grid = document_.map().grid;
    const Markers& markers = document_.map().markers;
    const bool taken = isTaken(markers, cell, kind);
    return !grid.contains(cell) ? tr("A marker cannot stand off the map.")
           : !grid.isOpen(cell) || !gesture_->shown.isOpen(cell)
               ? tr("A marker cannot stand on a wall. Choose an open cell, or erase the wall first.")
           : taken ? tr("There is a marker on that cell already.")
           : kind == &Markers::landmarks &&
                   !player_.activePane().run().outline().body.fits(grid, cell)
               ? tr("A landmark must stand where the agent fits.")
               : QString();
}

void Editor::moveTo(Point cell) {
    if (!gesture_) {
        return;
    }
    Gesture& gesture = *gesture_;
    const Point previous = std::exchange(gesture.last, cell);
    if (cell == previous && (gesture.moved || gesture.kind || gesture.onMarker)) {
        return;
    }
    gesture.moved = gesture.moved || cell != previous;
    if (!gesture.pins.empty()) {
        Map map = document_.map();
        map.markers.landmarks = std::exchange(gesture.pins, {});
        apply(std::move(map));
    }
    if (gesture.kind) {
        Map map = document_.map();
        if (objection(cell, gesture.kind).isEmpty()) {
            (map.markers.*gesture.kind)[gesture.index] = cell;
        }
        apply(std::move(map));
    } else if (gesture.form == Form::Box) {
        paint([&](Map& map) { paintBox(map, gesture.first, cell, gesture.ink); });
    } else {
        const Point from = gesture.form == Form::Line ? gesture.first : previous;
        paint([&](Map& map) { paintLine(map, from, cell, settings_.size, gesture.ink); });
    }
}

void Editor::paint(const std::function<void(Map&)>& draw) {
    Gesture& gesture = *gesture_;
    const bool addsUp = gesture.form == Form::Brush;
    if (addsUp && gesture.isChange && player_.shownMove() > gesture.moves) {
        gesture.moves = player_.shownMove();
        gesture.shown = player_.shownGrid();
    }
    Map map = addsUp ? document_.map() : gesture.before;
    if (!dip(map)) {
        return;
    }
    const Grid shown = gesture.shown.unit() == map.grid.unit()
                           ? gesture.shown
                           : gridAfter(map.grid, map.markers, gesture.moves);
    Map edited = map;
    edited.grid = shown;
    draw(edited);
    if (const std::optional<Point> walker = player_.activePane().run().walker();
        gesture.isChange && walker && edited.grid.at(*walker) == wall) {
        edited.grid.set(*walker, shown.at(*walker));
    }
    if (addsUp) {
        gesture.shown = edited.grid;
    }
    apply(gesture.isChange              ? changedAt(map, gesture.moves, shown, edited)
          : map.markers.changes.empty() ? edited
                                        : editedUnder(map, gesture.moves, shown, edited));
}

void Editor::finish() {
    gesture_.reset();
    player_.hold(false);
}

void Editor::release() {
    if (gesture_ && gesture_->kind && gesture_->pins.empty()) {
        const Point marker = (document_.map().markers.*gesture_->kind)[gesture_->index];
        // The eraser can drag a marker like any tool, so only a click on one erases it.
        if (!gesture_->moved && settings_.tool == Tool::Erase) {
            remove(marker);
        } else if (gesture_->moved && gesture_->last != marker) {
            emit refused(objection(gesture_->last, gesture_->kind));
        }
    }
    finish();
    emit released();
}

void Editor::cancel() {
    if (gesture_) {
        apply(gesture_->before);
    }
    finish();
}

bool Editor::needsMoving() const {
    return gesture_ && (gesture_->kind ? !gesture_->placed && settings_.tool != Tool::Erase
                                       : gesture_->form != Form::Brush);
}

bool Editor::dip(Map& map) {
    try {
        gesture_->ink.weight =
            gesture_->ink.erases ? map.grid.unit().plain() : weightFor(map, gesture_->cost);
        return true;
    } catch (const InputError& error) {
        finish();
        emit refused(tr("That cannot be painted here: %1.").arg(error.what()));
        return false;
    }
}

void Editor::apply(Map map) {
    const QScopedValueRollback applying(applying_, true);
    document_.edit(std::move(map), gesture_->text, stroke_);
}

} // namespace pathlight
