// Small maps on which a search that promises no shortest path does miss it.
#pragma once

#include "core/search/solver.h"

namespace pathlight {

constexpr int maxCounterexampleCells = 30;

struct Counterexample {
    enum class Outcome : std::uint8_t {
        Found,
        Impossible, // the settings promise the best answer on every map
        NoneFound,
        Stopped,
    };
    Outcome outcome = Outcome::NoneFound;

    // Only when found.
    Map map;           // fits a text grid, and has weights only if walls did not mislead
    Result missed;     // what the settings give
    Options reference; // the settings to show beside them
    Result best;       // what those give
    std::string cause; // which setting is to blame, as a sentence, if that is known
};

// Tries a fixed series of maps, so the same options and seed give the same answer. The options'
// time limit is for the whole hunt. Throws InputError for bad options.
Counterexample findCounterexample(const Options& options, std::uint64_t seed = 1,
                                  std::stop_token stop = {});

} // namespace pathlight
