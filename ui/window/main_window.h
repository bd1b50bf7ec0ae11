#pragma once

#include "ui/canvas/pane_grid.h"
#include "ui/widgets/banner.h"
#include "ui/window/files.h"

#include <QMainWindow>

class QLabel;

namespace pathlight {

class CellLabel;
class Classroom;

// Puts the parts together. What they do is in their own files.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    // Shows a window that deletes itself when closed.
    static MainWindow& open();
    // What only the first window does: the tour, recovery, and the map on the command line.
    void begin(const QString& path);
    void showTour();

    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] Files& files() { return files_; }
    [[nodiscard]] Banner& banner() const { return *banner_; }
    [[nodiscard]] PaneGrid& panes() const { return *panes_; }
    [[nodiscard]] Classroom& classroom() const { return *classroom_; }

    [[nodiscard]] bool isPresenting() const { return layoutBefore_.has_value(); }
    void setPresenting(bool presenting);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Layout {
        QByteArray state;
        QByteArray geometry;
    };

    void addCentre();
    void addDocks();
    QDockWidget* addDock(Qt::DockWidgetArea area, const char* name, const QString& title,
                         QWidget* content);
    void addMenusAndBars();
    void returnKeysAfterTyping(); // to the map
    void refresh();

    Session session_;
    Banner* banner_;
    Files files_;
    PaneGrid* panes_ = nullptr;
    Classroom* classroom_ = nullptr;
    QDockWidget* options_ = nullptr;
    QDockWidget* explain_ = nullptr;
    QDockWidget* table_ = nullptr;
    QWidget* plot_ = nullptr;
    CellLabel* caption_ = nullptr; // the explanation, while presenting
    QLabel* status_ = nullptr;
    std::function<void()> whenExposed_;
    std::optional<Layout> layoutBefore_; // presenting
};

} // namespace pathlight
