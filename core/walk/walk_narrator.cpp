#include "core/walk/walk_narrator.h"

#include "core/engine/endings.h"
#include "core/query/words.h"
#include "core/walk/logbook.h"

namespace pathlight::walk {
namespace {

using words::amount;
using words::fill;
using words::some;

// Drawing a longer trail would cost more than all the rest of a frame.
constexpr std::int64_t longestTrail = 20'000;
constexpr std::size_t mostPlansBack = 50;

bool isMark(Event event, Mark type) {
    return event.kind() == Event::Mark && Marking::of(event).type == type;
}

std::string surprisesOf(std::int64_t count) {
    return fill(count == 1 ? "It sees %1 that is not as it believed."
                           : "It sees %1 that are not as it believed.",
                {some(count, "cell")});
}

// At the last cell, facing the way that it came.
Shape agentOn(std::span<const Point> trail) {
    const Point at = trail.back();
    return {Role::Agent,
            {at, at + (trail.size() > 1 ? at - trail[trail.size() - 2] : offsets[East])}};
}

// What is left of a plan for a walker who is on it. A plan never crosses its own cells.
std::vector<Spot> restOf(const std::vector<Spot>& bends, Spot walker) {
    for (std::size_t i = 1; i < bends.size(); ++i) {
        const Spot from = bends[i - 1];
        const Spot to = bends[i];
        const bool isInLine =
            (walker.x - from.x) * (to.y - from.y) == (walker.y - from.y) * (to.x - from.x);
        if (isInLine &&
            (walker.x - from.x) * (to.x - walker.x) + (walker.y - from.y) * (to.y - walker.y) >=
                0 &&
            walker != to) {
            std::vector<Spot> rest(bends.begin() + std::ptrdiff_t(i) - 1, bends.end());
            rest.front() = walker;
            return rest;
        }
    }
    return {};
}

// Each plan is a note. While the next is being made, the latest is already the old one.
void addPlans(const Playhead& playhead, Point walker, std::vector<Shape>& shapes) {
    const std::size_t plans = playhead.noteCount();
    const auto bends = [&](std::size_t number) -> const std::vector<Spot>& {
        return playhead.trace().note(number - 1).shapes.front().spots;
    };
    if (plans == 0) {
        return;
    }
    if (std::int64_t(plans) < playhead.journey()->rounds()) {
        shapes.push_back({Role::OldPlan, restOf(bends(plans), walker)});
        return;
    }
    // Most repairs leave the way as it was.
    for (std::size_t later = plans; later > 1 && plans - later < mostPlansBack; --later) {
        if (auto old = restOf(bends(later - 1), bends(later).front()); old != bends(later)) {
            shapes.push_back({Role::OldPlan, std::move(old)});
            break;
        }
    }
    shapes.push_back({Role::Plan, restOf(bends(plans), walker)});
}

// By more than rounding.
bool costsMore(double a, double b) {
    return a > b * (1 + 1e-12);
}

} // namespace

WalkNarrator::WalkNarrator(Options options, Outline planner) : options_(std::move(options)) {
    outline_ = std::move(planner);
    outline_.walks = true;
    std::vector<PseudocodeLine>& lines = outline_.pseudocode;
    for (PseudocodeLine& line : lines) {
        line.text.insert(0, "  ");
    }
    lines.insert(lines.begin(), {{"until it stands on an end:", {cue::found, step::trial}},
                                 {"  the changes that are due happen", {step::change}},
                                 {"  look around", {cue::start, step::look}}});
    std::vector<LegendEntry>& legend = outline_.legend;
    legend.push_back({Role::Path, "Walked"});
    if (outline_.hasOpenList) {
        legend.push_back({Role::Plan, "Plan"});
        legend.push_back({Role::OldPlan, "Plan before"});
    }
    legend.push_back({Role::Shortest, "Shortest"});
    if (options_.sight) {
        legend.push_back({Role::Fog, "Not seen"});
    }
}

Note WalkNarrator::tell(const Playhead& playhead) const {
    return narrate(playhead, playhead.isBetweenSteps());
}

Note WalkNarrator::tellLine(const Playhead& playhead) const {
    return narrate(playhead, false);
}

Note WalkNarrator::narrate(const Playhead& playhead, bool isWholeStep) const {
    if (playhead.isPastEvents()) {
        return {};
    }
    if (playhead.step() == 0) { // where a walk that was refused stays, perhaps with no start
        return {.sentence = words::joined({opening(), happenings(playhead)}, " ")};
    }
    const Trace& trace = playhead.trace();
    std::size_t index = isWholeStep ? playhead.stepBegin() : playhead.position() - 1;
    while (!trace.event(index).hasLine()) {
        --index;
    }
    Note note = wordsFor(playhead, trace.event(index), isWholeStep);

    const Journey& journey = *playhead.journey();
    const std::int64_t moves = journey.movesOfTrial();
    const std::int64_t first = journey.moves() - std::min(moves, longestTrail);
    std::vector<Point> trail = trace.cellsWalked(first, journey.moves());
    trail.insert(trail.begin(), trace.footstep(moves > longestTrail ? first : 0).cell);
    note.shapes.push_back({Role::Path, bendsOf(trail)});
    addPlans(playhead, trail.back(), note.shapes);
    note.shapes.push_back(agentOn(trail));

    const Cost cost = moves == 0 ? 0 : trace.footstep(journey.moves()).cost;
    note.phase = Phase::Walk;
    note.caption = {
        {}, {some(moves, "move"), "cost " + amount(realOf(playhead, cost)), roundsOf(journey)}};
    std::erase(note.caption.figures, "");
    return note;
}

Note WalkNarrator::wordsFor(const Playhead& playhead, Event event, bool isWholeStep) const {
    const std::string cell = nameOf(playhead, event.node());
    const auto [type, number] = Marking::of(event);
    const auto withHappenings = [&](const std::string& sentence) {
        return words::joined({sentence, isWholeStep ? happenings(playhead) : ""}, " ");
    };
    if (event.kind() == Event::Tell) {
        return {.cue = step::planned, .sentence = playhead.note()->sentence};
    }
    if (event.kind() == Event::Act && type == Journey::Move) {
        return {.cue = step::move,
                .sentence = withHappenings(fill("Moved to %1%2", {cell, whyThisMove(playhead)}))};
    }
    if (event.kind() == Event::Act && type == Journey::Trial) {
        const Cost cost = playhead.trace().footstep(playhead.journey()->moves()).cost;
        return {.cue = step::trial,
                .sentence = withHappenings(
                    fill("That trial took %1 and cost %2. The next begins at %3, with all that has "
                         "been learned.",
                         {some(number, "move"), amount(realOf(playhead, cost)), cell}))};
    }
    if (event.kind() == Event::Change) {
        const Weight weight = playhead.grid().at(playhead.trace().layout().point(event.node()));
        return {.cue = step::change,
                .sentence = fill(weight == wall ? "%1 becomes a wall." : "%1 now has weight %2.",
                                 {cell, amount(playhead.grid().unit().toCost(weight), 6)})};
    }
    if (isMark(event, Skipped)) {
        return {.cue = step::change,
                .sentence = fill("A wall at %1 would fall on the walker or a marker, so it is "
                                 "skipped.",
                                 {cell})};
    }
    if (isMark(event, Looked)) {
        return {.cue = step::look, .sentence = surprisesOf(number)};
    }
    return tellPlanning(playhead, event, isWholeStep);
}

std::string WalkNarrator::opening() const {
    return options_.sight ? fill("The walker sees %1 each way, and takes the rest for open ground.",
                                 {some(*options_.sight, "cell")})
                          : "The walker knows the whole map, but not how it will change.";
}

// What the world did in this step, and what the walker saw.
std::string WalkNarrator::happenings(const Playhead& playhead) const {
    const std::int64_t changed =
        playhead.sumOverStep([](Event event) { return event.kind() == Event::Change; });
    const std::int64_t skipped =
        playhead.sumOverStep([](Event event) { return isMark(event, Skipped); });
    const std::int64_t surprises = playhead.sumOverStep(
        [](Event event) { return isMark(event, Looked) ? Marking::of(event).number : 0; });
    const bool keepsPlan = outline_.hasOpenList && playhead.next() &&
                           playhead.next()->kind() == Event::Act &&
                           Marking::of(*playhead.next()).type == Journey::Move;
    return words::joined(
        {changed > 0 ? fill("The map changed in %1.", {some(changed, "cell")}) : "",
         skipped > 0
             ? fill("%1 would have fallen on the walker or a marker.", {some(skipped, "wall")})
             : "",
         surprises > 0 ? surprisesOf(surprises) : "",
         surprises > 0 && keepsPlan ? "The plan is still the best." : ""},
        " ");
}

std::string WalkNarrator::whyThisMove(const Playhead& /*playhead*/) const {
    return ", the next cell of the plan.";
}

std::string WalkNarrator::roundsOf(const Journey& journey) const {
    return some(std::max<std::int64_t>(journey.rounds() - 1, 0), "replan");
}

std::string WalkNarrator::roundsOf(const Walked& walked) const {
    return some(walked.replans, "replan");
}

bool WalkNarrator::endsLayer(Playhead& playhead) const {
    return playhead.step() == 0 || !playhead.next() ||
           playhead.trace().event(playhead.stepBegin()).kind() == Event::Tell;
}

std::optional<double> WalkNarrator::highestG(const Result& result) const {
    return result.walk ? result.walk->leastCost : std::nullopt;
}

Caption WalkNarrator::judge(const Result& result) const {
    const Walked& walked = *result.walk;
    const std::string least =
        !walked.leastCost || result.optimal
            ? ""
            : fill(walked.changed ? "least %1 on the final map" : "least %1 knowing the map",
                   {amount(*walked.leastCost)});
    Caption caption{"Arrived",
                    {"cost " + amount(result.cost), least,
                     some(std::int64_t(result.steps()), "move"), roundsOf(walked)}};
    if (walked.wallsSkipped > 0) {
        caption.figures.push_back(some(walked.wallsSkipped, "wall") + " skipped");
    }
    if (walked.changesLeft > 0) {
        caption.figures.push_back(some(walked.changesLeft, "change") + " due after its last move");
    }
    if (result.status == Status::Stopped) {
        caption.verdict =
            result.seconds >= *options_.timeLimit ? "Stopped at the time limit" : "Stopped";
        caption.mood = Mood::Poor;
    } else if (!result.found()) {
        caption.verdict =
            walked.leastCost && options_.sight ? "No path that it knows of" : "No path";
        caption.mood = Mood::Bad;
    } else if (walked.leastCost && !costsMore(result.cost, *walked.leastCost)) {
        caption.verdict = result.optimal ? "Shortest" : "Arrived";
        caption.mood = Mood::Good;
    }
    return withWork(caption, result);
}

Note WalkNarrator::conclude(const Ending& ending) const {
    const Result& result = ending.result;
    if (!result.walk) { // it was stopped before it began
        return stoppedNote(result, options_, cue::start);
    }
    const Walked& walked = *result.walk;
    Note note{.cue = result.found()                    ? cue::found
                     : result.status == Status::NoPath ? cue::noPath
                                                       : step::move,
              .phase = Phase::Walk};
    note.caption = judge(result);
    note.shapes.push_back({Role::Path, bendsOf(result.path)});
    note.sentence =
        fill(result.found() ? "It has reached the end at %1, after %2 and for a cost of %3."
             : result.status == Status::NoPath
                 ? "It stops at %1, after %2: the map as it believes it has no path from there."
                 : "It was stopped at %1, after %2. A path may still exist.",
             {words::cell(result.path.back()), some(std::int64_t(result.steps()), "move"),
              amount(result.cost)});
    if (!result.found()) {
        note.shapes.push_back(agentOn(result.path));
    }
    if (walked.leastCost && (!result.found() || costsMore(result.cost, *walked.leastCost))) {
        note.sentence += fill(" Knowing the map as it now is, the way from the start, dashed, "
                              "would cost %1.",
                              {amount(*walked.leastCost)});
        note.shapes.push_back({Role::Shortest, bendsOf(walked.shortest)});
    }
    return note;
}

std::string WalkNarrator::whyNotShortest(const Ending& /*ending*/) const {
    return outline_.hasOpenList
               ? "The cause is the sight range: the walker takes what it has not seen for open."
               : "The cause is the algorithm: it looks one move ahead, and learns the rest by "
                 "walking.";
}

} // namespace pathlight::walk
