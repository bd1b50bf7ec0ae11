// The dialog that gives a file's cells their costs, and the art under the search.
#include "tests/ui/driver.h"

#include "core/io/art.h"
#include "core/io/formats.h"
#include "ui/widgets/banner.h"
#include "ui/window/import_preview.h"
#include "ui/window/kind_gallery.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QStatusBar>
#include <QTableWidget>
#include <QToolButton>

using namespace pathlight;
using namespace pathlight::test;

namespace {

std::vector<double> costsOf(const Map& map) {
    std::vector<double> costs(map.grid.width());
    for (int x = 0; x < map.grid.width(); ++x) {
        costs[x] = map.grid.costAt({x, 0});
    }
    return costs;
}

// Grass, a wall that is only known by its look, two tiles of water, and grass again.
QString writeLevel(const Scratch& files) {
    QImage sheet(4, 1, QImage::Format_RGB32);
    sheet.fill(Qt::blue);
    sheet.setPixelColor(0, 0, Qt::green);
    sheet.setPixelColor(1, 0, Qt::red);
    sheet.save(files.path("sheet.png"));
    return files.write("level.tmx", R"(<map width="5" height="2" tilewidth="1" tileheight="1">
        <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="sheet.png"/>
          <tile id="0" type="grass"/></tileset>
        <layer width="5" height="2"><data encoding="csv">1,2,3,4,1,1,1,1,1,1</data></layer>
        <objectgroup><object name="start" x="0" y="0"/><object name="goal" x="4" y="0"/>
          <object name="station" x="1" y="0"/></objectgroup></map>)");
}

// Two tiles of grass, swamp, and a wall that is painted over grass. The start is on the first.
QString writeTerrains(const Scratch& files) {
    QImage sheet(4, 1, QImage::Format_RGB32);
    sheet.fill(Qt::green);
    sheet.setPixelColor(2, 0, Qt::blue);
    sheet.save(files.path("sheet.png"));
    return files.write("level.tmx", R"(<map width="6" height="2" tilewidth="1" tileheight="1">
        <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="sheet.png"/>
          <wangsets><wangset><wangcolor name="Grass"/><wangcolor name="Swamp"/>
            <wangtile tileid="0" wangid="1"/><wangtile tileid="1" wangid="1"/>
            <wangtile tileid="2" wangid="2"/></wangset></wangsets></tileset>
        <layer width="6" height="2"><data encoding="csv">1,2,3,2,2,2,2,2,2,2,2,2</data></layer>
        <layer name="Walls" width="6" height="2"><data encoding="csv">0,0,0,4,0,0,0,0,0,0,0,0</data></layer>
        <objectgroup><object name="start" x="0" y="0"/><object name="goal" x="5" y="0"/></objectgroup></map>)");
}

void addWall(const Scratch& files) {
    files.write("level.tmx", files.read("level.tmx").replace("0,0,0,4,0", "0,0,0,4,4"));
}

void pick(Driver& ui, Point cell, Qt::KeyboardModifiers modifiers = {}) {
    auto& preview = ui.find<ImportPreview>();
    QTRY_VERIFY(preview.map().grid.contains(cell));
    QTest::mouseClick(&preview, Qt::LeftButton, modifiers,
                      preview.viewport().centreOf(cell).toPoint());
}

void typeIn(QDialog& dialog, const QString& text) {
    for (const QChar letter : text) {
        QTest::keyClick(dialog.focusWidget(), letter.toLatin1());
    }
}

// With grass at 2 and swamp at 2.5.
void openTerrains(Driver& ui) {
    ui.answerWithFile(writeTerrains(ui.files));
    ui.onDialog([&](QDialog& dialog) {
        pick(ui, {0, 0});
        typeIn(dialog, "7\r");
        pick(ui, {2, 0});
        typeIn(dialog, "2.5\r");
        ui.find<QLineEdit>("Find a kind").setFocus();
        typeIn(dialog, "gra\r2\r");
        ui.press("Open");
    });
    ui.keys("Ctrl+O");
}

void tuneSwamp(Driver& ui) {
    ui.onDialog([&](QDialog&) {
        auto& table = ui.find<QTableWidget>("Terrains");
        table.item(1, 1)->setText("Bog");
        table.item(1, 2)->setText("4,5");
        ui.press("OK");
    });
    QMenu* menu = ui.find<QToolButton>("Terrain").menu();
    menu->popup({});
    menu->setActiveAction(menu->actions().front());
    QTest::keyClick(menu, Qt::Key_Return);
}

bool offersArt(Driver& ui) {
    QAction* art = ui.window.findChild<QAction*>("showArt");
    emit qobject_cast<QMenu*>(art->parent())->aboutToShow();
    return art->isVisible();
}

} // namespace

class MeaningsTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelGetsItsCostsAndShowsItsArt() {
        Driver ui("S.E");
        QVERIFY(!offersArt(ui));
        ui.answerWithFile(writeLevel(ui.files));
        ui.onDialog([&](QDialog& dialog) {
            const KindGallery& gallery = ui.find<KindGallery>();
            QCOMPARE(gallery.count(), 4);
            QCOMPARE(gallery.card(1).count, 7);
            QCOMPARE(gallery.card(2).picture.pixelColor(0, 0), QColor(Qt::red));
            pick(ui, {1, 0});
            typeIn(dialog, "w");
            pick(ui, {2, 0});
            pick(ui, {3, 0}, Qt::ControlModifier);
            QCOMPARE(gallery.chosen(), (std::vector<KindId>{3, 4}));
            auto& preview = ui.find<ImportPreview>();
            QTest::mousePress(&preview, Qt::LeftButton, {},
                              preview.viewport().centreOf(Point{3, 0}).toPoint());
            QTest::mouseMove(&preview, preview.viewport().centreOf(Point{2, 0}).toPoint());
            QTest::mouseRelease(&preview, Qt::LeftButton);
            typeIn(dialog, "2.5\r");
            QTRY_COMPARE(costsOf(ui.find<ImportPreview>().map()),
                         (std::vector<double>{1, 0, 2.5, 2.5, 1}));
            VERIFY_CONTAINS(dialog.findChild<QLabel*>("note")->text(), "station at 1,0");
            ui.press("Open");
        });
        ui.keys("Ctrl+O");
        QCOMPARE(costsOf(ui.document.map()), (std::vector<double>{1, 0, 2.5, 2.5, 1}));
        QVERIFY(ui.document.map().markers == (Markers{{{0, 0}}, {{4, 0}}, {}}));

        const auto isGreen = [&] {
            const QColor colour = ui.picture().pixelColor(ui.at({2, 1}) + QPoint(20, 20));
            return colour.green() > 200 && colour.red() < 60; // the terrain alone is paler
        };
        QVERIFY(offersArt(ui));
        ui.keys("Home");
        QVERIFY(isGreen());
        ui.menu("Art under the search");
        QVERIFY(!isGreen());

