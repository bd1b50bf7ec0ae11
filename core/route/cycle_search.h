// Solves a problem: local search finds good cycles, and branch and bound finds the rest or proves
// that there are none.
#pragma once

#include "core/route/best_so_far.h"
#include "core/route/local_search.h"
#include "core/route/relaxation.h"

namespace pathlight::route {

class CycleSearch {
public:
    enum class Goal : std::uint8_t {
        Cheapest,
        OneMoreStop, // any cycle will do, as the last group's quota is one above the best route's
    };

    // Looks for cycles that cost at most `limit`, starting from the best route if there is one.
    // Each that it finds becomes the best.
    CycleSearch(Problem problem, Goal goal, Cost limit, BestSoFar& soFar, const Deadline& deadline);
    CycleSearch(const CycleSearch&) = delete; // its parts point to its problem

    // Local search alone. It always makes one attempt, even when time is up.
    void improve();
    // Branch and bound. False when time ran out first.
    bool prove();

    [[nodiscard]] bool found() const { return found_; }

private:
    [[nodiscard]] bool satisfied() const { return found_ && goal_ == Goal::OneMoreStop; }
    [[nodiscard]] double cutoff() const;
    Relaxation takeSet();
    void tryCycles(int attempts);
    void offer(const Cycle& cycle);
    bool findBound(Relaxation& set);
    void reportBound(const Relaxation& set);
    void show(Cue cue, const Relaxation& set, int number);

    const Problem problem_;
    Goal goal_;
    Cost limit_;
    BestSoFar& soFar_;
    const Deadline& deadline_;
    LocalSearch localSearch_;
    Cost grain_ = 0;               // the costs of any two cycles differ by a multiple of this
    std::vector<Relaxation> open_; // the sets of cycles still to be searched
    int setsTaken_ = 0;
    bool found_ = false;
};

} // namespace pathlight::route
