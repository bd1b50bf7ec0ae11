// Hub labels: no search at all. A path runs from the start to a hub that both ends know, and on.
#include "core/prepare/hub_labels.h"

#include "core/algorithms/subgoal.h"
#include "core/engine/endings.h"
#include "core/engine/even_ground.h"
#include "core/engine/heuristic.h"
#include "core/engine/paths.h"
#include "core/engine/workspace.h"
#include "core/query/words.h"
#include "core/trace/recorder.h"

#include <map>

namespace pathlight {
namespace {

using words::fill;
using Link = CornerGraph::Link;

constexpr Cue labelsCue = "labels";
constexpr Cue directCue = "direct";
constexpr std::array<Cue, 2> readCues{"start's hubs", "end's hubs"};
constexpr Cue shareCue = "share";

// The starts or the ends, and their links to the corners.
struct Joined {
    std::span<const Point> markers;
    std::vector<Link> links;
    std::vector<std::size_t> linkEnds; // where each marker's end

    void scan(const CornerGraph& corners, std::span<const Point> points) {
        markers = points;
        links.clear();
        linkEnds.clear();
        for (const Point marker : markers) {
            corners.scan(marker, links);
            linkEnds.push_back(links.size());
        }
    }
    [[nodiscard]] Point markerOf(std::size_t link) const {
        return markers[std::ranges::upper_bound(linkEnds, link) - linkEnds.begin()];
    }
};

// One query. A solver keeps it for the next, which then needs no new memory.
struct LookUp {
    std::array<Joined, 2> sides;
    HubLabels::Scratch scratch;
    std::optional<HubLabels::Meeting> meeting; // the best through a hub
    bool isDirect = false;                     // the path passes no corner
    std::vector<Point> turns;                  // of the path; none without one
    std::size_t hubPlace = 0;                  // among them

    // False if the deadline passes first.
    bool run(const Job& job, const HubLabels& labels) {
        const CornerGraph& corners = labels.corners();
        turns.clear();
        Cost least = infiniteCost;
        for (const Point start : job.markers.starts) {
            for (const Point end : job.markers.ends) {
                if (octile(start, end) < least && corners.isDirect(start, end)) {
                    least = octile(start, end);
                    turns = {start, end};
                }
            }
            if (job.deadline.passed()) {
                return false;
            }
        }
        sides[0].scan(corners, job.markers.starts);
        sides[1].scan(corners, job.markers.ends);
        meeting = labels.meet(sides[0].links, sides[1].links, scratch);
        isDirect = !turns.empty() && (!meeting || least <= meeting->length);
        if (meeting && !isDirect) {
            const auto [first, last] = meeting->links;
            turns = {sides[0].markerOf(first)};
            labels.addWay(sides[0].links[first], meeting->hub, turns);
            hubPlace = turns.size() - 1;
            turns.back() = sides[1].markerOf(last);
            labels.addWay(sides[1].links[last], meeting->hub, turns);
            std::reverse(turns.begin() + std::ptrdiff_t(hubPlace), turns.end());
        }
        return true;
    }
};

// Records the steps of a look-up that is done.
class Teller {
public:
    Teller(const Job& job, const HubLabels& labels, const LookUp& lookUp)
        : job_(job), labels_(labels), corners_(labels.corners()), lookUp_(lookUp),
          shapes_(backdropOf(corners_)) {}

    void tell() {
        Shape joins{.role = Role::Join};
        for (const Joined& side : lookUp_.sides) {
            for (std::size_t i = 0; i < side.links.size(); ++i) {
                joins.spots.insert(joins.spots.end(),
                                   {side.markerOf(i), corners_.pointOf(side.links[i].to)});
            }
        }
        shapes_.push_back(joins);
        step(cue::join, joinSentence(joins));
        const Hubs ofStart = read(Side::Forward);
        const Hubs ofEnd = read(Side::Backward);
        share(ofStart, ofEnd);
        if (lookUp_.isDirect) {
            step(directCue, fill("From %1 to %2 no corner is in the way, and no hub does better.",
                                 {words::cell(lookUp_.turns[0]), words::cell(lookUp_.turns[1])}));
        }
        std::erase_if(shapes_, [](const Shape& shape) { return shape.role == Role::Score; });
        step(cue::found, {}); // where the conclusion is shown
    }

private:
    using Hubs = std::map<Cell, Cost>;

