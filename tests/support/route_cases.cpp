#include "tests/support/route_cases.h"

#include "core/engine/flood.h"
#include "core/engine/terrain.h"
#include "tests/support/reference.h"

#include <QFile>
#include <QStringList>

namespace pathlight::test {
namespace {

QString readCaseFile(const QString& name) {
    QFile file(PATHLIGHT_SOURCE_DIR "/tests/cases/" + name);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        qFatal("Cannot read %s.", qPrintable(file.fileName()));
    }
    return QString::fromUtf8(file.readAll()).trimmed();
}

} // namespace

std::vector<RouteCase> routeCases() {
    std::vector<RouteCase> cases;
    for (const QString& line : readCaseFile("routes.tsv").split('\n').mid(1)) {
        const QStringList field = line.split('\t');
        cases.push_back({.name = field[0].toStdString(),
                         .map = mapOf(readCaseFile(field[0]).toStdString()),
                         .options = {.algorithm = field[2].toStdString(),
                                     .moves = movesNames.parse(field[1].toStdString()),
                                     .maxCost = field[3].toDouble()},
                         .stationsVisited = field[4].toUInt(),
                         .leastCost = field[5].toDouble(),
                         .cpSatSeconds = field[6].toDouble()});
    }
    return cases;
}

Markers scatterMarkers(const Grid& grid, Moves moves, int stations, std::uint64_t seed) {
    std::vector<Point> open;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (grid.isOpen({x, y})) {
                open.push_back({x, y});
            }
        }
    }
    Random(seed).shuffle(open);

    const Terrain terrain(grid);
    Flood flood(terrain, moves);
    std::vector<Point> largestArea;
    while (open.size() > largestArea.size()) {
        flood.run({open.data(), 1}, {}, Deadline());
        const auto area = std::ranges::stable_partition(
            open, [&](Point cell) { return flood.cost(cell) == infiniteCost; });
        if (area.size() > largestArea.size()) {
            largestArea.assign(area.begin(), area.end());
        }
        open.erase(area.begin(), area.end());
    }
    if (int(largestArea.size()) < stations + 2) {
        throw InputError("the map has no room for " + std::to_string(stations) + " stations");
    }
    const auto first = largestArea.begin();
    return {{first[0]}, {first[1]}, {first + 2, first + 2 + stations}};
}

Map routeMap(Moves moves, int stations, std::uint64_t seed) {
    Random random(seed);
    Grid grid(64, 48);
    const auto anyCell = [&] { return Point{random.below(64), random.below(48)}; };
    for (int patch = 0; patch < (seed % 3 == 0 ? 0 : 100); ++patch) {
        const Point corner = anyCell();
        const Point size{random.between(2, 5), random.between(2, 4)};
        const auto weight = Weight(random.between(2, 9));
        for (int y = corner.y; y < std::min(corner.y + size.y, grid.height()); ++y) {
            for (int x = corner.x; x < std::min(corner.x + size.x, grid.width()); ++x) {
                grid.set({x, y}, weight);
            }
        }
    }
    for (int walls = 0; walls < 690; ++walls) { // some fall on others
        grid.set(anyCell(), wall);
    }
    const Markers markers = scatterMarkers(grid, moves, stations, random.next());
    for (const Point marker : markers.all()) {
        grid.set(marker, 1);
    }
    return {grid, markers};
}

} // namespace pathlight::test
