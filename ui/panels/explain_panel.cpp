#include "ui/panels/explain_panel.h"

#include "core/trace/navigate.h"
#include "ui/panels/open_list_view.h"
#include "ui/text/figures.h"
#include "ui/text/sentences.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QTabWidget>

namespace pathlight {

PseudocodeView::PseudocodeView(const Session& session) : session_(session) {
    setAccessibleName(tr("Pseudocode"));
}

void PseudocodeView::show(const Algorithm& algorithm, Cue cue) {
    const auto& lines = algorithm.pseudocode;
    // A meeting has no line of its own: it comes of opening a cell.
    const auto line = std::ranges::find_if(lines, [&](const PseudocodeLine& each) {
        return std::ranges::count(each.cues, cue == Cue::Meet ? Cue::Open : cue) > 0;
    });
    algorithm_ = &algorithm;
    lit_ = line - lines.begin();
    setFixedHeight(int(lines.size()) * (fontMetrics().height() + 3) + 8);
    if (accessibleDescription() != litLine()) {
        setAccessibleDescription(litLine());
    }
    update();
}

QString PseudocodeView::litLine() const {
    return algorithm_ && lit_ < algorithm_->pseudocode.size()
               ? translated(algorithm_->pseudocode[lit_].text).trimmed()
               : QString();
}

void PseudocodeView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = session_.theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.backdrop);
    painter.drawRoundedRect(rect(), 6, 6);
    const int height = fontMetrics().height() + 3;
    for (std::size_t i = 0; algorithm_ && i < algorithm_->pseudocode.size(); ++i) {
        const QString text = translated(algorithm_->pseudocode[i].text);
        const QRect row(0, 4 + int(i) * height, width(), height);
        if (i == lit_) {
            painter.fillRect(row, mix(theme.backdrop, theme.accent, 0.22));
            painter.fillRect(QRect(row.topLeft(), QSize(3, height)), theme.accent);
        }
        const int indent = 9 + 6 * int(text.size() - text.trimmed().size());
        painter.setPen(i == lit_ ? theme.text : theme.quietText);
        painter.drawText(
            row.adjusted(indent, 0, 0, 0), Qt::AlignVCenter,
            fontMetrics().elidedText(text.trimmed(), Qt::ElideRight, width() - indent));
    }
}

ExplainPanel::ExplainPanel(Session& session)
    : session_(session), sentence_(plainLabel()), pseudocode_(new PseudocodeView(session)),
      stride_(new QComboBox), tabs_(new QTabWidget), cell_(plainLabel()),
      history_(new QListWidget) {
    // A fixed height, or all below would jump with every step.
    sentence_->setObjectName("sentence");
    sentence_->setAlignment(Qt::AlignTop);
    sentence_->setFixedHeight(fontMetrics().lineSpacing() * 6);

    stride_->addItems({tr("Expansion"), tr("Line"), tr("f-layer or iteration")});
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
    history_->setFrameShape(QFrame::NoFrame);
    history_->setAccessibleName(tr("History of the cell"));
    history_->viewport()->setCursor(Qt::PointingHandCursor);
    const auto follow = [this](const QListWidgetItem* item) {
        session_.player.seek(item->data(Qt::UserRole).toLongLong());
    };
    connect(history_, &QListWidget::itemClicked, this, follow);
    connect(history_, &QListWidget::itemActivated, this, follow);
    tabs_->setDocumentMode(true);
    tabs_->addTab(new OpenListView(session), tr("Open list"));
    tabs_->addTab(cellPage, tr("Cell"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 2, 10, 6);
    layout->addWidget(sentence_);
    layout->addWidget(pseudocode_);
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

void ExplainPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Pane& pane = session_.player.activePane();
    const Playhead* playhead = pane.replay().playhead();
    sentence_->setText(explanation(pane.replay()));
    const Algorithm& algorithm = findAlgorithm(pane.request().options.algorithm);
    pseudocode_->show(algorithm, pane.replay().cue());
    const std::int64_t open = playhead ? playhead->openOnBothSides() : 0;
    tabs_->setTabText(0,
                      (open > std::int64_t(OpenListModel::mostRows) ? tr("Open list (first of %1)")
                                                                    : tr("Open list (%1)"))
                          .arg(countText(open)));
    tabs_->setTabVisible(0, algorithm.order != Order::Route);
    stride_->setEnabled(algorithm.order != Order::Route);
    stride_->setCurrentIndex(int(session_.player.stride()));
    if (history_->isVisible()) {
        refreshHistory();
    }
}

void ExplainPanel::refreshHistory() {
    const Player& player = session_.player;
    const std::optional<Point> cell = session_.view().inspected;
    cell_->setText(cell ? cellSummary(session_.scene(player.activeIndex()), *cell)
                        : tr("Ctrl+click a cell to see what happens to it."));
    const Run::Progress& run = player.activePane().replay().progress();
    if (cell == historyOf_ || !run.done || !run.trace) {
        return;
    }
    historyOf_ = cell;
    history_->clear();
    for (const Moment& moment : cell ? history(*run.trace, *cell, 1000) : std::vector<Moment>()) {
        const QString what = moment.cue == Cue::Open      ? tr("opened")
                             : moment.cue == Cue::Improve ? tr("improved")
                                                          : tr("expanded");
        auto* item = new QListWidgetItem(
            (moment.side == Side::Forward ? tr("Step %1: %2") : tr("Step %1: %2 from the end"))
                .arg(countText(moment.step), what),
            history_);
        item->setData(Qt::UserRole, qlonglong(moment.step));
        item->setForeground(palette().link());
    }
}

} // namespace pathlight
