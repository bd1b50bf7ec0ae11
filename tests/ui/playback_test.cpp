#include "tests/support/every_search.h"
#include "tests/ui/driver.h"
#include "ui/panels/options_panel.h"

#include "core/search/solver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSlider>

using namespace pathlight;
using namespace pathlight::test;

class PlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void theResultAppearsWhenPlaybackReachesIt() {
        Driver ui("S...E");
        QCOMPARE(ui.resultLine(), "Press Space to search");
        ui.keys(". . . ,");
        QCOMPARE(ui.resultLine(), "2 expanded · 1 open");
        ui.keys("Space");
        QVERIFY(ui.player.isPlaying());
        auto& speed = ui.find<QSlider>("Speed");
        QTest::mouseClick(&speed, Qt::LeftButton, {}, speed.rect().bottomRight());
        QCOMPARE(ui.player.speed(), Player::instant);
        QTRY_VERIFY(!ui.player.isPlaying());
        VERIFY_CONTAINS(ui.resultLine(), "Shortest cost 4 · 4 moves · 5 expanded");
        ui.keys("Home");
        QCOMPARE(ui.resultLine(), "Press Space to search");
    }

    void goingBackShowsWhatGoingForwardDid() {
        Driver ui;
        auto& timeline = ui.find<QSlider>("Timeline");
        QTest::mouseClick(&timeline, Qt::LeftButton);
        const QImage halfway = ui.picture();
        QVERIFY(std::abs(ui.player.step() - ui.player.lastStep() / 2) <= 2);
        ui.keys("End");
        QVERIFY(ui.picture() != halfway);
        QTest::mouseClick(&timeline, Qt::LeftButton);
        QCOMPARE(ui.picture(), halfway);
    }

    void atTheLastStepEveryChangeShowsItsResult() {
        Driver ui("S....|.....|....E");
        ui.keys("End");
        ui.drag({{4, 2}, {3, 0}});
        VERIFY_CONTAINS(ui.resultLine(), "Shortest cost 3 ");
        ui.drag({{2, 0}, {2, 1}});
        VERIFY_CONTAINS(ui.resultLine(), "Shortest cost 6.41 ");
        ui.press("Allow diagonal");
        VERIFY_CONTAINS(ui.resultLine(), "Shortest cost 7 ");
        ui.click({2, 2});
        VERIFY_CONTAINS(ui.resultLine(), "No path");
    }

    void noOldSearchOutlivesAChange_data() {
        QTest::addColumn<QString>("change");
        for (const char* change :
             {"edit", "undo", "clear search", "clear map", "resize", "load", "option"}) {
            QTest::newRow(change) << change;
        }
    }
    void noOldSearchOutlivesAChange() {
        QFETCH(QString, change);
        Driver ui;
        ui.click({1, 1});
        ui.settle();
        ui.keys(". . . . . . . . Space");
        if (change == "edit") {
            ui.click({2, 1});
        } else if (change == "resize") {
            ui.onDialog([&](QDialog&) {
                ui.player.seek(8);
                ui.type({}, "9");
                ui.press("Resize");
            });
            ui.keys("Ctrl+R");
        } else if (change == "load") {
            ui.answer("Discard");
            ui.menu("Dungeon");
        } else if (change == "option") {
            ui.press("Bidirectional");
        } else {
            ui.keys(change == "undo" ? "Ctrl+Z" : change == "clear map" ? "Shift+C" : "C");
        }
        const QImage after = ui.picture();
        QVERIFY(!ui.player.isPlaying());
        QCOMPARE(ui.player.step(), 0);
        ui.document.load(ui.document.project(), "Afresh");
        QCOMPARE(after, ui.picture());
    }

    void saysHowFarAboveTheLeastCost() {
        Driver ui("S9E|...");
        ui.choose("Algorithm", "Greedy best-first");
        ui.keys("End");
        VERIFY_CONTAINS(ui.resultLine(), "7.17 above the least cost 253.6% more · cost 10 ");
    }

    void everyAlgorithmRunsWithOnlyItsOwnOptions() {
        Driver ui;
        ui.press("More options");
        ui.press("Formula");
        ui.keys("End");
        for (const Algorithm& algorithm : catalog()) {
            ui.choose("Algorithm", algorithm.title);
            QStringList shown;
            for (const QWidget* control : ui.find<OptionsPanel>().findChildren<QWidget*>()) {
                if (control->isVisible()) {
                    shown << control->accessibleName();
                }
            }
            for (const Setting* each : settings()) {
                QVERIFY(each == &setting::moves ||
                        shown.contains(each->label) == applies(*each, {algorithm.name}));
            }
            ui.settle();
            if (refuses(ui.document.map().grid, {algorithm.name})) {
                QCOMPARE(ui.player.activePane().run().caption().verdict, "Cannot search");
                continue;
            }
            QVERIFY(ui.player.activePane().run().result()->path ==
                    solve(ui.document.map(), {.algorithm = algorithm.name}).path);
        }
    }

    void theThreeBoxesGiveTheFourMoveRules() {
        Driver ui;
        for (const auto& [box, moves] : {std::pair{"Don't cross corners", Moves::CutCorners},
                                         {"Squeeze between walls", Moves::Squeeze},
                                         {"Allow diagonal", Moves::Straight},
                                         {"Allow diagonal", Moves::Diagonal},
                                         {"Don't cross corners", Moves::CutCorners},
                                         {"Don't cross corners", Moves::Diagonal}}) {
            ui.press(box);
            QCOMPARE(ui.document.panes()[0].moves, moves);
        }
    }

    void routesNameWhatTheyCannotReach() {
        Driver ui("S.*.#*|...E##");
        ui.keys("End");
        VERIFY_CONTAINS(ui.resultLine(), "No route station (5,0) cannot be reached");
        ui.choose("Algorithm", findAlgorithm("most-stops").title);
        VERIFY_CONTAINS(ui.resultLine(), "Most stations cost 3.41 · 1 of 2 stations");
        ui.type("Maximum cost", "3");
        VERIFY_CONTAINS(ui.resultLine(), "the end costs 3.41, above the maximum of 3");
    }

    void playPreparesAgainAfterAStop() {
        Driver ui;
        ui.document.load(
            {blankMap(700, 700), {{.heuristic = Heuristic::Landmarks, .landmarks = 32}}}, "Large");
        ui.keys("Ctrl+.");
        ui.settle();
        ui.keys("Space End");
        VERIFY_CONTAINS(ui.resultLine(), "Shortest");
    }

    void stoppingIsNotNoPath() {
        Driver ui;
        Map map = blankMap(1200, 1200);
        ui.document.load({map, {{.algorithm = "iddfs", .timeLimit = 1000}}}, "Large");
        ui.keys("End");
        QTRY_VERIFY(ui.player.lastStep() > 0);
        ui.keys("Ctrl+. End");
        VERIFY_CONTAINS(ui.resultLine(), "Stopped a path may still exist");
    }

    void nothingIsDrawnWhenIdle() {
        Driver ui;
        ui.keys("Ctrl+D Ctrl+E Ctrl+L End");
        int frames = 0;
        connect(&ui.player, &Player::frame, &ui.window, [&] { ++frames; });
        const auto isQuiet = [&] {
            const int before = frames;
            QTest::qWait(100);
            return frames == before;
        };
        QTRY_VERIFY(isQuiet());
        ui.player.disconnect(&ui.window);
    }
};

PATHLIGHT_SUITE(PlaybackTest)
#include "playback_test.moc"
