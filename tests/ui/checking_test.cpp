#include "tests/ui/driver.h"

using namespace pathlight;
using namespace pathlight::test;

class CheckingTest : public QObject {
    Q_OBJECT

private slots:
    void aCheckLeavesTheProjectsPanesAlone() {
        Driver ui("S...|...E");
        const std::vector<Options> own{{"astar"}, {"jps"}, {"theta"}};
        ui.document.setPanes(own);
        for (const bool byEdit : {false, true}) {
            ui.answer("Choose the file");
            ui.answerWithFile(ui.files.write("mine.txt", "0,0\n0,1\n"));
            ui.menu("Check my search");
            ui.settle();
            QCOMPARE(ui.player.paneCount(), 2U);
            QVERIFY(ui.document.project().panes == own);
            byEdit ? ui.click({2, 0}, {}, Qt::LeftButton, 1) : ui.keys("Esc");
            ui.settle();
            QVERIFY(ui.document.panes() == own && !ui.window.banner().isVisible());
            QCOMPARE(ui.player.pane(0).title(), "A* · Octile");
            QCOMPARE(ui.player.paneCount(), 3U);
        }
    }
};

PATHLIGHT_SUITE(CheckingTest)
#include "checking_test.moc"
