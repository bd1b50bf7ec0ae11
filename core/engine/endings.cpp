#include "core/engine/endings.h"

#include "core/query/words.h"

namespace pathlight {

Caption withWork(Caption caption, const Result& result) {
    caption.figures.push_back(words::count(result.expanded) + " expanded");
    if (result.scanned > 0) {
        caption.figures.push_back(words::count(result.scanned) + " scanned");
    }
    std::erase(caption.figures, "");
    return caption;
}

std::string sentenceOf(const Caption& caption) {
    return caption.verdict + ": " + words::joined(caption.figures, " · ") + '.';
}

Note stoppedNote(const Result& result, const Options& options, Cue line) {
    const bool timedOut = result.seconds + result.preparation.waited >= *options.timeLimit;
    const Caption caption = withWork({timedOut ? "Stopped at the time limit" : "Stopped",
                                      {"a path may still exist"},
                                      Mood::Poor},
                                     result);
    return {.cue = line, .sentence = sentenceOf(caption), .caption = caption};
}

} // namespace pathlight
