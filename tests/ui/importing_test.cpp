// Other programs' maps in the window, by file and by paste.
#include "tests/ui/driver.h"

#include "core/io/formats.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>

using namespace pathlight;
using namespace pathlight::test;

class ImportingTest : public QObject {
    Q_OBJECT

private slots:
    void opensAndPastes_data() {
        QTest::addColumn<QString>("walls");
        QTest::addColumn<bool>("hasZeros");
        QTest::newRow("r-labels.csv") << "...|###|..." << false;
        QTest::newRow("spaces.txt") << "#######|#..#..#|#.....#|#######" << false;
        QTest::newRow("a-to-b.txt") << "##.##|##.##|#..##|..###" << false;
        QTest::newRow("pacman.lay") << "######|#.#..#|#....#|######" << false;
        QTest::newRow("x-walls.txt") << "..#..|..#..|....." << false;
        QTest::newRow("warehouse.map") << ".#.|..." << false;
        for (const char* name : {"list.py", "numpy.txt", "array.c"}) {
            QTest::newRow(name) << ".#.|..." << true;
        }
    }
    void opensAndPastes() {
        QFETCH(QString, walls);
        QFETCH(bool, hasZeros);
        const QString name = QTest::currentDataTag();
        const QString path = PATHLIGHT_SOURCE_DIR "/tests/cases/files/" + name;
        QVERIFY(QDir::match(openFilters().front().section('(', 1).chopped(1), name));
        QApplication::clipboard()->setText(readText(path));
        for (const QString keys : {"Ctrl+O", "Ctrl+V"}) {
            Driver ui("S.E");
            if (keys == "Ctrl+O") {
                ui.answerWithFile(path);
            }
            if (hasZeros) {
                ui.answer("Open");
            }
            ui.keys(keys);
            QCOMPARE(ui.document.map().grid, mapOf(walls.toStdString()).grid);
        }
    }
};

PATHLIGHT_SUITE(ImportingTest)
#include "importing_test.moc"
