// What stands around a map in its file: code, titles, sizes, footers, a frame and other maps.
#include "tests/io/helpers.h"

using namespace pathlight;
using namespace pathlight::test;

class SurroundingsTest : public QObject {
    Q_OBJECT

    // | parts the lines.
    static Map read(QString text) {
        return readPasted(text.replace('|', '\n'), {.zero = Zero::Open});
    }
    static QString rowsOf(const QString& text) {
        return toTextGrid(read(text)).trimmed().replace('\n', '|');
    }
    static QString refusal(const QString& text) {
        return text + " gives " + refusalOf([&] { read(text); });
    }
    static QString around(QString code) { return code.replace('@', "[[0,1,0],[0,0,0]]"); }

private slots:
    void codeThatCouldChangeAnArrayIsRefused() {
        for (const char* code :
             {"g=1-np.array(@)",      "g = 1 - np.array(@)",      "~np.array(@)",
              "0 == np.array(@)",     "g -= np.array(@)",         "np.transpose(@)",
              "np.flipud(m=@)",       "np.rot90(|np.array(@))",   "g = 1 - \\|np.array(@)",
              "list(zip(*@))",        "[r[::-1] for r in @]",     "@[::-1]",
              "np.array(@) == 0",     "np.array(@, dtype=int).T", "np.array(@)[:, ::-1]",
              "(@|[::-1])",           "g = @|  .reverse()",       "g = @|g = np.transpose(g)",
              "g = @; g.reverse()",   "g = np.array(@)|g^=1",     "g = @|g[0] = [1,1,1]",
              "['S.#', '..E'][::-1]", "reversed(['S.#', '..E'])"}) {
            VERIFY_CONTAINS(refusal(around(code)), "this code could change the array");
        }
        VERIFY_CONTAINS(refusal("m = \"\"\"|S.#|..E|\"\"\"[::-1]"),
                        "line 4: this code could change");
    }

    void harmlessCodeIsPassedOver() {
        for (const char* code :
             {"g = numpy.asarray(|@,|dtype=np.dtype('i1'))|print(g)|g", ">>> torch.tensor(@)",
              "n = f(1) - 2|g: list[list[int]] = @|goal = (2, 1)", "def f():|  return np.array(@)",
              "Out[1]: array(@)", "g = \\|@", "g = @|solve(|g=g)", "run(() => {|const g = @;|});",
              "Level 1 - easy|@", R"({"start": [0,0], "grid": @, "end": [2,0]})",
              "std::vector<std::vector<int>> g{{0,1,0},{0,0,0}};",
              "g := [][]int{{0,1,0},{0,0,0}}"}) {
            QCOMPARE(rowsOf(around(code)), ".#.|...");
        }
    }

    void titlesSizesAndQuotesAreNoRows() {
        for (const QString rows : {"#####|#S.E#|#####", "#####|#S E#|#####"}) {
            for (const QString form :
                 {"5 3|%1", "3 5|%1", "Level 1|5,3||%1", "### 1 ###|%1", "== 12 ==||%1",
                  "maze = \"\"\"|%1|\"\"\"", "maze = '''\\|%1|      '''.strip().splitlines()",
                  "maze = \"\"\"%1\"\"\"", "\"\"\"|%1|\"\"\"|"}) {
                QCOMPARE(rowsOf(form.arg(rows)), "#####|#S.E#|#####");
            }
        }
        for (const char* text : {"2 3|0 1 0|0 0 0", "3,2|0,1,0|0,0,0", "['.#.' '...']",
                                 "y,a,b,c|10,.,#,.|20,.,.,.", "y,c0,c1,c2|10,.,#,.|20,.,.,."}) {
            QCOMPARE(rowsOf(text), ".#.|...");
        }
        QCOMPARE(rowsOf("5 2|## ##|S   E"), "##.##|S...E");
    }

    void twoNumbersAboveTwoCellsAreCells() {
        QCOMPARE(weightsOf(readPasted("2 2\n3 4\n5 6").grid), "2 2/3 4/5 6");
        QCOMPARE(weightsOf(readPasted("2,2\n.,#\n.,.").grid), "2 2/1 0/1 1");
        QCOMPARE(weightsOf(readPasted("  0 1\n0 5 6\n1 7 8").grid), "5 6/7 8");
    }

    void theTrueCauseIsNamed() {
        for (const auto& [text, cause] : std::initializer_list<std::pair<QString, QString>>{
                 {"5 4|#####|#S.E#|#####", "line 1: \"5 4\" is neither a whole row nor the size"},
                 {"### 1 ###|#S     E#|#########", "could be a title or a row"},
                 {"#####|#S E#|#####||by Ann", "line 5: \"by Ann\" is not a row of a map"},
                 {"S,.|.,E||by Ann", "line 4: \"by Ann\" is not a row of a map"},
                 {"maze = [\"S.#\"|\"..#\",|\"..E\"]", "line 2: a comma is missing"},
                 {"maze = [\"S.#\",|\"..#\"|\"..E\"]", "line 3: a comma is missing"},
                 {"[[0,1,0],|[0,0,0]|[0,0,0]]", "line 3: a comma is missing"},
                 {"a = \"\"\"|.#|\"\"\"|b = \"\"\"|#.|\"\"\"", "line 4: a second string"},
                 {"t,a,b,c|10,S,#,E|20,.,.,.", "the column \"t\" could be an index"},
                 {"depth,V1,V2|10,S,E|20,.,.", "the column \"depth\" could be an index"}}) {
            VERIFY_CONTAINS(refusal(text), cause);
        }
    }

    void aFrameOfStarsCouldBeWalls() {
        const QString side(150, '*');
        for (const QString& text : QStringList{
                 "*******|*S...**|*.**.E*|*******", "*****|*S E*|*****", "*S***|*   *|***E*",
                 "*,*,*|*,S,*|*,*,*", "[['*','*','*'],['*','S','*'],['*','*','*']]",
                 side + "|*" + QString(148, '.') + "*|" + side}) {
            VERIFY_CONTAINS(refusal(text), "could be walls or stations");
        }
        QCOMPARE(read("*****|*S#E*|*****").markers.stations.size(), 12);
    }

    // Every map of 3x3 cells with a station or none on each.
    void stationsThatPathlightWritesReadBack() {
        const Scratch scratch;
        for (int code = 0; code < 512; ++code) {
            Map map{Grid(3, 3), {}};
            for (int cell = 0; cell < 9; ++cell) {
                if ((code >> cell & 1) != 0) {
                    map.markers.stations.push_back({cell % 3, cell / 3});
                }
            }
            QVERIFY(readPasted(toTextGrid(map)) == map);
            writeMap(scratch.path("a.csv"), {map, {}});
            QVERIFY2(readMap(scratch.path("a.csv")).map == map, scratch.read("a.csv"));
        }
    }

    void blankLinesMatterOnlyBetweenWholeMaps() {
        VERIFY_CONTAINS(refusal("S..|.#E||S#.|..E"), "line 4: a second map");
        VERIFY_CONTAINS(refusal("S,.|#,E||S,#|.,E||S,.|.,E"), "line 4: a second map");
        VERIFY_CONTAINS(refusal("S..||.#E|||S#.||..E"), "line 6: a second map");
        QCOMPARE(rowsOf("S..||.#E||S#.||..E"), "S..|.#E|S#.|..E");
        QCOMPARE(rowsOf("S.E||S#E"), "S.E|S#E");
        QCOMPARE(rowsOf("S..|.#E||.#.|..E"), "S..|.#E|.#.|..E");
    }
};

PATHLIGHT_SUITE(SurroundingsTest)
#include "surroundings_test.moc"
