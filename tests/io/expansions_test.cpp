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
        row("(0, 0)\nPath: [(0, 0), (1, 1)]", "line 2");
        row("Start (0, 0)\nTook (0, 0)", "line 2: \"Took (0, 0)\" is worded unlike");
        row("hello", "no line is a cell");
        row("{\"events\":\n[", "cut short");
        row("{}", "no Posthoc trace");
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
