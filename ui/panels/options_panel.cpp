#include "ui/panels/options_panel.h"

#include "ui/paint/symbols.h"
#include "ui/text/figures.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QToolButton>

namespace pathlight {
namespace {

// Shows no more decimals than the value has.
class NumberBox : public QDoubleSpinBox {
public:
    NumberBox(double highest, double step) {
        setDecimals(6);
        setRange(0, highest);
        setSingleStep(step);
        setKeyboardTracking(false);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    [[nodiscard]] QString textFromValue(double value) const override {
        return locale()
            .toString(value, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }
};

QString promiseText(const Options& options) {
    const Promise promise = findAlgorithm(options.algorithm).promise;
    if (promisesLeastCost(options, true)) {
        return promise == Promise::MostStops ? OptionsPanel::tr("Promises the most stations.")
                                             : OptionsPanel::tr("Promises the least cost.");
    }
    switch (promise) {
    case Promise::FewestSteps:
        return OptionsPanel::tr("Promises the fewest steps.");
    case Promise::LeastCost:
        return OptionsPanel::tr(
            "This heuristic can overestimate, so the path may not be the shortest.");
    default:
        return OptionsPanel::tr("Promises a path, not the best one.");
    }
}

void enable(QWidget* field, bool enabled) {
    field->setEnabled(enabled);
    if (QWidget* label =
            qobject_cast<QFormLayout*>(field->parentWidget()->layout())->labelForField(field)) {
        label->setEnabled(enabled);
    }
}

QFormLayout* formIn(QWidget* widget) {
    auto* form = new QFormLayout(widget);
    form->setContentsMargins(0, 0, 0, 0);
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->setVerticalSpacing(5);
    return form;
}

void addGap(QFormLayout* form) {
    form->addItem(new QSpacerItem(0, 6));
}

} // namespace

MovesPicture::MovesPicture(const Session& session) : session_(session) {
    setFixedHeight(56);
}

void MovesPicture::show(Moves moves) {
    moves_ = moves;
    setAccessibleName(tr("Move rule: %1").arg(movesTitle(moves)));
    update();
}

void MovesPicture::paintEvent(QPaintEvent* /*event*/) {
    constexpr double cell = 21;
    const Theme& theme = session_.theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(1.5, 10.5);
    for (int walls = 0; walls <= 2; ++walls) {
        painter.setPen(theme.border);
        for (const auto& [x, y, isWall] :
             {std::tuple{0, 0, walls > 0}, {1, 0, false}, {0, 1, false}, {1, 1, walls > 1}}) {
            painter.setBrush(isWall ? theme.wall : theme.floor);
            painter.drawRect(QRectF(x * cell, y * cell, cell, cell));
        }
        const bool allowed = allowsDiagonal(moves_, 2 - walls);
        painter.setPen(roundPen(allowed ? theme.start : theme.end, 2.5));
        if (allowed) {
            painter.drawLines(QList<QLineF>{{9, 33, 33, 9}, {33, 9, 25, 9}, {33, 9, 33, 17}});
        } else {
            painter.drawLines(QList<QLineF>{{14, 14, 28, 28}, {14, 28, 28, 14}});
        }
        painter.translate(2 * cell + 16, 0);
    }
}

OptionsPanel::OptionsPanel(Session& session)
    : session_(session), algorithm_(new QComboBox), summary_(plainLabel()),
      heuristic_(new QComboBox), bidirectional_(new QCheckBox(tr("Bidirectional"))),
      maxCost_(new NumberBox(1e12, 5)), diagonal_(new QCheckBox(tr("Allow diagonal"))),
      keepCorners_(new QCheckBox(tr("Don't cross corners"))),
      squeeze_(new QCheckBox(tr("Squeeze between walls"))), picture_(new MovesPicture(session)),
      weight_(new NumberBox(maxHeuristicWeight, 0.25)), ties_(new QComboBox),
      timeLimit_(new NumberBox(1e6, 1)), more_(new QToolButton), advanced_(new QWidget) {
    auto* basics = new QWidget;
    addBasics(formIn(basics));
    addAdvanced(formIn(advanced_));

    more_->setText(tr("More options"));
    more_->setIconSize({10, 10});
    more_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    more_->setFocusPolicy(Qt::TabFocus);
    connect(more_, &QToolButton::clicked, this, [this] { unfold(advanced_->isHidden()); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 12, 12, 8);
    layout->addWidget(basics);
    layout->addWidget(more_);
    layout->addWidget(advanced_);
    layout->addStretch();
    unfold(false);

    // A click leaves the keys with the map.
    for (QComboBox* box : {algorithm_, heuristic_, ties_}) {
        box->setFocusPolicy(Qt::TabFocus);
        box->setMaxVisibleItems(20);
        connect(box, &QComboBox::currentIndexChanged, this, &OptionsPanel::write);
    }
    for (QCheckBox* box : {bidirectional_, diagonal_, keepCorners_, squeeze_}) {
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::toggled, this, &OptionsPanel::write);
    }
    for (QDoubleSpinBox* box : {maxCost_, weight_, timeLimit_}) {
        connect(box, &QDoubleSpinBox::valueChanged, this, &OptionsPanel::write);
    }
    connect(&session.player, &Player::restarted, this, &OptionsPanel::read);
    connect(&session.player, &Player::activeChanged, this, &OptionsPanel::read);
    // A map that comes with unusual options shows them.
    connect(&session.document, &Document::loaded, this, [this] {
        for (const Options& options : session_.document.panes()) {
            if (options.heuristicWeight != 1 || options.ties != Options().ties ||
                options.timeLimit) {
                unfold(true);
            }
        }
    });
    read();
}

void OptionsPanel::unfold(bool unfolded) {
    advanced_->setVisible(unfolded);
    more_->setArrowType(unfolded ? Qt::DownArrow : Qt::RightArrow);
}

void OptionsPanel::addBasics(QFormLayout* form) {
    for (const Algorithm& algorithm : catalog()) {
        algorithm_->addItem(translated(algorithm.title));
    }
    for (std::size_t i = 0; i < heuristicNames.names.size(); ++i) {
        heuristic_->addItem(heuristicTitle(Heuristic(i)));
    }
    summary_->setForegroundRole(QPalette::PlaceholderText);
    summary_->setAlignment(Qt::AlignTop);
    summary_->setMinimumHeight(fontMetrics().lineSpacing() * 5);
    form->addRow(tr("Algorithm"), algorithm_);
    form->addRow(summary_);
    addGap(form);
    form->addRow(tr("Heuristic"), heuristic_);
    form->addRow(bidirectional_);
    addGap(form);
    form->addRow(tr("Maximum cost"), maxCost_);
    addGap(form);
    form->addRow(diagonal_);
    form->addRow(keepCorners_);
    form->addRow(squeeze_);
    form->addRow(picture_);
    for (const auto& [field, name] : {std::pair<QWidget*, QString>{algorithm_, tr("Algorithm")},
                                      {heuristic_, tr("Heuristic")},
                                      {maxCost_, tr("Maximum cost")},
                                      {weight_, tr("Heuristic weight")},
                                      {ties_, tr("Ties")},
                                      {timeLimit_, tr("Time limit")}}) {
        field->setAccessibleName(name);
    }
}

void OptionsPanel::addAdvanced(QFormLayout* form) {
    for (std::size_t i = 0; i < tiesNames.names.size(); ++i) {
        ties_->addItem(tiesTitle(Ties(i)));
    }
    timeLimit_->setSuffix(tr(" s"));
    timeLimit_->setSpecialValueText(tr("The algorithm's own"));
    form->addRow(tr("Heuristic weight"), weight_);
    form->addRow(tr("Ties"), ties_);
    form->addRow(tr("Time limit"), timeLimit_);
}

void OptionsPanel::read() {
    const QScopedValueRollback reading(reading_, true);
    const Options& options = session_.document.panes()[session_.player.activeIndex()];
    const Algorithm& algorithm = findAlgorithm(options.algorithm);
    const bool hasStations = !session_.document.map().markers.stations.empty();
    for (int i = 0; i < algorithm_->count(); ++i) {
        const bool usable = !hasStations || catalog()[i].takes.stations;
        QStandardItem* item = qobject_cast<QStandardItemModel*>(algorithm_->model())->item(i);
        item->setEnabled(usable);
        item->setToolTip(usable ? translated(catalog()[i].summary)
                                : tr("It would miss the stations. Remove them to use it."));
    }
    algorithm_->setCurrentIndex(int(&algorithm - catalog().data()));
    summary_->setText(translated(algorithm.summary) + ' ' + promiseText(options));
    heuristic_->setCurrentIndex(int(options.heuristic));
    bidirectional_->setChecked(options.bidirectional);
    maxCost_->setValue(options.maxCost);
    weight_->setValue(options.heuristicWeight);
    ties_->setCurrentIndex(int(options.ties));
    timeLimit_->setValue(options.timeLimit.value_or(0));
    diagonal_->setChecked(options.moves != Moves::Straight);
    if (options.moves != Moves::Straight) {
        keepCorners_->setChecked(options.moves == Moves::Diagonal);
    }
    if (options.moves > Moves::Diagonal) {
        squeeze_->setChecked(options.moves == Moves::Squeeze);
    }
    picture_->show(options.moves);

    enable(heuristic_, algorithm.takes.heuristic);
    enable(bidirectional_, algorithm.takes.bidirectional);
    enable(maxCost_, algorithm.takes.maxCost);
    enable(weight_, algorithm.takes.heuristicWeight);
    enable(ties_, algorithm.takes.ties);
    enable(keepCorners_, options.moves != Moves::Straight);
    enable(squeeze_, options.moves > Moves::Diagonal);
}

void OptionsPanel::write() {
    if (reading_) {
        return;
    }
    std::vector<Options> panes = session_.document.panes();
    panes[session_.player.activeIndex()] = {
        .algorithm = catalog()[algorithm_->currentIndex()].name,
        .moves = !diagonal_->isChecked()     ? Moves::Straight
                 : keepCorners_->isChecked() ? Moves::Diagonal
                 : squeeze_->isChecked()     ? Moves::Squeeze
                                             : Moves::CutCorners,
        .heuristic = Heuristic(heuristic_->currentIndex()),
        .heuristicWeight = weight_->value(),
        .ties = Ties(ties_->currentIndex()),
        .bidirectional = bidirectional_->isChecked(),
        .maxCost = maxCost_->value(),
        .timeLimit = timeLimit_->value() > 0 ? std::optional(timeLimit_->value()) : std::nullopt};
    if (sender() == maxCost_) { // the fuel is part of the problem, which the panes share
        for (Options& options : panes) {
            options.maxCost = maxCost_->value();
        }
    }
    session_.document.setPanes(panes);
}

} // namespace pathlight
