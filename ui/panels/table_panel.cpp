#include "ui/panels/table_panel.h"

#include "core/io/files.h"
#include "core/io/overwrite.h"
#include "core/io/tables.h"
#include "core/search/failure.h"
#include "core/study/choice.h"
#include "ui/panels/payoff_plot.h"
#include "ui/text/figures.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>

namespace pathlight {
namespace {

constexpr int runRole = Qt::UserRole + 1;
constexpr int firstSpareColumn = 8; // it and those after it show only where there is room

} // namespace

TablePanel::TablePanel(Session& session)
    : session_(session), mode_(new QComboBox), queries_(wholeBox(1, 100'000, 200)),
      progress_(new QProgressBar), runOrCancel_(new QPushButton(tr("Run again"))),
      table_(new QTableView), notes_(plainLabel()), plot_(new PayoffPlot(session)) {
    mode_->addItems({tr("Between the markers"), tr("Over random queries"), tr("Which pays off")});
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
    table_->verticalHeader()->setMinimumSectionSize(0);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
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
    layout->addWidget(table_, 8);
    layout->addWidget(notes_);
    layout->addWidget(plot_, 7);
    notes_->setAccessibleName(tr("Notes on the table"));
    notes_->hide();
    plot_->hide();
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
        watched_ = std::pair(options, base());
        session_.document.setPane(session_.player.activeIndex(), options);
        session_.player.seekEnd();
    };
    connect(table_, &QTableView::clicked, this, showRun);
    connect(table_, &QTableView::activated, this, showRun);
}

QSize TablePanel::sizeHint() const {
    return QSize(44, 26) * fontMetrics().height();
}

bool TablePanel::isBusy() const {
    return !progress_->isHidden();
}

TablePanel::Mode TablePanel::mode() const {
    return Mode(mode_->currentIndex());
}

Options TablePanel::base() const {
    Options base = session_.activeOptions();
    if (watched_ && watched_->first == base) {
        return watched_->second;
    }
    base.bidirectional = false;
    return base;
}

void TablePanel::review() {
    if (watched_ && watched_->first != session_.activeOptions()) {
        watched_.reset();
    }
    queries_->setVisible(mode() != Mode::Markers);
    plot_->setVisible(mode() == Mode::Payoff);
    if (!isVisible()) {
        return;
    }
    Comparison wanted = comparisonOf(mode(), session_.document.map(), base(), queries_->value());
    if (subject_ != wanted) {
        subject_ = std::move(wanted);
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
    notes_->clear();
    notes_->hide();
    plot_->setRows({});
    showHeadings();
}

void TablePanel::showHeadings() {
    const bool hasStations = !session_.document.map().markers.stations.empty();
    const QStringList headings = mode() == Mode::Payoff ? payoffHeadings()
                                 : mode() == Mode::Queries
                                     ? queriesHeadings()
                                     : markersHeadings(hasStations, session_.player.isWalking());
    model_.setColumnCount(int(headings.size()));
    const QHeaderView& header = *table_->horizontalHeader();
    for (int column = 0; column < headings.size(); ++column) {
        auto* item = new QStandardItem(headings[column]);
        item->setTextAlignment((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignBottom);
        if (column == header.sortIndicatorSection()) {
            item->setText(item->text() +
                          (header.sortIndicatorOrder() == Qt::AscendingOrder ? " ↑" : " ↓"));
        }
        if (column == 2 && mode() != Mode::Payoff) {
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
        table_->showColumn(column);
        // The header's own hint would leave room for bold type.
        const QString heading = model_.headerData(column, Qt::Horizontal).toString();
        const int width =
            std::max(static_cast<QAbstractItemView*>(table_)->sizeHintForColumn(column) + 3,
                     fontMetrics().size(0, heading).width() + 14);
        table_->setColumnWidth(column, width);
        if (column >= firstSpareColumn && rest - width < fontMetrics().height() * 14) {
            table_->hideColumn(column);
        } else {
            rest -= width;
        }
    }
    table_->setColumnWidth(0, std::max(rest, fontMetrics().height() * 8));
}

void TablePanel::start() {
    clear();
    started_ = true;
    progress_->setValue(0);
    progress_->show();
    runOrCancel_->setText(tr("Cancel"));
    worker_.start(
        [this, subject = *subject_, generation = generation_](const std::stop_token& stop) {
            carryOut(subject, stop, listenerFor(generation));
            deliver(generation, [this] {
                finish();
                if (const std::string advice = adviceOn(benched_, optionsTitle);
                    mode() == Mode::Payoff && !advice.empty()) {
                    notes_->setText(
                        (QString::fromStdString(advice) + '\n' + notes_->text()).trimmed());
                    notes_->show();
                }
            });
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

Comparison::Listener TablePanel::listenerFor(int generation) {
    const auto onRow = [this, generation](const auto& row) {
        deliver(generation, [this, row] { addRow(row); });
    };
    const auto onRefusal = [this, generation](const Refusal& refusal) {
        deliver(generation,
                [this, why = QString(refusal.what())] { addNote(tr("Left out: %1.").arg(why)); });
    };
    const auto onProgress = [this, generation](int percent) {
        deliver(generation, [this, percent] { progress_->setValue(percent); });
    };
    return {onRow, onRow, onRefusal, onProgress};
}

void TablePanel::addRow(const CompareRow& row) {
    compared_.push_back(row);
    addValues(row.options, markersValues(row, !subject_->map.markers.stations.empty()));
    addFallback(row.options, row.result.fallback);
}

void TablePanel::addRow(const BenchRow& measured) {
    benched_.push_back(measured);
    addPayoffs(benched_); // the baseline is the first to be run
    const BenchRow& row = benched_.back();
    addFallback(row.options, row.fallback);
    if (subject_->mode == Mode::Payoff) {
        plot_->setRows(benched_);
        addValues(row.options, payoffValues(row));
    } else {
        addValues(row.options, queriesValues(row));
    }
}

void TablePanel::addNote(const QString& note) {
    if (!notes_->text().contains(note)) {
        notes_->setText((notes_->text() + '\n' + note).trimmed());
        notes_->show();
    }
}

void TablePanel::addFallback(const Options& options, std::string_view fallback) {
    if (!fallback.empty()) {
        addNote(tr("%1 fell back to %2, as its tables would be too large.")
                    .arg(translated(findAlgorithm(options.algorithm).title),
                         translated(std::string(fallback))));
    }
}

void TablePanel::addValues(const Options& options, const std::vector<TableValue>& values) {
    const auto run = std::ranges::find(subject_->runs, options);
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
