#include "ui/panels/open_list_view.h"

#include "ui/text/figures.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace pathlight {

void OpenListModel::show(const Playhead* playhead) {
    beginResetModel();
    rows_.clear();
    if (playhead) {
        std::array lists{playhead->openList(Side::Forward, mostRows),
                         playhead->openList(Side::Backward, mostRows)};
        // Two sides take turns.
        const std::size_t firstSide = playhead->step() % 2;
        for (std::size_t turn = firstSide;
             turn < firstSide + 2 * std::max(lists[0].size(), lists[1].size()); ++turn) {
            const auto side = Side(turn % 2);
            if (const std::size_t place = (turn - firstSide) / 2; place < lists[turn % 2].size()) {
                const Point cell = lists[turn % 2][place];
                rows_.push_back({cell, side, playhead->g(cell, side), playhead->h(cell, side),
                                 playhead->key(cell, side)});
            }
        }
    }
    endResetModel();
}

int OpenListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(rows_.size());
}

int OpenListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 4;
}

QVariant OpenListModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return headerData(index.column(), Qt::Horizontal, role);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    const Row& row = rows_[index.row()];
    return index.column() == 0 ? (row.side == Side::Backward ? tr("%1 back").arg(cellText(row.cell))
                                                             : cellText(row.cell))
                               : exactText(std::array{row.g, row.h, row.key}[index.column() - 1]);
}

QVariant OpenListModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return int((section == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    }
    return role == Qt::DisplayRole ? QStringList{tr("Cell"), "g", "h", "f"}.value(section)
                                   : QVariant();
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
        position_.reset();
        rest_ = QDeadlineTimer();
        model_->show(nullptr);
    };
    connect(&session.player, &Player::restarted, this, forget);
    connect(&session.player, &Player::activeChanged, this, forget);
    connect(&session.player, &Player::frame, this, &OpenListView::refresh);
    connect(this, &QTableView::entered, this, [this](const QModelIndex& index) {
        session_.changeView().hovered = model_->rows()[index.row()].cell;
    });
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        session_.changeView().inspected = model_->rows()[index.row()].cell;
    });
}

void OpenListView::refresh() {
    if (!isVisible()) {
        return;
    }
    const QScopedValueRollback following(following_, true);
    const Player& player = session_.player;
    const Playhead* playhead = player.activePane().replay().playhead();
    const std::optional position = playhead ? std::optional(playhead->position()) : std::nullopt;
    // A long list is rebuilt less often while it changes, so that it takes a tenth of the time at
    // most.
    if (position != position_ &&
        (rest_.hasExpired() || (player.isSettled() && !player.isPlaying()))) {
        QElapsedTimer timer;
        timer.start();
        model_->show(playhead);
        position_ = position;
        rest_.setRemainingTime(10 * timer.elapsed());
        const Algorithm& algorithm = findAlgorithm(player.activePane().request().options.algorithm);
        setColumnHidden(2, !algorithm.takes(setting::heuristic));
        setColumnHidden(3,
                        !algorithm.takes(setting::heuristic) || algorithm.order == Order::LowestH);
    }
    const auto& rows = model_->rows();
    const std::optional<Point> pointed =
        session_.view().hovered ? session_.view().hovered : session_.view().inspected;
    const auto row =
        std::ranges::find(rows, pointed.value_or(Point{-1, -1}), &OpenListModel::Row::cell);
    if (row == rows.end()) {
        clearSelection();
    } else if (!selectionModel()->isRowSelected(int(row - rows.begin()))) {
        selectRow(int(row - rows.begin()));
    }
}

void OpenListView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (!following_ && current.isValid()) {
        session_.changeView().hovered = model_->rows()[current.row()].cell;
    }
}

void OpenListView::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    session_.player.requestFrame();
}

void OpenListView::leaveEvent(QEvent* /*event*/) {
    session_.changeView().hovered.reset();
}

} // namespace pathlight
