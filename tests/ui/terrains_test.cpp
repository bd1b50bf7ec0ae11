#include "core/io/formats.h"
#include "tests/support/scratch.h"
#include "tests/ui/driver.h"
#include "ui/paint/captions.h"
#include "ui/paint/cell_summary.h"
#include "ui/paint/ground.h"

#include <QAction>
#include <QDialog>
#include <QMenu>
#include <QTableWidget>
#include <QToolButton>

using namespace pathlight;
using namespace pathlight::test;

namespace {

void loadLevel(Driver& ui) {
    const Costs costs{{"r", 0.5}, {"m", 2.5}, {"~", wall}};
    ui.document.load({readPasted("Srrr..\n.mm~~.\n.mm~~E", {.costs = costs}), {}}, "level", {});
    ui.settle();
}

void chooseTerrain(Driver& ui, const QString& text) {
    QMenu* menu = ui.find<QToolButton>("Terrain").menu();
    menu->popup({});
    const QList<QAction*> actions = menu->actions();
    menu->setActiveAction(*std::ranges::find_if(
        actions, [&](const QAction* action) { return action->text().startsWith(text); }));
    QTest::keyClick(menu, Qt::Key_Return);
}

int apart(const QColor& a, const QColor& b) {
    return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) +
           std::abs(a.blue() - b.blue());
}

} // namespace

class TerrainsTest : public QObject {
    Q_OBJECT

private slots:
    void theBrushTakesDecimals() {
        Driver ui("S..E");
        const Map before = ui.document.map();
        ui.keys("G");
        ui.type("Weight", "0.5");
        ui.drag({{1, 0}, {2, 0}});
        QCOMPARE(ui.document.map().grid.costAt({2, 0}), 0.5);
        ui.keys("End");
        VERIFY_CONTAINS(ui.resultLine(), "cost 2 ");
        ui.type("Weight", "200");
        ui.click({1, 0});
        QCOMPARE(ui.document.map().grid.costAt({1, 0}), 0.5); // there is no room for both
        ui.click({1, 0}, {}, Qt::RightButton);
        ui.keys("X");
        ui.click({2, 0});
        QCOMPARE(ui.document.map().grid.costAt({2, 0}), 1.0);
        while (!ui.document.undoStack().undoText().isEmpty()) {
            ui.keys("Ctrl+Z");
        }
        QCOMPARE(ui.document.map(), before);
    }

    void aTerrainIsPaintedAndNamed() {
        Driver ui("S.E");
        const auto hasButton = [&] {
            return std::ranges::any_of(ui.window.findChildren<QToolButton*>(), [](auto* button) {
                return button->accessibleName() == "Terrain" && button->isVisible();
            });
        };
        QVERIFY(!hasButton());
        loadLevel(ui);
        chooseTerrain(ui, "m: 2.5");
        ui.click({4, 0});
        const Scene scene = ui.session.scene(0);
        VERIFY_CONTAINS(cellSummary(scene, {4, 0}), "m · weight 2.5");
        QStringList legend;
        for (const LegendItem& item : legendFor({&scene, 1})) {
            legend << item.text;
        }
        VERIFY_CONTAINS(legend.join('|'), "Wall|r: 0.5|m: 2.5|~: wall");

        ui.keys("W");
        ui.click({3, 1});
        QCOMPARE(ui.document.map().grid.kindAt({3, 1}), noKind);
        chooseTerrain(ui, "~");
        ui.menu("Clear map");
        ui.click({2, 0});
        QCOMPARE(ui.document.map().grid.costAt({2, 0}), 5.0);
        QTRY_VERIFY(!hasButton());
    }

    void changingCostsIsOneUndoStep() {
        Driver ui("S.E");
        loadLevel(ui);
        const Map before = ui.document.map();
        ui.onDialog([&](QDialog& dialog) {
            auto& table = ui.find<QTableWidget>("Terrains");
            table.item(1, 1)->setText("<b>mud");
            table.item(1, 2)->setText("500");
            ui.press("OK");
            QVERIFY(dialog.isVisible());
            table.item(1, 2)->setText("Wall");
            table.item(2, 2)->setText("1.2");
            ui.press("OK");
        });
        chooseTerrain(ui, "&Change");
        const Grid& grid = ui.document.map().grid;
        QCOMPARE(grid.kind(2).name, "<b>mud");
        QVERIFY(!grid.isOpen({1, 2}) && grid.costAt({4, 2}) == 1.2 && grid.costAt({1, 0}) == 0.5);
        ui.keys("Ctrl+Z");
        QCOMPARE(ui.document.map(), before);
    }

    void groundNeverPassesForAWall() {
        for (const Look look : {Look::Light, Look::Dark, Look::HighContrast}) {
            const Theme& theme = themeFor(look);
            for (const std::uint32_t colour : {0x000000, 0xFFFFFF, 0x0000FF, 0x4C9BD6, 0x74804A}) {
                const QColor ground = kindColour(theme, {.colour = colour, .cost = 2});
                const QColor barrier = kindColour(theme, {.colour = colour, .cost = wall});
                QVERIFY(apart(ground, barrier) > 90 && apart(ground, theme.wall) > 90);
                QVERIFY(barrier.lightness() < theme.floor.lightness());
            }
        }
    }
};

PATHLIGHT_SUITE(TerrainsTest)
#include "terrains_test.moc"
