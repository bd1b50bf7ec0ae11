#include "ui/playback/player.h"

#include "core/map/changes.h"

namespace pathlight {
namespace {

constexpr int frameMillis = 16;
// Most runs finish within this, so their result replaces the old one with no empty frame between.
constexpr int graceMillis = 10;
constexpr int seekMillis = 3;     // of each frame; a longer seek goes on in the next
constexpr int patientMillis = 80; // for a jump, which is over sooner without pictures on the way
constexpr double slowSpeed = 60;  // steps a second, up to which cells move
constexpr double leastSpeed = 2;  // that is chosen for a run
constexpr double leadInSpeed = 1; // each of those steps is a picture of its own
constexpr double leastPace = 4;   // the same in moves a second, at which a walker can be chased
constexpr double walkSeconds = 20;

bool differOnlyInChanges(Map a, const Map& b) {
    // A change can bring a cost that needs another unit, and with that other weights.
    if (a.markers.changes != b.markers.changes && a.grid.unit() != b.grid.unit() &&
        a.grid.sameSize(b.grid)) {
        a.grid = b.grid;
    }
    a.markers.changes = b.markers.changes;
    return a == b;
}

} // namespace

Player::Player(Document& document) : document_(document), runs_([this] { wake(); }) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    sinceTick_.start();
    connect(&timer_, &QTimer::timeout, this, &Player::tick);
    connect(&document, &Document::mapChanged, this, [this] {
        editMove() && differOnlyInChanges(runs_.map(), document_.map()) ? carryOn() : restart(true);
    });
    connect(&document, &Document::panesChanged, this, [this] { restart(false); });
    connect(&document, &Document::loaded, this, [this] {
        speed_.reset();
        pace_.reset();
        active_ = 0;
        restart(true);
        seek(0);
    });
    restart(true);
}

void Player::carryOn() {
    clock_ = double(step());
    pinned_ = insideStep_ = settled_ = false;
    runs_.setMap(document_.map());
    runs_.rerun();
    startGrace();
}

// The clock stands still until every new run can show the place that the old ones are at.
void Player::catchUp() {
    const RunView::Place here = place();
    while (!runs_.catchUp(here)) {
        if (sinceTick_.elapsed() >= seekMillis || !runs_.isReady()) {
            return;
        }
    }
    runs_.takeOver();
    clock_ = double(timescale().stepAt(here));
    frameWanted_ = true;
    emit restarted();
}

void Player::wake() {
    QMetaObject::invokeMethod(this, [this] {
        if (!playing_ && runs_.isReady()) {
            timer_.start(0);
        }
        requestFrame();
    });
}

// Once a frame, or steady painting would put it off for ever.
void Player::startGrace() {
    if (!std::exchange(graceGiven_, true)) {
        timer_.start(graceMillis);
    }
}

void Player::restart(bool everything) {
    const bool wasAtEnd = paneCount() > 0 && (pinned_ || isAtEnd());
    if (everything) {
        runs_.setMap(document_.map());
    }
    if (!runs_.start(document_.panes(), everything)) {
        return;
    }
    active_ = std::min(active_, paneCount() - 1);
    pinned_ = followsEdits_ = wasAtEnd;
    frameWanted_ = true;
    clock_ = 0;
    insideStep_ = playing_ = settled_ = false;
    startGrace();
    emit restarted();
}

void Player::runScripts(const std::vector<Scripted>& scripts) {
    for (std::size_t i = 0; i < scripts.size(); ++i) {
        runs_.startScript(i, scripts[i].script, scripts[i].title);
    }
    seek(0);
    emit restarted();
}

void Player::activate(std::size_t index) {
    if (index != active_) {
        const RunView::Place here = place();
        const bool wasWalking = isWalking();
        active_ = index;
        insideStep_ = false;
        if (wasWalking && isWalking()) {
            clock_ = double(timescale().stepAt(here));
        } else {
            keepWalkedToClock();
        }
        requestFrame();
        emit activeChanged();
    }
}

