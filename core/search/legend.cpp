#include "core/search/legend.h"

#include <algorithm>

namespace pathlight {
namespace {

std::vector<LegendEntry> labelledSigns(const Trace& trace) {
    constexpr std::size_t firstFew = 16;
    const std::size_t events = std::min(trace.published().events, firstFew);
    std::vector<LegendEntry> signs;
    for (std::size_t i = 0; i < events && trace.event(i).kind() == Event::Tell; ++i) {
        for (const Shape& shape : trace.note(i).shapes) {
            if (shape.role >= Role::Hub && shape.role <= Role::Landmark && !shape.label.empty()) {
                signs.push_back({shape.role, shape.label, shape.series});
            }
        }
    }
    return signs;
}

} // namespace

std::vector<LegendEntry> legendOf(const RunView& run) {
    std::vector<LegendEntry> legend = run.outline().legend;
    const Run::Output& output = run.output();
    if (!output.result || !output.trace) {
        return legend;
    }
    const auto add = [&](const LegendEntry& entry) {
        if (std::ranges::none_of(legend, [&](const LegendEntry& other) {
                return other.role == entry.role && other.series == entry.series;
            })) {
            legend.push_back(entry);
        }
    };
    const auto drop = [&](Role first, Role second) {
        std::erase_if(legend, [&](const LegendEntry& entry) {
            return entry.role == first || entry.role == second;
        });
    };
    std::ranges::for_each(labelledSigns(*output.trace), add);
    // A path is either searched for or read from hubs.
    if (!output.result->fallback.empty()) {
        drop(Role::Hub, Role::Meeting);
        add({Role::Open, "Open"});
        add({Role::Expanded, "Expanded, by cost"});
    } else if (std::ranges::count(legend, Role::Hub, &LegendEntry::role) > 0) {
        drop(Role::Open, Role::Expanded);
    }
    return legend;
}

} // namespace pathlight
