// Measures the legs: one flood from each stop, on all cores.
#pragma once

#include "core/prepare/areas.h"
#include "core/route/route_narrator.h"

#include <atomic>

namespace pathlight {
class Flood;
}

namespace pathlight::route {

// A flood ends once it has met every stop that it can reach, or when the budget is spent. A tour of
// many stops on a large map drives few long legs, so there a flood first ends at its nearest stops,
// and leaves the other legs with bounds.
class LegMeter {
public:
    LegMeter(const Job& job, const Areas& areas, const std::vector<Stop>& stops, Cost budget);

    // Each is false when the deadline passes first. The notes that they record show `best` as the
    // best route so far.
    bool measure(const Tour* best);
    // Floods to the last stop from where the cycle has only bounds, and from some stops near there.
    bool measureFurther(const Cycle& cycle, const Tour* best);

    [[nodiscard]] const Legs& legs() const { return legs_; }
    [[nodiscard]] std::int64_t expanded() const { return expanded_; }

private:
    struct Report;

    [[nodiscard]] const Grid& grid() const { return job_.terrain.grid(); }
    [[nodiscard]] double real(Cost cost) const { return toReal(cost, grid().unit()); }

    bool floodFrom(const std::vector<int>& stops, std::size_t mostTargets, const Tour* best);
    void floodFrom(Flood& flood, int stop, std::size_t mostTargets, Report& report);
    [[nodiscard]] std::vector<Point> targetsOf(const Stop& from) const;
    void readLegs(const Flood& flood, int from);
    [[nodiscard]] Cost boundBeyond(Cost furthest, Cost estimate) const;
    [[nodiscard]] std::shared_ptr<const std::vector<float>> readField(const Flood& flood) const;
    void record(int from, const Report& report, const Tour* best) const;

    const Job& job_;
    const Areas& areas_;
    Cost budget_;
    std::optional<Legs> estimates_; // only where floods end early
    Legs legs_;
    bool keepFields_ = false;
    std::size_t nextBatch_ = 2; // it doubles, so that a tour is planned anew only a few times
    std::atomic<std::int64_t> expanded_ = 0;
};

} // namespace pathlight::route
