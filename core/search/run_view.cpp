#include "core/search/run_view.h"

#include "core/engine/search_narrator.h"
#include "core/query/words.h"

#include <cmath>

namespace pathlight {
namespace {

constexpr std::array bothSides{Side::Forward, Side::Backward};

// Of the nodes that are no cells. More than the latest so many would be too slow to draw.
constexpr std::size_t mostNodesDrawn = 200'000;
constexpr std::size_t mostParentsDrawn = 5000;

bool hasMostNodes(const Note& note) {
    std::size_t count = 0;
    for (const Shape& shape : note.shapes) {
        count += shape.role == Role::Open || shape.role == Role::Expanded ? shape.spots.size() : 0;
    }
    return count >= mostNodesDrawn;
}

void moveByLine(Playhead& playhead, bool forward, std::size_t end) {
    std::size_t position = playhead.position();
    do {
        if (position == (forward ? end : 0)) {
            break;
        }
        position += forward ? 1 : -1;
    } while (position > 0 && !playhead.trace().event(position - 1).hasLine());
    playhead.seekPosition(position);
    if (playhead.step() == 0) {
        playhead.seekStep(0); // opening the starts is one line
    }
}

} // namespace

RunView::RunView(const Run::Output& output) : RunView(output.trace->narrator()) {
    update(output);
}

void RunView::update(Run::Output output) {
    if (output.error != output_.error) {
        told_.reset();
    }
    output_ = std::move(output);
    if (!output_.trace) {
        return;
    }
    const Trace::Extent extent = output_.trace->published();
    if (!playhead_ || extent.events != extent_.events || extent.headway != extent_.headway) {
        fixtures_ = output_.trace->fixtures();
        told_.reset();
    }
    extent_ = extent;
    try {
        if (!playhead_) {
            playhead_ = std::make_unique<Playhead>(output_.trace);
        }
    } catch (const std::bad_alloc&) {
        output_.outOfMemory = true;
    }
}

std::int64_t RunView::step() const {
    return isMissing_ ? wanted_ : playhead_ ? playhead_->step() : 0;
}

std::int64_t RunView::leadIn() const {
    return playhead_ && outline().hasOpenList ? leadInOf(*output_.trace, extent_.events) : 0;
}

std::pair<std::int64_t, std::size_t> RunView::moment() const {
    return {step(), playhead_ && !isMissing_ ? playhead_->position() : 0};
}

bool RunView::isBetweenSteps() const {
    return !playhead_ || isMissing_ || playhead_->isBetweenSteps();
}

bool RunView::seek(std::int64_t step, std::size_t maxEvents) {
    const auto before = moment();
    wanted_ = step;
    // While a truncated run goes on, its last step is not yet known.
    isMissing_ = extent_.truncated && step > extent_.steps &&
                 (step < extent_.lastStep || (extent_.lastStep == extent_.steps && !output_.done));
    const bool arrived =
        !playhead_ || isMissing_ || playhead_->seekStep(std::min(step, lastStep()), maxEvents);
    if (moment() != before) {
        cameByLine_ = false;
        told_.reset();
    }
    return arrived;
}

bool RunView::offers(Stride stride) const {
    return outline().walks
               ? stride != Stride::Layer
               : stride == Stride::Step || (stride <= Stride::Layer && outline().hasOpenList);
}

bool RunView::move(Stride stride, bool forward) {
    if (stride == Stride::Step || !playhead_ || !offers(stride) || step() > extent_.steps ||
        (forward && playhead_->position() == extent_.events)) {
        return false;
    }
    if (stride == Stride::Line) {
        moveByLine(*playhead_, forward, extent_.events);
    } else if (stride == Stride::Move) {
        // It rests where the walker has looked and planned, and is about to move.
        const std::int64_t moves = playhead_->journey()->moves();
        const bool isResting = step() == stepsOf(moves).second && isBetweenSteps();
        const std::int64_t next = std::min(moves + (forward ? int(isResting) : -1), extent_.moves);
        playhead_->seekStep(next < 0 ? 0 : stepsOf(next).second);
    } else {
        do {
            playhead_->seekStep(playhead_->step() + (forward ? 1 : -1));
        } while (!narrator_->endsLayer(*playhead_));
    }
    cameByLine_ = stride == Stride::Line;
    told_.reset();
    return true;
}

std::pair<std::int64_t, std::int64_t> RunView::stepsOf(std::int64_t move) const {
    const Trace& trace = *output_.trace;
    return {move == 0 ? 0 : trace.footstep(move).step,
            move < extent_.moves ? trace.footstep(move + 1).step - 1 : extent_.steps};
}

RunView::Place RunView::placeOf(std::int64_t step) const {
    if (!output_.trace || step <= 0) {
        return {};
    }
    if (step >= lastStep()) {
        return {lastMove(), 1};
    }
    const std::int64_t moves = std::min(output_.trace->movesBy(step), extent_.moves);
    const auto [first, last] = stepsOf(moves);
    return {moves, step >= last ? 1 : double(step - first) / double(last - first)};
}

std::int64_t RunView::stepAt(Place place) const {
    if (!output_.trace || place.moves > extent_.moves) {
        return place.moves >= lastMove() ? lastStep() : extent_.steps + 1;
    }
    const auto [first, last] = stepsOf(place.moves);
    return first + std::llround(place.share * double(last - first));
}

std::optional<Point> RunView::walker() const {
    if (!journey() || output_.trace->map().markers.starts.empty()) {
        return std::nullopt;
    }
    if (playhead_->isPastEvents()) {
        return output_.result ? std::optional(output_.result->path.back()) : std::nullopt;
    }
    return output_.trace->footstep(journey()->movesOfTrial() > 0 ? journey()->moves() : 0).cell;
}

const Result* RunView::result() const {
    if (!playhead_ || isMissing_) {
        return nullptr;
    }
    const Note* latest = playhead_->note();
    const bool reached = (playhead_->position() == extent_.events && step() == lastStep()) ||
                         (latest && latest->phase == Phase::Show);
    return reached ? output_.result.get() : nullptr;
}

bool RunView::hasPath() const {
    return output_.conclusion && !outline().walks &&
           std::ranges::count(output_.conclusion->shapes, Role::Path, &Shape::role) > 0;
}

const Note& RunView::told() const {
    if (told_) {
        return *told_;
    }
    if (isMissing_) {
        const std::string missing =
            "no room to record the steps after " + words::count(extent_.steps);
        return told_.emplace(
            Note{.cue = cue::expand,
                 .sentence = "There was " + missing + ". The last step shows how the search ended.",
                 .caption = {"Not recorded", {missing}}});
    }
    if (!output_.error.empty() && lastStep() == 0) {
        Note& refused = told_.emplace();
        refused.cue = {}; // no line was reached
        refused.sentence = words::fill("There was no search: %1.", {output_.error});
        return refused;
    }
    if (!playhead_) {
        return told_.emplace();
    }
    told_ = cameByLine_ ? narrator_->tellLine(*playhead_) : narrator_->tell(*playhead_);
    addOtherNodes(told_->shapes);
    return *told_;
}

// A painter finds the cells for itself, but not the nodes that lie between them.
void RunView::addOtherNodes(std::vector<Shape>& shapes) const {
    const Trace& trace = *output_.trace;
    for (const Side side : bothSides) {
        Shape links{Role::Link, {}, int(side)};
        Shape open{Role::Open, {}, int(side)};
        Shape expanded{Role::Expanded, {}, int(side)};
        for (auto id = NodeId(extent_.nodes);
             id-- > trace.layout().cellCount() &&
             open.spots.size() + expanded.spots.size() < mostNodesDrawn;) {
            if (const CellState state = playhead_->state(id, side); state != CellState::Unseen) {
                const Spot spot = trace.spotOf(id);
                (state == CellState::Open ? open : expanded).spots.push_back(spot);
                if (const NodeId parent = playhead_->parent(id, side);
                    parent != noCell && links.spots.size() < 2 * mostParentsDrawn) {
                    links.spots.insert(links.spots.end(), {trace.spotOf(parent), spot});
                }
            }
        }
        for (Shape* shape : {&links, &open, &expanded}) {
            if (!shape->spots.empty()) {
                shapes.push_back(std::move(*shape));
            }
        }
    }
}

const Note& RunView::note() const {
    return result() ? *output_.conclusion : told();
}

std::optional<std::size_t> RunView::line() const {
    const std::vector<PseudocodeLine>& lines = outline().pseudocode;
    const auto lit = std::ranges::find_if(lines, [&](const PseudocodeLine& line) {
        return std::ranges::count(line.cues, note().cue) > 0;
    });
    return lit == lines.end() ? std::nullopt : std::optional<std::size_t>(lit - lines.begin());
}

Caption RunView::caption(bool withTime) const {
    if (output_.outOfMemory) {
        return {"Not enough memory", {"for this search; the map is unharmed"}, Mood::Bad};
    }
    if (!output_.error.empty()) {
        return {"Cannot search", {output_.error}, Mood::Bad};
    }
    if (const auto [task, share] = headway(); task) {
        return {"Preparing",
                {share > 0 ? words::fill("%1, %2%", {task, words::amount(100 * share, 0)}) : task}};
    }
    Caption caption = note().caption;
    if (!outline().nodesAreCells && hasMostNodes(told())) {
        caption.figures.push_back(words::fill("only the latest %1 points are drawn",
                                              {words::count(std::int64_t{mostNodesDrawn})}));
    }
    if (const Result* known = result()) {
        if (withTime && known->seconds > 0) {
            caption.figures.push_back(words::duration(known->seconds));
        }
        if (const Preparation& tables = known->preparation; withTime && tables.bytes > 0) {
            caption.figures.push_back(tables.waited > 0
                                          ? words::duration(tables.seconds) + " to prepare"
                                          : "prepared earlier");
        }
        if (extent_.truncated) {
            caption.figures.push_back("steps after " + words::count(extent_.steps) +
                                      " were not recorded");
        }
    }
    return caption;
}

std::vector<const Shape*> RunView::shapes() const {
    std::vector<const Shape*> shapes;
    const auto add = [&](const std::vector<Shape>& more) {
        for (const Shape& shape : more) {
            // Once the search is over, no cell is in hand.
            if (!result() || (shape.role != Role::Current && shape.role != Role::Trail)) {
                shapes.push_back(&shape);
            }
        }
    };
    add(fixtures_);
    // A walk's conclusion has all that is left to see of it.
    if (result() ? !outline().walks : step() > 0) {
        add(told().shapes);
    }
    if (result()) {
        add(output_.conclusion->shapes);
    }
    std::ranges::stable_sort(shapes, {}, &Shape::role);
    return shapes;
}

std::vector<Trace::Sample> RunView::samples() const {
    return output_.trace ? output_.trace->samples() : std::vector<Trace::Sample>();
}

const Playhead* RunView::search() const {
    return !isMissing_ && step() > 0 && !outline().values.empty() ? playhead_.get() : nullptr;
}

RunView::Node RunView::nodeOf(NodeId id, Side side) const {
    const Trace& trace = *output_.trace;
    Node node{trace.spotOf(id), side, playhead_->state(id, side)};
    if (node.state != CellState::Unseen) {
        if (const NodeId parent = playhead_->parent(id, side); parent != noCell) {
            node.parent = trace.spotOf(parent);
        }
        node.values = narrator_->values(*playhead_, id, side);
    }
    return node;
}

RunView::Node RunView::node(Point cell, Side side) const {
    return search() ? nodeOf(output_.trace->layout().cell(cell), side) : Node{cell, side};
}

RunView::Node RunView::node(Point cell) const {
    const auto stateOn = [&](Side side) {
        return search() ? playhead_->state(cell, side) : CellState::Unseen;
    };
    const CellState back = stateOn(Side::Backward);
    const bool isBackward = back == CellState::Open || (back == CellState::Expanded &&
                                                        stateOn(Side::Forward) != CellState::Open);
    return node(cell, isBackward ? Side::Backward : Side::Forward);
}

std::vector<Shape> RunView::trailsTo(Point cell) const {
    std::vector<Shape> trails;
    for (const Side side : bothSides) {
        if (node(cell, side).parent) {
            trails.push_back(
                narrator_->trail(*playhead_, output_.trace->layout().cell(cell), side));
        }
    }
    return trails;
}

std::int64_t RunView::openCount() const {
    return playhead_ && !isMissing_
               ? playhead_->openCount(Side::Forward) + playhead_->openCount(Side::Backward)
               : 0;
}

std::vector<RunView::Node> RunView::openList(std::size_t limit) const {
    if (openCount() == 0) {
        return {};
    }
    const std::array lists{narrator_->openNodes(*playhead_, Side::Forward, limit),
                           narrator_->openNodes(*playhead_, Side::Backward, limit)};
    // Two sides take turns.
    const std::int64_t taken = std::max<std::int64_t>(step() - leadIn(), 0);
    std::vector<Node> nodes;
    for (std::size_t place = 0; place < std::max(lists[0].size(), lists[1].size()); ++place) {
        for (const std::int64_t turn : {taken, taken + 1}) {
            if (const std::vector<NodeId>& list = lists[turn % 2]; place < list.size()) {
                nodes.push_back(nodeOf(list[place], Side(turn % 2)));
            }
        }
    }
    return nodes;
}

std::vector<std::pair<Point, Side>> RunView::changesSince(std::size_t position) const {
    std::vector<std::pair<Point, Side>> changes;
    for (; search() && position < playhead_->position(); ++position) {
        const Layout& layout = output_.trace->layout();
        const Event event = output_.trace->event(position);
        if ((event.kind() == Event::Open || event.kind() == Event::Reopen ||
             event.kind() == Event::Expand) &&
            event.node() < layout.cellCount()) {
            changes.emplace_back(layout.point(event.node()), event.side());
        }
    }
    return changes;
}

double RunView::highestG() const {
    const Layout& layout = output_.trace->layout();
    const std::optional<double> known =
        output_.result ? narrator_->highestG(*output_.result) : std::nullopt;
    return std::max(known.value_or(0.7 * (layout.stride() + layout.rows())), 1.0);
}

std::vector<RunView::Happening> RunView::history(Point cell, std::size_t limit) const {
    std::vector<Happening> happenings;
    const NodeId id = output_.trace ? output_.trace->layout().cell(cell) : noCell;
    std::int64_t step = 0;
    for (std::size_t i = 0; i < extent_.events && happenings.size() < limit; ++i) {
        const Event event = output_.trace->event(i);
        step += event.beginsStep() ? 1 : 0;
        if (event.node() == id && (event.opens() || event.expands())) {
            constexpr std::array whats{"opened", "improved", "reopened", "expanded", "expanded"};
            happenings.push_back({step, event.side(), whats[event.kind()]});
        } else if (event.node() == id && event.kind() == Event::Change) {
            happenings.push_back({step, event.side(), "changed"});
        } else if (event.node() == id && event.kind() == Event::Act &&
                   Marking::of(event).type == Journey::Move) {
            happenings.push_back({step, event.side(), "entered"});
        }
    }
    return happenings;
}

std::optional<std::int64_t> RunView::expansionOf(Point cell, std::int64_t after) const {
    std::optional<std::int64_t> first;
    for (const Happening& happening : history(cell, Playhead::noLimit)) {
        if (happening.what == std::string_view("expanded")) {
            if (happening.step > after) {
                return happening.step;
            }
            first = first.value_or(happening.step);
        }
    }
    return first;
}

} // namespace pathlight
