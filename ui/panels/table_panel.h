#pragma once

#include "core/study/bench.h"
#include "core/study/compare.h"
#include "ui/canvas/session.h"

#include <QStandardItemModel>
#include <QWidget>

class QComboBox;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QTableView;

namespace pathlight {

// Every algorithm that applies, on this map: between its markers, or over random queries. It runs
// only while it can be seen.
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
    // What the rows are about.
    struct Subject {
        Map map;
        std::vector<Options> runs;
        int queries = 0; // none for the map's own markers

        friend bool operator==(const Subject&, const Subject&) = default;
    };
    using Value = std::pair<QString, double>; // as shown, and as sorted

    [[nodiscard]] Subject wanted() const;
    void review();
    void clear();
    void showHeadings();
    void fitColumns();
    void start();
    void finish();
    // These two run on the worker.
    void compareAll(const Subject& subject, int generation, const std::stop_token& stop);
    void benchAll(const Subject& subject, int generation, const std::stop_token& stop);
    // From the worker to the window, unless the table has moved on.
    void deliver(int generation, std::function<void()> news);
    void addRow(const CompareRow& row);
    void addRow(const BenchRow& row);
    void addValues(const Options& options, const std::vector<Value>& values);
    void save();

    Session& session_;
    QComboBox* mode_;
    QSpinBox* queries_;
    QProgressBar* progress_;
    QPushButton* runOrCancel_;
    QTableView* table_;
    QStandardItemModel model_;
    std::optional<Subject> subject_;
    bool started_ = false;
    std::vector<CompareRow> compared_;
    std::vector<BenchRow> benched_;
    int generation_ = 0;
    Worker worker_;
};

} // namespace pathlight
