#include "ui/panels/heuristic_control.h"

#include "core/query/formula.h"
#include "core/search/estimates.h"
#include "ui/text/figures.h"
#include "ui/widgets/formula_box.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace pathlight {
namespace {

constexpr int ownIndex = int(heuristicNames.names.size());

std::string formulaInForce(const Options& options) {
    return options.formula.empty() ? std::string(formulaOf(settled(options).heuristic))
                                   : options.formula;
}

// On a ground of this colour. With no text, the label is hidden.
void say(QLabel& label, const QString& text, const QColor& ground) {
    const QString style =
        QString("QLabel { background: %1; border-radius: 6px; padding: 4px 2px; }")
            .arg(ground.name());
    if (label.styleSheet() != style) {
        label.setStyleSheet(style);
    }
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

} // namespace

HeuristicControl::HeuristicControl(Session& session)
    : session_(session), list_(new QComboBox), unfolds_(new QToolButton), box_(new FormulaBox),
      verdicts_{plainLabel(), plainLabel()} {
    for (const char* title : setting::heuristic.choices.titles) {
        list_->addItem(translated(title));
    }
    list_->addItem(tr("Your formula"));
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto describe = [](QWidget* widget, const Setting& setting) {
        widget->setAccessibleName(translated(setting.label));
        widget->setToolTip(translated(setting.help));
    };
    describe(list_, setting::heuristic);
    describe(box_, setting::formula);
    box_->setPlaceholderText(tr("Type a formula in x, y, dx and dy"));

    unfolds_->setText(translated(setting::formula.label));
    unfolds_->setToolTip(tr("See the heuristic's formula, or write your own"));
    unfolds_->setObjectName("fold");
    unfolds_->setIconSize({10, 10});
    unfolds_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    unfolds_->setFocusPolicy(Qt::TabFocus);

    auto* heading = new QHBoxLayout;
    heading->addWidget(new QLabel(translated(setting::heuristic.label)), 1);
    heading->addWidget(unfolds_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(heading);
    column->addWidget(list_);
    column->addWidget(box_);
    for (QLabel* verdict : verdicts_) {
        verdict->setObjectName("verdict");
        verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        verdict->setWordWrap(true);
        column->addWidget(verdict);
    }

    connect(unfolds_, &QToolButton::clicked, this, [this] { unfold(box_->isHidden()); });
    connect(list_, &QComboBox::activated, this, &HeuristicControl::choose);
    connect(box_, &FormulaBox::edited, this, &HeuristicControl::readFormula);
    connect(box_, &FormulaBox::cancelled, this, &HeuristicControl::showFormula);
    connect(&session.player, &Player::restarted, this, &HeuristicControl::refresh);
    connect(&session.player, &Player::activeChanged, this, &HeuristicControl::refresh);
    connect(&session.player, &Player::frame, this, &HeuristicControl::showVerdict);
    connect(&session.document, &Document::loaded, this, &HeuristicControl::showFormula);
    unfold(false);
    showFormula();
    refresh();
}

void HeuristicControl::choose(int index) {
    Options changed = session_.activeOptions();
    if (!changed.formula.empty()) {
        lastOwn_ = changed.formula;
    }
    if (index == ownIndex) {
        changed.formula = lastOwn_.empty() ? formulaInForce(changed) : lastOwn_;
        if (changed.formula.empty()) { // landmarks have none to begin from
            changed.formula = formulaInForce({.moves = changed.moves});
        }
    } else {
        changed.formula.clear();
        changed.heuristic = Heuristic(index);
    }
    session_.document.setPane(session_.player.activeIndex(), changed);
    showFormula();
    refresh();
    if (index == ownIndex) {
        box_->setFocus();
    }
}

// An empty box leaves the listed heuristic in force.
void HeuristicControl::readFormula() {
    const QString text = box_->toPlainText();
    Options changed = session_.activeOptions();
    try {
        setting::formula.set(changed,
                             text.trimmed().isEmpty() ? std::string() : text.toStdString());
        mistake_.clear();
        box_->pointAt(std::nullopt);
        shown_.second = formulaInForce(changed);
        session_.document.setPane(session_.player.activeIndex(), changed);
        session_.player.seekEnd();
    } catch (const FormulaError& error) {
        const int position = int(error.position());
        mistake_ =
            (position < text.size() ? tr("At character %1").arg(position + 1) : tr("At the end")) +
            tr(", %1. The last good heuristic stays in force.").arg(error.cause());
        box_->pointAt(position, session_.theme().end);
    }
    showVerdict();
}

void HeuristicControl::unfold(bool unfolded) {
    box_->setVisible(unfolded);
    unfolds_->setArrowType(unfolded ? Qt::DownArrow : Qt::RightArrow);
    showVerdict();
}

void HeuristicControl::refresh() {
    if (!session_.activeOptions().formula.empty()) {
        unfold(true);
    }
    list_->setCurrentIndex(session_.activeOptions().formula.empty()
                               ? int(session_.activeOptions().heuristic)
                               : ownIndex);
    if (shown_ !=
        std::pair(session_.player.activeIndex(), formulaInForce(session_.activeOptions()))) {
        showFormula();
    }
}

void HeuristicControl::showFormula() {
    shown_ = {session_.player.activeIndex(), formulaInForce(session_.activeOptions())};
    box_->display(QString::fromStdString(shown_.second));
    box_->pointAt(std::nullopt);
    mistake_.clear();
    showVerdict();
}

void HeuristicControl::showVerdict() {
    const Run::Output& output = session_.player.activePane().run().output();
    const Theme& theme = session_.theme();
    const auto ground = [&](bool good) {
        return mix(theme.window, good ? theme.start : theme.end, 0.16);
    };
    const Audit* audit = output.result ? output.result->audit.get() : nullptr;
    const bool judged = audit && mistake_.isEmpty();
    const bool own = !session_.activeOptions().formula.empty();
    if (judged) {
        say(*verdicts_[0], audit->admissibleSentence().c_str(), ground(audit->admissible()));
    } else if (!mistake_.isEmpty() || (own && output.done)) {
        say(*verdicts_[0], mistake_.isEmpty() ? output.error.c_str() : mistake_, ground(false));
    } else if (own) {
        say(*verdicts_[0], tr("Checking on this map…"), theme.window);
    } else {
        if (output.result) { // by which time the terrain is there
            const auto& request = session_.player.activePane().request();
            scaled_ = isAutoScaled(*request.terrain->get(), request.markers);
        }
        const bool scaled =
            scaled_ && !box_->isHidden() && session_.activeOptions().heuristic == Heuristic::Auto;
        say(*verdicts_[0], scaled ? tr("times the map's lightest weight") : "", theme.window);
    }
    say(*verdicts_[1], judged ? audit->consistentSentence().c_str() : "",
        ground(judged && audit->consistent()));
}

} // namespace pathlight
