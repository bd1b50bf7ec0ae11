#pragma once

#include <QScrollArea>

class QBoxLayout;
class QLabel;

namespace pathlight {

class Prose;
class Session;
class Tutor;

// The open page of a lesson: its text, its question and choices, and in time its answer.
class PageView : public QScrollArea {
    Q_OBJECT

public:
    // Nobody scrolls a projector, so on a stage the type shrinks to fit, and the answer takes the
    // place of the text.
    enum class Place : std::uint8_t { Panel, Stage };

    PageView(Session& session, Tutor& tutor, Place place);

protected:
    bool event(QEvent* event) override;

private:
    void turn();
    void refresh();
    void fit();

    Tutor& tutor_;
    Place place_;
    QLabel* heading_;
    Prose* text_;
    QWidget* card_;
    Prose* question_;
    QBoxLayout* choices_;
    QLabel* reply_;
    Prose* hint_;
    Prose* answer_;
};

} // namespace pathlight
