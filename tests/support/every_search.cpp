#include "tests/support/every_search.h"

#include "core/engine/terrain.h"
#include "core/query/formula.h"
#include "core/query/words.h"

#include <QTest>

namespace pathlight::test {

namespace {

void addSearches(auto isWanted) {
    QTest::addColumn<QString>("name");
    QTest::addColumn<bool>("bidirectional");
    for (const Algorithm& algorithm : catalog()) {
        if (!algorithm.visitsStations && !algorithm.walks && isWanted(algorithm)) {
            QTest::addRow("%s", algorithm.name.c_str())
                << QString::fromStdString(algorithm.name) << false;
        }
        if (algorithm.takes(setting::bidirectional)) {
            QTest::addRow("%s both ways", algorithm.name.c_str())
                << QString::fromStdString(algorithm.name) << true;
        }
    }
}

} // namespace

void addEverySearch() {
    addSearches([](const Algorithm&) { return true; });
}

void addEveryOpenList() {
    addSearches([](const Algorithm& algorithm) {
        const auto narrator = narratorFor({.algorithm = algorithm.name});
        return narrator->outline().hasOpenList && narrator->outline().nodesAreCells;
    });
}

bool refuses(const Grid& grid, const Options& options) {
    return !whyRefused(findAlgorithm(options.algorithm), options, Terrain(grid)).empty();
}

void suit(Grid& grid, Options& options) {
    const Needs& needs = findAlgorithm(options.algorithm).needs;
    options.moves = needs.moves.value_or(options.moves);
    const Weight heaviest = Terrain(grid).heaviest();
    for (int y = 0; needs.evenGround && y < grid.height(); ++y) {
        std::vector<Weight> row = grid.row(y);
        std::ranges::replace_if(
            row, [](Weight weight) { return weight != wall; }, heaviest);
        grid.write({0, y}, row);
    }
}

std::string randomFormula(Random& random) {
    const std::array distances{Heuristic::Manhattan, Heuristic::Octile, Heuristic::Chebyshev};
    const std::array shapes{"%1",
                            "%1 + 2",
                            "(%1) * 2",
                            "(%1) * ((x + 2 * y) % 3 == 0)",
                            "x % 2 ? %1 : 0",
                            "min(%1, 3) / 2",
                            "%1 + (x * y) % 5",
                            "(x == 3) * 1000"};
    const char* shape = shapes[random.below(shapes.size())];
    return words::fill(shape, {formulaOf(distances[random.below(distances.size())])});
}

Options randomOptions(Random& random, const Algorithm& algorithm, bool bidirectional) {
    Options options{.algorithm = algorithm.name,
                    .moves = allMoves[random.below(4)],
                    .bidirectional = bidirectional};
    if (algorithm.takes(setting::heuristic) && random.chance(0.6)) {
        options.heuristic = Heuristic(random.below(int(heuristicNames.names.size())));
        options.heuristicWeight = std::array{1.0, 1.0, 0.5, 1.5, 5.0}[random.below(5)];
        options.landmarks = random.between(1, 4);
    }
    if (algorithm.takes(setting::ties) && random.chance(0.5)) {
        options.ties = Ties(random.below(3));
    }
    if (algorithm.takes(setting::cluster)) {
        options.cluster = random.between(4, 7); // or a small map would be all one
    }
    options.reopen = algorithm.takes(setting::reopen) && random.chance(0.5);
    if (options.reopen && random.chance(0.7)) {
        options.heuristicWeight = 3; // or it would seldom have cause to
    }
    if (algorithm.takes(setting::formula) && random.chance(0.3)) {
        options.formula = randomFormula(random);
        options.heuristicWeight = random.chance(0.8) ? 1 : 0.5;
    }
    return options;
}

} // namespace pathlight::test
