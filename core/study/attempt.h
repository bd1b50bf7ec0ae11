#pragma once

#include "core/search/run_view.h"
#include "core/study/lesson.h"

namespace pathlight {

// A learner's work on one page of a lesson. It is told what they do, and judges it.
class Attempt {
public:
    struct Mark {
        Point cell;
        bool right;
    };

    // What is on the screen, once every search is over.
    struct Sight {
        std::span<const Options> panes;
        std::span<const Result> results;
        std::int64_t step = 0;
        std::int64_t lastStep = 0;
    };

    explicit Attempt(Page page) : page_(std::move(page)) {}

    [[nodiscard]] const Page& page() const { return page_; }
    [[nodiscard]] bool takesClicks() const;

    // Each does nothing where the task is of another kind, or is solved. Only `see` goes on judging
    // one that was given up.
    void choose(std::size_t choice);
    // True if playback should now take a step, since the cell was the next.
    bool click(Point cell, const RunView& run);
    void see(const Sight& sight);
    // Gives the task up, for its answer.
    void reveal();

    [[nodiscard]] bool isSolved() const { return solved_; }
    // Solved or given up.
    [[nodiscard]] bool isOver() const { return solved_ || revealed_; }
    [[nodiscard]] bool wasWrong() const { return wrong_; }            // the last try
    [[nodiscard]] const std::string& reply() const { return reply_; } // to it
    [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }
    [[nodiscard]] const std::vector<std::size_t>& chosen() const { return chosen_; }

private:
    bool clickNext(Point cell, const RunView& run, int times);
    void clickNamed(Point cell, const task::Click& task);

    Page page_;
    bool solved_ = false;
    bool revealed_ = false;
    bool wrong_ = false;
    int rightClicks_ = 0;
    std::string reply_;
    std::vector<Mark> marks_;
    std::vector<std::size_t> chosen_;
};

} // namespace pathlight
