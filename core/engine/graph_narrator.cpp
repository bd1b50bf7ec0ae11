#include "core/engine/graph_narrator.h"

#include "core/trace/recorder.h"

namespace pathlight {

void tellPrepared(const Job& job, Note note) {
    tellPrepared(*job.recorder, job.deadline, std::move(note));
}

void tellPrepared(Recorder& recorder, const Deadline& deadline, Note note) {
    const bool wasThere = deadline.ledger()->total().waited == 0;
    note.phase = Phase::Prepare;
    note.caption.verdict = wasThere ? "Prepared earlier" : "Prepared";
    note.sentence += wasThere ? " An earlier search of this map has done that work already." : "";
    recorder.tell(std::move(note));
}

std::vector<PseudocodeLine> heuristicLines(const Options& options) {
    if (options.heuristic != Heuristic::Landmarks || options.hasOwnHeuristic()) {
        return {};
    }
    return {{"once a map: flood from landmarks", {cue::landmarks}}};
}

// A view draws the links of the nodes that are no cells by itself.
void GraphNarrator::addShapes(const Playhead& playhead, std::vector<Shape>& shapes) const {
    const Trace& trace = playhead.trace();
    Shape links{.role = Role::Link};
    forEachRecent(playhead, [&](Event event, bool /*isOfThisStep*/) {
        if (event.kind() == Event::Open && event.node() < trace.layout().cellCount()) {
            if (const NodeId parent = playhead.parent(event.node()); parent != noCell) {
                links.spots.insert(links.spots.end(),
                                   {trace.spotOf(parent), trace.spotOf(event.node())});
            }
        }
    });
    shapes.push_back(std::move(links));
}

} // namespace pathlight
