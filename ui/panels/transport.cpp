#include "ui/panels/transport.h"

#include "ui/text/figures.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/widgets.h"

#include <QLabel>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

#include <cmath>

namespace pathlight {
namespace {

// The speed slider has ten notches for each factor of ten, from one step a second; the last is
// instant.
constexpr int instantNotch = 70;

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
        constexpr int handle = 16;
        setValue(QStyle::sliderValueFromPosition(
            minimum(), maximum(), qRound(event->position().x()) - handle / 2, width() - handle));
    }
};

} // namespace

Transport::Transport(Session& session, QMenu* menu)
    : QToolBar(tr("Playback")), player_(session.player), timeline_(new Scrubber(tr("Timeline"))),
      step_(new QLabel), speed_(new Scrubber(tr("Speed"))), rate_(new QLabel),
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
    addSeparator();
    addWidget(speed_);
    addWidget(rate_);

    connect(timeline_, &QSlider::valueChanged, this, [this](int step) {
        step == timeline_->maximum() && step > 0 ? player_.seekEnd() : player_.seek(step);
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

void Transport::refresh() {
    const QSignalBlocker quietTimeline(timeline_);
    const QSignalBlocker quietSpeed(speed_);
    if (const QIcon& wanted = playIcons_[player_.isPlaying() ? 1 : 0];
        play_->icon().cacheKey() != wanted.cacheKey()) {
        play_->setIcon(wanted);
    }
    stop_->setEnabled(player_.isSearching());
    timeline_->setMaximum(int(player_.lastStep()));
    timeline_->setValue(int(player_.step()));

    // Fixed widths keep the timeline still under the pointer.
    const QString steps = player_.isSearching() ? tr("step %1 of %2…") : tr("step %1 of %2");
    const QString widest =
        countText(std::int64_t(std::pow(
                      10, std::max<qsizetype>(QString::number(player_.lastStep()).size(), 4))) /
                  9 * 8);
    step_->setFixedWidth(
        step_->fontMetrics().horizontalAdvance(tr("step %1 of %2…").arg(widest, widest)) + 18);
    step_->setText(steps.arg(countText(player_.step()), countText(player_.lastStep())));
    const bool isInstant = player_.speed() == Player::instant;
    speed_->setValue(isInstant
                         ? instantNotch
                         : std::min(qRound(10 * std::log10(player_.speed())), instantNotch - 1));
    rate_->setFixedWidth(rate_->fontMetrics().horizontalAdvance(tr("%1 steps/s").arg("888k")) + 12);
    const double speed = player_.speed();
    rate_->setText(isInstant ? tr("instant")
                             : tr("%1 steps/s")
                                   .arg(speed >= 1e6   ? QString::number(speed / 1e6, 'f', 1) + 'M'
                                        : speed >= 1e3 ? QString::number(qRound(speed / 1e3)) + 'k'
                                                       : QString::number(qRound(speed))));
}

} // namespace pathlight
