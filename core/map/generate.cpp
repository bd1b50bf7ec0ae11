#include "core/map/generate.h"

#include "core/map/landscapes.h"
#include "core/map/mazes.h"
#include "core/map/moves.h"
#include "core/map/names.h"
#include "core/map/place.h"
#include "core/map/random.h"
#include "core/map/sketch.h"

#include <cmath>

namespace pathlight {
namespace {

std::optional<double> parameter(const Generator& generator, const std::string& name,
                                std::optional<double> given, std::optional<double> usual) {
    if (given && !usual) {
        throw InputError("the " + generator.name + " generator takes no " + name);
    }
    if (given && (std::isnan(*given) || *given < 0 || *given > 1)) {
        throw InputError(name + " must be a number from 0 to 1");
    }
    return given ? given : usual;
}

// Joins each cell to the first by digging through as few walls as it can.
void connect(Sketch& sketch, const std::vector<Point>& cells) {
    // Holds the direction of the step into each cell, or one of these.
    constexpr Weight unseen = 0xFF;
    constexpr Weight joined = 0xFE;
    Sketch arrival(sketch.width(), sketch.height(), unseen);
    const auto open = [&](Point cell) { sketch[cell] = std::max<Weight>(sketch[cell], 1); };
    for (const Point cell : cells) {
        open(cell);
    }
    arrival[cells.front()] = joined;

    // Spread over all that is open, then one wall deeper, and so on.
    std::vector<Point> frontier{cells.front()};
    std::vector<Point> next;
    std::vector<Point> walls;
    for (Point target : cells) {
        while (arrival[target] == unseen) {
            for (const Point cell : frontier) {
                for (int side = North; side <= West; ++side) {
                    const Point neighbour = cell + offsets[side];
                    if (arrival.contains(neighbour) && arrival[neighbour] == unseen) {
                        arrival[neighbour] = side;
                        (sketch[neighbour] == wall ? walls : next).push_back(neighbour);
                    }
                }
            }
            frontier.clear();
            frontier.swap(next.empty() ? walls : next);
        }
        while (arrival[target] != joined) {
            open(target);
            target = target - offsets[std::exchange(arrival[target], joined)];
        }
    }
}

// Markers stand on a weight of 1, the only one that a text grid can hold under them.
Map levelled(Map map) {
    for (const Point marker : map.markers.all()) {
        map.grid.set(marker, 1);
    }
    return map;
}

} // namespace

const std::vector<Generator>& generators() {
    static const std::vector<Generator> table{
        {"random", "Random walls", 0.25, {}, drawRandomWalls},
        {"maze", "Winding maze (backtracker)", {}, 0.0, drawBacktrackerMaze},
        {"prim", "Branching maze (Prim)", {}, 0.0, drawPrimMaze},
        {"division", "Boxy maze (recursive division)", {}, 0.0, drawDivisionMaze},
        {"rooms", "Rooms and corridors", {}, 0.3, drawRooms},
        {"caves", "Caves", 0.42, {}, drawCaves},
        {"terrain", "Weighted terrain", {}, {}, drawTerrain},
    };
    return table;
}

const Generator& findGenerator(std::string_view name) {
    std::vector<std::string_view> names(generators().size());
    std::ranges::transform(generators(), names.begin(), &Generator::name);
    return generators()[indexOfName("generator", names, name)];
}

Map generate(const Map& like, const Recipe& recipe) {
    const Generator& generator = findGenerator(recipe.kind);
    Recipe full = recipe;
    full.density = parameter(generator, "density", recipe.density, generator.density);
    full.loops = parameter(generator, "loops", recipe.loops, generator.loops);
    const int width = like.grid.width();
    const int height = like.grid.height();
    checkMarkers(Grid(width, height), like.markers);

    Sketch sketch(width, height, wall);
    Random random(recipe.seed);
    generator.draw(sketch, full, random);

    std::vector<Point> anchors = like.markers.all();
    if (like.markers.starts.empty() || like.markers.ends.empty()) {
        // The missing markers belong in the largest area, or in the corners if it is too small.
        Map bare{sketch.toGrid(), {}};
        placeMarkers(bare);
        if (bare.markers.starts == bare.markers.ends) {
            anchors.insert(anchors.end(), {{0, 0}, {width - 1, height - 1}});
        } else if (anchors.empty()) {
            return levelled(std::move(bare));
        } else {
            anchors.push_back(bare.markers.starts.front());
        }
    }
    connect(sketch, anchors);
    Map map{sketch.toGrid(), like.markers};
    map.markers.changes.clear(); // they were to another map
    map.markers.landmarks.clear();
    placeMarkers(map);
    return levelled(std::move(map));
}

} // namespace pathlight
