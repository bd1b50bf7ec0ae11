// Decimal costs and kinds of cell, as they are read and written.
#include "core/search/solver.h"
#include "tests/io/helpers.h"

using namespace pathlight;
using namespace pathlight::test;

namespace {

// Every cost, as "0.5 wall/1 1" for two rows.
QString costsOf(const Grid& grid) {
    QStringList rows;
    for (int y = 0; y < grid.height(); ++y) {
        QStringList row;
        for (int x = 0; x < grid.width(); ++x) {
            row << cellCostText(grid.costAt({x, y})).c_str();
        }
        rows << row.join(' ');
    }
    return rows.join('/');
}

// Each kind's key and number of cells.
QString kindsOf(const Grid& grid) {
    const std::vector<std::int64_t> counts = countKinds(grid);
    QStringList kinds;
    for (std::size_t id = 1; id < counts.size(); ++id) {
        kinds << QString("%1:%2").arg(grid.kind(KindId(id)).key.c_str()).arg(counts[id]);
    }
    return kinds.join(' ');
}

Map pasted(const QString& text, const Costs& costs = {}) {
    return readPasted(text, {.costs = costs});
}

} // namespace

class CostsTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

private slots:
    void readsDecimals() {
        const Map map = pasted("S,0.5,2.50\n#,,1.0\n3,.5,E");
        QCOMPARE(costsOf(map.grid), "1 0.5 2.5/wall 1 1/3 0.5 1");
        QCOMPARE(weightsOf(map.grid), "2 1 5/0 2 2/6 1 2");
        QCOMPARE(kindsOf(map.grid), "");
        QCOMPARE(costsOf(pasted("[[1.100000023841858, 3, 3], [3, 3, 1]]").grid), "1.1 3 3/3 3 1");
        QCOMPARE(costsOf(pasted("100,300\n500,100").grid), "100 300/500 100");
        VERIFY_CONTAINS(refusalOf([] { pasted("S,0.01,3,E"); }),
                        "the costs 0.01 and 3 cannot share a map: they need 300 steps of 0.01");
    }

    void givesSymbolsTheirCosts() {
        const QString text = "S.~~\n^3#E";
        const Map map = pasted(text, {{"~", 2.5}, {"^", wall}});
        QCOMPARE(costsOf(map.grid), "1 1 2.5 2.5/wall 3 wall 1");
        QCOMPARE(kindsOf(map.grid), "~:2 ^:1");
        QCOMPARE(pasted(text, {{"~", 2.5}, {"other", wall}}), map);
        QCOMPARE(withCosts(readPasted(text, {.draft = true}), {{"~", 2}, {"^", 2}, {"3", 4}})
                     .grid.row(1),
                 (std::vector<Weight>{2, 4, 0, 1}));
        VERIFY_CONTAINS(refusalOf([&] { pasted(text); }), R"(no cost is given for "~", "^")");
        QVERIFY_THROWS_EXCEPTION(MissingCosts, pasted(text, {{"~", 2}}));
        // A key that is given comes before the symbol's usual meaning.
        QCOMPARE(costsOf(pasted("S.g\n#xE", {{".", 2}, {"g", 3}, {"x", 4}}).grid),
                 "1 2 3/wall 4 1");
        QCOMPARE(kindsOf(pasted("SAB\nAAE", {{"other", 2}}).grid), "A:3 B:1");
    }

    void givesNumbersTheirCosts() {
        const QString text = "7,0,0\n-1,7.0,300";
        QCOMPARE(costsOf(pasted(text, {{"0", 1}, {"7.00", 0.5}, {"other", wall}}).grid),
                 "0.5 1 1/wall 0.5 wall");
        VERIFY_CONTAINS(refusalOf([&] { pasted(text, {{"0", 1}}); }), R"(for "7", "-1", "300")");
        QCOMPARE(costsOf(readPasted("7,0,-1", {.zero = Zero::Wall, .costs = {{"-1", 2}}}).grid),
                 "7 wall 2");
    }

    void givesMovingAiLettersTheirCosts() {
        const QString text = "type octile\nheight 2\nwidth 3\nmap\n.AB\n@SW\n";
        QCOMPARE(costsOf(pasted(text, {{"A", 1.5}, {"S", 3}, {"other", 2}}).grid),
                 "1 1.5 2/wall 3 wall");
        VERIFY_CONTAINS(refusalOf([&] { pasted(text); }), R"(no cost is given for "A", "B")");
    }

    void givesColoursTheirCosts() {
        QImage picture(100, 100, QImage::Format_ARGB32);
        for (int i = 0; i < 10'000; ++i) {
            picture.setPixel(i % 100, i / 100, 0xFF000000 + i); // more than can be told apart
        }
        picture.setPixel(0, 0, 0);
        picture.setPixel(99, 99, 0xFFAABBCC);
        const QString path = scratch_.path("colours.png");
        QVERIFY(picture.save(path));
        const Grid grid = readMap(path, {.costs = {{"#AABBCC", 0.5}, {"other", 2}}}).map.grid;
        QCOMPARE(kindsOf(grid), "transparent:1 #aabbcc:1 other:9998");
        QCOMPARE(grid.kind(2).colour, 0xAABBCCU);
        QCOMPARE(grid.costAt({99, 99}), 0.5);
        QCOMPARE(grid.costAt({98, 99}), 2.0);
        VERIFY_CONTAINS(refusalOf([&] { readMap(path, {.costs = {{"#aabbcc", 1}}}); }), "4,096");
    }

    void takesNoRowForATitle() {
        QCOMPARE(costsOf(pasted("road,mud\nS,E", {{"road", 0.5}, {"mud", 3}}).grid), "0.5 3/1 1");
        QCOMPARE(costsOf(pasted("Level one\nffwr\nSwwE", {{"other", 2}}).grid), "2 2 2 2/1 2 2 1");
        QCOMPARE(costsOf(pasted("0,1,2\n2,2,0", {{"0", 1}, {"1", wall}, {"2", 0.5}}).grid),
                 "1 wall 0.5/0.5 0.5 1");
    }

    void writesRealCosts() {
        const Project project{pasted("S,0.5,12.25\n#,2,E"), {}};
        QVERIFY(losses("a.csv", project).isEmpty());
        writeMap(scratch_.path("a.csv"), project);
        QCOMPARE(scratch_.read("a.csv"), "S,0.5,12.25\n#,2,E\n");
        QCOMPARE(losses("a.txt", project), (QStringList{"weights above 9", "decimal weights"}));
        QCOMPARE(toTextGrid(project.map), "S.9\n#2E\n");
        QCOMPARE(losses("a.map", {pasted("0.5,0.5"), {}}), QStringList{"weights"});
        QCOMPARE(
            pathCsv(solve(project.map, {.moves = Moves::Straight}), project.map),
            "step,x,y,weight,cost\n0,0,0,1,0.000000\n1,1,0,0.5,0.500000\n2,1,1,2,2.500000\n3,2,1,1,3.500000\n");

        Map whole = project.map; // it keeps its unit
        whole.grid.set({1, 0}, 3);
        whole.grid.set({2, 0}, 9);
        QVERIFY(losses("a.txt", {whole, {}}).isEmpty());
        QCOMPARE(toTextGrid(whole), "S39\n#2E\n");
    }

    void aProjectKeepsItsTerrains() {
        QString text = "S,E,#,7";
        for (int i = 0; i < 60; ++i) { // more than there are letters
            text += QString(",t%1").arg(i);
        }
        Map map = readPasted(text + '\n' + text, {.draft = true});
        std::vector<Kind> kinds(map.grid.kinds().begin(), map.grid.kinds().end());
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            kinds[i].cost = 0.1 * double(i % 5);
        }
        kinds[1].name = "\"deep\" <b>wässer";
        changeKinds(map, kinds);
        const QString path = scratch_.path("a.pathlight");
        writeMap(path, {map, {}});
        QCOMPARE(readMap(path).map, map);
        QCOMPARE(readMap(path, {.costs = {{"t0", 3}}}).map.grid.costAt({4, 1}), 3.0);

        const QByteArray bytes = scratch_.read("a.pathlight");
        const auto refusal = [&](const char* from, const char* to) {
            return refusalOf([&] {
                readMap(scratch_.write("b.pathlight", QByteArray(bytes).replace(from, to)));
            });
        };
        VERIFY_CONTAINS(refusal("[61]", "[62]"), "nor one of the terrains");
        VERIFY_CONTAINS(refusal("\"unit\": 0.1", "\"unit\": 0.2"), "not 1 to 255 times the unit");
        VERIFY_CONTAINS(refusal("\"unit\": 0.1", "\"unit\": 0"), "the unit must be above 0");
        VERIFY_CONTAINS(refusal("\"version\": 2", "\"version\": 3"), "from a newer Pathlight");
    }
};

PATHLIGHT_SUITE(CostsTest)
#include "costs_test.moc"
