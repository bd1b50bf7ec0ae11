// Tells a search of a graph that was prepared for it.
#pragma once

#include "core/engine/algorithm.h"
#include "core/engine/search_narrator.h"

namespace pathlight {

// Records a step that shows part of the job's tables, and says so if they were there already. The
// sentence tells what they hold, and not that this run made them.
//
// The shapes and the caption's figures of the last note before a search stay while it goes on.
void tellPrepared(const Job& job, Note note);
void tellPrepared(Recorder& recorder, const Deadline& deadline, Note note);

namespace cue {
constexpr Cue landmarks = "landmarks";
} // namespace cue

// What comes before the pseudocode of any search whose heuristic has tables.
std::vector<PseudocodeLine> heuristicLines(const Options& options);

// More links than this are too slow to draw, and too dense to tell apart.
constexpr std::size_t mostLinksDrawn = 40'000;

// What follows a count of corners or links in a sentence.
constexpr const char* ifTooMany(std::size_t count) {
    return count > mostLinksDrawn ? ", too many to draw" : "";
}

// A* whose recent links are drawn. Give its wording the lines `before` the search, and an
// `opening`.
class GraphNarrator : public SearchNarrator {
public:
    using SearchNarrator::SearchNarrator;

protected:
    void addShapes(const Playhead& playhead, std::vector<Shape>& shapes) const override;
};

} // namespace pathlight
