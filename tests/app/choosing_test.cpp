// What bench says to help choose a method.
#include "tests/app/program.h"

using namespace pathlight::test;

class ChoosingTest : public QObject {
    Q_OBJECT

    Scratch folder_;

    Run run(const QString& line) { return runProgram(folder_, line); }

private slots:
    void initTestCase() {
        folder_.write("even.txt", "S..#....\n.#.#..#.\n.#.....E\n");
        folder_.write("heavy.txt", "S..#....\n.#.#.5#.\n.#...5.E\n");
    }

    void allWeighsEveryMethodAgainstPlainAStar() {
        const Run all = run("bench even.txt --all --queries 50 --json");
        QCOMPARE(all.exit, 0);
        QCOMPARE(all.err, "");
        const QJsonArray rows = all.list();
        const QJsonObject plain = rows.at(0).toObject();
        QCOMPARE(plain["payoff"], "baseline");
        QCOMPARE(plain["heuristic"], "auto");
        QCOMPARE(plain["prepare_bytes"], 0);
        QCOMPARE(rows.at(1)["heuristic"], "landmarks");
        QVERIFY(rows.at(1)["prepare_bytes"].toInt() > 0);
        VERIFY_CONTAINS(all.out, "\"hub-labels\"");
        for (int i = 1; i < rows.size(); ++i) {
            const QJsonValue row = rows.at(i);
            const bool pays = row["payoff"] == "pays";
            const double saved = plain["mean_us"].toDouble() - row["mean_us"].toDouble();
            QVERIFY(pays ? saved >= 0 : saved <= 0 && row["payoff"] == "never");
            QVERIFY(pays ? row["pays_after"].toDouble() >= 1 : row["pays_after"].isNull());
        }
    }

    void aRefusalIsExplainedAndIsAnErrorOnlyIfNamed() {
        const Run all = run("bench heavy.txt --all --queries 20");
        QCOMPARE(all.exit, 0);
        VERIFY_CONTAINS(all.err, "left out subgoal: subgoal needs open cells that all weigh");
        VERIFY_CONTAINS(all.out, "gap  pays after\n");
        VERIFY_CONTAINS(all.out, "\nastar+landmarks ");
        QVERIFY(!all.out.contains("subgoal"));
        QCOMPARE(run("bench heavy.txt --algorithm astar,subgoal").exit, 2);
        QCOMPARE(run("bench heavy.txt --all --algorithm jps").exit, 2);
    }

    void withoutATimedBaselineNothingIsSaidToPay() {
        for (const QString flags : {"--algorithm jps", "--algorithm astar,jps --costs-only"}) {
            const QJsonArray rows = run("bench even.txt --queries 20 --json " + flags).list();
            QVERIFY(rows.last()["payoff"].isNull());
            QVERIFY(rows.last()["prepare_bytes"].toInt() > 0);
        }
    }

    void theCsvKeepsItsFirstColumns() {
        const QStringList lines =
            run("bench even.txt --all --queries 20 --csv").out.split('\n', Qt::SkipEmptyParts);
        QVERIFY(lines.value(0).startsWith("algorithm,queries,wrong,blocked,mean_us,median_us,"
                                          "p99_us,prepare_us,mean_expanded,bidirectional,"));
        for (const QString& line : lines) {
            QCOMPARE(line.count(','), lines[0].count(','));
        }
    }
};

PATHLIGHT_SUITE(ChoosingTest)
#include "choosing_test.moc"
