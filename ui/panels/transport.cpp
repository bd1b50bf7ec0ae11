#include "ui/panels/transport.h"

#include "ui/text/figures.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/widgets.h"

#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>
#include <QStyle>

#include <cmath>

namespace pathlight {
namespace {

// The speed slider has ten notches for each factor of ten, from one step a second; the last is
// instant.
constexpr int instantNotch = 70;
constexpr int handle = 16; // pixels

// A press anywhere takes the handle there.
class Scrubber : public QSlider {
public:
    explicit Scrubber(const QString& name) : QSlider(Qt::Horizontal) {
        setAccessibleName(name);
        setFocusPolicy(Qt::TabFocus);
        setMinimumHeight(24);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override {
        setValue(QStyle::sliderValueFromPosition(
            minimum(), maximum(), qRound(event->position().x()) - handle / 2, width() - handle));
    }
};

} // namespace

// It counts steps, or the moves of a walk, and then has a mark at each move that changes the map.
class Timeline : public Scrubber {
public:
    explicit Timeline(const Session& session)
        : Scrubber(Transport::tr("Timeline")), session_(session) {}

protected:
    void paintEvent(QPaintEvent* event) override {
        Scrubber::paintEvent(event);
        if (!session_.player.isWalking()) {
            return;
        }
        std::vector<bool> marked(width() + 1);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(session_.theme().heavyWeight);
        for (const Change& change : session_.document.map().markers.changes) {
            const int place = QStyle::sliderPositionFromValue(
                0, maximum(), int(std::min<std::int64_t>(change.moves, maximum())),
                width() - handle);
            if (change.moves <= maximum() && !marked[place]) {
                marked[place] = true;
                const QPointF tip(place + handle / 2.0, height() / 2.0 - 4);
                painter.drawPolygon(QPolygonF{tip, tip + QPointF(-4, -7), tip + QPointF(4, -7)});
            }
        }
    }

private:
    const Session& session_;
};

Transport::Transport(Session& session, QMenu* menu)
    : QToolBar(tr("Playback")), player_(session.player), timeline_(new Timeline(session)),
      step_(new QLabel), edits_(new QLabel), speed_(new Scrubber(tr("Speed"))), rate_(new QLabel),
      playIcons_{icon("play"), icon("pause")} {
    setObjectName("transport");
    setMovable(false);
    setIconSize({22, 22});
    addCommands(menu);

    timeline_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    step_->setContentsMargins(10, 0, 6, 0);
    speed_->setRange(0, instantNotch);
    speed_->setFixedWidth(110);
    rate_->setContentsMargins(8, 0, 0, 0);
    addWidget(timeline_);
    addWidget(step_);
    edits_->setObjectName("edits");
    edits_->setAlignment(Qt::AlignCenter);
    editsShown_ = addWidget(edits_);
    addSeparator();
    addWidget(speed_);
    addWidget(rate_);

    connect(timeline_, &QSlider::valueChanged, this, [this](int step) {
        step == timeline_->maximum() && step > 0 ? player_.seekEnd()
        : player_.isWalking()                    ? player_.seekMove(step)
                                                 : player_.seek(step);
    });
    connect(speed_, &QSlider::valueChanged, this, [this](int notch) {
        player_.setSpeed(notch == instantNotch ? Player::instant : std::pow(10, notch / 10.0));
    });
    connect(&player_, &Player::frame, this, &Transport::refresh);
    refresh();
}

void Transport::addCommands(QMenu* menu) {
    const auto add = [&](const QString& text, const char* iconName, std::function<void()> action,
                         const QList<QKeySequence>& keys) {
        QAction* command = addCommand(menu, text, std::move(action), keys);
        command->setIcon(icon(iconName));
        setToolTipWithKey(command);
        addAction(command);
        return command;
    };
    add(tr("&First step"), "first", [this] { player_.seek(0); }, {Qt::Key_Home});
    add(tr("Step &back"), "back", [this] { player_.advance(false); },
        {Qt::Key_Comma, Qt::Key_PageUp});
    play_ =
        add(tr("&Play or pause"), "play",
            [this] { player_.isPlaying() ? player_.pause() : player_.play(); }, {Qt::Key_Space});
    play_->setAutoRepeat(false);
    add(tr("Step f&orward"), "forward", [this] { player_.advance(true); },
        {Qt::Key_Period, Qt::Key_PageDown});
    add(tr("&Last step"), "last", [this] { player_.seekEnd(); }, {Qt::Key_End});
    stop_ = add(tr("&Stop searching"), "stop", [this] { player_.stopSearching(); },
                {Qt::CTRL | Qt::Key_Period});
    menu->addSeparator();
    addCommand(menu, tr("F&aster"), [this] { speed_->setValue(speed_->value() + 3); },
               {Qt::Key_Greater});
    addCommand(menu, tr("Slo&wer"), [this] { speed_->setValue(speed_->value() - 3); },
               {Qt::Key_Less});
}

void Transport::refreshWalk() {
    editsShown_->setVisible(player_.isWalking());
    if (!player_.isWalking()) {
        return;
    }
    const bool isChange = player_.editMove().has_value();
    const QString change = tr("Edits: at this move");
    const QString own = tr("Edits: the map itself");
    edits_->setFixedWidth(std::max(edits_->fontMetrics().horizontalAdvance(change),
                                   edits_->fontMetrics().horizontalAdvance(own)) +
                          20);
    edits_->setText(isChange ? change : own);
    edits_->setToolTip(isChange
                           ? tr("What you paint now happens at this move, and the walk goes on. "
                                "Go to the first step to edit the map itself.")
                           : tr("What you paint now is there from the start. Once the walker "
                                "has moved, it is a change at that move."));
    timeline_->update();
}

void Transport::refresh() {
    const QSignalBlocker quietTimeline(timeline_);
    const QSignalBlocker quietSpeed(speed_);
    if (const QIcon& wanted = playIcons_[player_.isPlaying() ? 1 : 0];
        play_->icon().cacheKey() != wanted.cacheKey()) {
        play_->setIcon(wanted);
    }
    stop_->setEnabled(player_.isSearching());
    const bool walks = player_.isWalking();
    const std::int64_t now = walks ? player_.move() : player_.step();
    const std::int64_t last = walks ? player_.lastMove() : player_.lastStep();
    timeline_->setMaximum(int(last));
    timeline_->setValue(int(now));
    refreshWalk();

    // Fixed widths keep the timeline still under the pointer.
    const QString steps = walks ? tr("move %1 of %2") : tr("step %1 of %2");
    const QString widest = countText(
        std::int64_t(std::pow(10, std::max<qsizetype>(QString::number(last).size(), 4))) / 9 * 8);
    step_->setFixedWidth(step_->fontMetrics().horizontalAdvance(steps.arg(widest, widest) + "…") +
                         18);
    step_->setText(steps.arg(countText(now), countText(last)) +
                   (player_.isSearching() && !player_.isCatchingUp() ? "…" : ""));
    const bool isInstant = player_.speed() == Player::instant;
    speed_->setValue(isInstant
                         ? instantNotch
                         : std::min(qRound(10 * std::log10(player_.speed())), instantNotch - 1));
    const QString rate = walks ? tr("%1 moves/s") : tr("%1 steps/s");
    rate_->setFixedWidth(rate_->fontMetrics().horizontalAdvance(rate.arg("888k")) + 12);
    const double speed = player_.speed();
    rate_->setText(isInstant ? tr("instant")
                             : rate.arg(speed >= 1e6   ? QString::number(speed / 1e6, 'f', 1) + 'M'
                                        : speed >= 1e3 ? QString::number(qRound(speed / 1e3)) + 'k'
                                                       : QString::number(qRound(speed))));
}

} // namespace pathlight
