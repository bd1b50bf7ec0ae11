// The dialog that gives a file's cells their costs, and the art under the search.
#include "tests/ui/driver.h"

#include "core/io/art.h"
#include "core/io/formats.h"
#include "ui/window/import_preview.h"
#include "ui/window/kind_gallery.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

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
            return colour.green() > colour.red() + 40 && colour.green() > colour.blue() + 40;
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
