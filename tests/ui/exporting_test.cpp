// No export lands on the open map's own file.
#include "tests/ui/driver.h"

#include <QDialog>
#include <QImage>

using namespace pathlight;
using namespace pathlight::test;

class ExportingTest : public QObject {
    Q_OBJECT

    static void open(Driver& ui, const QString& name) {
        ui.answerWithFile(ui.files.path(name));
        ui.keys("Ctrl+O");
        ui.settle();
    }

    // Agrees to replace the file, as a user who has not noticed which it is.
    static void expectRefusal(Driver& ui, const QString& name, const std::function<void()>& begin) {
        const QByteArray before = ui.files.read(name);
        ui.answerWithFile(ui.files.path(name));
        ui.answer("Replace");
        begin();
        VERIFY_CONTAINS(ui.message(), "this is the map's own");
        QCOMPARE(ui.files.read(name), before);
    }

private slots:
    void aMatrixIsSpared() {
        Driver ui;
        ui.files.write("a.csv", "S,1,1\n1,1,E\n");
        open(ui, "a.csv");
        expectRefusal(ui, "a.csv", [&] { ui.menu("The path as CSV"); });
        ui.keys("Ctrl+B");
        expectRefusal(ui, "a.csv", [&] { ui.press("Save as CSV"); });
    }

    void aNumberInANameIsNoSuffix() {
        Driver ui("S..E");
        ui.keys("End");
        ui.answerWithFile(ui.files.path("lecture 3.1"));
        ui.menu("The path as CSV");
        QTRY_VERIFY(QFile::exists(ui.files.path("lecture 3.1.csv")));
    }

    void theImageOfARosMapIsSpared() {
        Driver ui;
        QImage floor(3, 3, QImage::Format_Grayscale8);
        floor.fill(254);
        QVERIFY(floor.save(ui.files.path("floor.png")));
        ui.files.write("floor.yaml", "image: floor.png\noccupied_thresh: 0.65\nfree_thresh: 0.1\n");
        open(ui, "floor.yaml");
        ui.onDialog([&](QDialog& dialog) {
            expectRefusal(ui, "floor.png", [&] { ui.press("Export"); });
            QVERIFY(dialog.isVisible()); // with its choices, for another name
            dialog.reject();
        });
        ui.menu("A figure or an animation");
    }
};

PATHLIGHT_SUITE(ExportingTest)
#include "exporting_test.moc"
