// What every kind of run says in the same way when it is over.
#pragma once

#include "core/query/options.h"
#include "core/trace/narrator.h"

namespace pathlight {

// By more than rounding.
inline bool isShorter(const Result& a, const Result& b) {
    return a.cost < b.cost * (1 - 1e-12);
}

// Adds how many cells were expanded and scanned.
Caption withWork(Caption caption, const Result& result);

// The caption as a sentence.
std::string sentenceOf(const Caption& caption);

// For a run that was cut short with no answer, at the line with this cue.
Note stoppedNote(const Result& result, const Options& options, Cue line);

} // namespace pathlight
