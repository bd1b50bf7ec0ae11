// No command writes over a file that it reads.
#include "tests/app/program.h"

#include <QDir>
#include <QImage>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace pathlight::test;

class OverwriteTest : public QObject {
    Q_OBJECT

    Scratch folder_;

    Run run(const QString& line) { return runProgram(folder_, line); }

private slots:
    void initTestCase() {
        QImage floor(3, 3, QImage::Format_Grayscale8);
        floor.fill(254);
        QVERIFY(floor.save(folder_.path("floor.png")));
        folder_.write("ros.yaml", "image: floor.png\noccupied_thresh: 0.65\nfree_thresh: 0.1\n");
        folder_.write("plain.txt", "S.9\n..E\n");
        folder_.write("zeros.csv", "0,1\n0,0\n");
        folder_.write("trees.map", "type octile\nheight 1\nwidth 3\nmap\n.T.\n");
        QCOMPARE(run("convert plain.txt -o p.pathlight").exit, 0);
        QVERIFY(QDir(folder_.path()).mkdir("sub"));
#ifdef Q_OS_UNIX // elsewhere these would be shortcuts, and no links
        QVERIFY(QFile::link("floor.png", folder_.path("link.png")));
        QVERIFY(QFile::link("floor.png", folder_.path("link.pathlight")));
        QVERIFY(QFile::link("p.pathlight", folder_.path("link.txt")));
        std::filesystem::create_hard_link(folder_.path("floor.png").toStdString(),
                                          folder_.path("hard.png").toStdString());
#endif
    }

    void theInputIsSpared_data() {
        QTest::addColumn<QString>("input");
        const auto add = [](const char* line, const char* input) { QTest::newRow(line) << input; };
        add("render floor.png --from 0,0 --to 2,2 -o floor.png", "floor.png");
        add("render floor.png --from 0,0 --to 2,2 -o sub/../floor.png", "floor.png");
        add("render ros.yaml --from 0,0 --to 2,2 -o floor.png", "floor.png");
        add("solve ros.yaml --from 0,0 --to 2,2 --trace ros.yaml", "ros.yaml");
        add("solve p.pathlight --trace ./p.pathlight", "p.pathlight");
        add("convert ros.yaml -o floor.png", "floor.png");
        add("convert floor.png -o floor.png", "floor.png");
        add("convert zeros.csv --zero open -o zeros.csv", "zeros.csv");
        add("convert trees.map -o trees.map", "trees.map");
        add("convert plain.txt --to 2,0 --allow-loss -o plain.txt", "plain.txt");
#ifdef Q_OS_UNIX
        add("render floor.png --from 0,0 --to 2,2 -o link.png", "floor.png");
        add("render link.png --from 0,0 --to 2,2 -o floor.png", "floor.png");
        add("render floor.png --from 0,0 --to 2,2 -o hard.png", "hard.png");
        add("solve ros.yaml --from 0,0 --to 2,2 --trace link.png", "floor.png");
        add("convert floor.png -o link.pathlight", "floor.png");
        add("convert p.pathlight -o link.txt", "p.pathlight");
#endif
    }
    void theInputIsSpared() {
        QFETCH(QString, input);
        const QByteArray before = folder_.read(input);
        const Run refused = run(QTest::currentDataTag());
        VERIFY_CONTAINS(refused.err, "this is the map's own");
        QCOMPARE(refused.exit, 2);
        QCOMPARE(folder_.read(input), before);
    }

    void anEarlierResultIsReplaced() {
        folder_.write("old.png", "old");
        QCOMPARE(run("render ros.yaml --from 0,0 --to 2,2 -o old.png").exit, 0);
        QVERIFY(!QImage(folder_.path("old.png")).isNull());
    }

    void convertDoesNotWaitOnAPipeThatItShouldWrite() {
#ifdef Q_OS_UNIX
        QCOMPARE(mkfifo(qPrintable(folder_.path("pipe.txt")), 0600), 0);
        VERIFY_CONTAINS(run("convert plain.txt -o pipe.txt").err, "not a plain file");
#else
        QSKIP("Only Unix has pipes among its files.");
#endif
    }

    void convertMovesMarkersInPlace() {
        QCOMPARE(run("convert plain.txt --to 0,1 -o plain.txt").exit, 0);
        QCOMPARE(folder_.read("plain.txt"), "S.9\nE..\n");
        QCOMPARE(run("convert p.pathlight --to 2,0 -o p.pathlight").exit, 0);
        QCOMPARE(run("solve p.pathlight --json").object()["cost"], 10);
    }
};

PATHLIGHT_SUITE(OverwriteTest)
#include "overwrite_test.moc"