void Player::closePane(std::size_t index) {
    const std::size_t active = active_ - (index < active_ ? 1 : 0);
    document_.closePane(index);
    activate(std::min(active, paneCount() - 1));
}

void Player::showOverlay(Overlay overlay) {
    runs_.showOverlay(overlay);
    requestFrame();
}

std::int64_t Player::step() const {
    return pinned_ ? lastStep() : std::min(std::int64_t(clock_), lastStep());
}

std::int64_t Player::stepOfPane(std::size_t index) const {
    const RunView& run = pane(index).run();
    if (!isWalking() || index == active_) {
        return step();
    }
    return pinned_ || isAtEnd()  ? run.lastStep()
           : run.outline().walks ? run.stepAt(place())
                                 : step();
}

void Player::seekMove(std::int64_t move) {
    seek(move > 0 ? timescale().stepAt({move, 1}) : 0);
}

std::optional<std::int64_t> Player::editMove() const {
    const RunView& active = activePane().run();
    // A walker that has been shut in can be let out again.
    const bool isShutIn =
        active.output().result && active.output().result->status == Status::NoPath;
    const bool isOver = (pinned_ || isAtEnd()) && !isShutIn;
    if (!isWalking() || move() == 0 || isOver || !active.isRecorded()) {
        return std::nullopt;
    }
    return isShutIn ? std::min(move(), active.lastMove()) : move(); // another may have gone further
}

std::int64_t Player::shownMove() const {
    return isWalking() ? editMove().value_or(move()) : everyMove;
}

Grid Player::shownGrid() const {
    // Only the run knows which walls it has skipped.
    const Journey* journey = activePane().run().journey();
    return journey && journey->moves() == shownMove() && move() > 0
               ? *activePane().run().grid()
               : gridAfter(runs_.map().grid, runs_.map().markers, shownMove());
}

bool Player::isAtEnd() const {
    return !isSearching() && !insideStep_ && step() > 0 && step() == lastStep();
}

void Player::play() {
    if (runs_.isAnyStoppedEmpty()) {
        restart(true);
    }
    seek(isAtEnd() ? 0 : step());
    playing_ = true;
    sinceTick_.start();
    clock_ += 1; // so that even the slowest speed answers at once
    keepWalkedToClock();
}

void Player::keepWalkedToClock() {
    const auto [moves, share] = place();
    walked_ = double(moves) + share / 2;
}

void Player::pause() {
    playing_ = false;
    requestFrame();
}

void Player::seek(std::int64_t step) {
    clock_ = double(std::max<std::int64_t>(step, 0));
    pinned_ = insideStep_ = playing_ = settled_ = false;
    jumped_ = frameWanted_ = true;
    followsEdits_ = false;
    for (const auto& pane : runs_.panes()) {
        if (step < pane->run().lastStep()) {
            pane->motion().rewind();
        }
    }
    timer_.start(0);
}

void Player::seekEnd() {
    seek(0);
    pinned_ = true;
}

void Player::advance(bool forward) {
    RunView& run = runs_.panes()[active_]->run();
    const std::int64_t from = step();
    if (!insideStep_ && stride_ != Stride::Step) {
        run.seek(from);
    }
    if (from <= run.lastStep() && run.move(stride_, forward)) {
        seek(run.step());
        insideStep_ = !run.isBetweenSteps();
    } else {
        const std::int64_t to = from + (forward ? int(run.isBetweenSteps()) : -1);
        seek(isSearching() ? to : std::min(to, lastStep()));
    }
}

void Player::stopSearching() {
    runs_.stop();
    if (isSearching() && !document_.map().markers.stations.empty()) {
        seekEnd(); // to show the best route so far
    } else {
        pause();
    }
}

void Player::setStride(Stride stride) {
    stride_ = stride;
    requestFrame();
}

