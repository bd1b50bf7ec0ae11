#pragma once

#include "ui/learn/tutor.h"

class QDockWidget;
class QMenu;

namespace pathlight {

class LessonEditor;
class LessonPanel;
class MainWindow;
class Stage;

// Gives lessons their place in the window: their commands, and the docks to take, make and present
// them in.
class Classroom : public QObject {
    Q_OBJECT

public:
    Classroom(MainWindow& window, QDockWidget& options, QDockWidget& explain);

    [[nodiscard]] Tutor& tutor() { return tutor_; }
    void fillMenu(QMenu* menu);
    void beginCourse();
    // Puts the stage beside the map, in this type, or with none takes it away.
    void present(const std::optional<QFont>& type);
    // Asks about a lesson that a crash left unsaved.
    void offerRecovery();
    // False if the user would rather go on making their lesson.
    bool mayClose();

private:
    struct Shown {
        bool options;
        bool explain;
        bool values;
    };

    QDockWidget* addDock(Qt::DockWidgetArea area, const char* name, QWidget* content);
    void fillCourse(QMenu* menu);
    void open(const QString& path);
    void edit();
    void readyPanels();
    void arrange();

    MainWindow& window_;
    QDockWidget& options_;
    QDockWidget& explain_;
    Tutor tutor_;
    LessonPanel* panel_;
    LessonEditor* editor_;
    Stage* stage_;
    QDockWidget* dock_;
    std::optional<Shown> before_; // until a lesson opened
    bool presenting_ = false;
};

} // namespace pathlight
