// Check my search: judges the order in which a student's program expanded cells.
#pragma once

#include "core/search/run.h"
#include "core/study/printout.h"

namespace pathlight {

struct Submission {
    Map map;
    Options options; // what the program is meant to be
    Printout printed;
    bool exactTies = false; // demand the options' tie rule, where otherwise any will do
    std::optional<double> diagonalCost = {}; // in the place of √2: 1.4 for costs of 10 and 14
};

enum class Fault : std::uint8_t {
    None,
    OffMap,
    Wall,
    Corner, // only a forbidden diagonal leads to the cell
    NotOpen,
    ExpandedTwice,
    NotLowest,
    WrongTie,
    StoppedWhenOpened,
    Incomplete,
    Overlong,
    WrongNumber, // a printed g, h or f
    WrongPath,
    WrongCost,
};
constexpr Names<Fault, 14> faultNames{
    "fault",
    {"none", "off-map", "wall", "corner", "not-open", "expanded-twice", "not-lowest", "wrong-tie",
     "stopped-when-opened", "incomplete", "overlong", "wrong-number", "wrong-path", "wrong-cost"}};

// The mistakes that have a public name.
enum class Cause : std::uint8_t {
    NoUpdate,
    UnsortedHeap,
    StopsWhenOpened,
    GFromF,
    CellLeft,
    WeightsIgnored,
    SquaredH,
    SignedH,
    HOfParent,
    HTimesWeight,
    HUnits,
    Swapped,
    FlippedY,
    FromOne,
    PathOnly,
};
constexpr Names<Cause, 15> causeNames{"cause",
                                      {"no-update", "unsorted-heap", "stops-when-opened",
                                       "g-from-f", "cell-left", "weights-ignored", "squared-h",
                                       "signed-h", "h-of-parent", "h-times-weight", "h-units",
                                       "swapped", "flipped-y", "from-one", "path-only"}};

// What a program with this mistake does, as a clause: "weights are ignored".
const char* describe(Cause cause);

struct Verdict {
    Fault fault = Fault::None;
    // The first bad expansion, from 1. It is one past the last for an order that stops early, and
    // for a wrong path or cost.
    std::int64_t step = 0;
    std::string reason;            // whole sentences: what is wrong, then the likely cause
    std::optional<Point> taken;    // the student's cell at that step, which may be off the map
    std::optional<Point> expected; // a right one, unless the search was over
    bool tightest = false; // the order follows `auto` to the letter, lightest weight and all
    // Each mistake that accounts for all that was printed, in the enum's order. A program's own
    // is among them on every map that it fails on.
    std::vector<Cause> causes = {};
    // Likewise the mistakes that have no public name, as clauses: "the heuristic is manhattan".
    std::vector<std::string> otherCauses = {};
    std::optional<Cause> cause = {}; // the one that fits, if nothing else does
    std::optional<double> cost = {}; // that a legal order leads to, if the search sums costs
    std::string outcome = {};        // of a legal order, as a sentence: "Its path should cost 5."
    std::string finding = {};        // the reason without its causes

    [[nodiscard]] bool valid() const { return fault == Fault::None; }
};

// One-way A*, Dijkstra, greedy, breadth-first and depth-first search, IDDFS and IDA*.
bool canCheck(const Options& options);

// Nothing if the deadline passes first. Throws InputError for a search that cannot be checked.
std::optional<Verdict> check(const Submission& submission, const Deadline& deadline = Deadline());

// The student's legal steps, and then a correct search to the end. For the depth-first searches, a
// correct one from the start.
Run::Script correction(const std::shared_ptr<const Submission>& submission, const Verdict& verdict);

} // namespace pathlight
