#include "ui/panels/explain_panel.h"

#include "ui/canvas/naming.h"
#include "ui/paint/cell_summary.h"
#include "ui/panels/open_list_view.h"
#include "ui/panels/pseudocode_view.h"
#include "ui/text/figures.h"
#include "ui/widgets/cell_label.h"

#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>

namespace pathlight {

ExplainPanel::ExplainPanel(Session& session)
    : session_(session), sentence_(new CellLabel), pseudocode_(new PseudocodeView(session)),
      listing_(new QScrollArea), stride_(new QComboBox), strides_(new QListView),
      tabs_(new QTabWidget), cell_(new CellLabel), history_(new QListWidget) {
    // A fixed height, or all below would jump with every step.
    sentence_->setObjectName("sentence");
    sentence_->setAlignment(Qt::AlignTop);
    sentence_->setFixedHeight(fontMetrics().lineSpacing() * 6);
    lightCellsOf(*sentence_, session);
    lightCellsOf(*cell_, session);

    // It scrolls where the window is too low for it.
    listing_->setWidget(pseudocode_);
    listing_->setWidgetResizable(true);
    listing_->setFrameShape(QFrame::NoFrame);
    listing_->setFocusPolicy(Qt::NoFocus);
    listing_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(listing_->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            &ExplainPanel::showLitLine);

    stride_->addItems({tr("Expansion"), tr("Line"), tr("f-layer or iteration"), tr("Move"),
                       tr("Replan or trial")});
    stride_->setView(strides_);
    stride_->setFocusPolicy(Qt::TabFocus);
    stride_->setAccessibleName(tr("Step by"));
    connect(stride_, &QComboBox::currentIndexChanged, this,
            [this](int index) { session_.player.setStride(Stride(index)); });

    auto* strideRow = new QFormLayout;
    strideRow->addRow(tr("Step by"), stride_);

    auto* cellPage = new QWidget;
    auto* cellLayout = new QVBoxLayout(cellPage);
    cellLayout->setContentsMargins(0, 6, 0, 0);
    cellLayout->addWidget(cell_);
    cellLayout->addWidget(history_);
    // It takes what is left, or a long pseudocode would not fit a laptop.
    history_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    history_->setFrameShape(QFrame::NoFrame);
    history_->setAccessibleName(tr("History of the cell"));
    history_->viewport()->setCursor(Qt::PointingHandCursor);
    const auto follow = [this](const QListWidgetItem* item) {
        session_.player.seek(item->data(Qt::UserRole).toLongLong());
    };
    connect(history_, &QListWidget::itemClicked, this, follow);
    connect(history_, &QListWidget::itemActivated, this, follow);
    history_->setMouseTracking(true);
    history_->installEventFilter(this);
    connect(history_, &QListWidget::entered, this, [this] { singleOut(session_, historyOf_); });
    tabs_->setDocumentMode(true);
    tabs_->addTab(new OpenListView(session), tr("Open list"));
    tabs_->addTab(cellPage, tr("Cell"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 2, 10, 6);
    layout->addWidget(sentence_);
    layout->addWidget(listing_, 100); // it has the first claim on the room
    layout->addLayout(strideRow);
    layout->addWidget(tabs_, 1);
    setMinimumWidth(280);

    const auto forget = [this] {
        historyOf_.reset();
        history_->clear();
    };
    connect(&session.player, &Player::restarted, this, forget);
    connect(&session.player, &Player::activeChanged, this, forget);
    connect(&session.player, &Player::frame, this, &ExplainPanel::refresh);
    connect(tabs_, &QTabWidget::currentChanged, this, &ExplainPanel::refresh);
    connect(&session, &Session::inspected, this, [this] { tabs_->setCurrentIndex(1); });
}

void ExplainPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

bool ExplainPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Leave) { // of the history
        singleOut(session_, {});
    }
    return false;
}

void ExplainPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const RunView& run = session_.player.activePane().run();
    sentence_->say(translated(run.note().sentence));
    const QRect lit = pseudocode_->litRow();
    pseudocode_->show(run);
    listing_->setMaximumHeight(pseudocode_->maximumHeight());
    if (pseudocode_->litRow() != lit) {
        showLitLine();
    }
    const std::int64_t open = run.openCount();
    tabs_->setTabText(0,
                      (open > std::int64_t(OpenListModel::mostRows) ? tr("Open list (first of %1)")
                       : session_.view().predicting                 ? tr("Open list (%1), unsorted")
                                                                    : tr("Open list (%1)"))
                          .arg(countText(open)));
    if (const bool hasList = run.outline().hasOpenList; hasList != tabs_->isTabVisible(0)) {
        tabs_->setTabVisible(0, hasList);
        tabs_->setCurrentIndex(hasList ? 0 : 1);
    }
    stride_->setEnabled(run.offers(Stride::Line));
    for (int row = 0; row < stride_->count(); ++row) {
        strides_->setRowHidden(row, !run.offers(Stride(row)));
    }
    const QSignalBlocker quiet(stride_);
    stride_->setCurrentIndex(int(session_.player.stride()));
    if (history_->isVisible()) {
        refreshHistory();
    }
}

void ExplainPanel::showLitLine() {
    if (const QRect row = pseudocode_->litRow(); !row.isNull()) {
        listing_->ensureVisible(0, row.center().y(), 0, row.height());
    }
}

void ExplainPanel::refreshHistory() {
    const Player& player = session_.player;
    const std::optional<Point> cell = session_.view().inspected;
    cell_->say(cell ? cellSummary(session_.scene(player.activeIndex()), *cell)
                    : tr("Ctrl+click a cell to see what happens to it."));
    const RunView& run = player.activePane().run();
    const std::int64_t until = session_.view().predicting ? run.step() : run.lastStep();
    if ((cell == historyOf_ && until == historyUntil_) || !run.output().done) {
        return;
    }
    historyOf_ = cell;
    historyUntil_ = until;
    history_->clear();
    for (const auto& [step, side, what] :
         cell ? run.history(*cell, 1000) : std::vector<RunView::Happening>()) {
        if (step > until) {
            break;
        }
        auto* item = new QListWidgetItem(
            (side == Side::Forward ? tr("Step %1: %2") : tr("Step %1: %2 from the end"))
                .arg(countText(step), translated(what)),
            history_);
        item->setData(Qt::UserRole, qlonglong(step));
        item->setForeground(palette().link());
    }
}

} // namespace pathlight