        // The answers hold when the level is saved again in its editor.
        ui.files.write("level.tmx", ui.files.read("level.tmx").replace("1,2,3,4,1", "1,2,2,3,1"));
        QTRY_COMPARE(costsOf(ui.document.map()), (std::vector<double>{1, 0, 0, 2.5, 1}));
        QVERIFY(ui.document.map().markers.stations.empty());
    }

    void aTerrainKeepsItsNameAndItsTilesColour() {
        Driver ui("S.E");
        openTerrains(ui);
        const std::span<const Kind> kinds = ui.document.map().grid.kinds();
        QCOMPARE(kinds.size(), 2);
        QVERIFY(kinds[0] == (Kind{"Grass", "Grass", 0x00FF00, 2}));
        QVERIFY(kinds[1] == (Kind{"Swamp", "Swamp", 0x0000FF, 2.5}));
    }

    void theDialogAndItsNoticeSayWhatIsSo() {
        Driver ui("S.E");
        ui.answerWithFile(writeTerrains(ui.files));
        ui.onDialog([&](QDialog& dialog) {
            const KindGallery& gallery = ui.find<KindGallery>();
            QCOMPARE(gallery.card(2).kind.name, "Grass 2");
            QCOMPARE(gallery.card(2).count, 9); // and one under the wall
            QCOMPARE(gallery.card(3).kind.name, "Swamp");
            pick(ui, {0, 0});
            typeIn(dialog, "w");
            ui.press("Open");
        });
        ui.keys("Ctrl+O");
        VERIFY_CONTAINS(ui.window.statusBar()->currentMessage(),
                        "the start at 0,0. Pathlight placed a start.");
    }

    void aRepaintedCellHidesItsTile() {
        Driver ui("S.E");
        openTerrains(ui);
        tuneSwamp(ui);
        const auto colourAt = [&](Point cell) {
            return ui.picture().pixelColor(ui.at(cell) + QPoint(20, 20));
        };
        ui.keys("X");
        ui.click({1, 1});
        ui.click({2, 1});
        ui.keys("Ctrl+Z Home");
        QCOMPARE(colourAt({1, 1}), ui.session.theme().floor);
        QVERIFY(colourAt({2, 1}).red() < 60 && colourAt({2, 0}).red() < 60);
    }

    void reloadingKeepsTunedTerrains() {
        Driver ui("S.E");
        openTerrains(ui);
        tuneSwamp(ui);
        addWall(ui.files);
        QTRY_VERIFY(ui.window.banner().text().contains("unsaved changes"));
        ui.press("Load that version");
        QCOMPARE(costsOf(ui.document.map()), (std::vector<double>{2, 2, 4.5, 0, 0, 2}));
        writeTerrains(ui.files);
        QTRY_COMPARE(costsOf(ui.document.map()), (std::vector<double>{2, 2, 4.5, 0, 2, 2}));
        QCOMPARE(ui.document.map().grid.kind(2).name, "Bog");
    }

    void aProjectOffersItsChangedLevel() {
        Driver ui("S.E");
        openTerrains(ui);
        tuneSwamp(ui);
        ui.drag({{5, 0}, {5, 1}});
        ui.click({1, 1}); // a wall of the user's is no change in the level
        const QString path = ui.files.path("flow.pathlight");
        ui.answerWithFile(path);
        ui.keys("Ctrl+S");
        const Banner& banner = ui.window.banner();
        ui.window.files().open(path);
        ui.settle();
        QVERIFY(!banner.isVisible());

        addWall(ui.files);
        QTRY_VERIFY(banner.text().contains("level.tmx has changed"));
        ui.window.files().open(path);
        QTRY_VERIFY(banner.text().contains("level.tmx has changed"));
        const Map before = ui.document.map();
        ui.press("Take it in again");
        QCOMPARE(costsOf(ui.document.map()), (std::vector<double>{2, 2, 4.5, 0, 0, 2}));
        QCOMPARE(ui.document.map().markers.ends, (std::vector<Point>{{5, 1}}));
        QTRY_VERIFY(!banner.isVisible());
        ui.keys("Ctrl+S Ctrl+Z");
        QCOMPARE(ui.document.map(), before);
        QVERIFY(!readMap(path).map.art->hasChanged());
    }

    void unknownSymbolsWaitForACost() {
        Driver ui("S.E");
        QApplication::clipboard()->setText("S~^3E\n");
        ui.onDialog([&](QDialog& dialog) {
            const QPushButton& open = ui.find<QPushButton>("Open");
            pick(ui, {1, 0});
            QVERIFY(!open.isEnabled());
            typeIn(dialog, "0,5\r");
            QTest::keyClicks(&ui.find<QLineEdit>("All others"), "x");
            QVERIFY(!open.isEnabled());
            ui.press("Walls");
            ui.press("Open");
        });
        ui.keys("Ctrl+V");
        QCOMPARE(costsOf(ui.document.map()), (std::vector<double>{1, 0.5, 0, 3, 1}));
    }

    void numbersMayBeWeightsOrTiles() {
        Driver ui("S.E");
        QApplication::clipboard()->setText("7,0,3,7\n7,7,7,7\n");
        ui.onDialog([&](QDialog&) {
            ui.choose("Numbers", "0 is a wall, the rest are weights");
            ui.press("Open");
        });
        ui.keys("Ctrl+V");
        QCOMPARE(costsOf(ui.document.map()), (std::vector<double>{7, 0, 3, 7}));

        QApplication::clipboard()->setText("7,-1,3,7\n7,7,7,7\n");
        ui.onDialog([&](QDialog& dialog) {
            pick(ui, {2, 0});
            typeIn(dialog, "w");
            ui.press("Open");
        });
        ui.keys("Ctrl+V");
        QCOMPARE(costsOf(ui.document.map()), (std::vector<double>{1, 1, 0, 1}));
    }

    void aPictureInColourIsReadByItsColours() {
        QImage picture(4, 1, QImage::Format_RGB32);
        picture.fill(Qt::white);
        picture.setPixelColor(1, 0, Qt::black);
        picture.setPixelColor(2, 0, Qt::yellow);
        Driver ui("S.E");
        QApplication::clipboard()->setImage(picture);
        ui.onDialog([&](QDialog& dialog) {
            pick(ui, {2, 0});
            typeIn(dialog, "4\r");
            ui.press("Open");
        });
        ui.keys("Ctrl+V");
        QCOMPARE(costsOf(ui.document.map()), (std::vector<double>{1, 0, 4, 1}));
        QVERIFY(offersArt(ui));
        ui.keys("Ctrl+Z");
        QVERIFY(!offersArt(ui));
    }
};

PATHLIGHT_SUITE(MeaningsTest)
#include "meanings_test.moc"
