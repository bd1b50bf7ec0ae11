#include "app/report.h"

#include "app/output.h"
#include "core/map/metres.h"
#include "core/query/waypoints.h"
#include "core/query/words.h"
#include "core/search/catalog.h"

#include <QLocale>

namespace pathlight {
namespace {

template <class Place = Point>
QString cellList(const std::vector<Place>& cells) {
    std::string text;
    for (const Spot cell : cells) {
        text.append(text.empty() ? "" : " ").append(words::place(cell));
    }
    return QString::fromStdString(text);
}

// What is known about how far from the best an unproven route can be.
QString boundText(const Result& result) {
    QStringList bounds;
    if (result.stopsBound) {
        bounds << QString("no route visits more than %1 stations").arg(*result.stopsBound);
    }
    if (result.costBound && *result.costBound > 0) {
        bounds << QString("no route costs less than %1, so this is at most %2% above the least")
                      .arg(costText(*result.costBound))
                      .arg(100 * (result.cost / *result.costBound - 1), 0, 'f', 2);
    }
    return bounds.join("; ");
}

} // namespace

QString report(const Options& options, const Result& result, const Map& map) {
    QString text = QString("%1: %2\n").arg(options.algorithm.c_str(), claimOf(options, result));
    const auto add = [&](const QString& label, const QString& value) {
        if (!value.isEmpty()) {
            text += "  " + label.leftJustified(13) + value + '\n';
        }
    };
    const QString maximum = QString::number(options.maxCost, 'f', QLocale::FloatingPointShortest);
    if (!result.path.empty()) {
        add("cost", costText(result.cost));
        if (findAlgorithm(options.algorithm).takes(setting::maxCost) &&
            costText(result.cost).toDouble() > options.maxCost) {
            add("maximum", maximum + ", which the cost fits once it is rounded");
        }
        add("bound", result.optimal ? "" : boundText(result));
        add(piecesOfPath(options), QString::number(result.steps()));
    }
    if (map.frame && !result.path.empty()) {
        add("metres", costText(metresAlong(result.line(), map)));
    }
    if (const Walked* walk = result.walk.get()) {
        add("least cost", (walk->leastCost ? costText(*walk->leastCost) : "no path") +
                              (walk->changed ? ", on the final map" : ", knowing the map"));
        add("replans", QString::number(walk->replans));
        if (walk->wallsSkipped > 0) {
            add("skipped", QString::fromStdString(words::some(walk->wallsSkipped, "wall")) +
                               " that would have fallen on the walker or a marker");
        }
        if (walk->changesLeft > 0) {
            add("not reached", QString::fromStdString(words::some(walk->changesLeft, "change")) +
                                   " due after its last move");
        }
        QStringList trials;
        std::ranges::transform(walk->trials, std::back_inserter(trials), costText);
        add("trials", trials.size() > 1 ? trials.join(' ') : "");
    }
    if (result.unsmoothed) {
        add("unsmoothed", costText(result.unsmoothed->cost));
    }
    if (result.missedEnd) {
        const QString metres =
            map.frame ? " cells, or " + costText(result.shortfall() * map.frame->resolution) + " m,"
                      : QString();
        add("shortfall", costText(result.shortfall()) + metres + " from the end at " +
                             cellList({*result.missedEnd}));
    }
    if (result.costNeeded) {
        add("too far",
            "the end costs " + costText(*result.costNeeded) + ", above the maximum of " + maximum);
    }
    if (result.audit) {
        add("formula", result.audit->admissibleSentence().c_str());
        add("", result.audit->consistentSentence().c_str());
    }
    add("stations", cellList(result.stations));
    if (map.frame) {
        QStringList positions;
        for (const Point station : result.stations) {
            positions << QString::fromStdString(positionText(positionOf(map, station)));
        }
        add("", positions.join(' '));
    }
    add("unreachable", cellList(result.unreachable));
    add("expanded", QString::number(result.expanded));
    add("scanned", result.scanned > 0 ? QString::number(result.scanned) : "");
    add("time", timeText(result.seconds));
    if (const Preparation& tables = result.preparation; tables.bytes > 0) {
        add("prepare", timeText(tables.seconds) + ", " + words::memory(tables.bytes).c_str());
    }
    add("fallback", QString::fromUtf8(result.fallback));
    add("path", cellList(result.line()));
    if (result.paths.size() > 1) {
        for (const PathFrom& unit : result.paths) {
            add("from " + QString::fromStdString(toString(unit.start)) + ' ',
                unit.cost ? "cost " + costText(*unit.cost) : "cut off");
        }
    }
    return text;
}

QString gapText(std::optional<double> gap) {
    return !gap ? "-" : (*gap > 0 ? "+" : "") + costText(*gap);
}

Exit exitFor(Status status) {
    switch (status) {
    case Status::Found:
        return Exit::Done;
    case Status::NoPath:
    case Status::Nearest:
        return Exit::No;
    case Status::Stopped:
        break;
    }
    return Exit::Stopped;
}

} // namespace pathlight
