#pragma once

#include "core/map/unit.h"

namespace pathlight {

// A kind's place in its grid's list, counted from 1.
using KindId = std::uint16_t;
constexpr KindId noKind = 0;
constexpr std::size_t maxKinds = 4096;

// A kind of cell, such as road or swamp. Users know it as a terrain.
struct Kind {
    std::string key;  // what its file calls it: a symbol, a number, a colour, a class or an id
    std::string name; // what users call it
    std::uint32_t colour = 0;        // 0xRRGGBB
    std::optional<double> cost = {}; // or `wall`; only in a draft can it be missing

    friend bool operator==(const Kind&, const Kind&) = default;
};

} // namespace pathlight
