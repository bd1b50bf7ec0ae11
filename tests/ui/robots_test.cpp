// Metres, typed and scattered markers, and flow fields in the window.
#include "tests/ui/driver.h"
#include "ui/paint/painter.h"

#include <QDialog>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>

using namespace pathlight;
using namespace pathlight::test;

class RobotsTest : public QObject {
    Q_OBJECT

    // A room 4 m by 3 m with its lower left corner at 0,0, in a sea of unknown cells.
    static void openRoom(Driver& ui) {
        QImage floor(200, 200, QImage::Format_RGB32);
        floor.fill(qRgb(205, 205, 205));
        QPainter(&floor).fillRect(room, QColor(254, 254, 254));
        QVERIFY(floor.save(ui.files.path("room.png")));
        ui.answerWithFile(ui.files.write("room.yaml",
                                         "image: room.png\nresolution: 0.1\norigin: [-10, -10, 0]\n"
                                         "occupied_thresh: 0.65\nfree_thresh: 0.196\n"));
        ui.keys("Ctrl+O");
        ui.settle();
    }

    static void retype(Driver& ui, const QString& list, const QStringList& lines) {
        auto& box = ui.find<QPlainTextEdit>(list);
        QTest::keyClick(&box, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&box, Qt::Key_Delete);
        for (const QString& line : lines) {
            QTest::keyClicks(&box, line);
            QTest::keyClick(&box, Qt::Key_Return);
        }
    }

    static constexpr QRect room{100, 70, 40, 30};

private slots:
    void theViewFitsTheKnownPart() {
        Driver ui;
        openRoom(ui);
        const auto seen = [&] {
            ui.settle();
            return ui.canvas().viewport().visibleCells(ui.document.map().grid);
        };
        const QRect home = seen();
        QVERIFY(home.contains(room) && home.height() < 45);
        for (int i = 0; i < 8; ++i) {
            ui.menu("Zoom out");
        }
        QCOMPARE(seen(), QRect(0, 0, 200, 200));
        ui.keys("Ctrl+0");
        QCOMPARE(seen(), home);
    }

    void aRobotKeepsItsMetresOnAnotherMap() {
        Driver ui;
        openRoom(ui);
        ui.document.setPane(0, {.radius = 2});
        ui.answerWithFile(ui.files.write(
            "fine.yaml",
            ui.files.read("room.yaml").replace("resolution: 0.1", "resolution: 0.05")));
        ui.keys("Ctrl+O");
        QCOMPARE(ui.document.panes()[0].radius, 4.0);
        ui.answerWithFile(ui.files.write("plain.txt", "S.E\n"));
        ui.keys("Ctrl+O");
        QCOMPARE(ui.document.panes()[0].radius, 0.0);
    }

    void aTourIsTypedAndTakenAwayInMetres() {
        Driver ui;
        openRoom(ui);
        ui.onDialog([&](QDialog&) {
            retype(ui, "Starts", {"0.55, 0.55"});
            retype(ui, "Ends", {});
            retype(ui, "Stations", {"2.55, 0.55", "-3, 1"});
            ui.press("Place");
            VERIFY_CONTAINS(ui.find<QLabel>("Fault").text(), "Stations, line 2: ");
            retype(ui, "Stations", {"2.55 0.55", "2.55m,1.55m"});
            ui.press("Place");
        });
        ui.keys("Ctrl+M");
        ui.keys("End");
        VERIFY_CONTAINS(ui.resultLine(), "3 m");
        ui.moveMouse(ui.at({125, 84}));
        ui.settle();
        VERIFY_CONTAINS(ui.window.findChild<QLabel*>("status")->text(),
                        "(125,84) · 2.55, 1.55 m · station");

        ui.answerWithFile(ui.files.path("tour.csv"));
        ui.menu("The path as CSV");
        QTRY_VERIFY(
            ui.files.read("tour.csv").endsWith(",2.550000,1.550000,1.570796,3.000000,2,2\n"));
        ui.answerWithFile(ui.files.path("goal.yaml"));
        ui.menu("The waypoints for Nav2");
        QTRY_COMPARE(ui.files.read("goal.yaml").count("station"), 2);

        const Frame frame = ui.document.map().frame.value();
        ui.menu("Caves");
        ui.menu("Clear map");
        QVERIFY(ui.document.map().frame == frame);
    }

    void markersLandWhereARobotFits() {
        Driver ui;
        openRoom(ui);
        ui.press("Make them open");
        ui.type("Agent's radius", "0.22");
        QCOMPARE(ui.document.panes()[0].radius, 2.2);
        VERIFY_CONTAINS(ui.player.activePane().title(), "radius 0.22 m");
        ui.onDialog([&](QDialog&) {
            ui.choose("Kind", "Stations");
            ui.press("Scatter");
        });
        ui.menu("Scatter markers");
        QCOMPARE(ui.document.map().markers.all().size(), 12);
        for (const Point marker : ui.document.map().markers.all()) {
            QVERIFY(room.adjusted(2, 2, -2, -2).contains(marker.x, marker.y));
        }
    }

    void aCrowdFollowsOneField() {
        Driver ui;
        ui.onDialog([&](QDialog&) {
            ui.type("Number", "200");
            ui.press("Scatter");
        });
        ui.menu("Scatter markers");
        QCOMPARE(ui.document.map().markers.starts.size(), 200);
        ui.document.setPanes({{.algorithm = "flow-field"}});
        ui.keys("End");
        VERIFY_CONTAINS(ui.resultLine(), "200 paths");
        ui.answerWithFile(ui.files.path("field.csv"));
        ui.menu("The flow field as CSV");
        QTRY_VERIFY(ui.files.read("field.csv").startsWith("x,y,cost,dx,dy\n"));
    }

    void everyUnitWalksAtOnce() {
        Driver ui("S.......E|#########|S...E....");
        ui.document.setPanes({{.algorithm = "flow-field"}});
        ui.keys("End");
        ui.settle();
        const Viewport view{{0, 0, 270, 90}, {}, 30};
        const auto picture = [&](std::optional<double> drive) {
            QImage image(270, 90, QImage::Format_RGB32);
            QPainter painter(&image);
            Scene scene = ui.session.scene(0);
            scene.drive = drive;
            paintScene(painter, view, scene, ui.session.theme());
            return image;
        };
        const auto hasUnit = [&](double drive, Point cell) {
            const QRect middle = view.rectOf(cell).toRect().adjusted(10, 10, -10, -10);
            return picture(drive).copy(middle) != picture({}).copy(middle);
        };
        QVERIFY(hasUnit(0.25, {2, 0}) && hasUnit(0.25, {2, 2}) && !hasUnit(0.25, {6, 0}));
        QVERIFY(hasUnit(0.75, {6, 0}) && !hasUnit(0.75, {4, 2}));
    }
};

PATHLIGHT_SUITE(RobotsTest)
#include "robots_test.moc"
