// How a run describes itself. Each algorithm makes its own narrator, in its own file, and nobody
// who shows a run needs to know which algorithm it was.
#pragma once

#include "core/map/map.h"
#include "core/query/body.h"
#include "core/query/result.h"
#include "core/trace/note.h"
#include "core/trace/side.h"

namespace pathlight {

class Playhead;

struct PseudocodeLine {
    std::string text;
    std::vector<Cue> cues = {}; // what lights this line
};

struct LegendEntry {
    Role role;
    std::string text;
    int series = 0;
};

// What is known before the run begins, and holds at every step.
struct Outline {
    std::vector<PseudocodeLine> pseudocode;
    std::vector<LegendEntry> legend;
    std::vector<std::string> values; // the names of a node's, such as g, h and f
    std::size_t key = 0;             // the one of them that matters most
    std::vector<std::string> plots;  // the names of the series of Trace::Sample, if it has any
    bool hasOpenList = false;        // and each step takes one node from it
    bool walks = false;              // its trace has a Journey
    bool nodesAreCells = true;       // and not places between them
    bool keysCanTie = false;         // of the nodes with the lowest key, any could be taken
    double seconds = 6;              // a good time in which to play it all
    bool countsMoves = false;        // its g is a number of moves, and no cost
    Body body = {};                  // of the agent
    std::array<std::string, 2> states{"open", "expanded"}; // what it calls them
};

// A cell has room for the first three. NaN stands for one that a node does not have.
using Values = std::array<double, 4>;

// All that is known once a run is over.
struct Ending {
    const Result& result;
    const Result* shortest; // once it is known, for a path that is not sure to be the shortest
    const Markers& markers;
    bool weighted;
};

// It never changes once it is made, so threads can share it.
class Narrator {
public:
    Narrator() = default;
    Narrator(const Narrator&) = delete;
    Narrator& operator=(const Narrator&) = delete;
    virtual ~Narrator() = default;

    [[nodiscard]] const Outline& outline() const { return outline_; }
    Outline& outline() { return outline_; }

    // The moment at which the playhead rests.
    [[nodiscard]] virtual Note tell(const Playhead& playhead) const = 0;
    // The same for one who goes line by line: at the end of a step, its last line and not all of
    // it.
    [[nodiscard]] virtual Note tellLine(const Playhead& playhead) const { return tell(playhead); }
    [[nodiscard]] virtual Note conclude(const Ending& ending) const = 0;
    // Which setting made the path longer than the shortest, which must be known.
    [[nodiscard]] virtual std::string whyNotShortest(const Ending& /*ending*/) const { return {}; }

    // The rest is for runs that reach nodes.
    [[nodiscard]] virtual Values values(const Playhead& playhead, NodeId node, Side side) const;
    [[nodiscard]] virtual std::vector<std::string> spell(const Values& values) const;
    // The value that matters most with its name, as in "f 5 (g 2 + h 3)".
    [[nodiscard]] virtual std::string spellKey(const Values& values) const;
    // The first `limit` open nodes, in the order in which they would be taken.
    [[nodiscard]] virtual std::vector<NodeId> openNodes(const Playhead& playhead, Side side,
                                                        std::size_t limit) const;
    // The way to a reached node, as it would be walked.
    [[nodiscard]] virtual Shape trail(const Playhead& playhead, NodeId node, Side side) const;
    // About the highest g that the run reaches, if its result tells that.
    [[nodiscard]] virtual std::optional<double> highestG(const Result& result) const;
    // Whether the next step belongs to another layer, such as that of a higher key.
    [[nodiscard]] virtual bool endsLayer(Playhead& /*playhead*/) const { return true; }

protected:
    Outline outline_;
};

} // namespace pathlight
