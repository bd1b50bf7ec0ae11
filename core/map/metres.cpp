#include "core/map/metres.h"

#include "core/map/input_error.h"

#include <charconv>
#include <cmath>

namespace pathlight {
namespace {

// Typed decimals are not exact, and 0.15 / 0.05 must not come out below 3.
double tidied(double number) {
    return std::round(number * 1e9) / 1e9;
}

std::string metresText(double metres) {
    std::array<char, 32> digits{};
    const double rounded = std::round(metres * 1e6) / 1e6 + 0.0; // the sum has no negative zero
    const auto format =
        std::abs(rounded) < 1e15 ? std::chars_format::fixed : std::chars_format::general;
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), rounded, format).ptr;
    return std::string(digits.data(), end) + 'm';
}

} // namespace

std::string positionText(Position position) {
    return metresText(position.x) + ',' + metresText(position.y);
}

const Frame& frameOf(const Map& map) {
    if (!map.frame) {
        throw InputError("this map has no scale, so metres mean nothing on it; a ROS map has one");
    }
    return *map.frame;
}

void checkFrame(const Frame& frame) {
    const auto within = [](double number, double lowest, double highest) {
        return number >= lowest && number <= highest;
    };
    if (!within(frame.resolution, 1e-5, 1e6)) {
        throw InputError("the resolution must be from 0.00001 to 1,000,000 metres a cell");
    }
    if (!within(frame.x, -1e11, 1e11) || !within(frame.y, -1e11, 1e11) ||
        !std::isfinite(frame.yaw)) {
        throw InputError("the origin must be finite, and within 100 million kilometres of 0,0");
    }
}

Position positionOf(const Map& map, Spot spot) {
    const Frame& frame = frameOf(map);
    const double across = (spot.x + 0.5) * frame.resolution;
    const double up = (map.grid.height() - 0.5 - spot.y) * frame.resolution;
    const double cos = std::cos(frame.yaw);
    const double sin = std::sin(frame.yaw);
    return {frame.x + across * cos - up * sin, frame.y + across * sin + up * cos};
}

Point cellAt(const Map& map, Position position) {
    const Frame& frame = frameOf(map);
    const double x = position.x - frame.x;
    const double y = position.y - frame.y;
    const double cos = std::cos(frame.yaw);
    const double sin = std::sin(frame.yaw);
    const double across = inCells(map, x * cos + y * sin);
    const double up = inCells(map, y * cos - x * sin);
    const int width = map.grid.width();
    const int height = map.grid.height();
    if (across >= 0 && across < width && up >= 0 && up < height) {
        return {int(across), height - 1 - int(up)};
    }
    throw InputError(positionText(position) + " is off the map, whose opposite corners are at " +
                     positionText({frame.x, frame.y}) + " and " +
                     positionText(positionOf(map, {float(width) - 0.5F, -0.5F})));
}

double inCells(const Map& map, double metres) {
    return tidied(metres / frameOf(map).resolution);
}

double headingOf(Position from, Position to) {
    return std::atan2(to.y - from.y, to.x - from.x);
}

Frame frameForHeight(const Map& map, int height) {
    const Position corner = positionOf(map, {-0.5F, float(height) - 0.5F});
    Frame frame = frameOf(map);
    frame.x = tidied(corner.x);
    frame.y = tidied(corner.y);
    return frame;
}

} // namespace pathlight
