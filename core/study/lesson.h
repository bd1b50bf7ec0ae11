// A lesson: a series of pages, each with what to show, what to say and perhaps what to do.
#pragma once

#include "core/map/map.h"
#include "core/study/field.h"
#include "core/study/goal.h"

#include <limits>
#include <map>
#include <variant>

namespace pathlight {

// Stands for the last step of a run, however many it has.
constexpr std::int64_t finalStep = std::numeric_limits<std::int64_t>::max();

// What a page puts on the screen.
struct Setup {
    Map map;
    std::vector<Options> panes;
    std::size_t active = 0;
    std::int64_t step = 0;
    Overlay overlay = Overlay::None;

    friend bool operator==(const Setup&, const Setup&) = default;
};

namespace task {

struct Choose {
    std::vector<std::string> choices;
    std::size_t right = 0;

    friend bool operator==(const Choose&, const Choose&) = default;
};

// The cell that the active pane expands next, so many times over.
struct ClickNext {
    int times = 1;

    friend bool operator==(const ClickNext&, const ClickNext&) = default;
};

struct Click {
    std::vector<Point> cells;
    bool all = false; // or else any one will do

    friend bool operator==(const Click&, const Click&) = default;
};

// Bring playback to a step, or beyond.
struct Play {
    std::int64_t step = finalStep;

    friend bool operator==(const Play&, const Play&) = default;
};

// Change the map, and not the panes.
struct Paint {
    Goal goal;

    friend bool operator==(const Paint&, const Paint&) = default;
};

// Give the active pane those of these options in which they differ from the page's.
struct Set {
    Options wanted;

    friend bool operator==(const Set&, const Set&) = default;
};

} // namespace task

using Task = std::variant<std::monostate, task::Choose, task::ClickNext, task::Click, task::Play,
                          task::Paint, task::Set>;

// Its words are Markdown, and may hold comments.
struct Page {
    std::string heading = {};
    std::string text = {};
    Setup setup = {};
    std::vector<Point> pointed = {};
    std::string question = {};
    Task task = {};
    std::string hint = {};   // after a wrong try
    std::string answer = {}; // once the task is done, or when it is asked for
    std::optional<std::int64_t> answerStep = {};

    [[nodiscard]] bool hasTask() const { return task.index() != 0; }
    [[nodiscard]] bool hidesSomething() const { return hasTask() || !answer.empty() || answerStep; }
    friend bool operator==(const Page&, const Page&) = default;
};

struct Lesson {
    std::string title = {};
    std::string notes = {}; // comments before the first page
    std::vector<Page> pages = {};
    std::map<std::string, std::string> pictures = {}; // each file's name and bytes

    friend bool operator==(const Lesson&, const Lesson&) = default;
};

// These throw InputError: for a pane that cannot search the map, for a cell off the map, and for a
// task that cannot be done on this page.
void checkSetup(const Setup& setup);
void checkCells(const std::vector<Point>& cells, const Grid& grid);
void checkTask(const Page& page);

// Keeps what the page points at and asks for, as far as the new setup allows.
void setSetup(Page& page, Setup setup);
void dropCellsOffTheMap(Page& page);

// `options`, with whatever differs between `from` and `to` as it is in `to`.
Options withChange(Options options, const Options& from, const Options& to);
// The page's panes once this task is done.
std::vector<Options> panesAfter(const Setup& setup, const task::Set& task);

} // namespace pathlight
