#pragma once

#include "core/map/map.h"
#include "core/query/result.h"

#include <QString>

#include <functional>
#include <stop_token>

namespace pathlight {

// A flow field as CSV, with a row for each cell that can reach an end. Refuses a result that has
// no field. False after a stop, which leaves any old file as it was.
bool writeFieldCsv(const QString& path, const Result& result, const Map& map,
                   const std::stop_token& stop = {},
                   const std::function<void(std::size_t done, std::size_t total)>& onProgress = {});

} // namespace pathlight
