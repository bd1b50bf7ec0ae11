#include "tests/app/program.h"

using namespace pathlight::test;

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void aGeneratedMapHasAPath() {
        const Scratch folder;
        QCOMPARE(
            runProgram(folder, "generate terrain --size 30x20 --seed 4 --from 3,3 -o a.txt").err,
            "");
        QCOMPARE(folder.read("a.txt").size(), 31 * 20);
        const Run run = runProgram(folder, "solve a.txt --moves straight --json");
        QCOMPARE(run.object()["path"][0], QJsonValue(QJsonArray{3, 3}));
    }

    void checkAcceptsTheSolversTraceAndFaultsAnother() {
        const Scratch folder;
        folder.write("map.txt", "S...\n.#..\n...E\n");
        QCOMPARE(runProgram(folder, "solve map.txt --ties oldest --trace a.trace.json").exit, 0);
        const Run good = runProgram(folder, "check map.txt a.trace.json --ties oldest --json");
        QCOMPARE(good.exit, 0);
        QCOMPARE(good.object(),
                 (QJsonObject{{"valid", true}, {"cause", QJsonValue()}, {"cost", 4.414214}}));

        folder.write("order.txt", "(0, 0)\n(1, 1)\n");
        const Run bad = runProgram(folder, "check map.txt order.txt --json");
        QCOMPARE(bad.exit, 1);
        QCOMPARE(bad.object()["valid"], false);
        QCOMPARE(bad.object()["step"], 2);
        VERIFY_CONTAINS(bad.object()["reason"].toString(), "1,1 is a wall");
    }

    void aCounterexampleIsAMapThatMisleads() {
        const Scratch folder;
        const Run run = runProgram(folder, "counterexample --heuristic manhattan");
        QCOMPARE(run.exit, 0);
        folder.write("map.txt", run.out.toUtf8());
        const auto cost = [&](const QString& options) {
            return runProgram(folder, "solve map.txt --json " + options)
                .object()["cost"]
                .toDouble();
        };
        QVERIFY(cost("--heuristic manhattan") > cost(""));
        VERIFY_CONTAINS(runProgram(folder, "counterexample --algorithm theta").err,
                        "can turn only at the centres of cells");
    }

    void aWorksheetAndItsKeyHaveAPageAnExercise() {
        const Scratch folder;
        QCOMPARE(runProgram(folder, "worksheet --count 3 --seed 2 -o week.3.pdf").exit, 0);
        for (const char* name : {"week.3.pdf", "week.3-answers.pdf"}) {
            QVERIFY(folder.read(name).startsWith("%PDF"));
            QCOMPARE(folder.read(name).count("/Type /Page\n"), 3);
        }
    }

    void failures_data() {
        QTest::addColumn<int>("exit");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* line, int exit, const QString& message) {
            QTest::newRow(line) << exit << message;
        };
        row("generate swamp --size 9x9 -o a.txt", 2, "choose from random, maze");
        row("generate maze --size 9 -o a.txt", 2, "such as 40x30");
        row("generate maze --size 99999999999x9 -o a.txt", 2, "16,384");
        row("generate maze --size 9x9 --density 0.3 -o a.txt", 2, "takes no density");
        row("check map.txt order.txt --algorithm jps", 2, "can be checked");
        row("check map.txt missing.txt", 2, "missing.txt");
        row("worksheet --algorithm jps -o a.pdf", 2, "worksheets are for");
        row("worksheet --count 0 -o a.pdf", 2, "--count");
        row("worksheet -o a.png", 2, "must end in .pdf");
        row("worksheet -o nowhere/a.pdf", 2, "cannot be written");
        row("counterexample", 1, "promise the shortest");
        row("counterexample --algorithm bfs --time-limit 0", 3, "time limit");
    }
    void failures() {
        QFETCH(QString, message);
        const Scratch folder;
        folder.write("map.txt", "SE\n");
        folder.write("order.txt", "0,0\n1,0\n");
        const Run run = runProgram(folder, QTest::currentDataTag());
        QTEST(run.exit, "exit");
        QCOMPARE(run.out, "");
        VERIFY_CONTAINS(run.err, message);
    }
};

PATHLIGHT_SUITE(StudyTest)
#include "study_test.moc"
