#include "core/engine/paths.h"
#include "core/trace/recording.h"
#include "tests/io/helpers.h"
#include "tests/support/every_search.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

using namespace pathlight;
using namespace pathlight::test;

class ExportTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    const Map map_ = readPasted("S.2#...\n.#3..#.\n..4.5#E\n");

    static std::vector<Options> searchesOf(const Map& map) {
        std::vector<Options> runs = contenders({}, {});
        std::erase_if(runs, [&](const Options& options) { return refuses(map.grid, options); });
        return runs;
    }

    QJsonObject posthoc(const Recording& recording) {
        writePosthoc(scratch_.path("a.trace.json"), recording.trace, recording.result);
        return QJsonDocument::fromJson(scratch_.read("a.trace.json")).object();
    }

private slots:
    void aTraceTellsTheSearchInOrder() {
        const QJsonObject root = posthoc(record(readPasted("S2E"), {}));
        QCOMPARE(root["version"], "1.4.0");
        QCOMPARE(root["views"]["main"][0]["fill"], "${{ color[$.type] }}");
        QStringList told;
        for (const QJsonValue event : root["events"].toArray()) {
            told << QString("%1 %2<%3 f%4")
                        .arg(event["type"].toString())
                        .arg(event["id"].toInt())
                        .arg(event["pId"].toInt())
                        .arg(event["f"].toDouble());
        }
        QCOMPARE(told.join(", "), "source 1<0 f0, destination 3<0 f0, generating 1<0 f2, "
                                  "expanding 1<0 f2, generating 2<1 f3, closing 1<0 f2, "
                                  "expanding 2<1 f3, generating 3<2 f3, closing 2<1 f3, "
                                  "expanding 3<2 f3, closing 3<2 f3, end 3<2 f3");
    }

    void eachExpansionIsOneEventAndParentsComeFirst() {
        for (Options options : searchesOf(map_)) {
            for (const bool bidirectional : {false, true}) {
                options.bidirectional = bidirectional;
                const Recording recording = record(map_, options);
                std::set<int> seen{0};
                std::int64_t expansions = 0;
                for (const QJsonValue event : posthoc(recording)["events"].toArray()) {
                    QVERIFY2(seen.contains(event["pId"].toInt()), options.algorithm.c_str());
                    seen.insert(event["id"].toInt());
                    expansions += event["type"] == "expanding" ? 1 : 0;
                }
                QCOMPARE(expansions, recording.result.expanded);
            }
        }
    }

    void theLastEventLeadsBackAlongThePath() {
        for (Options options : searchesOf(map_)) {
            options.bidirectional = true;
            const Recording recording = record(map_, options);
            std::map<int, QJsonValue> latest;
            int id = 0;
            for (const QJsonValue event : posthoc(recording)["events"].toArray()) {
                latest[id = event["id"].toInt()] = event;
            }
            std::vector<Point> path;
            for (; id != 0 && path.size() < 100; id = latest.at(id)["pId"].toInt()) {
                path.insert(path.begin(), {latest.at(id)["x"].toInt(), latest.at(id)["y"].toInt()});
            }
            const std::vector<Point>& real = recording.result.path;
            if (recording.result.field) { // it floods from the end
                std::ranges::reverse(path);
            }
            if (options.algorithm == "hpa") { // its search ends with a route, which is then refined
                QVERIFY(path.front() == real.front() && path.back() == real.back());
                continue;
            }
            QVERIFY2((options.algorithm == "jps" ? fillJumps(path, options.moves) : path) == real,
                     options.algorithm.c_str());
        }
    }

    void aStopLeavesTheOldFile() {
        const QString path = scratch_.write("old.trace.json", "old");
        const auto [trace, result] = record(map_, {});
        std::stop_source source;
        QVERIFY(!writePosthoc(path, trace, result, source.get_token(),
                              [&](std::size_t, std::size_t) { source.request_stop(); }));
        QCOMPARE(scratch_.read("old.trace.json"), "old");
    }

    void partOfATraceIsNotPassedOffAsTheWhole() {
        const Map wide{Grid(300, 300), {.starts = {{0, 0}}, .ends = {{299, 299}}}};
        const Recording recording =
            record(wide, {.algorithm = "dijkstra"}, {}, std::make_shared<TraceBudget>(0));
        VERIFY_CONTAINS(refusalOf([&] { posthoc(recording); }), "limit on trace memory");
    }

    void aPathsLastRowHoldsItsCost() {
        const Map heavy = readPasted("S222222\n2232222\n222222E\n");
        for (const Options& options : searchesOf(heavy)) {
            const Result result = solve(heavy, options);
            const QByteArrayList rows = pathCsv(result, heavy).trimmed().split('\n');
            QCOMPARE(rows.size(), std::ssize(result.path) + 1);
            QCOMPARE(rows.last().split(',').last(), QByteArray::number(result.cost, 'f', 6));
        }
    }
};

PATHLIGHT_SUITE(ExportTest)
#include "export_test.moc"
