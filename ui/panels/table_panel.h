#pragma once

#include "core/study/bench.h"
#include "core/study/compare.h"
#include "ui/canvas/session.h"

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

// Every algorithm that applies, on this map: between its markers, over random queries, or by what
// it prepares against what it saves. It runs only while it can be seen.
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
    enum class Mode : std::uint8_t { Markers, Queries, Payoff };

    // What the rows are about.
    struct Subject {
        Map map;
        std::vector<Options> runs;
        int queries = 0; // none for the map's own markers
        Mode mode = Mode::Markers;

        friend bool operator==(const Subject&, const Subject&) = default;
    };
    using Value = std::pair<QString, double>; // as shown, and as sorted

    [[nodiscard]] Mode mode() const;
    [[nodiscard]] Options base() const;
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
    void addRow(BenchRow measured);
    void addNote(const QString& note);
    void addRefusal(const QString& why);
    void addFallback(const Options& options, std::string_view fallback);
    void addValues(const Options& options, const std::vector<Value>& values);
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
    std::optional<Subject> subject_;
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
