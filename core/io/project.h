// What a map file holds, and the choices that reading one can need.
#pragma once

#include "core/map/kinds.h"
#include "core/query/options.h"

namespace pathlight {

constexpr std::size_t maxPanes = 4;

struct Project {
    Map map;
    std::vector<Options> panes; // empty when the format has none

    friend bool operator==(const Project&, const Project&) = default;
};

// What 0 means in a matrix. With `Open` every other number is a wall; with `Wall` it is a weight.
enum class Zero : std::uint8_t { Open, Wall, Unset };
constexpr Names<Zero, 2> zeroNames{"meaning of zero", {"open", "wall"}};

struct ReadOptions {
    Zero zero = Zero::Unset;

    // Pictures.
    int threshold = 128;       // a grey below this is a wall; 0 is black and 255 white
    int scale = 1;             // pixels along a cell's side; a cell takes its darkest pixel
    bool invert = false;       // light is wall
    bool greyAsWeight = false; // an open cell weighs 256 less its grey

    // ROS maps.
    bool unknownOpen = false;

    // What the file's symbols, numbers, colours or tiles cost.
    Costs costs = {};
    // Gives a draft for `withCosts`, in which every number, colour or tile is a kind, and none
    // needs a cost. It is for a dialog that has met MissingCosts or AmbiguousZero.
    bool draft = false;
};

// A matrix has zeros, or ones among empty cells, and ReadOptions does not say what they mean. Ask,
// and read it again.
class AmbiguousZero : public InputError {
public:
    using InputError::InputError;
};

} // namespace pathlight
