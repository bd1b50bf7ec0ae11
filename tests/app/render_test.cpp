#include "tests/app/program.h"
#include "tests/support/figures.h"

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
        VERIFY_CONTAINS(folder.read("a.svg"), "', sans-serif");
        QVERIFY(QImageReader(folder.path("a.GIF")).imageCount() > 5);
        QCOMPARE(runProgram(folder, "render map.txt --step 1 -o early.svg").exit, 0);
        VERIFY_CONTAINS(folder.read("early.svg"), "1 expanded · 3 open");
    }

    void leavesOutWhatItIsToldTo_data() {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QStringList>("gone");
        QTest::newRow("legend") << "--no-legend" << QStringList{"Wall"};
        QTest::newRow("caption") << "--no-caption" << QStringList{"Dijkstra", "Shortest"};
        QTest::newRow("numbers") << "--no-numbers" << QStringList{"1.4", "77"};
        QTest::newRow("rulers") << "--no-rulers" << QStringList{"11"};
    }
    void leavesOutWhatItIsToldTo() {
        QFETCH(QString, option);
        QFETCH(QStringList, gone);
        const Scratch folder;
        folder.write("map.csv", "S,1,#,1,1,1,1,1,1,1,1,77\n1,1,1,E,1,1,1,1,1,1,1,1\n");
        const QString line = "render map.csv --algorithm dijkstra ";
        QCOMPARE(runProgram(folder, line + "-o all.svg").exit, 0);
        QCOMPARE(runProgram(folder, line + option + " -o less.svg").exit, 0);
        for (const QString text : {"Wall", "Dijkstra", "Shortest", "1.4", "77", "11"}) {
            QVERIFY2(textsOfSvg(folder.read("all.svg")).contains(text), qPrintable(text));
            QCOMPARE(textsOfSvg(folder.read("less.svg")).contains(text), !gone.contains(text));
        }
    }

    void paintsTheBackgroundThatIsAskedFor() {
        const Scratch folder;
        folder.write("map.txt", "S.E\n");
        const auto corner = [&](const QString& background, const QString& name) {
            runProgram(folder, "render map.txt --background " + background + " -o " + name);
            return QImage(folder.path(name)).pixelColor(0, 0);
        };
        QCOMPARE(corner("white", "a.png"), QColor(Qt::white));
        QCOMPARE(corner("white", "a.gif"), QColor(Qt::white));
        QCOMPARE(corner("clear", "b.png").alpha(), 0);
        const QColor tinted = corner("theme", "c.png");
        QVERIFY(tinted.isValid() && tinted.alpha() == 255 && tinted != Qt::white);
    }

    void drawsAPartAndNothingBeyondIt() {
        const Scratch folder;
        folder.write("map.txt", "S.......\n######.#\n###.##.#\nE.......\n");
        const QString line =
            "render map.txt --part 4,2:2,1 --no-caption --no-legend --no-rulers --no-numbers "
            "--background clear --width 2000 -o ";
        QCOMPARE(runProgram(folder, line + "a.png").exit, 0);
        const QImage part(folder.path("a.png"));
        const int rim = (part.width() - 3 * 80) / 2;
        QCOMPARE(part.height(), 2 * 80 + 2 * rim);
        for (int cell = 0; cell < 6; ++cell) {
            const QColor colour =
                part.pixelColor(rim + cell % 3 * 80 + 40, rim + cell / 3 * 80 + 40);
            QCOMPARE(colour.lightness() > 128, cell == 4);
        }
        for (int x = 0; x < part.width(); ++x) {
            QCOMPARE(part.pixelColor(x, rim - 3).alpha(), 0);
        }
        QCOMPARE(runProgram(folder, line + "a.svg").exit, 0);
        VERIFY_CONTAINS(folder.read("a.svg"), R"(width="239.998" height="159.998"/></clipPath>)");
    }

    void eachOverlayChangesThePicture() {
        const Scratch folder;
        folder.write("map.txt", "S...........\n............\n...........E\n");
        QSet<QByteArray> pictures;
        for (const QString overlay : {"--overlay none", "--overlay contours", "--overlay heuristic",
                                      "--overlay overestimate", "--tree"}) {
            QCOMPARE(runProgram(
                         folder,
                         "render map.txt --heuristic manhattan --no-legend --no-numbers -o a.png " +
                             overlay)
                         .exit,
                     0);
            pictures << folder.read("a.png");
        }
        QCOMPARE(pictures.size(), 5);
    }

    void aPdfHasRealTextAndAPageForEachStep() {
        const Scratch folder;
        folder.write("map.txt", "S......E\n");
        for (const auto& [options, pages] :
             {std::pair{"", 1}, {" --step 3", 1}, {" --steps 2-5", 4}, {" --steps 0-199", 9}}) {
            QCOMPARE(runProgram(folder, QString("render map.txt -o a.pdf") + options).exit, 0);
            const QByteArray pdf = folder.read("a.pdf");
            const QStringList sizes = pageSizesOfPdf(pdf);
            QCOMPARE(sizes.size(), pages);
            QCOMPARE(sizes.count(sizes[0]), pages);
            QVERIFY(pdf.contains("/ToUnicode") && !pdf.contains("/Subtype /Image"));
        }
    }

    // So it has all the numbers that the still has.
    void aGifIsAsLargeAsAStill() {
        const Scratch folder;
        folder.write("map.txt", "S.7" + QByteArray(50, '.') + "E\n");
        QCOMPARE(runProgram(folder, "render map.txt -o a.gif").exit, 0);
        QCOMPARE(runProgram(folder, "render map.txt --step 0 --no-rulers -o a.svg").exit, 0);
        QCOMPARE(runProgram(folder, "render map.txt -o a.png").exit, 0);
        QCOMPARE(QImage(folder.path("a.gif")).size(), QImage(folder.path("a.png")).size());
        QVERIFY(textsOfSvg(folder.read("a.svg")).contains("7"));
    }

    void aNarrowPictureStacksItsPanes() {
        const Scratch folder;
        folder.write("map.txt", "S..\n...\n..E\n");
        QCOMPARE(
            runProgram(folder,
                       "render map.txt --algorithm astar,bfs,dfs --no-legend --width 300 -o a.png")
                .exit,
            0);
        const QImage picture(folder.path("a.png"));
        QVERIFY(picture.width() <= 300 && picture.height() > 3 * 240);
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
                                << ".png, .svg, .pdf or .gif";
        QTest::newRow("step") << "--step 2 -o a.gif"
                              << "whole run";
        for (const auto& [line, cause] :
             {std::pair{"--steps 1-2 -o a.png", "only a PDF"},
              {"--steps 0-200 -o a.pdf", "201 pages, and the limit is 200"},
              {"--steps 2-1 -o a.pdf", "after the last"},
              {"--steps 9-12 -o a.pdf", "ends at step 3"},
              {"--steps 4 -o a.pdf", "such as 1-20"},
              {"--steps 1-2 --step 1 -o a.pdf", "cannot go with"},
              {"--part 0,0:3,0 -o a.png", "from 0,0 to 2,0"},
              {"--part 0,0,2,0 -o a.png", "such as 3,2:12,9"},
              {"--background clear -o a.gif", "cannot be clear"},
              {"--background white --theme dark -o a.png", "cannot be read on white"},
              {"--overlay fog -o a.png", "choose from"}}) {
            QTest::newRow(line) << line << cause;
        }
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
