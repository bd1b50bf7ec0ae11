#include "ui/text/figures.h"
#include "ui/text/sentences.h"

namespace pathlight {
namespace {

QString percentText(double share) {
    return share < 1e-4 ? QObject::tr("under 0.01%")
                        : QString::number(100 * share, 'f', share < 0.01 ? 2 : 1) + '%';
}

ResultLine withoutPath(const Result& result, const Options& options) {
    if (result.status == Status::Stopped) {
        const bool timedOut = result.seconds >= *options.timeLimit;
        return {timedOut ? QObject::tr("Stopped at the time limit") : QObject::tr("Stopped"),
                QObject::tr("a path may still exist"), Mood::Poor};
    }
    if (result.costNeeded) {
        return {QObject::tr("No route"),
                QObject::tr("the end costs %1")
                    .arg(aboveMaximumText(*result.costNeeded, options.maxCost)),
                Mood::Bad};
    }
    return {result.unreachable.empty() ? QObject::tr("No path") : QObject::tr("No route"),
            {},
            Mood::Bad};
}

ResultLine forRoute(const Result& result, const Trace& trace) {
    const bool onFuel = trace.algorithm().takes(setting::maxCost);
    ResultLine line{result.optimal ? onFuel ? QObject::tr("Most stations") : QObject::tr("Shortest")
                    : result.cutShort ? QObject::tr("Best found")
                                      : QObject::tr("Found, not proven"),
                    QObject::tr("%1 of %2")
                        .arg(result.stations.size())
                        .arg(stationsText(int(trace.markers().stations.size()))),
                    result.optimal ? Mood::Good : Mood::Poor};
    if (!result.optimal && result.stopsBound) {
        line.figures += QObject::tr(", at most %1 possible").arg(*result.stopsBound);
    } else if (!result.optimal && result.costBound > 0) {
        line.figures += QObject::tr(", within %1 of the least cost")
                            .arg(percentText(result.cost / *result.costBound - 1));
    }
    return line;
}

ResultLine forPath(const Result& result, const Result* shortest, const Algorithm& algorithm) {
    if (result.optimal) {
        return {QObject::tr("Shortest"), {}, Mood::Good};
    }
    if (!shortest) {
        return {QObject::tr("Found"), {}, Mood::Neutral};
    }
    const double excess = shortest->cost > 0 ? result.cost / shortest->cost - 1 : result.cost;
    if (excess > 1e-12) {
        return {QObject::tr("%1 above the least cost")
                    .arg(amountText(std::max(result.cost - shortest->cost, 0.01))),
                QObject::tr("%1 more").arg(percentText(excess)), Mood::Poor};
    }
    if (algorithm.promise == Promise::AnyAngle) {
        return {QObject::tr("Any-angle"),
                excess < -1e-12 ? QObject::tr("%1 below the shortest steps")
                                      .arg(amountText(shortest->cost - result.cost))
                                : QString(),
                Mood::Good};
    }
    return {QObject::tr("Shortest, by luck"), {}, Mood::Good};
}

ResultLine underWay(const Replay& replay) {
    const Playhead* playhead = replay.playhead();
    if (!playhead || playhead->step() == 0) {
        return {{}, QObject::tr("Press Space to search")};
    }
    const Note* note = playhead->note();
    if (playhead->trace().algorithm().order != Order::Route) {
        const std::int64_t open = playhead->openOnBothSides();
        const QString bound = note && note->cue == Cue::Bound
                                  ? QObject::tr(" · iteration %1, bound %2")
                                        .arg(note->number)
                                        .arg(amountText(note->cost))
                                  : QString();
        return {
            {},
            QObject::tr("%1 expanded · %2 open").arg(countText(playhead->step()), countText(open)) +
                bound};
    }
    const QString measuring =
        note->cue == Cue::Flood
            ? QObject::tr("Measuring legs: stop %1 of %2").arg(note->number).arg(note->total)
            : QString();
    if (!note->best) {
        return {{}, measuring};
    }
    QString figures = QObject::tr("cost %1 · %2")
                          .arg(amountText(note->best->cost), stationsText(note->best->stations));
    if (!measuring.isEmpty()) {
        figures += " · " + measuring;
    } else if (note->stopsBound) {
        figures += QObject::tr(" · bound %1").arg(stationsText(*note->stopsBound));
    } else if (note->costBound) {
        figures += QObject::tr(" · bound %1").arg(amountText(*note->costBound));
    }
    return {QObject::tr("Best so far"), figures};
}

} // namespace

ResultLine resultLine(const Replay& replay, bool withTime) {
    const Run::Progress& progress = replay.progress();
    if (progress.outOfMemory) {
        return {QObject::tr("Not enough memory"),
                QObject::tr("for this search; the map is unharmed"), Mood::Bad};
    }
    if (!progress.error.empty()) {
        return {QObject::tr("Cannot search"), QString::fromStdString(progress.error), Mood::Bad};
    }
    const Result* result = replay.result();
    if (!result) {
        return underWay(replay);
    }
    const Trace& trace = *progress.trace;
    const Algorithm& algorithm = trace.algorithm();
    ResultLine line = !result->found() ? withoutPath(*result, trace.options())
                      : algorithm.order == Order::Route
                          ? forRoute(*result, trace)
                          : forPath(*result, progress.shortest.get(), algorithm);
    QStringList figures{line.figures};
    if (!result->unreachable.empty()) {
        const std::size_t more = result->unreachable.size() - 1;
        figures << QObject::tr("station %1 cannot be reached")
                           .arg(cellText(result->unreachable.front())) +
                       (more > 0 ? QObject::tr(", nor %1 more").arg(more) : QString());
    }
    if (result->found()) {
        figures.insert(line.mood == Mood::Poor && algorithm.order != Order::Route ? 1 : 0,
                       QObject::tr("cost %1").arg(amountText(result->cost)));
        const bool one = result->steps() == 1;
        const QString steps = algorithm.promise == Promise::AnyAngle
                                  ? (one ? QObject::tr("%1 segment") : QObject::tr("%1 segments"))
                                  : (one ? QObject::tr("%1 step") : QObject::tr("%1 steps"));
        figures << steps.arg(countText(std::int64_t(result->steps())));
    }
    figures << QObject::tr("%1 expanded").arg(countText(result->expanded));
    if (result->scanned > 0) {
        figures << QObject::tr("%1 scanned").arg(countText(result->scanned));
    }
    if (withTime && result->seconds > 0) {
        figures << durationText(result->seconds);
    }
    if (const Trace::Extent extent = trace.published(); extent.truncated) {
        figures << QObject::tr("steps after %1 were not recorded").arg(countText(extent.steps));
    }
    figures.removeAll(QString());
    line.figures = figures.join(" · ");
    return line;
}

} // namespace pathlight
