#include "core/route/legs.h"

#include <algorithm>

namespace pathlight::route {
namespace {

void addStops(std::vector<Stop>& stops, const std::vector<Point>& cells, bool Stop::*role) {
    for (const Point cell : cells) {
        stops.push_back({{cell}, {cell}});
        stops.back().*role = true;
    }
}

} // namespace

std::vector<Stop> oneWayStops(const Markers& markers) {
    std::vector<Stop> stops{
        {.exits = markers.starts, .entries = markers.ends, .isStart = true, .isEnd = true}};
    addStops(stops, markers.stations, &Stop::isStation);
    return stops;
}

std::vector<Stop> roundTripStops(const Markers& markers) {
    std::vector<Stop> stops;
    addStops(stops, markers.starts, &Stop::isStart);
    addStops(stops, markers.ends, &Stop::isEnd);
    addStops(stops, markers.stations, &Stop::isStation);
    return stops;
}

std::vector<Arc> arcsOf(Cycle cycle) {
    // Starts are the lowest stops.
    std::ranges::rotate(cycle, std::ranges::min_element(cycle));
    std::vector<Arc> arcs(cycle.size());
    for (std::size_t i = 0; i < cycle.size(); ++i) {
        arcs[i] = {cycle[i], cycle[(i + 1) % cycle.size()]};
    }
    return arcs;
}

Legs::Legs(std::vector<Stop> stops)
    : stops_(std::move(stops)), count_(int(stops_.size())), legs_(count_ * count_),
      costs_(count_ * count_, infiniteCost) {}

std::vector<int> Legs::stopsThat(bool Stop::*role) const {
    std::vector<int> found;
    for (int index = 0; index < count_; ++index) {
        if (stops_[index].*role) {
            found.push_back(index);
        }
    }
    return found;
}

Cost Legs::cost(const Cycle& cycle) const {
    Cost total = 0;
    int from = cycle.back();
    for (const int to : cycle) {
        total = std::min(total + cost(from, to), infiniteCost);
        from = to;
    }
    return total;
}

bool Legs::isMeasuredFrom(int stop) const {
    return std::ranges::none_of(std::span(legs_).subspan(stop * count_, count_), &Leg::isBound);
}

bool Legs::isMeasured(const Cycle& cycle) const {
    return std::ranges::all_of(arcsOf(cycle),
                               [&](Arc arc) { return isMeasured(arc.from, arc.to); });
}

Cost Legs::cheapestEntry(int stop) const {
    Cost least = infiniteCost;
    for (int from = 0; from < count_; ++from) {
        least = from == stop ? least : std::min(least, cost(from, stop));
    }
    return least;
}

void Legs::set(int from, int to, Leg leg, Cost cost) {
    legs_[from * count_ + to] = leg;
    costs_[from * count_ + to] = cost;
}

void Legs::dropOneWayLegs() {
    for (int from = 0; from < count_; ++from) {
        for (int to = 0; to < count_; ++to) {
            if (!joins(to, from)) {
                set(from, to, {}, infiniteCost);
            }
        }
    }
}

Legs::Insertion Legs::cheapestInsertion(const Cycle& cycle, int stop) const {
    Insertion best;
    const int size = int(cycle.size());
    for (int position = 1; position <= size; ++position) {
        const int before = cycle[position - 1];
        const int after = cycle[position < size ? position : 0];
        const Cost through = cost(before, stop) + cost(stop, after);
        const Cost added = through - cost(before, after);
        if (added < best.added && through < infiniteCost) {
            best = {position, added};
        }
    }
    return best;
}

} // namespace pathlight::route
