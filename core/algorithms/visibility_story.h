// What `visibility` shows and says.
#pragma once

#include "core/engine/algorithm.h"
#include "core/prepare/visibility_tables.h"

namespace pathlight {

// Each records a step or a few, for a job that has a recorder.
void tellTables(const Job& job, const VisibilityTables& tables);
void tellSightings(const Job& job, const VisibilityTables& tables,
                   std::span<const Sighting> fromStarts, std::span<const Sighting> fromEnds);
void tellHubs(const Job& job, const VisibilityTables& tables, std::span<const Sighting> fromStarts,
              std::span<const Sighting> fromEnds,
              const std::optional<TautLabels::Meeting>& meeting);

std::unique_ptr<Narrator> visibilityNarrator(const Options& options);

} // namespace pathlight
