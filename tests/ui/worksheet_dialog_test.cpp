#include "tests/ui/driver.h"
#include "ui/widgets/banner.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

using namespace pathlight;
using namespace pathlight::test;

class WorksheetDialogTest : public QObject {
    Q_OBJECT

private slots:
    void oneIsSetOnThisMapOnLetterPaper() {
        Driver ui("S..|.#.|..E");
        ui.onDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "Search 101");
            for (QComboBox* box : dialog.findChildren<QComboBox*>()) {
                if (box->findText("Letter") > 0 || box->findText("This map") > 0) {
                    QTest::keyClick(box, Qt::Key_Down);
                }
            }
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        ui.answerWithFile(ui.files.path("week"));
        ui.menu("Worksheet");
        const QByteArray sheet = ui.files.read("week.pdf");
        QVERIFY(sheet.count("/Type /Page\n") == 1 && sheet.contains("[0 0 612"));
        QVERIFY(!ui.window.banner().text().contains("seed"));
    }
};

PATHLIGHT_SUITE(WorksheetDialogTest)
#include "worksheet_dialog_test.moc"
