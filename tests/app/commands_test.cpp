// What solve, compare, bench and convert print and write.
#include "tests/app/program.h"

using namespace pathlight::test;

class CommandsTest : public QObject {
    Q_OBJECT

    Scratch folder_;

    Run run(const QString& line) { return runProgram(folder_, line); }

    static QString compact(const QJsonValue& list) {
        return QJsonDocument(list.toArray()).toJson(QJsonDocument::Compact);
    }

private slots:
    void initTestCase() {
        folder_.write("plain.txt", "S9.\n..E\n");
        folder_.write("heavy.txt", "S9E\n...\n");
        folder_.write("sealed.txt", "S#E\n");
        folder_.write("wide.txt", (QByteArray(300, '.') + '\n').repeated(300));
        folder_.write("split.map", "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n");
    }

    void solvePrintsJson() {
        const Run solved = run("solve plain.txt --json");
        QCOMPARE(solved.exit, 0);
        QCOMPARE(solved.err, "");
        const QJsonObject result = solved.object();
        QCOMPARE(result["algorithm"], "astar");
        QCOMPARE(result["status"], "found");
        QCOMPARE(result["cost"], 2.414214);
        QCOMPARE(result["optimal"], true);
        QCOMPARE(compact(result["path"]), "[[0,0],[1,1],[2,1]]");
        QCOMPARE(result["stations"], QJsonArray());
        QCOMPARE(result["expanded"], 3);
    }

    void solvePrintsThePathAsCsv() {
        QCOMPARE(run("solve heavy.txt --csv --algorithm bfs --moves straight").out,
                 "step,x,y,weight,cost\n0,0,0,1,0.000000\n1,1,0,9,9.000000\n2,2,0,1,10.000000\n");
    }

    void solveWritesATrace() {
        const Run solved = run("solve plain.txt --json --trace a.trace.json");
        QCOMPARE(solved.exit, 0);
        QCOMPARE(solved.object()["expanded"], folder_.read("a.trace.json").count("expanding"));
    }

    void noPathIsExitOne() {
        const Run solved = run("solve sealed.txt --json");
        QCOMPARE(solved.exit, 1);
        QCOMPARE(solved.object()["status"], "no-path");
        QVERIFY(solved.object()["cost"].isNull());
        QCOMPARE(solved.object()["path"], QJsonArray());
        VERIFY_CONTAINS(run("solve sealed.txt").out, "no path");
        QCOMPARE(run("compare sealed.txt").exit, 1);
    }

    void aTimeLimitIsExitThree() {
        const Run solved = run(
            "solve wide.txt --from 0,0 --to 299,299 --algorithm iddfs --time-limit 1e-9 --json");
        QCOMPARE(solved.exit, 3);
        QCOMPARE(solved.object()["status"], "stopped");
    }

    void onlyAGuaranteeIsCalledShortest() {
        VERIFY_CONTAINS(run("solve plain.txt").out, "astar: shortest\n  cost         2.414214\n");
        for (const QString options : {"--heuristic manhattan", "--heuristic-weight=2",
                                      "--algorithm bfs", "--algorithm theta"}) {
            const Run solved = run("solve plain.txt " + options);
            QCOMPARE(solved.exit, 0);
            QVERIFY2(!solved.out.contains("shortest"), qPrintable(solved.out));
        }
    }

    void markersReplaceTheMapsOwnOfTheirKind() {
        const Run solved = run("solve plain.txt --from 0,1 --from=2,0 --json");
        QCOMPARE(compact(solved.object()["path"]), "[[2,0],[2,1]]");
    }

    void stationsMakeARoute() {
        const QJsonObject result = run("solve heavy.txt --via 1,1 --via 0,1 --json").object();
        QCOMPARE(result["algorithm"], "visit-all");
        QCOMPARE(compact(result["stations"]), "[[0,1],[1,1]]");
        QCOMPARE(result["cost"], 3.414214);
        VERIFY_CONTAINS(run("compare heavy.txt --via 1,1").out, "\ngreedy-stops ");
    }

