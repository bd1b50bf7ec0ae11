// Each field of Options but the algorithm, declared once. The command line, the project file, the
// options panel and the panes' titles are all made from these.
#pragma once

#include "core/query/options.h"

#include <limits>
#include <span>
#include <variant>

namespace pathlight {

struct Setting {
    enum class Kind : std::uint8_t { Switch, Choice, Number, Whole, Formula };

    // A switch is a bool, a choice its index, any number a double, and a formula its text. A field
    // that is optional may hold nothing.
    using Value = std::variant<std::monostate, bool, std::size_t, double, std::string>;

    struct Field {
        Value (*get)(const Options&);
        void (*set)(Options&, const Value&);
    };

    struct Choices {
        std::string_view what; // in messages
        std::span<const std::string_view> names;
        std::span<const char* const> titles;
    };

    struct Range {
        double lowest = 0;
        double highest = std::numeric_limits<double>::max();
        double step = 1; // of the window's arrows
    };

    enum class Sharing : std::uint8_t {
        None,
        Inherited, // a new pane starts with the value of the active one
        Shared,    // part of the problem: an edit reaches every pane
    };

    // What must hold of the other settings for this one to have any effect.
    struct Condition {
        bool (*holds)(const Options&) = nullptr;
        const char* text = ""; // ends "this option applies only ...", as in "with --ties oldest"
    };

    const char* name;           // the flag without its dashes, and the key in a project
    const char* label;          // in the window
    const char* help;           // one sentence, without its full stop
    const char* valueName = ""; // in --help
    Kind kind;
    Field field;
    Choices choices = {};
    Range range = {};
    const char* unit = "";
    const char* unsetTitle = ""; // what the window calls an optional field that holds nothing
    bool universal = false;      // every algorithm takes it, unless it declines it
    bool advanced = false;       // under "More options"
    Sharing sharing = Sharing::None;
    Condition condition = {};
    // Its words in a pane's title, from settled options. Asked only where the setting applies.
    std::string (*inTitle)(const Options&) = nullptr;

    [[nodiscard]] Value get(const Options& options) const { return field.get(options); }
    [[nodiscard]] Value usual() const;
    [[nodiscard]] bool isUsual(const Options& options) const { return get(options) == usual(); }
    // Both throw InputError for a number out of range, or a mistake in a formula.
    void check(const Value& value) const;
    void set(Options& options, const Value& value) const;

    // For a choice. `parse` throws InputError, listing the names, when there is none of that name.
    [[nodiscard]] Value parse(std::string_view choice) const;
    [[nodiscard]] std::string choiceList() const;
    [[nodiscard]] std::string choiceName(const Options& options) const;
    [[nodiscard]] std::string choiceTitle(const Options& options) const;
};

namespace setting {
extern const Setting bidirectional, heuristic, formula, landmarks, cluster, heuristicWeight, reopen,
    ties, moves, radius, size, nearest, smooth, maxCost, sight, trials, timeLimit;
}

// All of them, in the order of a pane's title.
std::span<const Setting* const> settings();

} // namespace pathlight
