// Results as CSV and JSON.
#pragma once

#include "core/study/bench.h"
#include "core/study/compare.h"

#include <QByteArray>

namespace pathlight {

// One row for each point of the path: step, x, y, weight, and the cost so far.
QByteArray pathCsv(const Result& result, const Grid& grid);

QByteArray comparisonCsv(const std::vector<CompareRow>& rows);
QByteArray comparisonJson(const std::vector<CompareRow>& rows);
QByteArray resultJson(const Options& options, const Result& result);
QByteArray benchCsv(const std::vector<BenchRow>& rows);
QByteArray benchJson(const std::vector<BenchRow>& rows);

// [[x,y],[x,y]]
QByteArray pointsJson(const std::vector<Point>& points);

} // namespace pathlight
