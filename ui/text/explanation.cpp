#include "core/route/budget.h"
#include "ui/text/figures.h"
#include "ui/text/sentences.h"

#include <QCoreApplication>

namespace pathlight {
namespace {

class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    explicit Narrator(const Replay& replay)
        : replay_(replay), playhead_(*replay.playhead()), trace_(playhead_.trace()),
          order_(trace_.algorithm().order) {}

    [[nodiscard]] QString tell() const {
        if (const Result* result = replay_.result()) {
            return ending(*result);
        }
        if (playhead_.step() == 0) {
            return order_ == Order::Route
                       ? tr("First the cost between every two stops must be measured.")
                   : trace_.options().bidirectional
                       ? tr("The start and the end are open, and the two searches will take turns.")
                       : tr("Only the start is open. Its g, the cost so far, is 0.");
        }
        if (order_ == Order::Route) {
            return thought(*playhead_.note());
        }
        const Event latest = trace_.event(playhead_.position() - 1);
        return replay_.isBetweenSteps() ? (taking() + ' ' + outcome()).trimmed() : line(latest);
    }

private:
    [[nodiscard]] Point pointOf(Event event) const { return trace_.terrain().point(event.cell()); }

    [[nodiscard]] QString sum(Point cell, Side side) const {
        return tr("%1 (g %2 + h %3)")
            .arg(exactText(playhead_.key(cell, side)), exactText(playhead_.g(cell, side)),
                 exactText(playhead_.h(cell, side)));
    }

    [[nodiscard]] QString taking() const {
        const Event event = *playhead_.current();
        const Point cell = pointOf(event);
        const Side side = event.side();
        const QString took = (!trace_.options().bidirectional ? tr("Took %1")
                              : side == Side::Forward         ? tr("From the start, took %1")
                                                              : tr("From the end, took %1"))
                                 .arg(cellText(cell));
        const bool forgotten = playhead_.state(cell, side) != CellState::Expanded;
        switch (order_) {
        case Order::LowestF:
            return tr("%1: its f of %2 is the lowest on the open list.").arg(took, sum(cell, side));
        case Order::LowestG:
            return tr("%1: its g of %2 is the lowest on the open list.")
                .arg(took, exactText(playhead_.g(cell, side)));
        case Order::LowestH:
            return tr("%1: its h of %2 is the lowest on the open list.")
                .arg(took, exactText(playhead_.h(cell, side)));
        case Order::Queue:
            return tr("%1, at depth %2: it has waited longest in the queue.")
                .arg(took, exactText(playhead_.g(cell, side)));
        case Order::Deepening:
            return forgotten ? tr("%1, the last cell within the bound.").arg(took)
                             : tr("%1 from the top of the stack: %2 is within the bound of %3.")
                                   .arg(took,
                                        trace_.algorithm().countsSteps
                                            ? tr("depth %1").arg(exactText(playhead_.g(cell)))
                                            : tr("its f of %1").arg(sum(cell, side)),
                                        amountText(playhead_.note()->cost));
        default:
            return tr("%1, at depth %2: it is on top of the stack.")
                .arg(took, exactText(playhead_.g(cell, side)));
        }
    }

    [[nodiscard]] QString outcome() const {
        int opened = 0;
        int improved = 0;
        std::int64_t scanned = 0;
        bool noted = false;
        for (std::size_t i = playhead_.stepBegin() + 1; i < playhead_.position(); ++i) {
            const Event event = trace_.event(i);
            opened += event.kind() == Event::Open ? 1 : 0;
            improved += event.kind() == Event::Improve ? 1 : 0;
            scanned += event.kind() == Event::Ray ? rayLength(event) : 0;
            noted = noted || event.kind() == Event::Note;
        }
        if (noted && order_ == Order::Deepening) {
            return remark(*playhead_.note());
        }
        QString text = scanned > 0
                           ? tr("It scanned %1 and opened %2").arg(cells(scanned), cells(opened))
                           : tr("It opened %1").arg(cells(opened));
        if (improved > 0) {
            text += (order_ == Order::Stack ? tr(", and moved %1 to the top")
                                            : tr(", and found a cheaper way to %1"))
                        .arg(cells(improved));
        }
        return text + ". " + (noted ? remark(*playhead_.note()) : QString());
    }

    static QString cells(std::int64_t count) {
        return count == 0   ? tr("no cell")
               : count == 1 ? tr("1 cell")
                            : tr("%1 cells").arg(countText(count));
    }

    [[nodiscard]] int rayLength(Event ray) const {
        const Point gap = trace_.terrain().point(ray.data()) - pointOf(ray);
        return std::max(std::abs(gap.x), std::abs(gap.y));
    }

    [[nodiscard]] QString line(Event event) const {
        const Point cell = pointOf(event);
        const Side side = event.side();
        const auto values = [&] {
            return trace_.algorithm().takes(setting::heuristic) && order_ != Order::LowestH
                       ? tr("f %1").arg(sum(cell, side))
                   : order_ == Order::LowestH ? tr("h %1").arg(exactText(playhead_.h(cell, side)))
                                              : tr("g %1").arg(exactText(playhead_.g(cell, side)));
        };
        const auto parent = [&] { return cellText(playhead_.parent(cell, side).value_or(cell)); };
        switch (event.kind()) {
        case Event::Open:
            return tr("Opened %1 from %2, with %3.").arg(cellText(cell), parent(), values());
        case Event::Improve:
            return (order_ == Order::Stack
                        ? tr("Moved %1 to the top of the stack: it now comes from %2, with %3.")
                        : tr("The way to %1 through %2 is cheaper, so it now has %3."))
                .arg(cellText(cell), parent(), values());
        case Event::Ray:
            return tr("Scanned %1 from %2 to %3.")
                .arg(cells(rayLength(event)), cellText(cell),
                     cellText(trace_.terrain().point(event.data())));
        case Event::Forced:
            return tr("A wall or a change of weight beside %1 leaves %2 that no other way is sure to reach as cheaply: a path may turn here.")
                .arg(cellText(cell), cells(std::popcount(event.data())));
        case Event::Note:
            return remark(*playhead_.note());
        default:
            return taking();
        }
    }

