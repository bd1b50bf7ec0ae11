#include "ui/panels/options_panel.h"

#include "ui/panels/algorithm_picker.h"
#include "ui/panels/heuristic_control.h"
#include "ui/panels/moves_control.h"
#include "ui/panels/radius_control.h"
#include "ui/text/figures.h"
#include "ui/widgets/scrolling.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace pathlight {
namespace {

constexpr int margin = 12;
constexpr int gap = 9;

QBoxLayout* columnIn(QWidget* widget, int spacing) {
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    return column;
}

// The field takes whatever width the panel has.
QWidget* labelled(const QString& text, QWidget* field) {
    auto* both = new QWidget;
    QBoxLayout* column = columnIn(both, 3);
    column->addWidget(new QLabel(text));
    column->addWidget(field);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return both;
}

// From the top.
enum class Place : std::uint8_t { Field, Switch, MoveRule };

Place placeOf(const Setting* setting) {
    return setting == &setting::moves               ? Place::MoveRule
           : setting->kind == Setting::Kind::Switch ? Place::Switch
                                                    : Place::Field;
}

} // namespace

OptionsPanel::OptionsPanel(Session& session)
    : session_(session), algorithm_(new AlgorithmPicker), summary_(plainLabel()),
      promise_(plainLabel()), heuristic_(new HeuristicControl(session)), more_(new QToolButton),
      advanced_(new QWidget), pinned_(plainLabel()) {
    auto* content = new QWidget;
    QBoxLayout* column = columnIn(content, gap);
    column->setContentsMargins(margin, margin, margin, gap);
    QWidget* choice = labelled(tr("Algorithm"), algorithm_);
    choice->layout()->addWidget(summary_);
    summary_->setForegroundRole(QPalette::PlaceholderText);
    column->addWidget(choice);

    QBoxLayout* advancedColumn = columnIn(advanced_, gap);
    std::vector<const Setting*> ordered(settings().begin(), settings().end());
    std::ranges::stable_sort(ordered, {}, placeOf);
    for (const Setting* setting : ordered) {
        if (setting == &setting::heuristic) {
            column->addWidget(heuristic_);
        } else if (setting != &setting::formula) {
            addRow(*setting, setting->advanced ? advancedColumn : column);
        }
    }

    more_->setText(tr("More options"));
    more_->setIconSize({10, 10});
    more_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    more_->setFocusPolicy(Qt::TabFocus);
    column->addWidget(more_);
    column->addWidget(advanced_);
    // Last, so that no control moves from under the mouse when the sentence changes.
    promise_->setObjectName("promise");
    column->addWidget(promise_);
    column->addStretch();

    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    keepWheelForScrolling(*this);
    // Measured while every control shows, so that the maps keep their size whichever apply.
    setFixedWidth(content->minimumSizeHint().width());
    unfold(false);

    connect(more_, &QToolButton::clicked, this, [this] {
        unfold(advanced_->isHidden());
        scrollTo(advanced_);
    });
    connect(algorithm_, &AlgorithmPicker::picked, this, [this](const std::string& algorithm) {
        Options changed = session_.activeOptions();
        changed.algorithm = algorithm;
        session_.document.setPane(session_.player.activeIndex(), changed);
    });
    connect(&session.player, &Player::restarted, this, &OptionsPanel::refresh);
    connect(&session.player, &Player::activeChanged, this, &OptionsPanel::refresh);
    // A map that comes with unusual options shows them, and a robot's map the radius.
    connect(&session.document, &Document::loaded, this, [this] {
        if (session_.document.map().frame) {
            unfold(true);
        }
        for (const Options& pane : session_.document.panes()) {
            for (const Setting* setting : settings()) {
                if (setting->advanced && applies(*setting, pane) && !setting->isUsual(pane)) {
                    unfold(true);
                }
            }
        }
    });
    refresh();
}

void OptionsPanel::addPinControls(QLayout* column) {
    auto* unpin = new QPushButton(tr("Place automatically"));
    unpin->setFocusPolicy(Qt::TabFocus);
    connect(unpin, &QPushButton::clicked, this, [this] {
        Map map = session_.document.map();
        map.markers.landmarks.clear();
        session_.document.edit(std::move(map), tr("Unpin landmarks"));
    });
    pinned_->setForegroundRole(QPalette::PlaceholderText);
    column->addWidget(pinned_);
    column->addWidget(unpin_ = unpin);
}

void OptionsPanel::addRow(const Setting& setting, QBoxLayout* column) {
    const auto send = [this, &setting](const Setting::Value& value) { edit(setting, value); };
    const SettingControl control = &setting == &setting::moves ? movesControl(session_, send)
                                   : &setting == &setting::radius
                                       ? radiusControl(session_.document, send)
                                       : controlFor(setting, send);
    QWidget* widget = placeOf(&setting) == Place::Field
                          ? labelled(translated(setting.label), control.widget)
                          : control.widget;
    if (&setting == &setting::landmarks) {
        addPinControls(widget->layout());
    }
    column->addWidget(widget);
    rows_.push_back({&setting, control, widget});
}

void OptionsPanel::edit(const Setting& setting, const Setting::Value& value) {
    std::vector<Options> panes = session_.document.panes();
    for (std::size_t i = 0; i < panes.size(); ++i) {
        if (i == session_.player.activeIndex() || setting.sharing == Setting::Sharing::Shared) {
            setting.set(panes[i], value);
        }
    }
    session_.document.setPanes(panes);
}

void OptionsPanel::unfold(bool unfolded) {
    advanced_->setVisible(unfolded);
    more_->setArrowType(unfolded ? Qt::DownArrow : Qt::RightArrow);
}

void OptionsPanel::scrollTo(QWidget* control) {
    // Once the layout has caught up.
    QTimer::singleShot(0, this, [this, control] {
        if (control->isVisible()) {
            ensureWidgetVisible(control, 0, gap);
        }
    });
}

void OptionsPanel::scrollToChange(const Options& wanted) {
    scrollTo(algorithm_);
    for (const Row& row : rows_) {
        if (row.setting->get(wanted) != row.setting->get(session_.activeOptions())) {
            scrollTo(row.widget);
        }
    }
}

void OptionsPanel::refresh() {
    const Options shown = session_.activeOptions();
    algorithm_->display(shown.algorithm, !session_.document.map().markers.stations.empty());
    summary_->setText(translated(findAlgorithm(shown.algorithm).summary));
    promise_->setText(translated(promiseSentence(shown)));
    heuristic_->setVisible(applies(setting::formula, shown));
    const auto pins = std::ssize(session_.document.map().markers.landmarks);
    pinned_->setText(pins == 0 ? tr("Drag one to pin them.")
                     : pins > shown.landmarks
                         ? tr("%1 pinned; this uses the first %2.").arg(pins).arg(shown.landmarks)
                         : tr("%1 pinned; any more place themselves.").arg(pins));
    unpin_->setVisible(pins > 0);
    for (const auto& [setting, control, widget] : rows_) {
        control.display(setting->get(shown));
        widget->setVisible(applies(*setting, shown));
    }
}

} // namespace pathlight
