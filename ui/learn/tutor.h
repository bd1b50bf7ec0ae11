#pragma once

#include "core/study/attempt.h"
#include "ui/canvas/session.h"

namespace pathlight {

// Leads the user through a lesson: puts each page on the screen, and hands what they do there to
// the page's Attempt. It has no widgets of its own.
class Tutor : public QObject {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Learning, TryingOut }; // only learning counts as progress

    // `mayDiscard` asks about a map that is the user's own.
    Tutor(Session& session, std::function<bool()> mayDiscard);

    // At the first page that is not done. It does nothing if the user would rather keep their map.
    void open(Lesson lesson, const QString& path);
    void tryOut(Lesson lesson, const QString& path, std::size_t page);
    void close();
    // Closes it at the user's wish, and gives them their panes back.
    void leave();

    [[nodiscard]] bool isOpen() const { return attempt_.has_value(); }
    // These are for an open lesson.
    [[nodiscard]] Purpose purpose() const { return purpose_; }
    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] std::size_t pageIndex() const { return index_; }
    [[nodiscard]] const Attempt& attempt() const { return *attempt_; }
    [[nodiscard]] bool isOnLastPage() const { return index_ + 1 == lesson_.pages.size(); }
    // Another page, or a lesson that follows this one.
    [[nodiscard]] bool hasMore() const { return !isOnLastPage() || !sequel_.isEmpty(); }
    // The page has a task to do, or an answer to show.
    [[nodiscard]] bool isWaiting() const {
        return attempt_->page().hidesSomething() && !attempt_->isOver();
    }

    // Begins the page afresh.
    void turnTo(std::size_t page);
    void turnOn();
    void choose(std::size_t choice);
    // Does the task, as far as there is one way to, and shows the answer.
    void reveal();
    // What a presenter's remote does: a step that the task asks for, the answer, the next page.
    void forward();
    void back();

signals:
    void turned(); // to another page, or to none
    void changed();
    void left();

private:
    void begin(Lesson lesson, const QString& path, Purpose purpose, std::size_t page);
    void show(std::size_t page);
    void click(Point cell);
    void watch();
    void keepClean();
    void givePanesBack();
    void tell(bool wasOver);
    void runTo(std::int64_t step);
    [[nodiscard]] bool isPredicting() const;
    // Where playback is once the task is done, if the task is to move it.
    [[nodiscard]] std::optional<std::int64_t> stepToReach() const;

    Session& session_;
    std::function<bool()> mayDiscard_;
    Lesson lesson_;
    QString path_;
    QString sequel_;
    Purpose purpose_ = Purpose::Learning;
    std::size_t index_ = 0;
    std::optional<Attempt> attempt_;
    // The user's own, from before the lesson.
    std::vector<Options> ownPanes_;
    Editor::Settings ownTool_;
    std::vector<Options> lastPanes_; // which a map that has none of its own takes over
    bool loading_ = false;
};

} // namespace pathlight
