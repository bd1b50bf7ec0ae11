// The window says so when it gives a map a start or an end.
#include "tests/ui/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QStatusBar>

using namespace pathlight;
using namespace pathlight::test;

class PlacingTest : public QObject {
    Q_OBJECT

private slots:
    void openingPastingAndReloadingNameWhatWasPlaced() {
        Driver ui;
        const auto notice = [&] { return ui.window.statusBar()->currentMessage(); };
        ui.answerWithFile(ui.files.write("a.json", "[[1,2,1],[1,1,1]]"));
        ui.keys("Ctrl+O");
        VERIFY_CONTAINS(notice(), "placed both");

        ui.files.write("a.json", "S#.\n...");
        QTRY_VERIFY(notice().contains("Reloaded"));
        VERIFY_CONTAINS(notice(), "as the end, so");

        QApplication::clipboard()->setText("...E");
        ui.keys("Ctrl+V");
        VERIFY_CONTAINS(notice(), "as the start, so");

        QApplication::clipboard()->setText("S..*");
        ui.keys("Ctrl+V");
        QCOMPARE(notice(), "");
    }
};

PATHLIGHT_SUITE(PlacingTest)
#include "placing_test.moc"
