// The columns of the table of all algorithms, for each of its modes.
#pragma once

#include "core/study/bench.h"
#include "core/study/compare.h"

#include <QStringList>

namespace pathlight {

struct TableValue {
    QString text;
    double order; // what it is sorted by
};

// The first heading is that of the algorithm's name, which the values leave out.
QStringList markersHeadings(bool hasStations, bool walks);
std::vector<TableValue> markersValues(const CompareRow& row, bool hasStations);

QStringList queriesHeadings();
std::vector<TableValue> queriesValues(const BenchRow& row);

QStringList payoffHeadings();
std::vector<TableValue> payoffValues(const BenchRow& row);

} // namespace pathlight
