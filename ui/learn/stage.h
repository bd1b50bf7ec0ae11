#pragma once

#include <QWidget>

namespace pathlight {

class PageView;
class PseudocodeView;
class Session;
class Tutor;

// What stands beside the map while presenting: the page of the lesson, if one is open, and the
// pseudocode. While it shows, it takes the remote's keys for the lesson.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage(Session& session, Tutor& tutor);

    // It shows and hides its parent, which is there only to hold it.
    void begin(const QFont& type);
    void end();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();

    Session& session_;
    Tutor& tutor_;
    PageView* page_;
    PseudocodeView* pseudocode_;
    bool isOn_ = false;
    bool explains_ = true;
};

} // namespace pathlight
