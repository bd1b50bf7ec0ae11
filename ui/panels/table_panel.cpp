#include "ui/panels/table_panel.h"

#include "core/io/files.h"
#include "core/io/overwrite.h"
#include "core/io/tables.h"
#include "core/map/changes.h"
#include "core/search/failure.h"
#include "ui/text/figures.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>

namespace pathlight {
namespace {

constexpr int runRole = Qt::UserRole + 1;
constexpr double last = std::numeric_limits<double>::infinity();

QString gapText(std::optional<double> gap) {
    if (!gap) {
        return "–";
    }
    return std::abs(*gap) < 0.005 ? "0" : (*gap > 0 ? "+" : "") + amountText(*gap);
}

// The gap to the shortest at any angle goes in brackets.
QString gapText(std::optional<double> gap, std::optional<double> anyAngle) {
    return gapText(gap) + (anyAngle ? " (" + gapText(anyAngle) + ')' : QString());
}

} // namespace

TablePanel::TablePanel(Session& session)
    : session_(session), mode_(new QComboBox), queries_(wholeBox(1, 100'000, 100)),
      progress_(new QProgressBar), runOrCancel_(new QPushButton(tr("Run again"))),
      table_(new QTableView) {
    mode_->addItems({tr("Between the markers"), tr("Over random queries")});
    mode_->setAccessibleName(tr("What to compare on"));
    queries_->setAccessibleName(tr("Number of queries"));
    queries_->setKeyboardTracking(false);
    progress_->setAccessibleName(tr("Progress"));
    model_.setSortRole(Qt::UserRole);
    table_->setModel(&model_);
    table_->setAccessibleName(tr("Comparison"));
    table_->setFrameShape(QFrame::NoFrame);
    table_->setShowGrid(false);
    table_->setAlternatingRowColors(true);
    table_->setTabKeyNavigation(false);
    table_->setEditTriggers(QTableView::NoEditTriggers);
    table_->setSelectionBehavior(QTableView::SelectRows);
    table_->setSelectionMode(QTableView::SingleSelection);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table_->setSortingEnabled(true);
    table_->horizontalHeader()->setSortIndicatorShown(false); // it would widen every column
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table_->setHorizontalScrollMode(QTableView::ScrollPerPixel);
    table_->setWordWrap(false);

    auto* saveButton = new QPushButton(tr("Save as CSV…"));
    auto* controls = new QHBoxLayout;
    controls->addWidget(mode_);
    controls->addWidget(queries_);
    controls->addWidget(progress_, 1);
    controls->addStretch();
    controls->addWidget(runOrCancel_);
    controls->addWidget(saveButton);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 2, 10, 6);
    layout->addLayout(controls);
    layout->addWidget(table_, 1);
    progress_->hide();

    connect(table_->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            &TablePanel::showHeadings);
    connect(table_->horizontalHeader(), &QHeaderView::geometriesChanged, this,
            &TablePanel::fitColumns, Qt::QueuedConnection);
    connect(mode_, &QComboBox::currentIndexChanged, this, &TablePanel::review);
    connect(queries_, &QSpinBox::valueChanged, this, &TablePanel::review);
    connect(&session.player, &Player::restarted, this, &TablePanel::review);
    connect(&session.player, &Player::activeChanged, this, &TablePanel::review);
    // It waits for the panes' own searches, which would spoil its times.
    connect(&session.player, &Player::frame, this, [this] {
        if (subject_ && !started_ && isVisible() && !session_.player.isSearching() &&
            !session_.editor.isActive()) {
            start();
        }
    });
    connect(runOrCancel_, &QPushButton::clicked, this,
            [this] { isBusy() ? worker_.stop() : start(); });
    connect(saveButton, &QPushButton::clicked, this, [this] { attempt(this, [this] { save(); }); });
    const auto showRun = [this](const QModelIndex& index) {
        const Options options = subject_->runs[index.siblingAtColumn(0).data(runRole).toInt()];
        session_.document.setPane(session_.player.activeIndex(), options);
        session_.player.seekEnd();
    };
    connect(table_, &QTableView::clicked, this, showRun);
    connect(table_, &QTableView::activated, this, showRun);
}

QSize TablePanel::sizeHint() const {
    return QSize(51, 26) * fontMetrics().height();
}

bool TablePanel::isBusy() const {
    return !progress_->isHidden();
}

TablePanel::Subject TablePanel::wanted() const {
    Subject subject{
        session_.document.map(), {}, mode_->currentIndex() == 1 ? queries_->value() : 0};
    if (subject.queries > 0) {
        subject.map = afterChanges(std::move(subject.map));
        subject.map.markers = {};
    }
    Options base = session_.document.panes()[session_.player.activeIndex()];
    base.bidirectional = false;
    for (Options options : contenders(subject.map.markers, base)) {
        // Iterative deepening would need hours for many queries on any but a small map.
        if (subject.queries == 0 || !isSlow(options) || subject.map.grid.cellCount() <= 2500) {
            subject.runs.push_back(options);
        }
        if (findAlgorithm(options.algorithm).takes(setting::bidirectional)) {
            options.bidirectional = true;
            subject.runs.push_back(options);
        }
    }
    return subject;
}

void TablePanel::review() {
    queries_->setVisible(mode_->currentIndex() == 1);
    if (isVisible() && subject_ != wanted()) {
        subject_ = wanted();
        clear();
        session_.player.requestFrame();
    }
}

void TablePanel::showEvent(QShowEvent* /*event*/) {
    review();
}

void TablePanel::hideEvent(QHideEvent* /*event*/) {
    if (isBusy()) {
        subject_.reset();
        clear();
    }
}

void TablePanel::clear() {
    ++generation_;
    worker_.stop();
    finish();
    started_ = false;
    compared_.clear();
    benched_.clear();
    model_.setRowCount(0);
    showHeadings();
}

void TablePanel::showHeadings() {
    const QStringList headings =
        mode_->currentIndex() == 1
            ? QStringList{tr("Algorithm"),        tr("Wrong"),      tr("Mean\ngap"),
                          tr("Mean\nexpanded"),   tr("Mean\ntime"), tr("Median\ntime"),
                          tr("99th\npercentile"), tr("Preparing")}
            : QStringList{tr("Algorithm"),
                          tr("Cost"),
                          tr("Gap"),
                          session_.document.map().markers.stations.empty() ? tr("Moves")
                                                                           : tr("Stations"),
                          tr("Expanded"),
                          session_.player.isWalking() ? tr("Replans") : tr("Scanned"),
                          tr("Largest\nopen"),
                          tr("Time")};
    model_.setColumnCount(int(headings.size()));
    const QHeaderView& header = *table_->horizontalHeader();
    for (int column = 0; column < headings.size(); ++column) {
        auto* item = new QStandardItem(headings[column]);
        item->setTextAlignment((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignBottom);
        if (column == header.sortIndicatorSection()) {
            item->setText(item->text() +
                          (header.sortIndicatorOrder() == Qt::AscendingOrder ? " ↑" : " ↓"));
        }
        if (column == 2) {
            item->setToolTip(tr(
                "The cost above the least along the grid, and in brackets above the shortest at any angle"));
        }
        model_.setHorizontalHeaderItem(column, item);
    }
    fitColumns();
}

// The figures are never cut. The names get the rest of the width, within reason.
void TablePanel::fitColumns() {
    int rest = table_->viewport()->width();
    for (int column = 1; column < model_.columnCount(); ++column) {
        table_->resizeColumnToContents(column);
        const int width = table_->columnWidth(column) + 3;
        table_->setColumnWidth(column, width);
        rest -= width;
    }
    table_->setColumnWidth(0, std::max(rest, fontMetrics().height() * 9));
}

void TablePanel::start() {
    clear();
    started_ = true;
    progress_->setValue(0);
    progress_->show();
    runOrCancel_->setText(tr("Cancel"));
    worker_.start(
        [this, subject = *subject_, generation = generation_](const std::stop_token& stop) {
            subject.queries > 0 ? benchAll(subject, generation, stop)
                                : compareAll(subject, generation, stop);
            deliver(generation, [this] { finish(); });
        },
        [this, generation = generation_](const std::exception_ptr& failure) {
            deliver(generation, [this, why = QString::fromStdString(failureText(failure))] {
                finish();
                emit session_.notice(tr("The comparison stopped: %1.").arg(why));
            });
        });
}

void TablePanel::finish() {
    progress_->hide();
    runOrCancel_->setText(tr("Run again"));
}

void TablePanel::deliver(int generation, std::function<void()> news) {
    QMetaObject::invokeMethod(this, [this, generation, news = std::move(news)] {
        if (generation == generation_) {
            news();
        }
    });
}

void TablePanel::compareAll(const Subject& subject, int generation, const std::stop_token& stop) {
    const auto onRow = [&](const CompareRow& row) {
        deliver(generation, [this, row] { addRow(row); });
    };
    compare(subject.map, subject.runs, {.slowLimit = 1, .stop = stop, .onRow = onRow});
}

void TablePanel::benchAll(const Subject& subject, int generation, const std::stop_token& stop) {
    std::size_t stage = 0; // finding the least costs is the first
    int percent = 0;
    const BenchSettings settings{
        .stop = stop, .onProgress = [&](std::size_t done, std::size_t total) {
            const int now = int(100 * (stage * total + done) / ((subject.runs.size() + 1) * total));
            if (std::exchange(percent, now) != now) {
                deliver(generation, [this, now] { progress_->setValue(now); });
            }
        }};
    const Options& rules = subject.runs.front();
    const std::optional<Grid> ground =
        Body(rules).groundOf(subject.map.grid, Deadline(noTimeLimit, stop));
    if (!ground) {
        return;
    }
    const std::vector<Query> queries =
        randomQueries(*ground, rules.moves, subject.queries, 1, settings);
    for (const Options& options : subject.runs) {
        ++stage;
        try {
            if (const auto row = stop.stop_requested()
                                     ? std::nullopt
                                     : bench(subject.map.grid, queries, options, settings)) {
                deliver(generation, [this, row] { addRow(*row); });
            }
        } catch (const Refusal&) {
            continue; // it has no row, as in `compare`
        }
    }
}

void TablePanel::addRow(const CompareRow& row) {
    compared_.push_back(row);
    progress_->setValue(int(100 * compared_.size() / subject_->runs.size()));
    const Result& result = row.result;
    const auto count = [](auto number, bool known = true) {
        return known ? Value{countText(std::int64_t(number)), double(number)} : Value{"–", last};
    };
    const QString failure = result.missedEnd ? tr("%1, nearest").arg(amountText(result.cost))
                            : result.status == Status::NoPath ? tr("no path")
                                                              : tr("out of time");
    addValues(
        row.options,
        {result.found() ? Value{amountText(result.cost), result.cost} : Value{failure, last},
         {gapText(row.gap, row.anyAngleGap), row.gap.value_or(last)},
         count(subject_->map.markers.stations.empty() ? result.steps() : result.stations.size(),
               !result.path.empty()),
         count(result.expanded),
         result.walk ? count(result.walk->replans) : count(result.scanned, result.scanned > 0),
         count(result.largestOpen),
         {durationText(result.seconds), result.seconds}});
}

void TablePanel::addRow(const BenchRow& row) {
    benched_.push_back(row);
    const auto time = [](double micros) { return Value{durationText(micros / 1e6), micros}; };
    addValues(row.options,
              {{tr("%1 of %2").arg(row.wrong.size()).arg(row.queries), double(row.wrong.size())},
               {gapText(row.meanGap, row.meanAnyAngleGap), row.meanGap.value_or(last)},
               {countText(std::llround(row.meanExpanded)), row.meanExpanded},
               time(row.meanMicros),
               time(row.medianMicros),
               time(row.p99Micros),
               time(row.prepareMicros)});
}

void TablePanel::addValues(const Options& options, const std::vector<Value>& values) {
    const auto run = std::ranges::find_if(subject_->runs, [&](const Options& each) {
        return each.algorithm == options.algorithm && each.bidirectional == options.bidirectional;
    });
    QList<QStandardItem*> items{new QStandardItem(QString::fromStdString(optionsTitle(options)))};
    items[0]->setData(items[0]->text(), Qt::UserRole);
    items[0]->setToolTip(items[0]->text().toHtmlEscaped().prepend("<nobr>"));
    items[0]->setData(int(run - subject_->runs.begin()), runRole);
    for (const auto& [text, number] : values) {
        items << new QStandardItem(text);
        items.back()->setData(number, Qt::UserRole);
        items.back()->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
    model_.appendRow(items);
    const QHeaderView& header = *table_->horizontalHeader();
    model_.sort(header.sortIndicatorSection(), header.sortIndicatorOrder());
    fitColumns();
}

void TablePanel::save() {
    if (const QString path =
            askSavePath(this, tr("Save the table"), "comparison", {tr("CSV (*.csv)")});
        !path.isEmpty()) {
        checkSparesMap(path, session_.document.source().path);
        writeFile(path, [&](QIODevice& out) {
            out.write(benched_.empty() ? comparisonCsv(compared_) : benchCsv(benched_));
        });
    }
}

} // namespace pathlight
