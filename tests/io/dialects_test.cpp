// Maps as courses and programming languages write them, and files that are no maps at all.
#include "tests/io/helpers.h"

using namespace pathlight;
using namespace pathlight::test;

class DialectsTest : public QObject {
    Q_OBJECT

    static void add(const QByteArray& text, const QString& outcome) {
        QTest::newRow(text.toPercentEncoding(" #%[]{}(),")) << text << outcome;
    }
    static void addColumns() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("outcome");
    }

private slots:
    void reads_data() {
        addColumns();
        add("#####\n#S E#\n#####", "#####|#S.E#|#####");
        add("Level 2\n\n  ####\n  S  #\n  ##E#\n\n", "####|S..#|##E#");
        add("## E\nS\n####", "##.E|S...|####");
        add("S##E\n    \n####", "S##E|....|####");
        add("S#E\n   ", "S#E|...");
        add(" S#\n##E", ".S#|##E");
        add("#####\n#S .#\n#.*E#", "#####|#S..#|#.*E#");
        add("XXAXXBX\nX     X", "##S##E#|#.....#");
        add("██B\nA  ", "##E|S..");
        add("S,x\nX,E", "S#|#E");
        add("S%G\n...", "S#E|...");
        add("%%%%%\n%P .%  \n%%%%%\n", "#####|#S.E#|#####");
        add("%%%%%%\r\n%.oG1%\r\n%P  .%\r\n%%%%%%%", "#######|#*...##|#S..*##|#######");
        for (
            const char* array :
            {"[[0,1,0],[0,0,1]]", "[[0. 1. 0.]\n [0. 0. 1.]]", "((0, 1, 0), (0, 0, 1))",
             "array([[0, 1, 0],\n       [0, 0,\n        1]], dtype=int8)",
             "import numpy as np\n# it's small\nm = np.array([ # top\n[0,1,0],\n[0,0,1],\n])\ngo(m)",
             "[0, 1, 0]\n[0, 0, 1]\n", "{{0, 1, 0}, {0, 0, 1}}",
             "#define W 3\nint m[2][W] = {\n{0,1,0}, /* {1,1,1}, */\n// {1,1,1},\n{0,0,1}};",
             "boolean[][] m = new boolean[][] {{false, true, false}, {false, false, true}};",
             "{\"name\": \"a\", \"grid\": [[0, 1, 0], [0, 0, 1]]}", "[[., #, .], [., ., #]]",
             "[[' ', '#', ' '], [' ', ' ', '#']]", "String[] m = {\".#.\", \"..#\"};",
             "False True False\nFalse False True"}) {
            add(array, ".#.|..#");
        }
        add("maze = [\n'##B',\n'A  ',\n]", "##E|S..");
    }
    void reads() {
        QFETCH(QByteArray, text);
        QFETCH(QString, outcome);
        const Scratch scratch;
        const Map map = readMap(scratch.write("a", text), {.zero = Zero::Open}).map;
        QCOMPARE(toTextGrid(map).trimmed().replace('\n', '|'), outcome);
        QVERIFY(readPasted(text, {.zero = Zero::Open}) == map);
    }

    void anArrayMayBeOneLongLine() {
        const QString row = '[' + QString("0, ").repeated(999) + "1], ";
        const Grid grid = readPasted('[' + row.repeated(500) + ']', {.zero = Zero::Open}).grid;
        QCOMPARE(grid.cellCount(), 500'000);
        QCOMPARE(grid.at({998, 499}), 1);
        QCOMPARE(grid.at({999, 499}), wall);
    }

    void refuses_data() {
        addColumns();
        add("S # E\n# # #", "could be floor or could only part the cells");
        add("# # # #\n# S   #\n#   E #", "could be floor or could only part the cells");
        add(" S#\n#E", "could be floor or only indents");
        add("False True Tru\nFalse True True", "line 1: unknown symbol \"Tru\"");
        add("## E\n\nS ##", "line 2: in a maze with spaces for floor, this empty line");
        add(" S ##\n ####\n E ##", "the spaces before every row");
        add("## S \n#### \n## E ", "the spaces after every row");
        add("## ## ##\n## .. ##", "line 1: unknown symbol \"##\"");
        add("[[null, 1, 0]]", "unknown symbol \"null\"");
        add("S . #\n. ..", "line 2: unknown symbol \"..\"");
        add("*****\n*S E*", "line 2: unknown symbol");
        add("S#.\n..X", "line 2: \"X\" in column 3 could be a wall or a mark");
        add("S.A\n.BE", "A and B are the start and the end only");
        add("A.A\n..B", "line 1: unknown symbol \"A\" in column 3");
        add("%%%%\n%P?%\n%%%%", "line 2: unknown symbol \"?\" in column 3; a Pac-Man layout");
        add("%%\nP" + QByteArray(201, '.') + '%', "the 201 dots of this layout are past the limit");

        add("[[0 1 ... 0]\n [0 0 ... 1]]", "line 1: \"...\" stands for cells that were left out");
        add("[[0 1 0]\n ...\n [0 0 1]]", "line 2: \"...\" stands for cells that were left out");
        add("[[0, 1, 0],\n [0, 0]\n]", "line 2: this row is 2 cells wide");
        add("[[0, 1, 0],\n [0, 0, 1]", "the array is cut short");
        add("[[0, 1, 0], [0, , 1]]", "\",\" does not belong here");
        add("[[0] * 3, [1] * 3]", "\"*\" does not belong here");
        add("[[0, 1, 0]] * 3", "could change the array");
        add("m = [[0, 1, 0], [0, 0, 0]]\nm[1][1] = 1", "line 2: this code could change the array");
        add("[[[0, 1, 0], [0, 0, 0]], [[0, 1, 0], [0, 0, 0]]]", "a third dimension");
        add("[0, 1, 0, 0, 0, 1]", "this list is flat");
        add("[(0, 0), (1, 0)]", "a list of x,y pairs");
        add("int m[2][4] = {{0, 1, 0}, {0, 0, 1}};", "declared as [2][4], but 2 rows of 3");
        add("[[0, 1, 0], [0, -0.5, 1]]", "the weight \"-0.5\"");
        add("{\"walls\": [[0, 1], [2, 2]]}", "no Pathlight project");

        add(QByteArray("II*\0\1", 5), "a TIFF picture");
        add("%PDF-1.4\n", "a PDF document");
        add("PK\3\4 xl/workbook.xml", "a spreadsheet's workbook");
        add("PK\3\4 maze.txt", "a zip archive");
        add("\x1F\x8B\x08", "a compressed file");
        add("\x93NUMPY\1", "a NumPy binary file");
        add("<?xml version=\"1.0\"?>\n<svg/>", "an SVG drawing");
        add(utf16("S.E\n").sliced(2), "UTF-16 without a byte-order mark");
        add(R"({"version": "1.4.0", "events": [)", "a search trace");
        add("version: 1.4.0\nevents:\n", "a search trace");
    }
    void refuses() {
        QFETCH(QByteArray, text);
        QFETCH(QString, outcome);
        const Scratch scratch;
        VERIFY_CONTAINS(refusalOf([&] { readMap(scratch.write("a", text), {.zero = Zero::Open}); }),
                        outcome);
    }

    void aProjectMayNameItsFormatLast() {
        const QString text =
            R"({"width": 2, "height": 1, "rows": ["#."], "starts": [], "ends": [], )" +
            QString(70'000, ' ') +
            R"("stations": [], "panes": [], "version": 1, "format": "pathlight"})";
        QCOMPARE(weightsOf(readPasted(text).grid), "0 1");
    }
};

PATHLIGHT_SUITE(DialectsTest)
#include "dialects_test.moc"
