// Text grids, matrices and Moving AI maps, as people really save them.
#include "tests/io/helpers.h"

using namespace pathlight;
using namespace pathlight::test;

class ReadingTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

private slots:
    void varietyGivesTheCleanMap_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* tag, const QString& name, const QByteArray& bytes) {
            QTest::newRow(tag) << name << bytes;
        };
        add("clean", "a.txt", "S.#\n3*E\n");
        add("no last line end", "a.txt", "S.#\n3*E");
        add("CRLF", "a.txt", "S.#\r\n3*E\r\n");
        add("CR", "a.txt", "S.#\r3*E\r");
        add("byte-order mark", "a.txt", "\xEF\xBB\xBFS.#\n3*E\n");
        add("UTF-16", "a.txt", utf16("S.#\r\n3*E\r\n"));
        add("blank lines", "a.txt", "\n\t\nS.#\n  \n3*E\n\n\n");
        add("margins", "a.txt", "  S.#\t\n\t3*E  \n");
        add("spaces between cells", "a.txt", "S . #\n3  * E\n");
        add("lower case", "a.txt", "s1#\n3*g\n");
        add("title", "a.txt", "Level 1\n# made for week 3\n\nS.#\n3*E\n");
        add("code fence", "a.txt", "```text\nS.#\n3*E\n```\n");
        add("text grid named as a matrix", "a.csv", "S.#\n3*E\n");
        add("text grid named as a picture", "a.png", "S.#\n3*E\n");
        add("commas", "a.csv", "S,.,#\n3,*,E\n");
        add("matrix with no suffix", "a", "S,.,#\n3,*,E\n");
        add("empty cell", "a.csv", "S,,#\n3,*,E\n");
        add("tabs", "a.tsv", "S\t\t#\r\n3\t*\tE\r\n");
        add("semicolons", "a.csv", "sep=;\nS;1;#\n3;*;E\n");
        add("quotes", "a.csv", "\"S\", \"\", \"#\"\n\"3\",\"*\",\"E\"\n");
        add("whole numbers with points", "a.csv", "S,1.0,#\n3.000e+00,*,E\n");
        add("header", "a.csv", "A,B,C\nS,.,#\n3,*,E\n");
        add("padded title", "a.csv", "My maze,,\n,,\nS,.,#\n3,*,E\n");
        add("trailing separators", "a.csv", "S,.,#,\n3,*,E,\n,,,\n");
        add("offset in its sheet", "a.tsv", "\t\t\t\n\tS\t.\t#\n\t3\t*\tE\n");
    }
    void varietyGivesTheCleanMap() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const Project project = readMap(scratch_.write(name, bytes));
        QCOMPARE(weightsOf(project.map.grid), "1 1 0/3 1 1");
        QVERIFY((project.map.markers == Markers{{{0, 0}}, {{2, 1}}, {{1, 1}}}));
        QVERIFY(project.panes.empty());
    }

    void numbersOfSeveralDigitsAreOneCellWhereCellsAreParted() {
        QCOMPARE(weightsOf(readPasted("12 3\n4 255").grid), "12 3/4 255");
        QCOMPARE(weightsOf(readPasted("12\n34").grid), "1 2/3 4");
        QCOMPARE(weightsOf(readMap(scratch_.write("a.csv", "12\n34")).map.grid), "12/34");
    }

    void emptyEdgesAreOpenInASheetThatLeavesOpenCellsEmpty() {
        QCOMPARE(weightsOf(readPasted("S,#,E\n,,\n").grid), "1 0 1/1 1 1");
        QCOMPARE(weightsOf(readPasted("\t\t\nS\t#\tE\n").grid), "1 1 1/1 0 1");
        QCOMPARE(weightsOf(readPasted("S,,\n#,E,\n").grid), "1 1 1/0 1 1");
    }

    void zeroNeedsAMeaning() {
        const QString matrix = "0,1\n7,0\n";
        QVERIFY_THROWS_EXCEPTION(AmbiguousZero, readPasted(matrix));
        QVERIFY_THROWS_EXCEPTION(AmbiguousZero, readPasted("01\n70\n"));
        QCOMPARE(weightsOf(readPasted(matrix, {.zero = Zero::Open}).grid), "1 0/0 1");
        QCOMPARE(weightsOf(readPasted(matrix, {.zero = Zero::Wall}).grid), "0 1/7 0");
    }

    void movingAiLettersAreTerrainAndNotMarkers() {
        const Map map = readPasted("type octile\r\nwidth 4\r\nheight 2\r\nmap\r\nEGS@\r\nOTw.");
        QCOMPARE(weightsOf(map.grid), "1 1 1 0/0 0 0 1");
        QVERIFY(map.markers.all().empty());
    }

    void aLongFileWithCrlfKeepsItsLineNumbers() {
        const QString text = QString("..\r\n\r\n \r\n").repeated(16'000) + "..\r\n" +
                             QString("\r\n").repeated(50'000) + ".?";
        VERIFY_CONTAINS(refusalOf([&] { readPasted(text); }), "line 98002: unknown symbol");
    }

    void faultsAreNamed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* tag, const QByteArray& bytes, const QString& message) {
            QTest::newRow(tag) << bytes << message;
        };
        const QByteArray header = "type octile\nheight 2\nwidth 3\nmap\n";
        add("empty", "\n \n", "the text is empty");
        add("prose", "Dear reader\n", "line 1: \"Dear reader\" is not a row");
        add("binary", QByteArray("\1\2\3\4\0\0", 6), "neither text nor a picture");
        add("ragged", "S..\n\n.E\n",
            "line 3: this row is 2 cells wide, but the row on line 1 is 3");
        add("symbol", "S..\n.oE\n", "line 2: unknown symbol \"o\" in column 2");
        add("foreign first row", "WWWW\nS..E\n", "line 1: unknown symbol \"W\"");
        add("title or row", "WoWo\nS..E\n", "line 1: \"WoWo\" is as wide as the map");
        add("row with a remark", "#### top row\nS..E\n", "line 1: \"#### top row\" is as wide");
        add("word among cells", "S,wall,.\n.,.,E\n", "line 1: unknown symbol \"wall\"");
        add("word among markers", "S,wall,E\n.,.,.\n", "line 1: unknown symbol \"wall\"");
        add("row of words", "wall,wall,open\nS,.,E\n", "line 1: unknown symbol \"wall\"");
        add("fraction", "S,2.1234567\n", "line 1: the weight \"2.1234567\" in column 2 is not");
        add("decimal comma", "S;2,5\n", "line 1: unknown symbol \"2,5\"");
        add("negative", "S,.\n-1,E\n", "line 2: the weight \"-1\"");
        add("too heavy", "S,256\n", "the costs 1 and 256 cannot share a map");
        add("not a number", "S,nan\n", "line 1: unknown symbol \"nan\"");
        add("column numbers", "0,1,2\n1,1,1\n", "line 1: this row could be column numbers");
        add("gap or row", "My maze,,\n,,\nS,,E\n", "line 2: this empty row could be");
        add("too wide", QByteArray(maxSide + 1, '.'), "limit of 16,384 cells a side");
        add("far too wide", QByteArray(3'000'000, '.'), "limit of 16,384 cells a side");
        add("too tall", QByteArray(".\n").repeated(maxSide + 1), "limit of 16,384 cells a side");
        add("too large", QByteArray(maxSide, '.') + QByteArray("\n.").repeated(7000),
            "line 1: a map of 16384x7001 is past the limit of 100 million");
        add("too many markers", QByteArray(201, '*'), "limit of 200 markers");
        add("cut", header + "...\n", "line 5: the file ends after 1 of its 2 rows");
        add("short row", header + "...\n..", "line 6: this row is 2 cells wide");
        add("extra row", header + "...\n...\n...\n", "line 7: there are more rows");
        add("foreign terrain", header + "...\n.#.\n", "line 6: unknown symbol \"#\" in column 2");
        add("no width", "type octile\nheight 2\nmap\n", "line 3: the header gives no width");
        add("bad height", "type octile\nheight two\n", "line 2: the height \"two\"");
        add("huge header", "type octile\nheight 12000\nwidth 12000\nmap\n",
            "line 3: a map of 12000x12000 is past the limit of 100 million");
        add("scenario", "version 1\n0\ta.map\t2\t2\t0\t0\t1\t1\t2\n", "is a Moving AI scenario");
    }
    void faultsAreNamed() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const QString path = scratch_.write("bad.txt", bytes);
        const QString refusal = refusalOf([&] { readMap(path); });
        VERIFY_CONTAINS(refusal, message);
        QVERIFY(refusal.startsWith(path));
    }

    void onlyFilesAreRead() {
        VERIFY_CONTAINS(refusalOf([&] { readMap(scratch_.path("absent")); }), "cannot be read");
        VERIFY_CONTAINS(refusalOf([&] { readMap(scratch_.path()); }), "is a folder");
    }

    void scenariosComeInSeveralSpellings() {
        const QString path =
            scratch_.write("a.scen", "version 1.0\r\n"
                                     "0\tmaps/a b.map\t4\t3\t0\t1\t3\t2\t3.41\r\n\r\n"
                                     "1 /a.map 4 3 2 2 2 2 0\r\n"
                                     "1 a.map 4 3 0 0 3 0 0.00000000");
        const std::vector<Query> expected{
            {{0, 1}, {3, 2}, 3.41, 2}, {{2, 2}, {2, 2}, 0, 4}, {{0, 0}, {3, 0}, std::nullopt, 5}};
        QVERIFY(readScenario(path) == expected);

        const Grid other(3, 4);
        VERIFY_CONTAINS(refusalOf([&] { readScenario(path, &other); }),
                        "line 2: this row is for a map of 4x3, but the map is 3x4");
    }

    void scenarioFaultsAreNamed() {
        const auto refusal = [&](const QByteArray& bytes) {
            return refusalOf([&] { readScenario(scratch_.write("bad.scen", bytes)); });
        };
        VERIFY_CONTAINS(refusal("version 2\n"), "line 1: a Moving AI scenario begins");
        VERIFY_CONTAINS(refusal("version 1\n"), "has no rows");
        VERIFY_CONTAINS(refusal("version 1\n0 a 4 3 0 0 3"), "line 2: this row has 7 fields");
        VERIFY_CONTAINS(refusal("version 1\n0 a 4 3 0 0 3 0 3 3"), "line 2: this row has 10");
        VERIFY_CONTAINS(refusal("version 1\n0 a 4 3 0 x 3 0 3"), "line 2: the start y \"x\"");
        VERIFY_CONTAINS(refusal("version 1\n0 a 4 3 0 0 3 0 inf"), "line 2: the cost \"inf\"");
    }
};

PATHLIGHT_SUITE(ReadingTest)
#include "reading_test.moc"
