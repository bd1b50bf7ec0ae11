#pragma once

#include "ui/canvas/session.h"
#include "ui/panels/comparison.h"
#include "ui/panels/table_columns.h"

#include <QStandardItemModel>
#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QTableView;

namespace pathlight {

class PayoffPlot;

// A row for every algorithm that applies on this map. It runs only while it can be seen.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    explicit TablePanel(Session& session);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] bool isBusy() const;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    using Mode = Comparison::Mode;

    [[nodiscard]] Mode mode() const;
    [[nodiscard]] Options base() const;
    void review();
    void clear();
    void showHeadings();
    void fitColumns();
    void start();
    void finish();
    // From the worker to the window, unless the table has moved on.
    void deliver(int generation, std::function<void()> news);
    Comparison::Listener listenerFor(int generation);
    void addRow(const CompareRow& row);
    void addRow(const BenchRow& measured);
    void addNote(const QString& note);
    void addFallback(const Options& options, std::string_view fallback);
    void addValues(const Options& options, const std::vector<TableValue>& values);
    void save();

    Session& session_;
    QComboBox* mode_;
    QSpinBox* queries_;
    QProgressBar* progress_;
    QPushButton* runOrCancel_;
    QTableView* table_;
    QLabel* notes_;
    PayoffPlot* plot_;
    QStandardItemModel model_;
    std::optional<Comparison> subject_; // what the rows are about
    // The row that was last put in a pane, and the options that the rows were made from. To watch
    // a row is not to ask for another table.
    std::optional<std::pair<Options, Options>> watched_;
    bool started_ = false;
    std::vector<CompareRow> compared_;
    std::vector<BenchRow> benched_;
    int generation_ = 0;
    Worker worker_;
};

} // namespace pathlight
