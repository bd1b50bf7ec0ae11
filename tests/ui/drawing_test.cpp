#include "core/map/generate.h"
#include "tests/ui/driver.h"
#include "ui/paint/captions.h"
#include "ui/paint/long_lines.h"
#include "ui/paint/symbols.h"

#include <QPainter>

#include <set>

using namespace pathlight;
using namespace pathlight::test;

namespace {

constexpr std::array looks{Look::Light, Look::Dark, Look::HighContrast};

int apart(const QColor& a, const QColor& b) {
    return std::abs(qGray(a.rgb()) - qGray(b.rgb()));
}

Relief reliefOf(const Grid& grid) {
    return Census().reliefOf(grid);
}

// A finished run, and pictures of it.
struct Studio {
    Map map;
    RunView run;
    Scene scene{.map = &map, .run = &run};
    Viewport view;
    QImage image;
    std::vector<Label> labels;

    Studio(Map given, const Options& options)
        : map(std::move(given)),
          run(runToEnd({std::make_shared<SharedTerrain>(map.grid), map.markers, options,
                        std::make_shared<TraceBudget>()})) {
        run.seek(run.lastStep());
    }

    const QImage& paint(double cell, Look look = Look::Light) {
        image = QImage(QSize(map.grid.width(), map.grid.height()) * cell,
                       QImage::Format_ARGB32_Premultiplied);
        view = {image.rect(), {}, cell};
        QPainter painter(&image);
        labels = paintScene(painter, view, scene, themeFor(look));
        return image;
    }

    [[nodiscard]] QStringList textsIn(Point cell) const {
        QStringList texts;
        for (const Label& label : labels) {
            if (label.cell == cell) {
                texts << label.text;
            }
        }
        return texts;
    }
};

// Whether each pixel in the box is the plate's colour, the ink's, or a mix of those two.
bool isClean(const QImage& image, const Label& label) {
    const QRect box = label.box.adjusted(1, 1, -1, -1).toRect();
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x) {
            const QColor pixel = image.pixelColor(x, y);
            const QColor mixed = mix(
                label.plate, label.ink,
                std::min(double(apart(pixel, label.plate)) / apart(label.ink, label.plate), 1.0));
            if (std::max({std::abs(pixel.red() - mixed.red()),
                          std::abs(pixel.green() - mixed.green()),
                          std::abs(pixel.blue() - mixed.blue())}) > 24) {
                return false;
            }
        }
    }
    return true;
}

