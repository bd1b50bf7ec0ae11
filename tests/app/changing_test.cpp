#include "tests/app/program.h"

using namespace pathlight::test;

namespace {

// A wall goes up across the map, gets a door, and is taken away.
const QByteArray patches = "type patch\npatches 2\n"
                           "patch 0\nheight 3\nwidth 1\nmap\n@\nT\n@\n"
                           "patch 1\nheight 1\nwidth 2\nmap\n..\n";
const QByteArray scenario = "version 2\nheight 3\nwidth 5\ncost 2 tiles octile\npatch a.patch\n"
                            "commands\n"
                            "Q 0 0 0 4 0 9 4\n"
                            "P 1 0 2 0\n"
                            "Q 1 0 0 4 0 -1 -1\n"
                            "Q 1 0 0 1 1 9 1.41421\n"
                            "P 2 1 1 2\n"
                            "Q 2 0 0 4 0 9 6.82843\n"
                            "P 3 1 2 0\n"
                            "P 3 1 2 1\n"
                            "Q 3 0 0 4 0 9 4\n";

} // namespace

class ChangingTest : public QObject {
    Q_OBJECT

private slots:
    void benchFollowsThePatches() {
        const Scratch folder;
        folder.write("a.patch", patches);
        folder.write("a.scen", scenario);
        const Run run = runProgram(folder, "bench a.scen --algorithm astar,jps,bfs --json");
        QCOMPARE(run.err, "");
        QCOMPARE(run.list().size(), 3);
        for (const QJsonValue row : run.list()) {
            QCOMPARE(row["queries"], 5);
            QCOMPARE(row["wrong"], 0);
            QCOMPARE(row["updates"], 3);
            QVERIFY(row["update_us"].toDouble() > 0);
        }
        VERIFY_CONTAINS(runProgram(folder, "bench a.scen").out, "update");
        QCOMPARE(runProgram(folder, "bench a.scen --queries 2 --costs-only").exit, 0);

        folder.write("a.scen", QByteArray(scenario).replace("P 2 1 1 2", "P 2 1 1 1"));
        const Run wrong = runProgram(folder, "bench a.scen");
        QCOMPARE(wrong.exit, 1);
        VERIFY_CONTAINS(wrong.err, "a.scen, line 12: astar: 0,0 to 4,0 costs 4.828427");
    }

    void faultsAreNamed_data() {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* right, const char* wrong, const char* message) {
            QTest::newRow(wrong) << QByteArray(right) << QByteArray(wrong) << message;
        };
        add("width 5", "width 99999", "a.scen, line 3: a map of 99999x3 is past the limit");
        add("width 5", "wide 5", "a.scen, line 3: this line should begin with \"width\"");
        add("2 tiles octile", "1 tiles", "line 4: the costs must include \"octile\"");
        add("patch a.patch", "patch b.patch", "b.patch");
        add("P 1 0 2 0", "P 1 2 2 0", "line 8: there is no patch 2");
        add("P 1 0 2 0", "P 1 0 2 1", "line 8: this patch of 1x3 reaches off the 5x3 map");
        add("P 1 0 2 0", "P 1 0 -2 0", "line 8: the x \"-2\" is not a whole number");
        add("P 1 0 2 0", "R 1 0 2 0", "line 8: a command is P and 4 numbers, or Q and 7");
        add("9 1.41421", "9 far", "line 10: the cost \"far\"");
        add("patches 2", "patches 3", "a.patch, line 14: the file ends before \"patch\"");
        add("patch 1", "patch 7", "a.patch, line 10: this should be patch 1");
        add("map\n..", "map\n...", "a.patch, line 14: this row is 3 cells wide");
        add("\nT\n", "\n?\n", "a.patch, line 8: unknown symbol \"?\"");
    }
    void faultsAreNamed() {
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QFETCH(QString, message);
        const Scratch folder;
        folder.write("a.patch", QByteArray(patches).replace(right, wrong));
        folder.write("a.scen", QByteArray(scenario).replace(right, wrong));
        const Run run = runProgram(folder, "bench a.scen");
        QCOMPARE(run.exit, 2);
        VERIFY_CONTAINS(run.err, message);
    }

    void itBringsItsOwnMap() {
        const Scratch folder;
        folder.write("a.patch", patches);
        folder.write("a.scen", scenario);
        folder.write("map.txt", "S....\n.....\n....E\n");
        VERIFY_CONTAINS(runProgram(folder, "bench map.txt a.scen").err, "brings its own map");
        VERIFY_CONTAINS(runProgram(folder, "bench a.scen --seed 2").err, "--seed");
        VERIFY_CONTAINS(runProgram(folder, "bench a.scen --invert").err, "--invert");
        VERIFY_CONTAINS(runProgram(folder, "solve a.scen").err, "a changing scenario");
    }
};

PATHLIGHT_SUITE(ChangingTest)
#include "changing_test.moc"
