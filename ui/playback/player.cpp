#include "ui/playback/player.h"

#include "ui/text/figures.h"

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

} // namespace

Player::Player(Document& document) : document_(document) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    sinceTick_.start();
    connect(&timer_, &QTimer::timeout, this, &Player::tick);
    connect(&document, &Document::mapChanged, this, [this] { restart(true); });
    connect(&document, &Document::panesChanged, this, [this] { restart(false); });
    connect(&document, &Document::loaded, this, [this] {
        speed_.reset();
        active_ = 0;
        restart(true);
        seek(0);
    });
    restart(true);
}

Player::~Player() {
    for (const auto& pane : panes_) {
        pane->close();
    }
    panes_.clear(); // while the workers can still wake this object
}

void Player::restart(bool everything) {
    const Map& map = document_.map();
    const std::vector<Options>& options = document_.panes();
    const bool wasAtEnd = pinned_ || isAtEnd();
    if (everything) {
        budget_ = std::make_shared<TraceBudget>();
        if (!terrain_ || terrain_->grid() != map.grid) {
            terrain_ = std::make_shared<SharedTerrain>(map.grid, terrain_.get());
        }
    }
    const auto wake = [this] {
        QMetaObject::invokeMethod(this, [this] {
            if (!playing_ && std::ranges::all_of(panes_, &Pane::isReady)) {
                timer_.start(0);
            }
            requestFrame();
        });
    };
    const bool resized = panes_.size() != options.size();
    bool replaced = false;
    panes_.resize(options.size());
    for (std::size_t i = 0; i < options.size(); ++i) {
        std::unique_ptr<Pane>& pane = panes_[i];
        if (pane && !everything && pane->request().options == options[i] &&
            !pane->request().script) {
            continue;
        }
        if (!pane) {
            pane = std::make_unique<Pane>(wake);
        }
        pane->start({terrain_, map.markers, options[i], budget_, {}},
                    QString::fromStdString(optionsTitle(options[i])));
        pane->showOverlay(overlay_);
        replaced = true;
    }
    if (!replaced && !resized) {
        return;
    }
    active_ = std::min(active_, panes_.size() - 1);
    pinned_ = followsEdits_ = wasAtEnd;
    frameWanted_ = true;
    clock_ = 0;
    insideStep_ = playing_ = settled_ = false;
    // Once a frame, or steady painting would put it off for ever.
    if (!std::exchange(graceGiven_, true)) {
        timer_.start(graceMillis);
    }
    emit restarted();
}

void Player::runScripts(const std::vector<Scripted>& scripts) {
    for (std::size_t i = 0; i < scripts.size(); ++i) {
        Run::Request request = panes_[i]->request();
        request.script = scripts[i].script;
        panes_[i]->start(request, scripts[i].title);
        panes_[i]->showOverlay(overlay_);
    }
    seek(0);
    emit restarted();
}

void Player::activate(std::size_t index) {
    if (index != active_) {
        active_ = index;
        insideStep_ = false;
        requestFrame();
        emit activeChanged();
    }
}

void Player::closePane(std::size_t index) {
    const std::size_t active = active_ - (index < active_ ? 1 : 0);
    document_.closePane(index);
    activate(std::min(active, panes_.size() - 1));
}

void Player::showOverlay(Overlay overlay) {
    overlay_ = overlay;
    for (const auto& pane : panes_) {
        pane->showOverlay(overlay);
    }
    requestFrame();
}

std::int64_t Player::step() const {
    return pinned_ ? lastStep() : std::min(std::int64_t(clock_), lastStep());
}

std::int64_t Player::lastStep() const {
    std::int64_t last = 0;
    for (const auto& pane : panes_) {
        last = std::max(last, pane->run().lastStep());
    }
    return last;
}

bool Player::isSearching() const {
    return std::ranges::any_of(panes_, [](const auto& pane) { return !pane->run().output().done; });
}

bool Player::isAtEnd() const {
    return !isSearching() && !insideStep_ && step() > 0 && step() == lastStep();
}

void Player::play() {
    seek(isAtEnd() ? 0 : step());
    playing_ = true;
    sinceTick_.start();
    clock_ += 1; // so that even the slowest speed answers at once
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
    for (const auto& pane : panes_) {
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
    RunView& run = panes_[active_]->run();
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
    for (const auto& pane : panes_) {
        pane->stop();
    }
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
    // The run that will end next sets the pace, or a short one would be over at once beside a long.
    std::int64_t steps = lastStep();
    for (const auto& pane : panes_) {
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
    for (const auto& pane : panes_) {
        pane->motion().still();
    }
    requestFrame();
}

bool Player::isMoving() const {
    return std::ranges::any_of(panes_, [](const auto& pane) { return pane->motion().isMoving(); });
}

void Player::setSpeed(double speed) {
    speed_ = speed;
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

void Player::runClock(double seconds) {
    if (!playing_) {
        return;
    }
    pinned_ = speed() == instant;
    clock_ = std::min(pinned_ ? instant : clock_ + speed() * seconds, double(lastStep()) + 1);
    if (!isSearching() && step() == lastStep()) {
        playing_ = false;
        pinned_ = true;
    }
}

void Player::tick() {
    const double seconds = double(sinceTick_.restart()) / 1000;
    graceGiven_ = false;
    bool changed = std::exchange(frameWanted_, false) || playing_ || isMoving();
    for (const auto& pane : panes_) {
        changed = pane->collect() || changed;
        if (const QString why = pane->takeOverlayFailure(); !why.isEmpty()) {
            emit notice(tr("The overlay cannot be shown: %1.").arg(why));
        }
    }
    runClock(std::min(seconds, 0.25));

    const std::int64_t target = step();
    const bool patient = std::exchange(jumped_, false) && !playing_;
    bool arrived = false;
    do {
        arrived = true;
        for (std::size_t i = 0; i < panes_.size(); ++i) {
            if (!insideStep_ || i != active_) {
                arrived = panes_[i]->run().seek(target, patient ? 1'000'000 : 2000) && arrived;
            }
        }
    } while (!arrived && sinceTick_.elapsed() < (patient ? patientMillis : seekMillis));

    const bool isSlow = hasMotion_ && (!playing_ || speed() <= slowSpeed);
    for (const auto& pane : panes_) {
        pane->motion().follow(pane->run(), seconds, isSlow && !followsEdits_,
                              hasMotion_ && !followsEdits_);
    }
    changed = changed || isMoving();

    settled_ = arrived && !isSearching();
    if (!arrived) {
        frameWanted_ = true;
        timer_.start(0);
    } else if (playing_ || isMoving() || !settled_) {
        scheduleTick();
    }
    if (changed) { // drawing the same again would only slow the search
        emit frame();
    }
}

} // namespace pathlight
