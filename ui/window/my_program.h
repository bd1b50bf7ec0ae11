// Run my program: a student's command as an algorithm in a pane, beside the right one.
#pragma once

#include "core/io/trial.h"
#include "ui/canvas/session.h"

namespace pathlight {

class Banner;
class MainWindow;

// Asks for the command, and then shows its runs. Nothing else ever starts one.
void runMyProgram(MainWindow& window);

// Runs it again after each edit of the map, the options or its file. It lasts as long as its
// message in the banner, and then deletes itself.
class MyProgram : public QObject {
    Q_OBJECT

public:
    MyProgram(Session& session, Banner& banner, StudentProgram program, const QString& file,
              Submission task);

private:
    void run();
    void show(const std::shared_ptr<const Trial>& trial);
    void showScripts(const std::vector<Player::Scripted>& scripts);
    void say(const QString& text, int afterMillis = 0);
    void showOutput();
    void end();

    Session& session_;
    Banner& banner_;
    StudentProgram program_;
    Submission task_;
    std::shared_ptr<const Trial> trial_; // the latest that is over
    int runs_ = 0;                       // only the last one's result is wanted
    bool isShowing_ = false;             // so the player restarts on its account
    QString words_;                      // for the banner, once the timer ends
    QTimer wording_;
    FileWatch watch_;
    Worker worker_; // last, so that it stops first
};

} // namespace pathlight
