#include "ui/panels/open_list_view.h"

#include "core/query/words.h"
#include "ui/canvas/naming.h"
#include "ui/text/figures.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace pathlight {

void OpenListModel::show(const RunView& run, bool byPlace) {
    beginResetModel();
    narrator_ = run.narrator();
    rows_ = run.openList(mostRows);
    if (byPlace) {
        std::ranges::sort(
            rows_, {}, [](const Row& row) { return std::tuple(row.side, row.spot.y, row.spot.x); });
    }
    endResetModel();
}

void OpenListModel::clear() {
    beginResetModel();
    rows_.clear();
    endResetModel();
}

int OpenListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(rows_.size());
}

int OpenListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !narrator_ ? 0 : 1 + int(narrator_->outline().values.size());
}

QVariant OpenListModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return headerData(index.column(), Qt::Horizontal, role);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    const Row& row = rows_[index.row()];
    if (index.column() == 0) {
        return row.side == Side::Backward ? tr("%1 back").arg(cellText(row.spot))
                                          : cellText(row.spot);
    }
    const std::size_t value = index.column() - 1;
    return QString::fromStdString(
        words::amount(row.values[value], decimalsFor(narrator_->outline(), row.values, value, 2)));
}

QVariant OpenListModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return int((section == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    }
    if (role != Qt::DisplayRole || section >= columnCount({})) {
        return {};
    }
    return section == 0 ? tr("Cell") : translated(narrator_->outline().values[section - 1]);
}

OpenListView::OpenListView(Session& session) : session_(session), model_(new OpenListModel(this)) {
    setModel(model_);
    setAccessibleName(tr("Open list"));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);

    const auto forget = [this] {
        moment_.reset();
        rest_ = QDeadlineTimer();
        model_->clear();
    };
    connect(&session.player, &Player::restarted, this, forget);
    connect(&session.player, &Player::activeChanged, this, forget);
    connect(&session.player, &Player::frame, this, &OpenListView::refresh);
    connect(this, &QTableView::entered, this,
            [this](const QModelIndex& index) { singleOut(session_, model_->cellAt(index.row())); });
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        session_.changeView().inspected = model_->cellAt(index.row());
    });
}

void OpenListView::refresh() {
    if (!isVisible()) {
        return;
    }
    const QScopedValueRollback following(following_, true);
    const Player& player = session_.player;
    const RunView& run = player.activePane().run();
    const std::optional moment = run.grid() ? std::optional(run.moment()) : std::nullopt;
    if (byPlace_ != session_.view().predicting) {
        byPlace_ = !byPlace_;
        moment_.reset();
    }
    // A long list is rebuilt less often while it changes, so that it takes a tenth of the time at
    // most.
    if (moment != moment_ && (rest_.hasExpired() || (player.isSettled() && !player.isPlaying()))) {
        QElapsedTimer timer;
        timer.start();
        model_->show(run, byPlace_);
        if (model_->columnCount({}) > 1) {
            horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
            // A walker's search has one side, and may have four values to make room for.
            const Grid& grid = session_.document.map().grid;
            const QString widest = run.outline().walks
                                       ? cellText(Point{grid.width(), grid.height()}) + "   "
                                       : "(8888,8888) back";
            setColumnWidth(0, fontMetrics().horizontalAdvance(widest));
        }
        moment_ = moment;
        rest_.setRemainingTime(10 * timer.elapsed());
    }
    const auto& rows = model_->rows();
    const std::optional<Point> pointed =
        session_.view().hovered ? session_.view().hovered : session_.view().inspected;
    const auto row =
        std::ranges::find(rows, Spot(pointed.value_or(Point{-1, -1})), &OpenListModel::Row::spot);
    if (row == rows.end()) {
        clearSelection();
    } else if (!selectionModel()->isRowSelected(int(row - rows.begin()))) {
        selectRow(int(row - rows.begin()));
    }
}

void OpenListView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (!following_ && current.isValid()) {
        singleOut(session_, model_->cellAt(current.row()));
    }
}

void OpenListView::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    session_.player.requestFrame();
}

void OpenListView::leaveEvent(QEvent* /*event*/) {
    singleOut(session_, {});
}

} // namespace pathlight
