#include "core/engine/search_narrator.h"

#include "core/engine/endings.h"
#include "core/engine/graph_narrator.h"
#include "core/engine/heuristic.h"
#include "core/engine/paths.h"
#include "core/query/settings.h"
#include "core/query/words.h"

namespace pathlight {
namespace {

using words::fill;

constexpr Cue meet = "meet";

// "a, b and c"
std::string listed(std::vector<std::string> parts) {
    const std::string last = parts.back();
    parts.pop_back();
    return words::joined({words::joined(parts, ", "), last}, " and ");
}

// A fault on the shortest path is what keeps a search by f from it.
std::string formulaFault(const Audit& audit, std::span<const Point> shortest) {
    for (const Point cell : shortest) {
        if (audit.at(cell).overestimated) {
            return fill("The cause is the formula: h is not admissible. It overestimates at %1, "
                        "which lies on the shortest path.",
                        {words::cell(cell)});
        }
    }
    for (std::size_t i = 1; i < shortest.size(); ++i) {
        const Point from = shortest[i - 1];
        const Point to = shortest[i];
        if (has(audit.at(from).inconsistent,
                int(std::ranges::find(offsets, to - from) - offsets.begin()))) {
            return fill(
                "The cause is the formula: h is not consistent. From %1 to %2 it falls by "
                "more than the move costs, so a cell was expanded before its cheapest way was known, "
                "and never reopened.",
                {words::cell(from), words::cell(to)});
        }
    }
    return "The cause is the formula. " +
           (audit.admissible() ? audit.consistentSentence() : audit.admissibleSentence());
}

// A run that follows a student's has a note, as a step of its own, for each old entry that they
// took.
std::int64_t skippedEntries(const Playhead& playhead) {
    const Note* latest = playhead.note();
    return latest && latest->cue == cue::expand ? std::int64_t(playhead.noteCount()) : 0;
}

// The note of a step that is told whole, before or after the search.
const Note* toldStep(const Playhead& playhead) {
    const Note* latest = playhead.current() ? nullptr : playhead.note();
    return latest && latest->cue != cue::expand && playhead.step() > 0 ? latest : nullptr;
}

} // namespace

std::int64_t leadInOf(const Trace& trace, std::size_t events) {
    std::int64_t steps = 0;
    for (std::size_t i = 0; i < events && !trace.event(i).expands(); ++i) {
        steps += trace.event(i).beginsStep() ? 1 : 0;
    }
    return steps;
}

std::vector<PseudocodeLine> relaxing(std::vector<PseudocodeLine> lines, const std::string& from) {
    lines.insert(lines.end(), {{"  g = g(" + from + ") + cost"},
                               {"  if it is new:"},
                               {"    open it with g, parent = " + from, {cue::open}},
                               {"  else if this g is lower:"},
                               {"    give it this g, parent = " + from, {cue::improve}}});
    return lines;
}

Note meetingNote(Point cell, double cost) {
    return {.cue = meet,
            .sentence = fill("The searches touch at %1, where their two halves add up to %2: the "
                             "best meeting so far.",
                             {words::cell(cell), words::amount(cost)}),
            .shapes = {{Role::Meeting, {cell}}}};
}

SearchNarrator::SearchNarrator(Options options, Wording wording)
    : options_(std::move(options)), wording_(std::move(wording)) {
    const std::array<std::vector<std::string>, 4> names{
        {{"depth"}, {"g"}, {"g", "h"}, {"g", "h", "f"}}};
    const std::vector<std::string>& values = names[std::size_t(wording_.shows)];
    outline_ = {.pseudocode = pseudocode(),
                .legend = legend(),
                .values = values,
                .key = values.size() - 1,
                .plots = {fill("Open %1s", {wording_.noun}),
                          fill("%1 of the %2 expanded", {values.back(), wording_.noun})},
                .hasOpenList = true,
                .keysCanTie = wording_.keysCanTie,
                .countsMoves = wording_.shows == Shows::Depth};
}

std::vector<PseudocodeLine> SearchNarrator::pseudocode() const {
    const bool both = options_.bidirectional;
    std::vector<PseudocodeLine> lines;
    if (both) {
        lines = {{"open the start, and the end too", {cue::start}},
                 {"while both sides have an open cell:"},
                 {"  if " + wording_.stop + ": stop"},
                 {"  on the side whose turn it is,"},
                 {"  " + wording_.take, {cue::expand}}};
    } else {
        lines = {{wording_.start, {cue::start}},
                 {wording_.loop},
                 {"  " + wording_.take, {cue::expand}},
                 {"  if it is an end: return its path", {cue::found}}};
    }
    lines.insert(lines.begin(), wording_.before.begin(), wording_.before.end());
    std::ranges::copy(heuristicLines(options_), std::inserter(lines, lines.begin()));
    for (const PseudocodeLine& line : wording_.onwards) {
        lines.push_back({"  " + line.text, line.cues});
    }
    if (both) {
        lines.insert(lines.end(), {{"    if the other side has it: they meet", {meet}},
                                   {"return the best meeting's path", {cue::found}}});
    }
    lines.push_back({both ? "or, if none, there is no path" : "there is no path", {cue::noPath}});
    return lines;
}

std::vector<LegendEntry> SearchNarrator::legend() const {
    const bool byDepth = wording_.shows == Shows::Depth;
    std::vector<LegendEntry> entries{
        {Role::Open, "Open"},
        {Role::Expanded, byDepth ? "Expanded, by depth" : "Expanded, by cost"},
        {Role::Path, "Path"}};
    if (options_.bidirectional) {
        entries.insert(entries.end(), {{Role::Open, "Open from the end", 1},
                                       {Role::Expanded, "Expanded from the end", 1},
                                       {Role::Meeting, "Meeting"}});
    }
    if (options_.heuristic == Heuristic::Landmarks) {
        entries.push_back({Role::Landmark, "Landmark"});
    }
    if (options_.reopen) {
        entries.push_back({Role::Reopened, "Reopened"});
    }
    if (!wording_.cause.empty() || canOverestimate(options_)) {
        entries.push_back({Role::Shortest, "Shortest"});
    }
    return entries;
}

Values SearchNarrator::values(const Playhead& playhead, NodeId node, Side side) const {
    const Cost g = playhead.g(node, side);
    const Cost h = wording_.shows >= Shows::GAndH ? playhead.h(node, side) : 0;
    const Unit unit = playhead.trace().unit();
    return {toReal(g, unit), toReal(h, unit), toReal(g + h, unit)};
}

std::vector<std::string> SearchNarrator::spell(const Values& values) const {
    return wording_.shows == Shows::GHAndF ? words::addingUp(values[0], values[1])
                                           : Narrator::spell(values);
}

std::string SearchNarrator::spellKey(const Values& values) const {
    if (wording_.shows != Shows::GHAndF) {
        return Narrator::spellKey(values);
    }
    const std::vector<std::string> texts = spell(values);
    return fill("f %3 (g %1 + h %2)", {texts[0], texts[1], texts[2]});
}

std::optional<double> SearchNarrator::highestG(const Result& result) const {
    const double whole = wording_.shows == Shows::Depth ? double(result.steps()) : result.cost;
    return result.found() ? std::optional(whole * (options_.bidirectional ? 0.6 : 1))
                          : std::nullopt;
}

bool SearchNarrator::endsLayer(Playhead& playhead) const {
    const std::optional<Event> current = playhead.current();
    const std::optional<Event> next = playhead.next();
    if (!current || !next) {
        return true;
    }
    // Two sides take turns, so there the layer is the forward side's.
    if (next->side() == Side::Backward) {
        return false;
    }
    const std::int64_t step = playhead.step();
    playhead.seekStep(current->side() == Side::Backward ? step - 1 : step);
    const Cost key = playhead.key(playhead.current()->node());
    playhead.seekStep(step);
    return key != playhead.key(next->node());
}

std::string SearchNarrator::about(const Playhead& playhead, Event event,
                                  std::string_view sentence) const {
    const NodeId node = event.node();
    const Trace& trace = playhead.trace();
    return fill(sentence,
                {nameOf(trace.spotOf(node)), spellKey(values(playhead, node, event.side())),
                 nameOf(trace.spotOf(playhead.parent(node, event.side())))});
}

Shape SearchNarrator::alongMoves(Shape jumps) const {
    std::vector<Point> cells(jumps.spots.size());
    std::ranges::transform(jumps.spots, cells.begin(), [](Spot spot) {
        return Point{int(spot.x), int(spot.y)};
    });
    jumps.spots = bendsOf(fillJumps(cells, options_.moves));
    return jumps;
}

Note SearchNarrator::tell(const Playhead& playhead) const {
    const std::optional<Event> expansion = playhead.current();
    if (!expansion || !playhead.isBetweenSteps()) {
        return tellLine(playhead);
    }
    return pictured(playhead, {.cue = cue::expand, .sentence = wholeStep(playhead, *expansion)});
}

Note SearchNarrator::tellLine(const Playhead& playhead) const {
    if (const Note* told = toldStep(playhead)) {
        return *told;
    }
    const std::optional<Event> expansion = playhead.current();
    if (!expansion && skippedEntries(playhead) > 0) {
        return pictured(playhead, *playhead.note());
    }
    const std::vector<Cue>& lit = outline_.pseudocode.front().cues;
    const bool prepares = !wording_.before.empty() || !heuristicLines(options_).empty();
    const Cue first = !prepares || lit.empty() ? cue::start : lit.front();
    return pictured(playhead, expansion ? line(playhead, *expansion)
                                        : Note{.cue = first, .sentence = opening(playhead)});
}

Note SearchNarrator::pictured(const Playhead& playhead, Note note) const {
    const std::int64_t open = playhead.openCount() + playhead.openCount(Side::Backward);
    const std::int64_t expanded = playhead.step() - skippedEntries(playhead) -
                                  leadInOf(playhead.trace(), playhead.position());
    note.caption = {{}, {words::count(expanded) + " expanded", words::count(open) + " open"}};
    note.shapes.clear();
    addShapes(playhead, note.shapes);
    if (const Note* latest = playhead.note()) {
        note.phase = latest->phase == Phase::Prepare ? Phase::Search : latest->phase;
        std::ranges::copy(latest->caption.figures, std::back_inserter(note.caption.figures));
        std::ranges::copy(latest->shapes, std::back_inserter(note.shapes));
    }
    if (const std::optional<Event> expansion = playhead.current()) {
        const Side side = expansion->side();
        note.shapes.push_back(trail(playhead, expansion->node(), side));
        note.shapes.push_back(
            {Role::Current, {playhead.trace().spotOf(expansion->node())}, int(side)});
    }
    return note;
}

std::string SearchNarrator::opening(const Playhead& playhead) const {
    if (!heuristicLines(options_).empty()) {
        return "h will come from the landmarks, so their costs are found first.";
    }
    if (!wording_.opening.empty()) {
        return wording_.opening;
    }
    if (options_.bidirectional) {
        return "One search begins at the start and one at the end, and they will take turns.";
    }
    const std::string_view value = wording_.shows == Shows::Depth ? "depth" : "g, the cost so far,";
    return playhead.openCount() > 1 ? fill("%1 starts are open, and for each the %2 is 0.",
                                           {words::count(playhead.openCount()), value})
                                    : fill("Only the start is open. Its %1 is 0.", {value});
}

std::string SearchNarrator::taking(const Playhead& playhead, Event expansion) const {
    const std::string took = !options_.bidirectional             ? "Took "
                             : expansion.side() == Side::Forward ? "From the start, took "
                                                                 : "From the end, took ";
    const bool chosen = expansion.data() != 0;
    return about(playhead, expansion,
                 took + (chosen ? "%1, with %2: that ties for the lowest." : wording_.taking));
}

std::vector<std::string> SearchNarrator::deeds(const Playhead& playhead) const {
    const auto count = [&](Event::Kind kind) {
        return playhead.sumOverStep([&](Event event) { return event.kind() == kind; });
    };
    std::vector<std::string> done{"opened " + words::some(count(Event::Open), wording_.noun)};
    if (const std::int64_t improved = count(Event::Improve); improved > 0) {
        done.push_back(fill(wording_.improved, {words::some(improved, wording_.noun)}));
    }
    if (const std::int64_t reopened = count(Event::Reopen); reopened > 0) {
        done.push_back("reopened " + words::some(reopened, wording_.noun));
    }
    return done;
}

std::string SearchNarrator::wholeStep(const Playhead& playhead, Event expansion) const {
    const bool remarked =
        playhead.sumOverStep([](Event event) { return event.kind() == Event::Remark; }) > 0;
    const std::vector<std::string> done = deeds(playhead);
    return words::joined({taking(playhead, expansion),
                          done.empty() ? "" : "It " + listed(done) + '.',
                          remarked ? playhead.note()->sentence : ""},
                         " ");
}

Note SearchNarrator::line(const Playhead& playhead, Event expansion) const {
    const Event event = playhead.trace().event(playhead.position() - 1);
    const auto saying = [&](Cue lit, std::string_view sentence) {
        return Note{.cue = lit, .sentence = about(playhead, event, sentence)};
    };
    switch (event.kind()) {
    case Event::Open:
        return saying(cue::open, playhead.parent(event.node(), event.side()) == noCell
                                     ? "Opened the start at %1, with %2."
                                     : "Opened %1 from %3, with %2.");
    case Event::Improve:
        return saying(cue::improve, wording_.improving);
    case Event::Reopen:
        return saying(cue::reopen, "%1 was expanded, but the way through %3 is cheaper. So it is "
                                   "open again, with %2.");
    case Event::Mark:
        return tellMark(playhead, event);
    case Event::Remark:
        return *playhead.note();
    default:
        return {.cue = cue::expand, .sentence = taking(playhead, expansion)};
    }
}

Note SearchNarrator::tellMark(const Playhead& /*playhead*/, Event /*mark*/) const {
    throw std::logic_error("this search makes no marks");
}

void SearchNarrator::addShapes(const Playhead& playhead, std::vector<Shape>& shapes) const {
    if (options_.reopen) {
        Shape reopened{Role::Reopened, {}};
        forEachRecent(playhead, [&](Event event, bool /*isOfThisStep*/) {
            if (event.kind() == Event::Reopen) {
                reopened.spots.push_back(playhead.trace().spotOf(event.node()));
            }
        });
        shapes.push_back(std::move(reopened));
    }
}

Caption SearchNarrator::judge(const Result& result, const Result* shortest) const {
    const std::vector<std::string> figures{"cost " + words::amount(result.cost),
                                           words::some(std::int64_t(result.steps()), "move")};
    if (result.optimal || !shortest) {
        return {result.optimal ? "Shortest" : "Found", figures,
                result.optimal ? Mood::Good : Mood::Neutral};
    }
    if (!isShorter(*shortest, result)) {
        return {"Shortest, by luck", figures, Mood::Good};
    }
    const double excess = result.cost - shortest->cost;
    return {words::amount(std::max(excess, 0.01)) + " above the least cost",
            {shortest->cost > 0 ? words::percent(excess / shortest->cost) + " more" : "",
             figures[0], figures[1]},
            Mood::Poor};
}

std::string SearchNarrator::arrival(const Result& result) const {
    return fill(options_.bidirectional
                    ? "The two searches stop, since %3. The path through it costs "
                      "%2."
                    : "Took the end at %1, so the search stops. Its parents lead "
                      "back along a path that costs %2.",
                {words::cell(result.path.back()), words::amount(result.cost), wording_.stopped});
}

Note SearchNarrator::conclude(const Ending& ending) const {
    const Result& result = ending.result;
    if (result.status == Status::Stopped) {
        return stoppedNote(result, options_, cue::expand);
    }
    if (!result.found()) {
        return {.cue = cue::noPath,
                .sentence = options_.bidirectional
                                ? "One side has no cell left to try, and the two never met: there "
                                  "is no path."
                                : "No cell is left to try, and no end was reached: there is no "
                                  "path.",
                .caption = withWork({"No path", {}, Mood::Bad}, result)};
    }
    Note note{.cue = cue::found,
              .sentence = arrival(result),
              .caption = withWork(judge(result, ending.shortest), result)};
    if (ending.shortest && isShorter(*ending.shortest, result)) {
        note.sentence += fill(" The shortest, dashed, costs %1. %2",
                              {words::amount(ending.shortest->cost), whyNotShortest(ending)});
        note.shapes.push_back({Role::Shortest, bendsOf(ending.shortest->path)});
    }
    note.shapes.push_back(
        {Role::Path, result.exactPath.empty() ? bendsOf(result.path) : result.exactPath});
    return note;
}

std::string SearchNarrator::whyNotShortest(const Ending& ending) const {
    if (const Audit* audit = ending.result.audit.get();
        audit && wording_.shows == Shows::GHAndF && !(audit->admissible() && audit->consistent())) {
        return formulaFault(*audit, ending.shortest->path);
    }
    if (!wording_.cause.empty()) {
        return "The cause is the algorithm: " +
               (ending.weighted ? wording_.causeOnWeights : wording_.cause);
    }
    if (!canOverestimate(options_)) {
        return {};
    }
    return options_.heuristicWeight > 1
               ? "The cause is the heuristic weight: above 1, h overestimates."
               : fill("The cause is the heuristic: %1 overestimates when diagonal moves are "
                      "allowed.",
                      {setting::heuristic.choiceTitle(options_)});
}

} // namespace pathlight
