// Searches that are small enough to work through on paper, with their answers.
#pragma once

#include "core/search/run_view.h"

namespace pathlight {

constexpr int maxExercises = 200;

struct Exercise {
    struct Entry {
        Point cell;
        Values values;                  // as the run's outline names them
        std::vector<std::string> texts; // the same, as they come out on paper
    };
    struct Step {
        Entry expanded;
        std::vector<Entry> open; // after the step, the next to be taken first
    };

    Map map;
    Run::Output run; // the solver's own, which the steps are read from
    std::vector<Step> steps;
    int decimals = 0;      // to which √2 and h are taken on paper
    std::string cost = {}; // of the path, on paper
};

// Every random exercise has at most this many steps and open cells, so that its table fits a page.
constexpr int maxExerciseSteps = 14;
constexpr int maxExerciseOpen = 12;

// The limits for a teacher's own map. A page holds no more cells whose weights can be read.
constexpr Point largestOwnExercise{22, 14};
constexpr int maxOwnExerciseSteps = 200;

// One-way A*, Dijkstra, greedy, breadth-first and depth-first search.
bool canSetExercises(const Options& options);

// Each has a map and an expansion order of its own. A larger count adds to the same series.
// Throws InputError for other algorithms, and for a count past the limit. None after a stop.
std::vector<Exercise> makeExercises(const Options& options, int count, std::uint64_t seed,
                                    const std::stop_token& stop = {});

// On a teacher's own map. Throws InputError for other algorithms, for markers that cannot be
// searched with, and past the limits.
Exercise exerciseOn(const Map& map, const Options& options);

} // namespace pathlight
