// A search as a Posthoc 1.4.0 search trace.
#pragma once

#include "core/query/result.h"

#include <QString>

#include <functional>
#include <memory>
#include <stop_token>

namespace pathlight {

class Trace;

// Streams the trace of a finished run to the file. After a stop it gives false and leaves the file
// as it was. Throws InputError for a run with no open list, such as a route, and for a run
// that was too long to record whole.
bool writePosthoc(const QString& path, const std::shared_ptr<const Trace>& trace,
                  const Result& result, const std::stop_token& stop = {},
                  const std::function<void(std::size_t done, std::size_t total)>& onProgress = {});

} // namespace pathlight
