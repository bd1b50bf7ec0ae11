// A project's first pane gives the commands their defaults.
#include "tests/app/program.h"

using namespace pathlight::test;

// Corner to corner costs 4 without diagonals.
constexpr const char* project = R"({"format": "pathlight", "version": 1, "width": 3, "height": 3,
    "starts": [[0,0]], "ends": [[2,2]], "stations": [], "rows": ["...", "...", "..."],
    "panes": [{PANE}, {"algorithm": "dfs"}]})";

class SavedOptionsTest : public QObject {
    Q_OBJECT

    Scratch folder_;

    Run run(const QByteArray& pane, const QString& command, const QString& rest = {}) {
        folder_.write("p.pathlight", QByteArray(project).replace("PANE", pane));
        return runProgram(folder_, command + " p.pathlight " + rest);
    }

private slots:
    void solve_data() {
        QTest::addColumn<QByteArray>("pane");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("algorithm");
        QTest::addColumn<double>("cost");
        QTest::addColumn<bool>("bidirectional");
        const QByteArray pane = R"("algorithm": "bfs", "moves": "straight", "bidirectional": true)";
        QTest::newRow("saved") << pane << ""
                               << "bfs" << 4.0 << true;
        QTest::newRow("given") << pane << "--moves diagonal"
                               << "bfs" << 2.828427 << true;
        QTest::newRow("switched off") << pane << "--no-bidirectional"
                                      << "bfs" << 4.0 << false;
        QTest::newRow("of no use") << pane << "--algorithm jps"
                                   << "jps" << 4.0 << false;
        QTest::newRow("stations") << pane << "--via 2,0 --via 0,2"
                                  << "visit-all" << 8.0 << false;
        QTest::newRow("fuel") << QByteArray(R"("algorithm": "most-stops", "max-cost": 3)")
                              << "--via 2,0"
                              << "most-stops" << 2.828427 << false;
    }
    void solve() {
        QFETCH(QByteArray, pane);
        QFETCH(QString, options);
        const QJsonObject result = run(pane, "solve", options + " --json").object();
        QTEST(result["algorithm"].toString(), "algorithm");
        QTEST(result["cost"].toDouble(), "cost");
        QTEST(result["bidirectional"].toBool(), "bidirectional");
    }

    void anOptionThatTheSavedAlgorithmCannotUseIsRefused() {
        const Run refused = run(R"("algorithm": "dijkstra")", "solve", "--heuristic octile");
        QCOMPARE(refused.exit, 2);
        VERIFY_CONTAINS(refused.err, "--heuristic: dijkstra cannot use this option");
    }

    void compareRunsEveryAlgorithmWithTheSavedSettings() {
        const QJsonArray rows =
            run(R"("algorithm": "jps", "moves": "straight")", "compare", "--json").list();
        QVERIFY(rows.size() >= 10);
        QCOMPARE(rows[0]["algorithm"], "astar");
        QCOMPARE(rows[0]["cost"], 4);
    }

    void benchTakesNoSavedRoute() {
        folder_.write("a.scen", "version 1\n0 a 3 3 0 0 2 2 4\n");
        for (const auto& [saved, used] : {std::pair{"jps", "jps"}, {"round-trip", "astar"}}) {
            const Run bench =
                run(QByteArray(R"("moves": "straight", "algorithm": "%1")").replace("%1", saved),
                    "bench", "a.scen --json");
            QCOMPARE(bench.exit, 0);
            QCOMPARE(bench.list().at(0)["algorithm"], used);
        }
    }

    void renderDrawsTheFirstPane() {
        QCOMPARE(run(R"("algorithm": "bfs", "moves": "straight")", "render", "-o a.png").exit, 0);
        QCOMPARE(run("", "render", "--algorithm bfs --moves straight -o b.png").exit, 0);
        QCOMPARE(run("", "render", "-o c.png").exit, 0);
        QVERIFY(folder_.read("a.png") == folder_.read("b.png"));
        QVERIFY(folder_.read("a.png") != folder_.read("c.png"));
    }

    void checkTakesWhatItCanJudge() {
        folder_.write("order.txt", "0,0\n1,0\n2,0\n2,1\n2,2\n");
        const auto verdict = [&](const QByteArray& pane) {
            return run(R"("moves": "straight", )" + pane, "check", "order.txt").out;
        };
        VERIFY_CONTAINS(verdict(R"("algorithm": "best-first", "bidirectional": true)"),
                        "valid: a legal order for best-first");
        VERIFY_CONTAINS(verdict(R"("algorithm": "jps", "ties": "oldest")"),
                        "valid: a legal order for astar");
        VERIFY_CONTAINS(verdict(R"("algorithm": "dijkstra")"), "faulty at step 3");
    }
};

PATHLIGHT_SUITE(SavedOptionsTest)
#include "saved_options_test.moc"
