#include "ui/panels/table_columns.h"

#include "core/query/words.h"
#include "core/study/choice.h"
#include "ui/text/figures.h"

#include <cmath>
#include <limits>

namespace pathlight {
namespace {

constexpr double last = std::numeric_limits<double>::infinity();

QString gapText(std::optional<double> gap) {
    if (!gap) {
        return "–";
    }
    return std::abs(*gap) < 0.005 ? "0" : (*gap > 0 ? "+" : "") + amountText(*gap);
}

// The gap to the shortest at any angle goes in brackets.
QString gapText(std::optional<double> gap, std::optional<double> anyAngle) {
    return gapText(gap) + (anyAngle ? " (" + gapText(anyAngle) + ')' : QString());
}

TableValue timeValue(double seconds) {
    return {durationText(seconds), seconds};
}

TableValue memoryValue(std::size_t bytes) {
    return {QString::fromStdString(bytes > 0 ? words::memory(bytes) : "–"), double(bytes)};
}

TableValue microsValue(double micros) {
    return timeValue(micros / 1e6);
}

} // namespace

QStringList markersHeadings(bool hasStations, bool walks) {
    return {
        QObject::tr("Algorithm"),     QObject::tr("Cost"),
        QObject::tr("Gap"),           hasStations ? QObject::tr("Stations") : QObject::tr("Moves"),
        QObject::tr("Expanded"),      walks ? QObject::tr("Replans") : QObject::tr("Scanned"),
        QObject::tr("Largest\nopen"), QObject::tr("Time"),
        QObject::tr("Preparing"),     QObject::tr("Memory")};
}

std::vector<TableValue> markersValues(const CompareRow& row, bool hasStations) {
    const Result& result = row.result;
    const auto count = [](auto number, bool known = true) {
        return known ? TableValue{countText(std::int64_t(number)), double(number)}
                     : TableValue{"–", last};
    };
    const QString failure = result.missedEnd
                                ? QObject::tr("%1, nearest").arg(amountText(result.cost))
                            : result.status == Status::NoPath ? QObject::tr("no path")
                                                              : QObject::tr("out of time");
    return {result.found() ? TableValue{amountText(result.cost), result.cost}
                           : TableValue{failure, last},
            {gapText(row.gap, row.anyAngleGap), row.gap.value_or(last)},
            count(hasStations ? result.stations.size() : result.steps(), !result.path.empty()),
            count(result.expanded),
            result.walk ? count(result.walk->replans) : count(result.scanned, result.scanned > 0),
            count(result.largestOpen),
            timeValue(result.seconds),
            result.preparation.bytes > 0 ? timeValue(result.preparation.seconds)
                                         : TableValue{"–", 0},
            memoryValue(result.preparation.bytes)};
}

QStringList queriesHeadings() {
    return {QObject::tr("Algorithm"),        QObject::tr("Wrong"),      QObject::tr("Mean\ngap"),
            QObject::tr("Mean\nexpanded"),   QObject::tr("Mean\ntime"), QObject::tr("Median\ntime"),
            QObject::tr("99th\npercentile"), QObject::tr("Preparing"),  QObject::tr("Memory")};
}

std::vector<TableValue> queriesValues(const BenchRow& row) {
    return {
        {QObject::tr("%1 of %2").arg(row.wrong.size()).arg(row.queries), double(row.wrong.size())},
        {gapText(row.meanGap, row.meanAnyAngleGap), row.meanGap.value_or(last)},
        {countText(std::llround(row.meanExpanded)), row.meanExpanded},
        microsValue(row.meanMicros),
        microsValue(row.medianMicros),
        microsValue(row.p99Micros),
        microsValue(row.prepareMicros),
        memoryValue(row.prepareBytes)};
}

QStringList payoffHeadings() {
    return {QObject::tr("Algorithm"), QObject::tr("Preparing"), QObject::tr("Memory"),
            QObject::tr("Query"),     QObject::tr("Gap"),       QObject::tr("Pays after")};
}

std::vector<TableValue> payoffValues(const BenchRow& row) {
    return {
        microsValue(row.prepareMicros),
        memoryValue(row.prepareBytes),
        microsValue(row.meanMicros),
        {row.gapShare ? QString::fromStdString(gapShareText(row)) : "–",
         row.gapShare.value_or(last)},
        {translated(payoffText(row)), row.payoff == Payoff::Never ? last : double(row.paysAfter)}};
}

} // namespace pathlight
