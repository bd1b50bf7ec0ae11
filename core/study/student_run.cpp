#include "core/study/student_run.h"

#include "core/engine/paths.h"
#include "core/query/words.h"
#include "core/search/catalog.h"
#include "core/trace/playhead.h"
#include "core/trace/recorder.h"

#include <tuple>

namespace pathlight {
namespace {

using words::fill;

struct Column {
    const char* name;
    double PrintedNumbers::*number; // none for the step
};
constexpr std::array allColumns{Column{"g", &PrintedNumbers::g}, Column{"h", &PrintedNumbers::h},
                                Column{"f", &PrintedNumbers::f}};

// What the cells show, and which of it is the key. Each number has the place that a right search
// gives it, so the step stands in for a key that was not printed.
std::pair<std::vector<Column>, std::size_t> columnsFor(const Printout& printed,
                                                       const std::string& rightKey) {
    const auto isPrinted = [&](const Column& column) {
        return std::ranges::any_of(printed.numbers, [&](const PrintedNumbers& line) {
            return !std::isnan(line.*column.number);
        });
    };
    const auto& [g, h, f] = allColumns;
    const Column& key = rightKey == f.name ? f : rightKey == h.name ? h : g;
    std::vector<Column> columns;
    std::optional<std::size_t> keyIndex;
    for (const Column& column : allColumns) {
        const bool holdsCorner = &column == &g && &key == &f && isPrinted(h);
        if (isPrinted(column) || holdsCorner) {
            keyIndex = &column == &key ? columns.size() : keyIndex;
            columns.push_back(column);
        }
    }
    if (!keyIndex) {
        keyIndex = columns.size();
        columns.push_back({"step", nullptr});
    }
    return {columns, *keyIndex};
}

class StudentNarrator : public Narrator {
public:
    StudentNarrator(std::shared_ptr<const Submission> submission, Verdict verdict)
        : submission_(std::move(submission)), verdict_(std::move(verdict)) {
        outline_ = {.legend = {{Role::Expanded, "Expanded, in your order"}}, .countsMoves = true};
        const auto right = narratorFor(submission_->options);
        std::tie(columns_, outline_.key) =
            columnsFor(submission_->printed, right->outline().values[right->outline().key]);
        for (const Column& column : columns_) {
            outline_.values.emplace_back(column.name);
        }
        if (!pathOnMap().empty()) {
            static const LegendEntry path{Role::Path, "The path that you printed"};
            outline_.legend.push_back(path);
        }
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
                                   {words::cell(cell) + numbersAt(step), verdict_.reason}),
                  .caption = {{}, {words::count(step) + " expanded"}}};
        if (submission_->map.grid.contains(cell)) {
            note.shapes = {{Role::Current, {cell}}};
        }
        return note;
    }

    [[nodiscard]] Note conclude(const Ending& ending) const override {
        const Printout& printed = submission_->printed;
        const std::string step = words::count(verdict_.step);
        Note note;
        if (verdict_.valid()) {
            note = {.sentence = "Every cell that your program expanded was a legal choice. " +
                                verdict_.outcome,
                    .caption = {"A legal order", {}, Mood::Good}};
        } else if (verdict_.fault == Fault::WrongPath || verdict_.fault == Fault::WrongCost) {
            note = {
                .sentence = verdict_.reason,
                .caption = {verdict_.fault == Fault::WrongPath ? "A wrong path" : "A wrong cost",
                            {},
                            Mood::Bad}};
        } else {
            note = {.sentence = fill(
                        "Your program's order ends here. Step %1 is the first that is wrong. %2",
                        {step, verdict_.reason}),
                    .caption = {"Wrong from step " + step, {}, Mood::Bad}};
        }
        if (printed.cost && std::isfinite(*printed.cost)) {
            note.caption.figures.push_back("printed cost " + words::amount(*printed.cost));
        }
        note.caption.figures.push_back(words::count(ending.result.expanded) + " expanded");
        if (const std::vector<Point> path = pathOnMap(); !path.empty()) {
            note.shapes = {{Role::Path, {path.begin(), path.end()}}};
        }
        return note;
    }

    // Those of the line that first listed the cell.
    [[nodiscard]] Values values(const Playhead& playhead, NodeId node, Side side) const override {
        const std::int64_t step = playhead.g(node, side) / straightCost;
        return step == 0 ? Values{} : valuesAt(step);
    }

    [[nodiscard]] std::vector<std::string> spell(const Values& values) const override {
        std::vector<std::string> texts;
        for (const double value : std::span(values).first(outline_.values.size())) {
            texts.push_back(std::isfinite(value) ? words::amount(value) : "-");
        }
        return texts;
    }

    [[nodiscard]] std::optional<double> highestG(const Result& result) const override {
        return double(result.expanded);
    }

private:
    [[nodiscard]] Values valuesAt(std::int64_t step) const {
        Values values{};
        std::ranges::transform(columns_, values.begin(), [&](const Column& column) {
            return column.number ? submission_->printed.numbers[step - 1].*column.number
                                 : double(step);
        });
        return values;
    }

    // ", with g 2, h 3", or nothing.
    [[nodiscard]] std::string numbersAt(std::int64_t step) const {
        const Values values = valuesAt(step);
        std::string text;
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            if (columns_[i].number && std::isfinite(values[i])) {
                text += fill("%1 %2 %3", {text.empty() ? ", with" : ",", columns_[i].name,
                                          words::amount(values[i])});
            }
        }
        return text;
    }

    // Empty unless all of it can be drawn.
    [[nodiscard]] std::vector<Point> pathOnMap() const {
        const std::optional<std::vector<Point>>& path = submission_->printed.path;
        const auto isOnMap = [&](Point cell) { return submission_->map.grid.contains(cell); };
        return path && std::ranges::all_of(*path, isOnMap) ? *path : std::vector<Point>();
    }

    std::shared_ptr<const Submission> submission_;
    Verdict verdict_;
    std::vector<Column> columns_;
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
