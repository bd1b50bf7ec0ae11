// Seeded maps. A recipe gives the same map on every machine.
#pragma once

#include "core/map/map.h"

#include <optional>
#include <string_view>

namespace pathlight {

class Random;
class Sketch;

struct Recipe {
    std::string kind = "maze";
    std::uint64_t seed = 1;
    // Each is from 0 to 1. Without one, the generator's own applies.
    std::optional<double> density; // the share of cells that begin as walls
    std::optional<double> loops;   // the share of a maze's spare passages that are opened
};

struct Generator {
    std::string name;  // on the command line
    const char* title; // in the window
    // The defaults of the parameters that it takes.
    std::optional<double> density;
    std::optional<double> loops;
    // Draws on a sketch that is all wall. The recipe holds each parameter that it takes.
    void (*draw)(Sketch&, const Recipe&, Random&);
};

const std::vector<Generator>& generators();

// Throws InputError, listing the names, when there is none of that name.
const Generator& findGenerator(std::string_view name);

// A new map with the size and the markers of `like`, and a start and an end if it lacks them.
// Straight steps join all of the markers. Throws InputError for a parameter that is out of range
// or that the generator does not take.
Map generate(const Map& like, const Recipe& recipe);

} // namespace pathlight
