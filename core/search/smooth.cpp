#include "core/search/smooth.h"

#include "core/prepare/line_of_sight.h"

#include <numeric>
#include <utility>

namespace pathlight {
namespace {

// A line that is pulled tight as it grows.
class Line {
public:
    Line(const Terrain& terrain, Moves moves, Point start, const Deadline& deadline)
        : terrain_(terrain), moves_(moves), deadline_(deadline), points_{start} {}

    // The leg begins where the line ends, and that point stays.
    void follow(std::span<const Point> leg) {
        const std::size_t fixed = points_.size();
        for (std::size_t i = 1; i < leg.size(); ++i) {
            if (i + 1 == leg.size() || leg[i] - leg[i - 1] != leg[i + 1] - leg[i]) {
                add(leg[i], fixed);
            }
        }
    }

    [[nodiscard]] const std::vector<Point>& points() const { return points_; }
    [[nodiscard]] double cost() const {
        return terrain_.grid().unit().toCost(std::accumulate(costs_.begin(), costs_.end(), 0.0));
    }
    [[nodiscard]] bool isCutShort() const { return cutShort_; }

private:
    // Dropping a point may free the one before it, so no three in a row are left untried.
    void add(Point point, std::size_t fixed) {
        constexpr double rounding = 1 + 1e-12;
        double cost = segmentCost(terrain_, moves_, points_.back(), point).value();
        cutShort_ = cutShort_ || deadline_.passedAt(turn_++);
        while (points_.size() > fixed && !cutShort_) {
            const auto direct = segmentCost(terrain_, moves_, points_[points_.size() - 2], point);
            if (!direct || *direct > (costs_.back() + cost) * rounding) {
                break;
            }
            cost = *direct;
            points_.pop_back();
            costs_.pop_back();
        }
        points_.push_back(point);
        costs_.push_back(cost);
    }

    const Terrain& terrain_;
    Moves moves_;
    const Deadline& deadline_;
    std::vector<Point> points_;
    std::vector<double> costs_; // of the segments, in weights
    std::uint64_t turn_ = 0;
    bool cutShort_ = false;
};

} // namespace

Result smoothed(Result found, const Terrain& terrain, Moves moves, const Deadline& deadline) {
    Result result = found;
    result.optimal = false; // a line past other corners may cost less
    result.costBound.reset();
    result.stopsBound.reset();

    Line line(terrain, moves, found.path.front(), deadline);
    std::size_t begin = 0;
    for (std::size_t& end : result.legEnds) {
        line.follow(std::span(found.path).subspan(begin, end + 1 - begin));
        begin = std::exchange(end, line.points().size() - 1);
    }
    line.follow(std::span(found.path).subspan(begin));
    result.path = line.points();
    result.cost = line.cost();
    result.cutShort = result.cutShort || line.isCutShort();

    for (PathFrom& each : result.paths) {
        if (each.cost) {
            Line own(terrain, moves, each.start, deadline);
            own.follow(each.path);
            each = {each.start, own.cost(), own.points()};
            result.cutShort = result.cutShort || own.isCutShort();
            if (own.cost() < result.cost) {
                result.path = own.points();
                result.cost = own.cost();
            }
        }
    }
    result.unsmoothed = std::make_shared<const Result>(std::move(found));
    return result;
}

} // namespace pathlight