Map hills() {
    return mapOf("..........|.S..33#...|...359#...|...353#.E.|....3.....|..........");
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    // Two pixels a cell show it as a mask, and a small part of the map as lines.
    void aPathOfVeryManyBendsIsDrawnWhereItRuns() {
        Studio studio(generate(blankMap(701, 701), {.kind = "random"}), {.algorithm = "dfs"});
        const std::vector<Point>& path = studio.run.result()->path;
        const std::vector<Spot> bends = bendsOf(path);
        QVERIFY(bends.size() > 60'000);
        const std::set<Point> onPath(path.begin(), path.end());
        LongLine line(bends);
        const QImage mask = line.mask(0, Qt::red);
        std::size_t lit = 0;
        for (int i = 0; i < mask.width() * mask.height(); ++i) {
            const Point cell{i % mask.width(), i / mask.width()};
            lit += mask.pixelIndex(cell.x, cell.y);
            QCOMPARE(mask.pixelIndex(cell.x, cell.y) == 1, onPath.contains(cell));
        }
        QCOMPARE(lit, onPath.size());
        const QImage quarter = line.mask(2, Qt::red);
        QVERIFY(std::ranges::all_of(
            path, [&](Point cell) { return quarter.pixelIndex(cell.x / 4, cell.y / 4) == 1; }));

        const Point middle = path[path.size() / 2];
        const QRect part(middle.x - 20, middle.y - 20, 40, 40);
        const auto inPart = [&](Spot spot) { return part.contains(int(spot.x), int(spot.y)); };
        std::ptrdiff_t found = 0;
        std::size_t kept = 0;
        for (const Stretch stretch : line.within(part)) {
            found += std::ranges::count_if(stretch, inPart);
            kept += stretch.size();
        }
        QCOMPARE(found, std::ranges::count_if(bends, inPart));
        QVERIFY(kept < bends.size() / 10);

        const QImage& picture = studio.paint(2);
        QCOMPARE(picture.pixelColor(2 * middle.x, 2 * middle.y).rgb(),
                 penFor(Role::Path, 0, themeFor(Look::Light), 1).color().rgb());
    }

    void statesDifferInLightnessOverEveryShade() {
        for (const Look look : looks) {
            const Theme& theme = themeFor(look);
            for (int step = 0; step <= 20; ++step) {
                const double shade = step / 20.0;
                const QColor ground = theme.groundColour(shade);
                QVERIFY(apart(theme.wall, ground) > 50);
                QVERIFY(apart(theme.weightInk, ground) > 90);
                for (const Theme::Search& side : theme.sides) {
                    for (const QColor& plain : {side.near, side.far}) {
                        const QColor expanded = side.over(plain, shade);
                        QVERIFY(apart(expanded, ground) >= 18 && apart(expanded, theme.wall) > 60);
                        QVERIFY(apart(expanded, side.frontier) > 45);
                        QVERIFY(apart(expanded, side.path) > 65);
                    }
                }
            }
        }
    }

    void closeWeightsDiffer() {
        for (const Weight usual : {1, 84, 110, 123}) {
            Grid grid(20, 20, usual);
            const std::array<Weight, 3> weights{84, 110, 123};
            grid.write({0, 0}, weights);
            const Relief relief = reliefOf(grid);
            const int least = usual <= 84 ? 30 : 9; // those up to the commonest are all pale
            QVERIFY(relief.shades[110] - relief.shades[84] >= least);
            QVERIFY(relief.shades[123] - relief.shades[110] >= least);
            QVERIFY(relief.shades[usual] < 64);
            QVERIFY(std::ranges::is_sorted(relief.shades));
        }
    }

    void paintingMovesTheShadesLittle() {
        Grid grid(100, 70);
        Census census;
        grid.set({99, 69}, 3);
        Relief before = census.reliefOf(grid);
        for (int i = 0; i < 6900; ++i) {
            grid.set({i % 100, i / 100}, 7);
            const Relief now = census.reliefOf(grid);
            QVERIFY(std::abs(now.shades[7] - before.shades[7]) <= 1);
            QVERIFY(std::abs(now.shades[3] - before.shades[3]) <= 1);
            before = now;
        }
        QVERIFY(before.shades == reliefOf(grid).shades);
        QVERIFY(before.shades[7] < 64);
    }

    void theLegendGivesTheRangeOfWeightsAndTheNamesOfValues() {
        for (const auto& [map, text] :
             {std::pair{"S.#E", ""}, {"S44E", "Weight 4"}, {"S3.8E", "Weight 3–8"}}) {
            const Studio studio(mapOf(map), {});
            const std::vector<LegendItem> items = legendFor({&studio.scene, 1}, 30);
            QVERIFY(legendFor({&studio.scene, 1}, 10).back().names.isEmpty());
            const auto weights = std::ranges::find_if(
                items, [](const LegendItem& item) { return item.text.startsWith("Weight"); });
            QCOMPARE(weights == items.end() ? QString() : weights->text, text);
            QCOMPARE(items.back().names.value(0), (QStringList{"f", "g", "h"}));
        }
    }

    void anOpenCellLooksTheSameOnAnyGround() {
        Studio studio(mapOf("9..|.SE"), {});
        studio.scene.showValues = false;
        studio.paint(12);
        QCOMPARE(studio.image.pixelColor(6, 6), themeFor(Look::Light).sides[0].open);
        QCOMPARE(studio.image.pixelColor(18, 6), themeFor(Look::Light).sides[0].open);
    }

    void cellsShowTheKeyFirstAndThenAllThree() {
        Studio studio(mapOf("S.3.E"), {});
        studio.paint(10);
        QCOMPARE(studio.textsIn({2, 0}), QStringList());
        studio.paint(14);
        QCOMPARE(studio.textsIn({2, 0}), QStringList{"6"});
        studio.paint(50);
        QCOMPARE(studio.textsIn({2, 0}), (QStringList{"4", "2", "6", "3"}));
        studio.scene.showValues = false;
        studio.paint(50);
        QCOMPARE(studio.textsIn({2, 0}), QStringList{"3"});
    }

    void anOpenEndPointsToItsParent() {
        Studio studio(mapOf("S.E"), {"bfs"});
        studio.run.seek(2);
        const QImage& image = studio.paint(100);
        QVERIFY(apart(image.pixelColor(198, 50), image.pixelColor(198, 20)) > 60);
    }

    void theShortestShowsWhereItSharesCellsWithThePath() {
        Studio studio(mapOf(".......|.......|.S...E.|.......|......."), {"dfs", Moves::Straight});
        const QImage& image = studio.paint(40);
        int dashes = 0;
        for (int i = 0; i < 40 * 40; ++i) {
            dashes +=
                int(image.pixelColor(120 + i % 40, 80 + i / 40) == themeFor(Look::Light).shortest);
        }
        QVERIFY(dashes > 20);
    }

    void theNumbersInACellAddUp() {
        Studio studio(generate(blankMap(14, 12), {.kind = "terrain"}),
                      {.heuristic = Heuristic::Euclidean});
        for (const double cell : {70, 110}) {
            studio.paint(cell);
            int sums = 0;
            for (const Label& key : studio.labels) {
                if (const QStringList texts = studio.textsIn(key.cell);
                    key.kind == Label::Key && texts.size() >= 3 && texts[2] == key.text) {
                    ++sums;
                    const Values values = studio.run.node(key.cell).values;
                    QVERIFY(std::abs(texts[0].toDouble() + texts[1].toDouble() -
                                     texts[2].toDouble()) < (cell < 100 ? 0.061 : 0.0061));
                    QVERIFY(std::abs(texts[0].toDouble() - values[0]) < 0.0501);
                    QVERIFY(std::abs(texts[2].toDouble() - values[2]) < 0.0501);
                }
            }
            QVERIFY(sums > 20);
        }
    }

    void nothingCrossesANumber_data() {
        QTest::addColumn<Options>("options");
        QTest::addColumn<bool>("withStations");
        QTest::newRow("A*") << Options() << false;
        QTest::newRow("both ways")
            << Options{.heuristic = Heuristic::Landmarks, .bidirectional = true} << false;
        for (const char* name : {"best-first", "jps", "theta", "idastar"}) {
            QTest::newRow(name) << Options{.algorithm = name} << false;
        }
        QTest::newRow("route") << Options{.algorithm = "most-stops"} << true;
    }
    void nothingCrossesANumber() {
        QFETCH(const Options, options);
        QFETCH(const bool, withStations);
        Map map = hills();
        if (withStations) {
            map.markers.stations = {{4, 2}, {8, 0}};
        }
        Studio studio(map, options);
        studio.scene.hovered = Point{2, 3};
        studio.scene.flags = {{{2, 2}, true}};
        std::size_t count = 0;
        for (const std::int64_t eighths : {2, 5, 7, 8}) {
            studio.run.seek(studio.run.lastStep() * eighths / 8);
            for (const double cell : {15, 22, 28, 40, 48, 75}) {
                studio.scene.showTree = eighths == 5;
                studio.paint(cell, looks[eighths % 3]);
                count += studio.labels.size();
                for (const Label& label : studio.labels) {
                    QVERIFY2(isClean(studio.image, label),
                             qPrintable(QString("%1 in (%2,%3), cells of %4, step %5")
                                            .arg(label.text)
                                            .arg(label.cell.x)
                                            .arg(label.cell.y)
                                            .arg(cell)
                                            .arg(studio.run.step())));
                }
            }
        }
        QVERIFY(count > 50);
    }

    void legsBeingPlannedAreArcsWithTheirCosts() {
        Studio studio(
            mapOf("...........|...........|...........|S....*....E|...........|..........."),
            {.algorithm = "visit-all"});
        const auto isPlanned = [&] {
            return std::ranges::count(studio.run.shapes(), Role::Best, &Shape::role) > 0;
        };
        for (studio.run.seek(0); !isPlanned(); studio.run.seek(studio.run.step() + 1)) {
            QVERIFY(studio.run.step() < studio.run.lastStep());
        }
        studio.paint(80);
        const auto hasInk = [&](const QRect& box) {
            for (int i = 0; i < box.width() * box.height(); ++i) {
                const QPoint place = box.topLeft() + QPoint(i % box.width(), i / box.width());
                if (studio.image.pixelColor(place) == themeFor(Look::Light).sides[0].path) {
                    return true;
                }
            }
            return false;
        };
        for (const int middle : {240, 640}) {            // of each leg
            QVERIFY(!hasInk({middle - 20, 276, 40, 8})); // where a path would run
            QVERIFY(hasInk({middle - 8, 248, 16, 16}));  // its cost
        }
    }

    void aRouteStaysWholeOverWeights() {
        Studio studio(mapOf("S33*33E|3333333"), {.algorithm = "visit-all"});
        studio.paint(30);
        QCOMPARE(studio.textsIn({1, 0}), QStringList());
        QCOMPARE(studio.textsIn({1, 1}), QStringList{"3"});
    }

    void theTreeJoinsEachCellToItsParent() {
        Studio studio(hills(), {.algorithm = "dijkstra"});
        studio.scene.showValues = false;
        const QImage plain = studio.paint(30);
        studio.scene.showTree = true;
        studio.paint(30);
        const std::vector<Point>& path = studio.run.result()->path;
        for (int i = 0; i < 60; ++i) {
            const Point cell{i % 10, i / 10};
            const std::optional<Spot> parent = studio.run.node(cell).parent;
            const QPointF centre = studio.view.centreOf(cell);
            if (std::ranges::count(path, cell) == 0) {
                const QPoint on =
                    (parent ? (centre * 3 + studio.view.centreOf(*parent)) / 4 : centre).toPoint();
                QCOMPARE(studio.image.pixel(on) != plain.pixel(on), parent.has_value());
            }
        }
    }

    void theTreeOfALargeMapShowsItsBranches() {
        Studio studio(blankMap(600, 400), {.algorithm = "dijkstra"});
        const QImage plain = studio.paint(0.5);
        studio.scene.showTree = true;
        studio.paint(0.5);
        int changed = 0;
        for (int i = 0; i < 300 * 200; ++i) {
            changed += plain.pixel(i % 300, i / 300) != studio.image.pixel(i % 300, i / 300);
        }
        QVERIFY(changed > 1000 && changed < 20'000);
    }

    void steppingSetsCellsInMotionUntilTheyRest() {
        Driver ui("S...E");
        ui.keys(". .");
        const QImage still = ui.picture();
        ui.keys(",");
        ui.settle();
        ui.player.setMotion(true);
        std::size_t moved = 0;
        const QObject scope;
        connect(&ui.player, &Player::frame, &scope,
                [&] { moved = std::max(moved, ui.session.scene(0).changes.size()); });
        ui.keys(".");
        QTRY_COMPARE(moved, 2); // one expanded, one opened
        QTRY_VERIFY(!ui.player.pane(0).motion().isMoving());
        QCOMPARE(ui.picture(), still);
    }

    void stepsThatWereNotRecordedSetNothingInMotion() {
        const Map map = blankMap(400, 400);
        RunView run(runToEnd({std::make_shared<SharedTerrain>(map.grid),
                              map.markers,
                              {.algorithm = "dijkstra"},
                              std::make_shared<TraceBudget>(0)}));
        Motion motion;
        run.seek(run.lastStep() - 1);
        QVERIFY(!run.isRecorded());
        motion.follow(run, 0, true, false);
        run.seek(run.lastStep());
        motion.follow(run, 0, true, false);
        QVERIFY(!motion.isMoving());
    }

    void theRoverDrivesEachPathThatPlaybackReaches() {
        Driver ui(".....|..S.E|.....");
        ui.document.load({ui.document.map(), {Options(), {.algorithm = "dijkstra"}}}, "Two");
        ui.player.setMotion(true);
        ui.settle();
        const auto drives = [&](std::size_t pane) {
            ui.settle();
            return ui.session.scene(pane).drive.has_value();
        };
        ui.keys(". .");
        QVERIFY(!drives(0));
        ui.keys(".");
        QVERIFY(drives(0) && !drives(1));
        ui.keys("End");
        QVERIFY(drives(1));
        ui.click({0, 0});
        QVERIFY(!drives(0) && !drives(1) && ui.player.pane(0).run().result());
        ui.keys("Home End");
        QVERIFY(drives(0));
        ui.menu("Motion");
        ui.keys("Home End");
        QVERIFY(!drives(0));
        QVERIFY(!MainWindow().session().player.hasMotion());
    }

    void theRunThatEndsNextSetsThePace() {
        Driver ui;
        ui.document.load({blankMap(60, 40), {{.algorithm = "dijkstra"}, Options()}}, "Two");
        ui.settle();
        const std::int64_t shorter = ui.player.pane(1).run().lastStep();
        QCOMPARE(ui.player.speed(), double(shorter) / 6);
        ui.player.seek(shorter);
        QCOMPARE(ui.player.speed(), double(ui.player.lastStep()) / 6);
    }
};

PATHLIGHT_SUITE(DrawingTest)
#include "drawing_test.moc"