double Player::speed() const {
    if (isWalking()) {
        return pace_.value_or(std::max(double(lastMove()) / walkSeconds, leastPace));
    }
    // The run that will end next sets the pace, or a short one would be over at once beside a long.
    std::int64_t steps = lastStep();
    for (const auto& pane : runs_.panes()) {
        if (const std::int64_t told = pane->run().leadIn(); !speed_ && told > 0 && step() <= told) {
            return leadInSpeed;
        }
        if (const std::int64_t last = pane->run().lastStep(); last > step()) {
            steps = std::min(steps, last);
        }
    }
    return speed_.value_or(
        std::max(double(steps) / activePane().run().outline().seconds, leastSpeed));
}

void Player::setMotion(bool on) {
    hasMotion_ = on;
    for (const auto& pane : runs_.panes()) {
        pane->motion().still();
    }
    requestFrame();
}

void Player::setSpeed(double speed) {
    (isWalking() ? pace_ : speed_) = speed;
    requestFrame();
}

void Player::requestFrame() {
    frameWanted_ = true;
    scheduleTick();
}

void Player::scheduleTick() {
    if (!timer_.isActive()) {
        timer_.start(int(std::max<qint64>(frameMillis - sinceTick_.elapsed(), 0)));
    }
}

// A walker keeps an even pace, however long its plans are. Only the first gets more time.
void Player::walkOn(double seconds) {
    const double pace = walked_ >= 0.5 ? speed() : pace_.value_or(leastPace) / 8;
    walked_ = std::min(walked_ + pace * seconds, double(lastMove()) + 0.5);
    const auto moves = std::int64_t(walked_);
    clock_ = std::max(
        clock_, double(timescale().stepAt({moves, std::min(2 * (walked_ - double(moves)), 1.0)})));
}

void Player::runClock(double seconds) {
    if (!playing_ || held_) {
        return;
    }
    pinned_ = speed() == instant;
    if (isWalking() && !pinned_) {
        walkOn(seconds);
    } else {
        clock_ = std::min(pinned_ ? instant : clock_ + speed() * seconds, double(lastStep()) + 1);
    }
    if (!isSearching() && step() == lastStep()) {
        playing_ = false;
        pinned_ = true;
    }
}

bool Player::seekPanes() {
    const bool patient = std::exchange(jumped_, false) && !playing_;
    bool arrived = false;
    do {
        arrived = true;
        for (std::size_t i = 0; i < paneCount(); ++i) {
            if (!insideStep_ || i != active_) {
                arrived = runs_.panes()[i]->run().seek(stepOfPane(i), patient ? 1'000'000 : 2000) &&
                          arrived;
            }
        }
    } while (!arrived && sinceTick_.elapsed() < (patient ? patientMillis : seekMillis));
    return arrived;
}

void Player::animate(double seconds) {
    const bool isSlow = hasMotion_ && (!playing_ || speed() <= slowSpeed);
    for (const auto& pane : runs_.panes()) {
        pane->motion().follow(pane->run(), seconds, isSlow && !followsEdits_,
                              hasMotion_ && !followsEdits_);
        pane->motion().glide(pane->run(), seconds,
                             isSlow ? std::max(playing_ ? speed() : 0, leastPace) : 0);
    }
}

void Player::tick() {
    const double seconds = double(sinceTick_.restart()) / 1000;
    graceGiven_ = false;
    bool changed = std::exchange(frameWanted_, false) || playing_ || runs_.isMoving();
    for (const auto& pane : runs_.panes()) {
        changed = pane->collect() || changed;
        if (const QString why = pane->takeOverlayFailure(); !why.isEmpty()) {
            emit notice(tr("The overlay cannot be shown: %1.").arg(why));
        }
    }
    if (isCatchingUp()) {
        catchUp();
    }
    if (!isCatchingUp()) {
        runClock(std::min(seconds, 0.25));
    }

    const bool arrived = seekPanes();
    animate(seconds);
    changed = changed || runs_.isMoving();

    settled_ = arrived && !isSearching();
    if (!arrived) {
        frameWanted_ = true;
        timer_.start(0);
    } else if (playing_ || runs_.isMoving() || !settled_) {
        scheduleTick();
    }
    if (changed) { // drawing the same again would only slow the search
        emit frame();
    }
}

} // namespace pathlight
