#include "core/search/any_angle.h"

#include "core/engine/endings.h"
#include "core/query/words.h"

namespace pathlight {

std::optional<Options> anyAngleYardstickFor(const Options& options) {
    const Algorithm& algorithm = findAlgorithm(options.algorithm);
    if (algorithm.visitsStations ||
        (algorithm.promise != Promise::AnyAngle && !settled(options).smooth)) {
        return std::nullopt;
    }
    Options yardstick = yardstickFor(options);
    yardstick.algorithm = "visibility";
    return yardstick;
}

std::optional<Result> shortestAtAnyAngle(Solver& solver, const Markers& markers,
                                         const Options& options, const std::stop_token& stop) {
    const std::optional<Options> yardstick = anyAngleYardstickFor(options);
    try {
        Result shortest = yardstick ? solver.solve(markers, *yardstick, stop) : Result();
        return shortest.found() ? std::optional(std::move(shortest)) : std::nullopt;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

void holdAgainstAnyAngle(Note& conclusion, const Result& result, const Result& shortest) {
    std::vector<std::string>& figures = conclusion.caption.figures;
    const auto afterCost = figures.begin() + std::min<std::ptrdiff_t>(std::ssize(figures), 1);
    if (!isShorter(shortest, result)) {
        conclusion.sentence += " No path at any angle is shorter.";
        figures.emplace(afterCost, "shortest at any angle, by luck");
        return;
    }
    const std::string cost = words::amount(shortest.cost);
    // A path that is longer even than one along the grid has been shown beside that.
    if (std::ranges::count(conclusion.shapes, Role::Shortest, &Shape::role) > 0) {
        conclusion.sentence += words::fill(" At any angle, the shortest costs %1.", {cost});
        return;
    }
    conclusion.sentence +=
        words::fill(" The shortest at any angle, dashed, costs %1. %2", {cost, whyCornersWin});
    conclusion.shapes.insert(conclusion.shapes.begin(), {Role::Shortest, shortest.line()});
    if (conclusion.caption.mood == Mood::Good) {
        conclusion.caption.mood = Mood::Neutral;
    }
    figures.insert(afterCost, words::amount(std::max(result.cost - shortest.cost, 0.01)) +
                                  " above the shortest at any angle");
}

} // namespace pathlight
