// Help, and everything that must end in exit code 2 with its cause.
#include "core/search/catalog.h"
#include "tests/app/program.h"

#include <QRegularExpression>

using namespace pathlight;
using namespace pathlight::test;

class UsageTest : public QObject {
    Q_OBJECT

    Scratch folder_;

private slots:
    void initTestCase() {
        folder_.write("a.txt", "S#.\n..E\n");
        folder_.write("bare.txt", "...\n");
        folder_.write("ragged.txt", "S..\n.E\n");
        folder_.write("stations.txt", "S*E\n");
        folder_.write("zeros.csv", "0,1\n0,0\n");
        folder_.write("other.scen", "version 1\n0 b.map 9 9 0 0 1 1 1.41\n");
    }

    void helpListsCommandsOptionsAndAlgorithms() {
        const Run program = runProgram(folder_, "--help");
        QCOMPARE(program.exit, 0);
        for (const QString name : {"solve", "compare", "bench", "convert"}) {
            VERIFY_CONTAINS(program.out, "pathlight " + name + " MAP");
            const Run command = runProgram(folder_, name + " --help");
            QCOMPARE(command.exit, 0);
            VERIFY_CONTAINS(command.out, "--zero");
        }
        const QString solveHelp = runProgram(folder_, "help solve").out;
        for (const Algorithm& algorithm : catalog()) {
            VERIFY_CONTAINS(solveHelp, QString("\n  %1 ").arg(algorithm.name.c_str()));
        }
    }

    void teachingCommandsListOnlyWhatTheyTake() {
        for (const QString name : {"grade", "check", "worksheet", "assignment", "counterexample"}) {
            const QString help = runProgram(folder_, name + " --help").out.simplified();
            QStringList absent{"--size",     "--radius", "--smooth ",
                               "--nearest ", "--via",    "--change"};
            if (name != "counterexample") {
                absent << "--cluster"
                       << "--sight"
                       << "--trials"
                       << "--max-cost"
                       << "listed below";
                VERIFY_CONTAINS(help, "dijkstra");
            }
            for (const QString& words : absent) {
                QVERIFY2(!help.contains(words), qPrintable(name + ' ' + words));
            }
        }
        VERIFY_CONTAINS(runProgram(folder_, "grade --help").out.simplified(), "any order of ties");
    }

    void versionIsPrinted() {
        const Run run = runProgram(folder_, "--version");
        QCOMPARE(run.exit, 0);
        VERIFY_CONTAINS(run.out, QRegularExpression(R"(^pathlight \d+\.\d+\.\d+\n$)"));
    }

    void badUsageIsRefused_data() {
        QTest::addColumn<QString>("message");
        const auto add = [](const char* line, const char* message) {
            QTest::newRow(line) << message;
        };
        add("slove a.txt", "slove: there is no such command");
        add("slove", "no such command or file");
        add("--bogus", "no such command");
        add("solve", "MAP is missing");
        add("solve a.txt b.txt", "\"b.txt\" is one argument too many");
        add("solve a.txt --bogus", "bogus");
        add("solve a.txt --moves", "--moves");
        add("solve a.txt --json --csv", "cannot go with");
        add("solve absent.txt", "absent.txt: cannot be read");
        add("solve ragged.txt", "ragged.txt, line 2: this row is 2 cells wide");
        add("solve bare.txt", "--from X,Y and --to X,Y");
        add("solve bare.txt --from 0,0", "has no end");
        add("solve zeros.csv --from 0,0 --to 1,1", "--zero open");
        add("solve a.txt --invert", "--invert is for pictures");
        add("solve a.txt --from 1,0", "the start at 1,0 is on a wall");
        add("solve a.txt --to=-1,0", "the end at -1,0 is off the 3x2 map");
        add("solve a.txt --to 1", "--to: \"1\" is not a cell");
        add("solve a.txt --to 1,1,1", "is not a cell");
        add("solve a.txt --algorithm dstar", "astar");
        add("solve a.txt --algorithm astar,bfs", "runs one algorithm");
        add("solve a.txt --moves knight", "cut-corners");
        add("solve a.txt --heuristic-weight -1", "--heuristic-weight");
        add("solve a.txt --heuristic-weight nan", "--heuristic-weight");
        add("solve a.txt --time-limit inf", "--time-limit");
        add("solve a.txt --algorithm dijkstra --heuristic auto", "--heuristic: dijkstra cannot");
        add("solve a.txt --algorithm bfs --ties newest", "--ties: bfs cannot");
        add("solve a.txt --algorithm dfs --bidirectional", "--bidirectional: dfs cannot");
        add("solve a.txt --bidirectional --no-bidirectional", "cannot go with --no-bidirectional");
        add("solve a.txt --heuristic-weight 2e6",
            "--heuristic-weight: the heuristic weight must be a number from 0 to the limit of 1,000,000");
        add("solve a.txt --max-cost 5", "--max-cost: astar cannot");
        add("solve a.txt --algorithm astar --via 0,1", "astar cannot use stations");
        add("solve stations.txt --algorithm astar", "station");
        add("solve stations.txt --trace a.trace.json", "--trace: a route algorithm cannot");
        add("compare a.txt --algorithm bfs,dfs --ties oldest", "--ties: bfs, dfs cannot");
        add("bench a.txt other.scen", "other.scen, line 2: this row is for a map of 9x9");
        add("bench a.txt other.scen --seed 1", "--seed");
        add("bench a.txt --queries 0", "--queries");
        add("bench a.txt --seed -1", "--seed");
        add("convert a.txt", "--output");
        add("convert a.txt -o a.doc", "must end in");
        add("convert a.txt -o a.map", "--allow-loss");
    }
    void badUsageIsRefused() {
        QFETCH(QString, message);
        const Run run = runProgram(folder_, QTest::currentDataTag());
        VERIFY_CONTAINS(run.err, message);
        QCOMPARE(run.exit, 2);
        QCOMPARE(run.out, "");
    }
};

PATHLIGHT_SUITE(UsageTest)
#include "usage_test.moc"
