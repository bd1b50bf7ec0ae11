#include "core/io/expansions.h"
#include "tests/io/helpers.h"

using namespace pathlight;
using namespace pathlight::test;

class ExpansionsTest : public QObject {
    Q_OBJECT

private slots:
    void everySpellingGivesTheSameCells_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) {
            QTest::newRow(name) << text;
        };
        row("plain", "0,1\n12,3\n");
        row("tuples", "(0, 1)\r\n(12, 3)");
        row("spaces", " 0 1\n\n12\t3 \n");
        row("one list", "[(0, 1), (12, 3)]\n");
        row("JSON list", "[[0,1],[12,3]]");
        row("labels", "Expanding (0, 1) f=2.5\nExpanding (12, 3) f=10\n");
        row("fields", "Point(x=0, y=1)\nPoint(x=12, y=3)\n");
        row("spreadsheet", "A* run 2;\nx;y\n\"0\";\"1\"\n;\n12.0;3.0\n");
        row("NumPy", "0.0e+00 1.0e+00\n1.2e+01 3.0e+00\n");
        row("fenced", "```text\n0,1\n12,3\n```\n");
        row("comments", "# 5,5\n0,1\n// (6, 6)\n12,3\n");
        row("bare after a word", "Visiting 0,1\nVisiting 12,3\nGoal reached!\n");
        row("counted", "Step 1: 0,1\nStep 2: 12,3\nExpanded 2 nodes in 0.1 s\n");
        row("parents", "Node(x=0, y=1, parent=None)\nNode(x=12, y=3, parent=Node(x=0, y=1))\n");
        row("from", "Took (0, 1)\nTook (12, 3) from (0, 1)\n");
        row("NumPy's types", "(np.int64(0), np.int64(1))\n(x=np.int64(12), y=np.int64(3))\n");
        row("dicts", "{'x': 0, 'y': 1}\n{'pos': (12, 3), 'parent': (0, 1)}\n");
        row("JSON lines", "{\"y\": 1, \"x\": 0}\n{\"y\": 3, \"x\": 12}\n");
        row("heap entries", "(2.0, 0, (0, 1))\n(2.5, 1, (12, 3))\n");
        row("named list", "Expanded: [(0, 1), (12, 3)]\n");
        row("indented", "[\n [\n  0,\n  1\n ],\n [\n  12,\n  3\n ]\n]\n");
        row("indented object",
            "{\n \"start\": [5, 5],\n \"order\": [\n  {\n   \"x\": 0,\n   \"y\": 1\n  },\n  [12, 3]\n ]\n}\n");
        row("row first", "row,col\n1,0\n3,12\n");
        row("row first, from NumPy", "# row col\n1 0\n3 12\n");
        row("named rows", "row=1 col=0\nrow=3 col=12\n");
        row("columns", "step,x,y,g\n1,0,1,0\n2,12,3,4.5\n");
        row("messages",
            "Start: (0, 1)\nTook (0, 1)\nbound = 3\nTook (12, 3)\nFound the goal at (12, 3)\n");
        row("colours", "\x1b[32m0,1\x1b[0m\n\x1b[32m12,3\x1b[0m\n");
        row("Posthoc YAML",
            "version: 1.4.0\nviews:\n  main:\n    - $: rect\n      x: ${{ $.x }}\nevents:\n"
            "  - { type: source, x: 5, y: 5 }\n  - { type: expand, pId: null, x: 0, y: 1 }\n  - type: end\n    more: [1, {x: 9}]\n    x: 12\n    y: 3\n");
        row("old Posthoc", R"({"eventList": [{"type": "expanding", "id": "{}", "x": 0, "y": 1},
            {"type": "expanding", "x": 12, "y": 3}, {"type": "end", "x": 12, "y": 3}]})");
        row("UTF-16", utf16("0,1\r\n12,3\r\n"));
        row("Posthoc", R"({"events": [{"type": "source", "x": 0, "y": 1},
            {"type": "expanding", "x": 0, "y": 1}, {"type": "closing", "x": 0, "y": 1},
            {"type": "expand", "x": 12, "y": 3}, {"type": "end"}]})");
        row("Posthoc closings", R"({"events": [{"type": "close", "x": 0, "y": 1},
            {"type": "closing", "x": 12, "y": 3}]})");
    }
    void everySpellingGivesTheSameCells() {
        QFETCH(QByteArray, text);
        const Scratch folder;
        QCOMPARE(readPrintout(folder.write("order", text), {}).order,
                 (std::vector<Point>{{0, 1}, {12, 3}}));
    }

    void numbersPathAndCostAreKept_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) {
            QTest::newRow(name) << text;
        };
        row("plain", "0,0\n1,0 g=1.5 h=-2 f=3\npath: 0,0 1,0\ncost: 1.5\n");
        row("arrows",
            "(0, 0)\n(1, 0) (g: 1.5, h: -2, f: 3)\nPath: (0, 0) -> (1, 0)\nTotal cost = 1.5\nPath length: 2\n");
        row("a cell a line", "0 0\n1 0 g_cost=1.5 h(n)=-2 fScore=3\npath:\n0 0\n1 0\ncost: 1.5\n");
        row("drawn too", "0,0\n1,0 g=1.5 h=-2 f=3\nS3.9E\npath: [(0, 0), (1, 0)] cost: 1.5\n");
        row("JSON", R"({"cost": 1.5, "path": [[0, 0], [1, 0]],
            "expanded": [[0, 0], {"x": 1, "y": 0, "g": 1.5, "h": -2, "f": 3}]})");
    }
    void numbersPathAndCostAreKept() {
        QFETCH(QByteArray, text);
        const Printout printed = parsePrintout(text, "output", {Grid(5, 1)});
        const std::vector<Point> cells{{0, 0}, {1, 0}};
        QCOMPARE(printed.order, cells);
        QVERIFY(printed.path == cells);
        QVERIFY(printed.cost == 1.5);
        QCOMPARE(printed.numbers.size(), 2U);
        QVERIFY(std::isnan(printed.numbers[0].g));
        const auto [g, h, f] = printed.numbers[1];
        QVERIFY(g == 1.5 && h == -2 && f == 3);
    }

    void aLastListToTheEndIsThePath() {
        const Map map{Grid(4, 1), {{{1, 0}}, {{3, 0}}}};
        for (const char* order :
             {"1,0 g=0\n0,0 g=1\n2,0 g=1\n3,0 g=2\n", "Took (1, 0)\nTook (0, 0)\nTook (2, 0)\n",
              "[(1, 0), (0, 0), (2, 0), (3, 0)]\n"}) {
            for (const char* path :
                 {"[(1, 0), (2, 0), (3, 0)]", "[(3, 0), (2, 0), (1, 0)]\ncost: 2"}) {
                const Printout printed = parsePrintout(QByteArray(order) + path, "output", map);
                QCOMPARE(printed.order, parsePrintout(order, "output", map).order);
                QVERIFY(printed.path && printed.path->size() == 3);
            }
        }
        const char* iterations =
            "[(1, 0)]\n[(1, 0), (0, 0), (2, 0)]\n[(1, 0), (0, 0), (2, 0), (3, 0)]";
        QVERIFY(!parsePrintout(iterations, "output", map).path);
    }

    void aTraceWithGAndFExchangedIsPutRight() {
        const Printout printed = parsePrintout(
            "events:\n- {type: expanding, x: 0, y: 0, g: 5, f: 0}\n- {type: end, x: 1, y: 0, g: 5, f: 1}\n",
            "trace", {});
        QVERIFY(printed.numbers[1].g == 1 && printed.numbers[1].f == 5);
    }

    void aProgramMaySayThatThereIsNoPath() {
        for (const char* ending : {"No path found.", "No path from (0, 0) to (5, 5)",
                                   "path:", "path: []", "Path: None\ncost: inf"}) {
            const Printout printed = parsePrintout(QByteArray("0,0\n") + ending, "output", {});
            QVERIFY2(printed.path && printed.path->empty(), ending);
        }
        for (const char* ending : {"Path found!", "Path found in 5 steps with no wall",
                                   "Path found (5 steps)", "Path:\nS*E"}) {
            QVERIFY2(!parsePrintout(QByteArray("0,0\n") + ending, "output", {Grid(3, 1)}).path,
                     ending);
        }
    }

    void aBadFileIsRefusedByLine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& text, const QString& message) {
            QTest::newRow(text.simplified().constData()) << text << message;
        };
        row("0,0\n1,2,3", "line 2: \"1,2,3\" is not one cell");
        row("NaN,0\n1,1", "line 1");
        row("#N/A,0\n1,1", "line 1");
        row("0.5,1", "line 1");
        row("0,0\n99999999999,1", "line 2");
        row("Took (0, 0)\nTook (0, 1) and opened (1, 1)", "line 2");
        row("Took 0,0\nTook 1,?", "line 2");
        row("[(0, 0),\n(1, 0),", "cut short");
        row("events:\n- {type: expand", "bad YAML");
        row("Pushed (0, 0)\nTook (0, 0)", "line 2: \"Took (0, 0)\" is worded unlike");
        row("hello", "no line is a cell");
        row("{\"events\":\n[", "cut short");
        row(R"({"events": 3})", "no Posthoc trace");
        row(R"({"events": [{"type": "expanding", "x": 1}]})", "event 1: \"y\" must be");
    }
    void aBadFileIsRefusedByLine() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const Scratch folder;
        VERIFY_CONTAINS(refusalOf([&] { readPrintout(folder.write("order", text), {}); }), message);
    }
};

PATHLIGHT_SUITE(ExpansionsTest)
#include "expansions_test.moc"
