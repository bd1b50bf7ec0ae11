#include "tests/app/program.h"

using namespace pathlight::test;

class FormulaOptionTest : public QObject {
    Q_OBJECT

private slots:
    void solveAndCompareSayHowItStands() {
        const Scratch folder;
        folder.write("map.txt", "S....\n.....\n....E\n");
        const auto verdict = [&](const QString& options) {
            const QJsonObject result =
                runProgram(folder, "solve map.txt --json " + options).object();
            return QJsonArray{result["admissible"], result["consistent"], result["optimal"]};
        };
        QCOMPARE(verdict("--formula dx+dy"), (QJsonArray{false, false, false}));
        QCOMPARE(verdict("--formula dx+dy --moves straight"), (QJsonArray{true, true, true}));
        QCOMPARE(verdict("--formula dx*(y==1)"), (QJsonArray{true, false, false}));
        QCOMPARE(verdict("--formula dx*(y==1) --reopen"), (QJsonArray{true, false, true}));
        const QJsonArray rows =
            runProgram(folder, "compare map.txt --algorithm jps,bfs --formula dx --json").list();
        QVERIFY(rows[0]["admissible"].toBool() && rows[1]["admissible"].isUndefined());
    }

    void aProjectsFormulaGivesWayToAHeuristic() {
        const Scratch folder;
        folder.write("a.pathlight",
                     R"({"format": "pathlight", "version": 1, "width": 3, "height": 1,
            "starts": [[0, 0]], "ends": [[2, 0]], "stations": [], "rows": ["..."],
            "panes": [{"formula": "9 * dx"}]})");
        QCOMPARE(runProgram(folder, "convert a.pathlight -o b.pathlight").exit, 0);
        QCOMPARE(runProgram(folder, "solve b.pathlight --json").object()["admissible"], false);
        QCOMPARE(
            runProgram(folder, "solve b.pathlight --json --heuristic zero").object()["optimal"],
            true);
    }

    void checkFollowsIt() {
        const Scratch folder;
        folder.write("map.txt", "S...\n.#..\n...E\n");
        QCOMPARE(runProgram(folder, "solve map.txt --formula 5*dy --trace a.trace.json").exit, 0);
        QCOMPARE(runProgram(folder, "check map.txt a.trace.json --formula 5*dy").exit, 0);
        QCOMPARE(runProgram(folder, "solve map.txt --trace a.trace.json").exit, 0);
        VERIFY_CONTAINS(runProgram(folder, "check map.txt a.trace.json --formula 5*dy").out,
                        "the heuristic is");
    }

    void aCounterexampleShowsWhatReopeningIsFor() {
        const Scratch folder;
        const QString search = " --moves straight --formula (dx+dy)*((x+2*y)%3==0)";
        folder.write("map.txt", runProgram(folder, "counterexample" + search).out.toUtf8());
        const auto cost = [&](const QString& more) {
            return runProgram(folder, "solve map.txt --json" + search + more)
                .object()["cost"]
                .toDouble();
        };
        QVERIFY(cost("") > cost(" --reopen"));
    }

    void mistakesAreRefused() {
        const Scratch folder;
        folder.write("map.txt", "S.E\n");
        for (const auto& [line, message] :
             {std::pair{"solve map.txt --formula dx+z", "character 4"},
              {"solve map.txt --formula 1-x", "negative at cell 2,0"},
              {"bench map.txt --formula 0-1", "negative at cell 0,0"},
              {"render map.txt --formula 1/x -o a.png", "infinite at cell 0,0"},
              {"solve map.txt --formula dx --heuristic zero", "only without --formula"},
              {"solve map.txt --formula dx --algorithm bfs", "cannot use"},
              {"solve map.txt --formula=", "empty"}}) {
            const Run run = runProgram(folder, line);
            QVERIFY2(run.exit == 2, line);
            VERIFY_CONTAINS(run.err, message);
        }
    }
};

PATHLIGHT_SUITE(FormulaOptionTest)
#include "formula_option_test.moc"
