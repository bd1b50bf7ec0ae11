#include "core/study/choice.h"

#include "core/query/words.h"
#include "core/study/compare.h"

#include <cmath>

namespace pathlight {
namespace {

// Plain A*, for the same agent under the same rules.
Options baselineFor(const Options& options) {
    Options plain = sameProblem(options, findAlgorithm(Options().algorithm));
    plain.timeLimit = options.timeLimit;
    return plain;
}

// `auto` settles to a distance, but unlike one that is named it is scaled to the map.
bool isSameRun(const Options& first, const Options& second) {
    return first.heuristic == second.heuristic && settled(first) == settled(second);
}

// With its share of following the map's changes.
double microsAQuery(const BenchRow& row) {
    return row.meanMicros + row.updateMicros * double(row.updates) / double(row.queries);
}

} // namespace

std::vector<Options> withBaselines(std::vector<Options> runs) {
    const auto hasAnotherJob = [](const Options& options) {
        const Algorithm& algorithm = findAlgorithm(options.algorithm);
        return algorithm.visitsStations || algorithm.walks;
    };
    if (runs.empty() || std::ranges::any_of(runs, hasAnotherJob)) {
        return runs;
    }
    const Options plain = baselineFor(runs.front());
    Options guided = plain;
    guided.heuristic = Heuristic::Landmarks;
    guided.landmarks = runs.front().landmarks;
    for (const Options& first : {guided, plain}) {
        auto found =
            std::ranges::find_if(runs, [&](const Options& run) { return isSameRun(run, first); });
        if (found == runs.end()) {
            found = runs.insert(found, first);
        }
        std::rotate(runs.begin(), found, found + 1);
    }
    return runs;
}

std::vector<Options> shortlist(std::vector<Options> runs) {
    std::erase_if(runs, isSlow);
    return withBaselines(std::move(runs));
}

void addPayoffs(std::span<BenchRow> rows) {
    for (BenchRow& row : rows) {
        const Options plain = baselineFor(row.options);
        const auto baseline = std::ranges::find_if(
            rows, [&](const BenchRow& other) { return isSameRun(other.options, plain); });
        if (baseline == rows.end() || baseline->meanMicros <= 0 || row.meanMicros <= 0) {
            continue;
        }
        const double saved = microsAQuery(*baseline) - microsAQuery(row);
        const double spent = row.prepareMicros - baseline->prepareMicros;
        row.payoff = isSameRun(row.options, plain) ? Payoff::Baseline
                     : saved > 0                   ? Payoff::Pays
                                                   : Payoff::Never;
        row.paysAfter = row.payoff == Payoff::Pays
                            ? std::max<std::int64_t>(std::llround(std::ceil(spent / saved)), 1)
                            : 0;
    }
}

bool isExact(const BenchRow& row) {
    return promisesLeastCost(row.options, true);
}

std::string adviceOn(std::span<const BenchRow> rows,
                     const std::function<std::string(const Options&)>& nameOf) {
    constexpr double smallGap = 0.05;
    constexpr int fewQueries = 100;
    constexpr double endlessQueries = 1e12;
    const auto fastest = [&](double queries, const auto& suits) {
        const auto inAll = [&](const BenchRow& row) {
            return row.prepareMicros + queries * microsAQuery(row);
        };
        const BenchRow* best = nullptr;
        for (const BenchRow& row : rows) {
            if (row.payoff && row.wrong.empty() && suits(row) &&
                (!best || inAll(row) < inAll(*best))) {
                best = &row;
            }
        }
        return best;
    };
    const auto costsLeast = [](const BenchRow& row) {
        return promiseOf(row.options) == Promise::LeastCost;
    };
    const BenchRow* soon = fastest(fewQueries, costsLeast);
    const BenchRow* inTheEnd = fastest(endlessQueries, costsLeast);
    if (!soon) {
        return {};
    }
    std::string advice =
        words::fill("For %1 queries between edits, the fastest with the least cost is %2.",
                    {words::count(fewQueries), nameOf(soon->options)});
    if (inTheEnd != soon) {
        const double queries = (inTheEnd->prepareMicros - soon->prepareMicros) /
                               (microsAQuery(*soon) - microsAQuery(*inTheEnd));
        advice += words::fill(
            " From %1 queries, %2 beats it.",
            {words::count(std::llround(std::ceil(queries))), nameOf(inTheEnd->options)});
    }
    const BenchRow* close = fastest(
        endlessQueries, [](const BenchRow& row) { return row.gapShare.value_or(1) <= smallGap; });
    if (close && microsAQuery(*close) < microsAQuery(*inTheEnd)) {
        advice += words::fill(" Faster still a query, with a gap of %1: %2.",
                              {gapShareText(*close), nameOf(close->options)});
    }
    return advice;
}

std::string payoffText(const BenchRow& row) {
    return row.payoff == Payoff::Pays ? words::count(row.paysAfter)
           : row.payoff               ? payoffNames.of(*row.payoff)
                                      : std::string();
}

std::string gapShareText(const BenchRow& row) {
    if (!row.gapShare) {
        return {};
    }
    // A gap is never rounded away.
    const double percent = std::abs(*row.gapShare) * 100;
    const double shown = percent == 0 ? 0 : std::max(percent, 0.01);
    const std::string sign = *row.gapShare > 0 ? "+" : *row.gapShare < 0 ? "-" : "";
    return sign +
           (shown < 10 ? words::amount(shown, shown < 1 ? 2 : 1)
                       : words::count(std::llround(shown))) +
           '%';
}

} // namespace pathlight
