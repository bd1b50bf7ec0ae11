// Which method to use on a map: what each has to prepare, against what it saves on a query.
#pragma once

#include "core/study/bench.h"

namespace pathlight {

// Puts plain A* and A* with landmarks first, each once. Routes and walks are left as they are,
// since A* does not do their job.
std::vector<Options> withBaselines(std::vector<Options> runs);

// The same, without those that are too slow to be anybody's choice.
std::vector<Options> shortlist(std::vector<Options> runs);

// Gives each timed row its payoff, if its baseline is among the rows.
void addPayoffs(std::span<BenchRow> rows);

// Whether its path is sure to be the best of its kind, on any map that it takes.
bool isExact(const BenchRow& row);

// Which of the rows to use for many queries, by the names that `nameOf` gives them. Empty unless
// they have their payoffs.
std::string adviceOn(std::span<const BenchRow> rows,
                     const std::function<std::string(const Options&)>& nameOf);

// "1,200", "never", "baseline", or nothing.
std::string payoffText(const BenchRow& row);
// "+2.5%", or nothing.
std::string gapShareText(const BenchRow& row);

} // namespace pathlight
