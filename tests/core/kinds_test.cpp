// A grid's unit and kinds, through every edit.
#include "core/map/kinds.h"
#include "core/map/paint.h"
#include "core/map/random.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace pathlight;

namespace {

// Road, grass, field (which costs as grass does) and water, two columns of each.
Map striped() {
    Map draft{Grid(8, 70), {{{0, 0}}, {{5, 69}}, {}}};
    draft.grid.setKinds(
        {kindFor("road", 0), kindFor("grass", 1), kindFor("field", 2), kindFor("water", 3)});
    for (int y = 0; y < draft.grid.height(); ++y) {
        draft.grid.writeKinds({0, y}, std::vector<KindId>{1, 1, 2, 2, 3, 3, 4, 4});
    }
    return withCosts(draft, {{"Road", 0.5}, {"water", wall}, {"other", 1}});
}

void changeCost(Map& map, KindId id, double cost) {
    std::vector<Kind> kinds(map.grid.kinds().begin(), map.grid.kinds().end());
    kinds[id - 1].cost = cost;
    changeKinds(map, kinds);
}

bool isInStep(const Grid& grid) {
    for (int i = 0; i < int(grid.cellCount()); ++i) {
        const Point cell{i % grid.width(), i / grid.width()};
        if (const KindId id = grid.kindAt(cell);
            id != noKind && grid.kind(id).cost != grid.costAt(cell)) {
            return false;
        }
    }
    return true;
}

} // namespace

class KindsTest : public QObject {
    Q_OBJECT

private slots:
    void aNumberIsACost() {
        Grid grid(4, 1);
        grid.set({0, 0}, 0.5);
        grid.set({1, 0}, 3);
        grid.set({2, 0}, wall);
        QCOMPARE(grid.row(0), (std::vector<Weight>{1, 6, 0, 2}));
        QCOMPARE(grid.costAt({0, 0}), 0.5);
        grid.set({2, 0}, grid.at({1, 0}));
        QCOMPARE(grid.costAt({2, 0}), 3.0);
        grid.set({2, 0}, 1.1);
        QVERIFY(grid.costAt({2, 0}) == 1.1 && grid.costAt({3, 0}) == 1);
        QCOMPARE(Grid(2, 2, 0.25).costAt({1, 1}), 0.25);
        QCOMPARE(Grid(2, 2, 300).costAt({1, 1}), 300.0);
    }

    void aCostThatDoesNotFitChangesNothing() {
        Grid grid(4, 1);
        grid.set({0, 0}, 7);
        const Grid before = grid;
        for (const double cost :
             {300.0, 256.0, -1.0, 0.001, 1.0 / 3, 1e-9, 1e300, double(NAN), double(INFINITY)}) {
            QVERIFY_THROWS_EXCEPTION(InputError, grid.set({1, 0}, cost));
            QCOMPARE(grid, before);
        }
    }

    void wholeCostsAreTheirOwnWeights() {
        QVERIFY(Unit::holding({2, 4, 254}).isOne());
        QCOMPARE(Unit::holding({1.5, 3}), Unit(0.5));
        QCOMPARE(Unit::holding({0.002, 0.004}), Unit(0.002));
    }

    void aKindTakesItsCellsAlong() {
        Map map = striped();
        map.markers.changes = {{3, {1, 1}, weightFor(map, 4)}};
        changeCost(map, 2, 1.2);
        QCOMPARE(map.grid.costAt({3, 66}), 1.2);
        QCOMPARE(map.grid.costAt({4, 66}), 1.0);
        QCOMPARE(map.grid.unit().toCost(map.markers.changes[0].weight), 4.0);

        const Map before = map;
        QVERIFY_THROWS_EXCEPTION(InputError, changeCost(map, 4, 100));
        QCOMPARE(map, before);

        changeCost(map, 1, wall);
        QVERIFY(map.grid.isOpen({0, 0}) && !map.grid.isOpen({1, 0})); // the start stays
        changeCost(map, 2, 2);
        changeCost(map, 1, 3);
        QCOMPARE(map.grid.costAt({1, 0}), 3.0);
    }

    void aFillStopsAtAnotherKindOfTheSameCost() {
        Map map = striped();
        paintArea(map, {2, 5}, weightFor(map, 0.5), 1);
        QCOMPARE(countKinds(map.grid), (std::vector<std::int64_t>{0, 280, 0, 140, 140}));
        paintArea(map, {4, 5}, weightFor(map, 1), 2);
        QCOMPARE(countKinds(map.grid), (std::vector<std::int64_t>{0, 280, 140, 0, 140}));
    }

    void editsKeepKindsAndCellsInStep() {
        Random random(1);
        Map map = striped();
        const auto anyCell = [&] {
            return Point{random.below(map.grid.width()), random.below(map.grid.height())};
        };
        for (int i = 0; i < 300; ++i) {
            const auto kind = KindId(random.below(5));
            const double any = random.below(20) / 4.0;
            const Ink ink{weightFor(map, kind == noKind ? any : *map.grid.kind(kind).cost), false,
                          kind};
            const Point cell = anyCell();
            switch (random.below(6)) {
            case 0:
                paintLine(map, cell, anyCell(), 2, ink);
                break;
            case 1:
                paintBox(map, cell, anyCell(), ink);
                break;
            case 2:
                paintArea(map, cell, ink.weight, kind);
                break;
            case 3:
                map = resized(map, random.between(8, 70), 70);
                break;
            case 4:
                setAllWeights(map, 2.25);
                break;
            default:
                changeCost(map, KindId(random.between(1, 4)), any);
            }
            QCOMPARE(map.grid.kinds().size(), std::size_t{4});
            QVERIFY(isInStep(map.grid));
            checkMarkers(map.grid, map.markers);
        }
    }
};

PATHLIGHT_SUITE(KindsTest)
#include "kinds_test.moc"
