#include "ui/panels/options_panel.h"

#include "ui/panels/algorithm_picker.h"
#include "ui/panels/moves_control.h"
#include "ui/text/figures.h"
#include "ui/widgets/widgets.h"

#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace pathlight {
namespace {

QFormLayout* formIn(QWidget* widget) {
    auto* form = new QFormLayout(widget);
    form->setContentsMargins(0, 0, 0, 0);
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->setVerticalSpacing(5);
    return form;
}

// Labelled fields come first, and then the check boxes, of which the move rule's are the last.
int placeOf(const Setting* setting) {
    return setting == &setting::moves ? 2 : int(setting->kind == Setting::Kind::Switch);
}

} // namespace

OptionsPanel::OptionsPanel(Session& session)
    : session_(session), algorithm_(new AlgorithmPicker), summary_(plainLabel()),
      more_(new QToolButton), advanced_(new QWidget) {
    auto* basics = new QWidget;
    QFormLayout* basicForm = formIn(basics);
    QFormLayout* advancedForm = formIn(advanced_);
    summary_->setForegroundRole(QPalette::PlaceholderText);
    summary_->setAlignment(Qt::AlignTop);
    summary_->setMinimumHeight(fontMetrics().lineSpacing() * 5);
    basicForm->addRow(tr("Algorithm"), algorithm_);
    basicForm->addRow(summary_);
    std::vector<const Setting*> ordered(settings().begin(), settings().end());
    std::ranges::stable_sort(ordered, {}, placeOf);
    for (const Setting* setting : ordered) {
        addRow(*setting, setting->advanced ? advancedForm : basicForm);
    }

    more_->setText(tr("More options"));
    more_->setIconSize({10, 10});
    more_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    more_->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 12, 12, 8);
    layout->addWidget(basics);
    layout->addWidget(more_);
    layout->addWidget(advanced_);
    layout->addStretch();
    unfold(false);

    connect(more_, &QToolButton::clicked, this, [this] { unfold(advanced_->isHidden()); });
    connect(algorithm_, &AlgorithmPicker::picked, this, [this](const std::string& algorithm) {
        Options changed = options();
        changed.algorithm = algorithm;
        session_.document.setPane(session_.player.activeIndex(), changed);
    });
    connect(&session.player, &Player::restarted, this, &OptionsPanel::refresh);
    connect(&session.player, &Player::activeChanged, this, &OptionsPanel::refresh);
    // A map that comes with unusual options shows them.
    connect(&session.document, &Document::loaded, this, [this] {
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

const Options& OptionsPanel::options() const {
    return session_.document.panes()[session_.player.activeIndex()];
}

void OptionsPanel::addRow(const Setting& setting, QFormLayout* form) {
    const auto send = [this, &setting](const Setting::Value& value) { edit(setting, value); };
    const SettingControl control =
        &setting == &setting::moves ? movesControl(session_, send) : controlFor(setting, send);
    if (placeOf(&setting) == 0) {
        form->addRow(translated(setting.label), control.widget);
    } else {
        form->addRow(control.widget);
    }
    rows_.push_back({&setting, control, form});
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

void OptionsPanel::refresh() {
    const Options shown = options();
    algorithm_->display(shown.algorithm, !session_.document.map().markers.stations.empty());
    summary_->setText(translated(findAlgorithm(shown.algorithm).summary) + ' ' +
                      translated(promiseSentence(shown)));
    for (const auto& [setting, control, form] : rows_) {
        control.display(setting->get(shown));
        form->setRowVisible(control.widget, applies(*setting, shown));
    }
}

} // namespace pathlight
