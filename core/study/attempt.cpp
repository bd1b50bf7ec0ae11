#include "core/study/attempt.h"

#include "core/query/words.h"
#include "core/study/predict.h"

#include <algorithm>

namespace pathlight {

bool Attempt::takesClicks() const {
    return std::holds_alternative<task::ClickNext>(page_.task) ||
           std::holds_alternative<task::Click>(page_.task);
}

void Attempt::choose(std::size_t choice) {
    if (const auto* task = std::get_if<task::Choose>(&page_.task); task && !isOver()) {
        chosen_.push_back(choice);
        solved_ = choice == task->right;
        wrong_ = !solved_;
        reply_ = solved_ ? "Right." : "Not that one.";
    }
}

bool Attempt::click(Point cell, const RunView& run) {
    if (isOver()) {
        return false;
    }
    if (const auto* task = std::get_if<task::Click>(&page_.task)) {
        clickNamed(cell, *task);
    }
    const auto* next = std::get_if<task::ClickNext>(&page_.task);
    return next && clickNext(cell, run, next->times);
}

bool Attempt::clickNext(Point cell, const RunView& run, int times) {
    const std::optional<Prediction> prediction = predict(run, cell);
    if (!prediction) {
        reply_ = "No cell is about to be expanded. Step back, or start the page again.";
        return false;
    }
    wrong_ = !prediction->right;
    marks_ = {{cell, prediction->right}};
    reply_ = prediction->reply;
    if (prediction->right) {
        // A run may have fewer steps left than the task asks for.
        solved_ = ++rightClicks_ == times || run.step() + 1 == run.lastStep();
        reply_ += solved_ ? "" : words::fill(" %1 to go.", {words::count(times - rightClicks_)});
    }
    return prediction->right;
}

void Attempt::clickNamed(Point cell, const task::Click& task) {
    std::erase_if(marks_, [&](const Mark& mark) { return !mark.right || mark.cell == cell; });
    wrong_ = std::ranges::find(task.cells, cell) == task.cells.end();
    marks_.push_back({cell, !wrong_});
    const auto left = std::ranges::count_if(task.cells, [&](Point wanted) {
        return std::ranges::find(marks_, wanted, &Mark::cell) == marks_.end();
    });
    solved_ = !wrong_ && (!task.all || left == 0);
    reply_ = wrong_    ? "Not " + words::cell(cell) + '.'
             : solved_ ? "Right."
                       : "Right. " + words::count(left) + " to go.";
}

void Attempt::see(const Sight& sight) {
    if (solved_ || takesClicks() || std::holds_alternative<task::Choose>(page_.task)) {
        return;
    }
    const Setup& setup = page_.setup;
    reply_.clear();
    if (const auto* play = std::get_if<task::Play>(&page_.task)) {
        solved_ = sight.step >= std::min(play->step, sight.lastStep);
    } else if (const auto* paint = std::get_if<task::Paint>(&page_.task)) {
        if (std::ranges::equal(sight.panes, setup.panes)) {
            solved_ = paint->goal.isMetBy(sight.results);
        } else {
            reply_ = "Only the map may change here. Put the options back, or start the page again.";
        }
    } else if (const auto* set = std::get_if<task::Set>(&page_.task)) {
        solved_ = setup.active < sight.panes.size() &&
                  withChange(sight.panes[setup.active], setup.panes[setup.active], set->wanted) ==
                      sight.panes[setup.active];
    }
    if (solved_) {
        reply_ = "Done.";
    }
}

void Attempt::reveal() {
    if (isOver()) {
        return;
    }
    revealed_ = true;
    wrong_ = false;
    reply_.clear();
    marks_.clear();
    if (const auto* task = std::get_if<task::Click>(&page_.task)) {
        for (const Point cell : task->cells) {
            marks_.push_back({cell, true});
        }
    }
}

} // namespace pathlight
