#include "core/study/student_run.h"

#include "core/engine/paths.h"
#include "core/query/words.h"
#include "core/trace/playhead.h"
#include "core/trace/recorder.h"

namespace pathlight {
namespace {

using words::fill;

class StudentNarrator : public Narrator {
public:
    StudentNarrator(std::shared_ptr<const Submission> submission, Verdict verdict)
        : submission_(std::move(submission)), verdict_(std::move(verdict)) {
        outline_ = {.legend = {{Role::Expanded, "Expanded, in your order"}}, .values = {"step"}};
    }

    [[nodiscard]] Note tell(const Playhead& playhead) const override {
        const std::int64_t step = playhead.step();
        if (step == 0) {
            return {.sentence = "Your program has expanded no cell yet."};
        }
        const Point cell = submission_->printed.order[step - 1];
        Note note{.sentence = fill(step == verdict_.step
                                       ? "Your program expanded %1, its first wrong step. %2"
                                       : "Your program expanded %1.",
                                   {words::cell(cell), verdict_.reason}),
                  .caption = {{}, {words::count(step) + " expanded"}}};
        if (submission_->map.grid.contains(cell)) {
            note.shapes = {{Role::Current, {cell}}};
        }
        return note;
    }

    [[nodiscard]] Note conclude(const Ending& ending) const override {
        const std::string expanded = words::count(ending.result.expanded) + " expanded";
        if (verdict_.valid()) {
            return {.sentence = "Every cell that your program expanded was a legal choice.",
                    .caption = {"A legal order", {expanded}, Mood::Good}};
        }
        const std::string step = words::count(verdict_.step);
        return {.sentence = fill("Your program's order ends here. Step %1 is the first that is "
                                 "wrong. %2",
                                 {step, verdict_.reason}),
                .caption = {"Wrong from step " + step, {expanded}, Mood::Bad}};
    }

    [[nodiscard]] std::optional<double> highestG(const Result& result) const override {
        return double(result.expanded);
    }

private:
    std::shared_ptr<const Submission> submission_;
    Verdict verdict_;
};

// In the place of g, a cell has the step at which it was first listed.
Result play(const Submission& submission, Recorder& recorder, const std::stop_token& stop) {
    const Grid& grid = submission.map.grid;
    const Layout layout(grid.width(), grid.height());
    std::vector<bool> listed(layout.cellCount());
    Result result = noPath(true); // as far as anybody knows
    for (const Point cell : submission.printed.order) {
        if (stop.stop_requested()) {
            break;
        }
        ++result.expanded;
        if (grid.contains(cell) && !listed[layout.cell(cell)]) {
            listed[layout.cell(cell)] = true;
            recorder.visit(layout.cell(cell), result.expanded * straightCost);
        } else {
            recorder.tell({});
        }
    }
    return result;
}

} // namespace

Run::Script studentRun(const std::shared_ptr<const Submission>& submission,
                       const Verdict& verdict) {
    return {[submission](Recorder& recorder, const std::stop_token& stop) {
                return play(*submission, recorder, stop);
            },
            std::make_shared<StudentNarrator>(submission, verdict)};
}

} // namespace pathlight
