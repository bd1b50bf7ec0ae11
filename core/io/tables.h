// Results as CSV and JSON.
#pragma once

#include "core/study/bench.h"
#include "core/study/compare.h"

#include <QByteArray>

namespace pathlight {

// One row for each point of the path: step, x, y, weight, and the cost so far. A map with a
// scale adds the columns of a Waypoint.
QByteArray pathCsv(const Result& result, const Map& map);

QByteArray comparisonCsv(const std::vector<CompareRow>& rows);
// Given a map with a scale, these two add metres.
QByteArray comparisonJson(const std::vector<CompareRow>& rows, const Map& map = {});
QByteArray resultJson(const Options& options, const Result& result, const Map& map = {});
QByteArray benchCsv(const std::vector<BenchRow>& rows);
QByteArray benchJson(const std::vector<BenchRow>& rows);

// [[x,y],[x,y]]
QByteArray pointsJson(const std::vector<Point>& points);

} // namespace pathlight
