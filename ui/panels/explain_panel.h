#pragma once

#include "ui/canvas/session.h"

#include <QWidget>

class QComboBox;
class QListView;
class QListWidget;
class QScrollArea;
class QTabWidget;

namespace pathlight {

class CellLabel;
class PseudocodeView;

// What the active pane's search has just done, and why. It costs nothing while hidden.
class ExplainPanel : public QWidget {
    Q_OBJECT

public:
    explicit ExplainPanel(Session& session);

    [[nodiscard]] QSize sizeHint() const override { return {320, 400}; }

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void showLitLine();
    void refreshHistory();

    Session& session_;
    CellLabel* sentence_;
    PseudocodeView* pseudocode_;
    QScrollArea* listing_; // holds the pseudocode
    QComboBox* stride_;
    QListView* strides_; // its rows, of which only those that apply show
    QTabWidget* tabs_;
    CellLabel* cell_;
    QListWidget* history_;
    std::optional<Point> historyOf_;
    std::int64_t historyUntil_ = 0; // a step
};

} // namespace pathlight