    void step(Cue lit, std::string sentence) const {
        job_.recorder->tell({.cue = lit,
                             .sentence = std::move(sentence),
                             .caption = {"Looking up", figures_},
                             .shapes = shapes_});
    }

    [[nodiscard]] double real(Cost length) const {
        return toReal(length * *evenWeight(job_.terrain), job_.terrain.grid().unit());
    }

    Hubs read(Side side) {
        const auto index = std::size_t(side);
        Hubs hubs;
        const auto offer = [&](Cell hub, Cost length) {
            Cost& least = hubs.try_emplace(hub, length).first->second;
            least = std::min(least, length);
        };
        for (const Link link : lookUp_.sides[index].links) {
            offer(link.to, link.length);
            for (const HubLabels::Entry& entry : labels_.onward(link)) {
                offer(entry.hub, Cost{link.length} + entry.length);
            }
        }
        Shape& rings = shapes_.emplace_back(Shape{Role::Hub, {}, int(side)});
        for (const auto& [hub, length] : hubs) {
            rings.spots.emplace_back(corners_.pointOf(hub));
            rings.amounts.push_back(float(real(length)));
        }
        const char* whose = side == Side::Forward ? "start" : "end";
        const std::string count = words::some(std::ssize(hubs), "hub");
        figures_.push_back(fill("%1 for the %2", {count, whose}));
        step(readCues[index],
             fill("The %1's corners and their labels give it %2, each with the cost of a way "
                  "there. Those that lie behind a corner are left out.",
                  {whose, count}));
        return hubs;
    }

    void share(const Hubs& ofStart, const Hubs& ofEnd) {
        std::vector<std::pair<Cost, Cell>> sums;
        for (const auto& [hub, length] : ofStart) {
            if (ofEnd.contains(hub) && hub != lookUp_.meeting->hub) {
                sums.emplace_back(length + ofEnd.at(hub), hub);
            }
        }
        if (!lookUp_.meeting) {
            step(shareCue, "The start and the end share no hub.");
            return;
        }
        std::ranges::sort(sums);
        Shape others{.role = Role::Score, .faint = true, .label = "sum"};
        const Cell best = lookUp_.meeting->hub;
        const Point hub = corners_.pointOf(best);
        // The next best are tagged too, where their tags have room.
        const Cost room = std::max(job_.terrain.stride(), job_.terrain.rows()) * straightCost / 4;
        std::vector tagged{hub};
        for (const auto& [sum, other] : sums) {
            const Point place = corners_.pointOf(other);
            if (std::ranges::all_of(tagged, [&](Point tag) { return octile(tag, place) > room; })) {
                tagged.push_back(place);
                others.spots.emplace_back(place);
                others.amounts.push_back(float(real(sum)));
            }
        }
        shapes_.push_back(std::move(others));
        shapes_.push_back({.role = Role::Score,
                           .spots = {hub},
                           .amounts = {float(real(lookUp_.meeting->length))},
                           .label = "sum"});
        if (!lookUp_.isDirect) {
            shapes_.push_back({Role::Meeting, {hub}});
        }
        figures_.push_back(words::count(std::ssize(sums) + 1) + " shared");
        const auto texts = words::addingUp(real(ofStart.at(best)), real(ofEnd.at(best)));
        step(shareCue, fill("They share %1. The least sum is at %2: %3 from the start and %4 to "
                            "the end make %5.",
                            {words::some(std::ssize(sums) + 1, "hub"), words::cell(hub), texts[0],
                             texts[1], texts[2]}));
    }

