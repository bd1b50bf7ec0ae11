// Each map in paths.tsv is a trap that pathfinders are known to fall into. Every algorithm must
// keep its promise on each.
#include "core/io/formats.h"
#include "tests/app/program.h"
#include "tests/support/every_search.h"
#include "tests/support/reference.h"

#include <cmath>

using namespace pathlight;
using namespace pathlight::test;

class PathsTest : public QObject {
    Q_OBJECT

    const QString cases_ = PATHLIGHT_SOURCE_DIR "/tests/cases/";
    Scratch folder_;

    static std::vector<Point> pathOf(const QJsonObject& result) {
        std::vector<Point> path;
        for (const auto& cell : result["path"].toArray()) {
            path.push_back({cell.toArray()[0].toInt(), cell.toArray()[1].toInt()});
        }
        return path;
    }

private slots:
    void promisesAreKept_data() {
        QTest::addColumn<QStringList>("fields");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("extra");
        for (const QString& row : readText(cases_ + "paths.tsv").trimmed().split('\n').mid(1)) {
            const QStringList fields = row.split('\t');
            for (const Algorithm& algorithm : catalog()) {
                const auto add = [&](const char* extra) {
                    QTest::addRow("%s %s %s %s", qPrintable(fields[0]), qPrintable(fields[1]),
                                  algorithm.name.c_str(), extra)
                        << fields << algorithm.name.c_str() << extra;
                };
                add("");
                if (algorithm.takes(setting::bidirectional)) {
                    add("--bidirectional");
                }
            }
        }
    }
    void promisesAreKept() {
        QFETCH(QStringList, fields);
        QFETCH(QString, name);
        QFETCH(QString, extra);
        const QString file = cases_ + fields[0];
        const Run run =
            runProgram(folder_, QString("solve \"%1\" --json --moves %2 --algorithm %3 %4")
                                    .arg(file, fields[1], name, extra));
        if (refuses(readMap(file).map.grid,
                    {name.toStdString(), movesNames.parse(fields[1].toStdString())})) {
            QCOMPARE(run.exit, 2);
            return;
        }
        const QJsonObject result = run.object();
        const bool hasPath = fields[2] != "no path";
        QCOMPARE(run.exit, hasPath ? 0 : 1);
        QCOMPARE(result["status"].toString(), hasPath ? "found" : "no-path");
        if (!hasPath) {
            return;
        }

        const Map map = readMap(file).map;
        const Moves moves = movesNames.parse(fields[1].toStdString());
        const Promise promise = findAlgorithm(name.toStdString()).promise;
        const std::vector<Point> path = pathOf(result);
        const double cost = result["cost"].toDouble();
        const double least = fields[2].toDouble();
        const bool returns = name == "round-trip";
        QVERIFY(path.front() == map.markers.starts.at(0));
        QVERIFY(path.back() == (returns ? path.front() : map.markers.ends.at(0)));

        if (promise == Promise::AnyAngle) {
            // The one straight line of the line-of-sight trap would cross its wall.
            const Point way = path.back() - path.front();
            QVERIFY(cost > std::hypot(way.x, way.y) - 1e-6);
            QVERIFY(path.size() > 2 || !fields[0].contains("line-of-sight"));
            return;
        }
        QVERIFY(std::abs(walkCost(map.grid, moves, path).value_or(NAN) - cost) < 1e-5);
        QVERIFY(cost > least - 1e-5);
        if (promise == Promise::LeastCost || promise == Promise::MostStops) {
            QVERIFY(result["optimal"].toBool());
        }
        if (result["optimal"].toBool() && !returns) {
            QVERIFY2(cost < least + 1e-5, qPrintable(fields[3]));
        }
        if (promise == Promise::FewestSteps) {
            QCOMPARE(double(path.size() - 1), leastCost(map, moves, true).value());
        }
    }
};

PATHLIGHT_SUITE(PathsTest)
#include "paths_test.moc"
