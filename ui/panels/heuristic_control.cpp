#include "ui/panels/heuristic_control.h"

#include "core/query/formula.h"
#include "ui/text/figures.h"
#include "ui/widgets/formula_box.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace pathlight {
namespace {

constexpr int ownIndex = int(heuristicNames.names.size());

std::string formulaInForce(const Options& options) {
    return options.formula.empty() ? std::string(formulaOf(settled(options).heuristic))
                                   : options.formula;
}

} // namespace

HeuristicControl::HeuristicControl(Session& session)
    : session_(session), list_(new QComboBox), box_(new FormulaBox), verdict_(plainLabel()) {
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
    verdict_->setObjectName("verdict");
    verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    verdict_->setWordWrap(true);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(new QLabel(translated(setting::heuristic.label)));
    column->addWidget(list_);
    column->addWidget(box_);
    column->addWidget(verdict_);

    connect(list_, &QComboBox::activated, this, &HeuristicControl::choose);
    connect(box_, &FormulaBox::edited, this, &HeuristicControl::readFormula);
    connect(box_, &FormulaBox::cancelled, this, &HeuristicControl::showFormula);
    connect(&session.player, &Player::restarted, this, &HeuristicControl::refresh);
    connect(&session.player, &Player::activeChanged, this, &HeuristicControl::refresh);
    connect(&session.player, &Player::frame, this, &HeuristicControl::showVerdict);
    connect(&session.document, &Document::loaded, this, &HeuristicControl::showFormula);
    showFormula();
    refresh();
}

const Options& HeuristicControl::options() const {
    return session_.document.panes()[session_.player.activeIndex()];
}

void HeuristicControl::choose(int index) {
    Options changed = options();
    if (!changed.formula.empty()) {
        lastOwn_ = changed.formula;
    }
    if (index == ownIndex) {
        changed.formula = lastOwn_.empty() ? formulaInForce(changed) : lastOwn_;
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
    Options changed = options();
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
            tr(", %1.\nThe last good heuristic stays in force.").arg(error.cause());
        box_->pointAt(position, session_.theme().end);
    }
    showVerdict();
}

void HeuristicControl::refresh() {
    list_->setCurrentIndex(options().formula.empty() ? int(options().heuristic) : ownIndex);
    if (shown_ != std::pair(session_.player.activeIndex(), formulaInForce(options()))) {
        showFormula();
    }
}

void HeuristicControl::showFormula() {
    shown_ = {session_.player.activeIndex(), formulaInForce(options())};
    box_->display(QString::fromStdString(shown_.second));
    box_->pointAt(std::nullopt);
    mistake_.clear();
    showVerdict();
}

void HeuristicControl::showVerdict() {
    const Run::Output& output = session_.player.activePane().run().output();
    QString text = mistake_;
    if (text.isEmpty() && !options().formula.empty()) {
        if (const Audit* audit = output.result ? output.result->audit.get() : nullptr) {
            text = QString::fromStdString(audit->admissibleSentence() + '\n' +
                                          audit->consistentSentence());
        } else {
            text = output.done ? QString::fromStdString(output.error) : tr("Checking on this map…");
        }
    }
    verdict_->setText(text);
    verdict_->setVisible(!text.isEmpty());
}

} // namespace pathlight