    void aRouteSaysWhatIsOutOfReach() {
        const Run walledOff = run("solve split.map --from 0,0 --to 1,1 --via 3,1");
        QCOMPARE(walledOff.exit, 1);
        VERIFY_CONTAINS(walledOff.out, "unreachable  3,1\n");
        const Run tooFar = run("solve plain.txt --algorithm most-stops --max-cost 2");
        QCOMPARE(tooFar.exit, 1);
        VERIFY_CONTAINS(tooFar.out, "the end costs 2.414214, above the maximum of 2\n");
    }

    void compareGivesAnOptionToThoseThatTakeIt() {
        const QJsonArray rows =
            run("compare heavy.txt --algorithm bfs,dijkstra,astar --heuristic-weight 3 --json "
                "--moves straight")
                .list();
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[0]["gap"], 6);
        QCOMPARE(rows[1]["optimal"], true);
        QCOMPARE(rows[2]["optimal"], false);
    }

    void comparePrintsTheSameRowsInEveryForm() {
        const qsizetype count = run("compare heavy.txt --json").list().size();
        QVERIFY(count >= 10);
        QCOMPARE(run("compare heavy.txt").out.count('\n'), count + 1);
        const QString csv = run("compare heavy.txt --csv").out;
        QCOMPARE(csv.count('\n'), count + 1);
        QVERIFY(csv.startsWith("algorithm,status,cost,gap,optimal,steps,expanded,scanned,"));
        VERIFY_CONTAINS(csv, "\nastar,found,2.828427,0.000000,true,2,");
    }

    void benchChecksAScenario() {
        const QByteArray right = "version 1\n0 a 4 2 0 0 1 1 1.41\n0 a 4 2 0 0 3 0 0\n";
        folder_.write("right.scen", right);
        const Run good = run("bench split.map right.scen --algorithm astar,jps --json");
        QCOMPARE(good.exit, 0);
        const QJsonObject row = good.list().at(1).toObject();
        QCOMPARE(row["algorithm"], "jps");
        QCOMPARE(row["queries"], 2);
        QCOMPARE(row["wrong"], 0);
        QVERIFY(row["mean_us"].isDouble() && row["prepare_us"].isDouble());

        folder_.write("wrong.scen", right + "0 a 4 2 0 0 1 0 5\n0 a 4 2 2 0 0 0 2\n");
        const Run bad = run("bench split.map wrong.scen --costs-only --json");
        QCOMPARE(bad.exit, 1);
        QCOMPARE(bad.list().at(0)["wrong"], 2);
        VERIFY_CONTAINS(bad.err,
                        "wrong.scen, line 4: astar: 0,0 to 1,0 costs 1, but should cost 5");
        VERIFY_CONTAINS(bad.err, "line 5: astar: 2,0 to 0,0 has an endpoint on a wall");
    }

    void benchMakesRandomQueries() {
        const QJsonArray rows = run("bench heavy.txt --queries 200 --seed 3 --moves straight "
                                    "--algorithm astar,bfs --json")
                                    .list();
        QCOMPARE(rows.at(0)["queries"], 200);
        QCOMPARE(rows.at(0)["wrong"], 0);
        QCOMPARE(rows.at(1)["promise"], "fewest-steps");
        QCOMPARE(rows.at(1)["wrong"], 0);
        QVERIFY(rows.at(1)["mean_gap"].toDouble() > 0); // it walks through the heavy cell
    }

    void convertGoesRoundWithoutLoss() {
        for (const QString step :
             {"plain.txt -o a.csv", "a.csv -o a.pathlight", "a.pathlight -o a.txt"}) {
            QCOMPARE(run("convert " + step).exit, 0);
        }
        QCOMPARE(folder_.read("a.txt"), folder_.read("plain.txt"));
    }

    void convertSaysWhatItDrops() {
        const Run converted = run("convert sealed.txt -o a.png --allow-loss");
        QCOMPARE(converted.exit, 0);
        VERIFY_CONTAINS(converted.err, "without the map's markers");
        QCOMPARE(run("convert a.png --invert --from 1,0 -o b.txt").exit, 0);
        QCOMPARE(folder_.read("b.txt"), "#S#\n");
    }
};

PATHLIGHT_SUITE(CommandsTest)
#include "commands_test.moc"