    [[nodiscard]] QString remark(const Note& note) const {
        if (note.cue == Cue::Bound) {
            return tr("Iteration %1 begins again from the start, with the bound raised to %2.")
                .arg(note.number)
                .arg(amountText(note.cost));
        }
        return tr("The searches touch at %1, which gives a path of %2; they stop once no open cell can beat it.")
            .arg(cellText(note.cell), amountText(note.cost));
    }

    [[nodiscard]] QString thought(const Note& note) const {
        const QString cost = amountText(note.cost);
        const QString best =
            note.best ? tr("%1 for %2")
                            .arg(stationsText(note.best->stations), amountText(note.best->cost))
                      : QString();
        switch (note.cue) {
        case Cue::Flood:
            return tr("Flooding from %1, stop %2 of %3, has measured every cost up to %4.")
                       .arg(cellText(note.cell))
                       .arg(note.number)
                       .arg(note.total)
                       .arg(cost) +
                   (note.flood ? QString() : tr(" There was no room to record this flood."));
        case Cue::Candidate:
            return trace_.algorithm().takes(setting::maxCost) &&
                           !route::fits(note.cost, trace_.options().maxCost)
                       ? tr("This route takes in one more station, but it costs %1.")
                             .arg(aboveMaximumText(note.cost, trace_.options().maxCost))
                       : tr("This route costs %1, which does not beat the best so far: %2.")
                             .arg(cost, best);
        case Cue::Best:
            return tr("This is the best route so far: %1.").arg(best);
        case Cue::Bound:
            return tr("These cheap legs need not form a route, but show that none of those in question costs less than %1.")
                .arg(cost);
        case Cue::Branch:
            return tr("The routes of set %1 cost at least %2, so one could still win: the set is split in two.")
                .arg(note.number)
                .arg(cost);
        case Cue::Cut:
            return tr("No route of set %1 costs less than %2, so none can win: the whole set is cut.")
                .arg(note.number)
                .arg(cost);
        case Cue::Score: {
            const Score& chosen = *std::ranges::find(note.scores, note.cell, &Score::station);
            return tr("Station %1 has the lowest f: 0.4 × %2 + 0.6 × %3 = %4.")
                .arg(cellText(note.cell), amountText(chosen.g), amountText(chosen.h),
                     amountText(chosen.f));
        }
        case Cue::Insert:
            return tr("Station %1 goes in where it adds least: %2.").arg(cellText(note.cell), best);
        default:
            return tr("With station %1 the route would cost %2, so it is left out.")
                .arg(cellText(note.cell), aboveMaximumText(note.cost, trace_.options().maxCost));
        }
    }

    [[nodiscard]] QString ending(const Result& result) const {
        const ResultLine summary = resultLine(replay_, false);
        if (order_ == Order::Route || result.status == Status::Stopped) {
            return tr("%1: %2.").arg(summary.verdict, summary.figures);
        }
        if (!result.found()) {
            return tr("No cell is left to try, and no end was reached: there is no path.");
        }
        QString text =
            (!trace_.options().bidirectional
                 ? tr("Took the end at %1, so the search stops. Its parents lead back along a path that costs %2.")
                       .arg(cellText(result.path.back()))
             : order_ == Order::LowestH
                 ? tr("The searches have touched, and their two halves cost %2.")
                 : tr("No open cell can beat the meeting, so the searches stop. Their two halves cost %2."))
                .arg(amountText(result.cost));
        if (const Result* shorter = Scene{.replay = &replay_}.shorter()) {
            text += ' ' + tr("The shortest, dashed, costs %1.").arg(amountText(shorter->cost)) +
                    ' ' + whyNotShortest(trace_.options(), trace_.terrain().weighted());
        }
        return text;
    }

    const Replay& replay_;
    const Playhead& playhead_;
    const Trace& trace_;
    Order order_;
};

} // namespace

QString explanation(const Replay& replay) {
    return replay.playhead() ? Narrator(replay).tell() : QString();
}

QString whyNotShortest(const Options& settledOptions, bool weighted) {
    const Algorithm& algorithm = findAlgorithm(settledOptions.algorithm);
    const QString title = translated(algorithm.title);
    if (algorithm.promise == Promise::SomePath) {
        return Narrator::tr("The cause is the algorithm: %1 never looks at what a path has cost.")
            .arg(title);
    }
    if (algorithm.promise == Promise::FewestSteps) {
        return (weighted
                    ? Narrator::tr(
                          "The cause is the algorithm: %1 counts steps, and ignores weights.")
                    : Narrator::tr(
                          "The cause is the algorithm: %1 counts steps, and a diagonal one costs more."))
            .arg(title);
    }
    if (!canOverestimate(settledOptions)) {
        return algorithm.promise == Promise::AnyAngle
                   ? Narrator::tr(
                         "The cause is the algorithm: %1 tries only some of the straight lines.")
                         .arg(title)
                   : QString();
    }
    return settledOptions.heuristicWeight > 1
               ? Narrator::tr("The cause is the heuristic weight: above 1, h overestimates.")
               : Narrator::tr(
                     "The cause is the heuristic: %1 overestimates when diagonal steps are allowed.")
                     .arg(setting::heuristic.choiceTitle(settledOptions).c_str());
}

} // namespace pathlight