    const Job& job_;
    const HubLabels& labels_;
    const CornerGraph& corners_;
    const LookUp& lookUp_;
    std::vector<Shape> shapes_;
    std::vector<std::string> figures_;
};

void tellLabels(const Job& job, const HubLabels& labels) {
    const CornerGraph& corners = labels.corners();
    Note note{.cue = labelsCue, .shapes = backdropOf(corners)};
    if (labels.fit()) {
        const std::size_t entries = labels.entryCount() + corners.count();
        note.sentence =
            "Each corner has a label: its least cost to a few hubs, which are corners that many "
            "shortest paths pass. Any two joined corners share a hub on a shortest path between "
            "them.";
        Shape busiest{.role = Role::Score, .label = "hub of"};
        for (const auto& [hub, count] : labels.busiest(3)) {
            busiest.spots.emplace_back(corners.pointOf(hub));
            busiest.amounts.push_back(float(count));
        }
        note.shapes.push_back({Role::Current, busiest.spots});
        note.shapes.push_back(std::move(busiest));
        note.caption.figures = {words::some(corners.count(), "label"),
                                words::amount(double(entries) / std::max(corners.count(), 1U), 1) +
                                    " hubs in each on average"};
    } else {
        note.sentence = fill("Labels for this map would be too large. So A* searches the corners "
                             "instead%1, which finds the least cost too.",
                             {labels.landmarks() ? ", guided by landmarks" : ""});
        note.caption.figures = {"no room for labels"};
    }
    tellPrepared(job, std::move(note));
}

Result search(const Job& job) {
    const auto labels = job.terrain.table<HubLabels>(job.deadline);
    if (!labels) {
        return noPath(true);
    }
    if (job.recorder) {
        tellCorners(job, labels->corners());
        tellLabels(job, *labels);
    }
    if (!labels->fit()) {
        const Estimate estimate(job.terrain, Heuristic::Octile, job.markers.ends, 1,
                                *evenWeight(job.terrain));
        Result result = searchCorners(job, labels->corners(), estimate, labels->landmarks());
        result.fallback = labels->landmarks() ? "subgoal with landmarks" : "subgoal";
        return result;
    }
    std::optional<LookUp>& kept = job.workspace.scratch<LookUp>(Moves::Diagonal);
    LookUp& lookUp = kept ? *kept : kept.emplace();
    if (!lookUp.run(job, *labels)) {
        return noPath(true);
    }
    if (job.recorder) {
        Teller(job, *labels, lookUp).tell();
    }
    if (lookUp.turns.empty()) {
        return noPath(false);
    }
    return {.status = Status::Found,
            .path = fillJumps(lookUp.turns, Moves::Diagonal),
            .cost = jumpCost(job.terrain, lookUp.turns, Moves::Diagonal)};
}

class HubNarrator : public CornerNarrator {
public:
    explicit HubNarrator(const Options& options) : CornerNarrator(options) {
        std::vector<PseudocodeLine>& lines = outline_.pseudocode;
        lines.resize(2);
        lines.insert(lines.end(),
                     {{"  give each a label of hubs", {labelsCue}},
                      {"link the start and end to them", {cue::join, cue::start}},
                      {"if there was no room for labels:"},
                      {"  run A* on the links", {cue::expand, cue::open, cue::improve}},
                      {"else read the start's hubs", {readCues[0]}},
                      {"  read the end's hubs", {readCues[1]}},
                      {"  take the shared hub of least sum", {shareCue}},
                      {"  or a direct way, if no dearer", {directCue}},
                      {"fill in the moves of that path", {cue::found}},
                      {"or, if none, there is no path", {cue::noPath}}});
        outline_.legend = {{Role::Node, "Corner"},        {Role::Link, "Link"},
                           {Role::Join, "Marker's link"}, {Role::Hub, "Start's hub"},
                           {Role::Hub, "End's hub", 1},   {Role::Meeting, "Best hub"},
                           {Role::Path, "Path"}};
        outline_.plots = {};
        outline_.hasOpenList = false;
        outline_.seconds = 12;
    }

    [[nodiscard]] Note conclude(const Ending& ending) const override {
        const Result& result = ending.result;
        Note note = CornerNarrator::conclude(ending);
        if (!result.fallback.empty()) {
            note.caption.figures.emplace_back("by A*, with no room for labels");
        } else if (result.found()) {
            note.sentence = fill("The moves are filled in from corner to corner. The path costs "
                                 "%1, and no cell was expanded.",
                                 {words::amount(result.cost)});
        } else if (result.status == Status::NoPath) {
            note.sentence = "With no shared hub and no direct way, there is no path.";
        }
        return note;
    }
};

} // namespace

Algorithm hubLabels() {
    return {.name = "hub-labels",
            .title = "Hub labels",
            .summary = "Looks the path up in labels on the wall corners, made once a map.",
            .promise = Promise::LeastCost,
            .needs = cornerNeeds,
            .run = search,
            .narrator = [](const Options& options) -> std::unique_ptr<Narrator> {
                return std::make_unique<HubNarrator>(options);
            }};
}

} // namespace pathlight
