#include "tests/ui/driver.h"

#include "ui/widgets/manual.h"
#include "ui/widgets/message.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBrowser>

using namespace pathlight;
using namespace pathlight::test;

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void theTourFollowsWhatTheUserDoes() {
        Driver ui("S......|.......|......E");
        const auto says = [&](const char* words) {
            ui.settle();
            return ui.window.banner().text().contains(words);
        };
        ui.menu("Tour");
        QVERIFY(says("Press Space"));
        ui.player.setSpeed(1);
        ui.keys("Space");
        QVERIFY(says("The search spreads"));
        ui.keys("Space");
        QVERIFY(says("Space plays on"));
        ui.player.setSpeed(1000);
        ui.keys("Space");
        QTRY_VERIFY(says("change the map"));

        ui.keys("Ctrl+D"); // ahead of its turn
        ui.settle();
        ui.keys("F6");
        QTest::mousePress(&ui.canvas(), Qt::LeftButton, {}, ui.at({3, 1}));
        QVERIFY(says("change the map"));
        QTest::mouseRelease(&ui.canvas(), Qt::LeftButton, {}, ui.at({3, 1}));
        QVERIFY(says("Click Explain"));
        ui.keys("Ctrl+E");
        QVERIFY(says("comma and full stop"));
        ui.keys(",");
        QVERIFY(says("That is the tour"));
        ui.press("Done");
        ui.keys("Home End");
        ui.settle();
        QVERIFY(!ui.window.banner().isVisible());
    }

    void theTourMakesWayForAnotherMessage() {
        Driver ui;
        ui.menu("Tour");
        ui.menu("Tour");
        ui.keys("P End");
        ui.settle();
        VERIFY_CONTAINS(ui.window.banner().text(), "Click the cell");
    }

    void theManualIsSearchedOverAllItsPages() {
        Driver ui;
        ui.keys("Ctrl+F");
        auto& query = ui.find<QLineEdit>("Search");
        QTRY_VERIFY(query.hasFocus());
        QTest::keyClicks(&query, "DIJKSTRA");
        const auto& results = ui.find<QListWidget>("Results");
        const auto& page = ui.find<QTextBrowser>("Page");
        QSet<QString> titles;
        for (int row = 0; row < results.count(); ++row) {
            QCOMPARE(results.currentRow(), row);
            titles << page.toPlainText().section('\n', 0, 0);
            const auto lights = page.extraSelections();
            QCOMPARE(lights.size(), page.toPlainText().count("dijkstra", Qt::CaseInsensitive));
            QVERIFY(std::ranges::any_of(lights, [&](const QTextEdit::ExtraSelection& light) {
                return light.format.background().isOpaque() &&
                       page.viewport()->rect().contains(page.cursorRect(light.cursor));
            }));
            QTest::keyClick(&query, Qt::Key_Return);
        }
        QVERIFY(titles.size() > 2 && titles.contains("The window"));

        query.selectAll();
        QTest::keyClicks(&query, "oldest undo 512");
        QCOMPARE(results.count(), 1);
        QTest::keyClicks(&query, " <zzz>");
        QVERIFY(ui.find<QLabel>("Nothing found").isVisible() && page.extraSelections().isEmpty());
        QTest::keyClick(&query, Qt::Key_Escape);
        QVERIFY(ui.find<QListWidget>("Pages").isVisible());
        QTest::keyClick(&query, Qt::Key_Escape);
        QVERIFY(!query.isVisible());
    }

    void enterGivesTheFirstAnswerAndEscapeNone() {
        Driver ui;
        for (const auto& [key, answer] :
             {std::pair{Qt::Key_Return, std::optional(0)}, {Qt::Key_Escape, {}}}) {
            ui.onDialog([key = key](QDialog& dialog) { QTest::keyClick(&dialog, key); });
            QVERIFY(ask(&ui.window, {"Save?", "<b>Text</b>", {"Save", "Discard"}}) == answer);
        }
    }
};

PATHLIGHT_SUITE(HelpTest)
#include "help_test.moc"
