#include "tests/app/program.h"

#include <QImage>
#include <QImageReader>

using namespace pathlight::test;

class RenderTest : public QObject {
    Q_OBJECT

private slots:
    void drawsEachFormatWithNoDisplay() {
        const Scratch folder;
        folder.write("map.txt", "S.#.\n.3.E\n");
        for (const QString name : {"a.png", "b.png", "a.svg", "a.GIF"}) {
            QCOMPARE(
                runProgram(folder, "render map.txt --algorithm astar,jps --width 900 -o " + name)
                    .exit,
                0);
        }
        QCOMPARE(folder.read("a.png"), folder.read("b.png"));
        QCOMPARE(QImage(folder.path("a.png")).width(), 900);
        VERIFY_CONTAINS(folder.read("a.svg"), "Jump point search");
        QVERIFY(QImageReader(folder.path("a.GIF")).imageCount() > 5);
        QCOMPARE(runProgram(folder, "render map.txt --step 1 -o early.svg").exit, 0);
        VERIFY_CONTAINS(folder.read("early.svg"), "1 expanded · 3 open");
    }

    void drawsASearchThatFindsNoPath() {
        const Scratch folder;
        folder.write("map.txt", "S#E\n");
        QCOMPARE(runProgram(folder, "render map.txt -o a.svg").exit, 1);
        VERIFY_CONTAINS(folder.read("a.svg"), "No path");
    }

    void refusesWhatItCannotDraw_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("format") << "-o a.jpg"
                                << ".png, .svg or .gif";
        QTest::newRow("step") << "--step 2 -o a.gif"
                              << "whole run";
        QTest::newRow("difference") << "--difference -o a.png"
                                    << "two algorithms";
        QTest::newRow("panes") << "--algorithm astar,bfs,dfs,jps,theta -o a.png"
                               << "4 panes";
        QTest::newRow("stations") << "--algorithm astar --via 1,0 -o a.png"
                                  << "stations";
        QTest::newRow("folder") << "-o nowhere/a.png"
                                << "nowhere/a.png";
    }
    void refusesWhatItCannotDraw() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const Scratch folder;
        folder.write("map.txt", "S.E\n");
        const Run run = runProgram(folder, "render map.txt " + line);
        QCOMPARE(run.exit, 2);
        VERIFY_CONTAINS(run.err, cause);
    }
};

PATHLIGHT_SUITE(RenderTest)
#include "render_test.moc"
