#include "tests/ui/driver.h"

#include "core/io/formats.h"
#include "tests/support/figures.h"
#include "ui/widgets/message.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QImageReader>
#include <QListWidget>
#include <QMimeData>
#include <QSettings>
#include <QStandardPaths>

using namespace pathlight;
using namespace pathlight::test;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aBadFileLeavesTheMap() {
        Driver ui("S.E");
        ui.answerWithFile(ui.files.write("<b>bad.txt", "S..\n.E\n"));
        ui.keys("Ctrl+O");
        VERIFY_CONTAINS(ui.message(), "<b>bad.txt, line 2");
        QCOMPARE(ui.text(), "S.E");
    }

    void aMapWithoutMarkersGetsThemOrAScenariosRow() {
        Driver ui;
        ui.answerWithFile(
            ui.files.write("a.map", "type octile\nheight 2\nwidth 4\nmap\n....\n@@@.\n"));
        ui.keys("Ctrl+O");
        QCOMPARE(leastCost(ui.document.map(), Moves::Straight), 4);
        ui.answerWithFile(ui.files.write(
            "a.map.scen", "version 1\n0 a.map 4 2 0 0 1 0 1\n0 a.map 4 2 3 0 1 0 2\n"));
        ui.onDialog([&](QDialog&) {
            Driver::clickRow(ui.find<QListWidget>(), 1);
            ui.press("Use this row");
        });
        ui.keys("Ctrl+O");
        QCOMPARE(ui.text(), ".E.S|###.");
    }

    void aScenarioTakesItsOwnMapThoughANamesakeIsOpen() {
        Driver ui;
        const Scratch elsewhere;
        const QByteArray head = "type octile\nheight 2\nwidth 4\nmap\n";
        ui.window.files().open(ui.files.write("a.map", head + "....\n....\n"));
        elsewhere.write("a.map", head + "....\n@@@.\n");
        ui.answer("Use this row");
        ui.window.files().open(elsewhere.write("a.map.scen", "version 1\n0 a.map 4 2 3 0 1 0 2\n"));
        QCOMPARE(ui.text(), ".E.S|###.");
    }

    void aScenarioIsRecentOnlyOnceItHasOpened() {
        Driver ui("S..E");
        ui.click({1, 0});
        ui.files.write("a.map", "type octile\nheight 1\nwidth 4\nmap\n....\n");
        ui.files.write("b.patch", "type patch\npatches 1\npatch 0\nheight 1\nwidth 1\nmap\n.\n");
        for (const QString& path :
             {ui.files.write("a.map.scen", "version 1\n0 a.map 4 1 3 0 1 0 2\n"),
              ui.files.write("b.scen",
                             "version 2\nheight 1\nwidth 4\ncost 1 octile\npatch b.patch\n"
                             "commands\nQ 0 0 0 3 0 3\n")}) {
            for (const QString answer : {"Cancel", "Discard"}) {
                ui.document.markUnsaved();
                ui.answer("Use this row");
                ui.answer(answer);
                ui.window.files().open(path);
                QCOMPARE(QSettings().value("recent").toStringList().contains(path),
                         answer == "Discard");
            }
        }
    }

    void savingKeepsTheMapAndThePanes() {
        Driver ui;
        ui.click({1, 1});
        ui.keys("Ctrl+D");
        ui.answerWithFile(ui.files.path("mine"));
        ui.keys("Ctrl+S");
        QVERIFY(!ui.window.isWindowModified());
        QVERIFY(readMap(ui.files.path("mine.pathlight")) == ui.document.project());
        ui.press("Bidirectional");
        QVERIFY(ui.window.isWindowModified());
    }

    void closingAsksAndAFailedSaveKeepsTheWindow() {
        Driver ui;
        QDir(ui.files.path()).mkdir("folder");
        ui.answerWithFile(ui.files.path("folder/map"));
        ui.keys("Ctrl+S");
        QVERIFY(QDir(ui.files.path("folder")).removeRecursively());
        ui.click({1, 1});
        ui.answer("Cancel");
        QVERIFY(!ui.window.close());
        ui.answer("Save");
        QVERIFY(!ui.window.close());
        VERIFY_CONTAINS(ui.message(), "map.pathlight");
        ui.answer("Discard");
        QVERIFY(ui.window.close());
    }

    void saveAsksBeforeReplacingAnothersWork() {
        Driver ui("S..E");
        const QString path = ui.files.path("map.pathlight");
        ui.answerWithFile(path);
        ui.keys("Ctrl+S");
        ui.click({1, 0});
        writeMap(path, {mapOf("S.#E"), {}});
        ui.answer("Cancel");
        ui.keys("Ctrl+S");
        QCOMPARE(textOf(readMap(path).map), "S.#E");
        QTRY_VERIFY(ui.window.banner().text().contains("you have unsaved changes"));
        ui.press("Load that version");
        QCOMPARE(ui.text(), "S.#E");
        QVERIFY(!ui.window.isWindowModified() && !ui.window.banner().isVisible());
        ui.keys("Ctrl+Z");
        QCOMPARE(ui.text(), "S#.E");

        writeMap(path, {mapOf("S##E"), {}});
        ui.answer("Replace");
        ui.keys("Ctrl+S");
        QCOMPARE(textOf(readMap(path).map), "S#.E");
        ui.click({2, 0});
        ui.keys("Ctrl+S"); // its own work raises no question
        QCOMPARE(textOf(readMap(path).map), "S##E");
    }

    void aChangedFileIsReloadedAndABrokenOneIsNot() {
        Driver ui;
        const QString path = ui.files.write("map.txt", "S...E\n");
        ui.answerWithFile(path);
        ui.keys("Ctrl+O");
        for (const char* text : {"S#..E", "S.#.E"}) { // each time by a rename
            writeMap(path, {mapOf(text), {}});
            QTRY_COMPARE(ui.text(), text);
            QVERIFY(!ui.window.isWindowModified());
        }
        ui.files.write("map.txt", "{\"format\": ");
        QTRY_VERIFY(ui.window.banner().text().contains("cannot be read"));
        QCOMPARE(ui.text(), "S.#.E");
        QVERIFY(ui.window.isWindowModified());
        ui.files.write("map.txt", "S..#E\n");
        QTRY_COMPARE(ui.text(), "S..#E");
        QVERIFY(!ui.window.isWindowModified() && !ui.window.banner().isVisible());
        ui.keys("Ctrl+Z");
        QCOMPARE(ui.text(), "S.#.E");
        QVERIFY(ui.window.isWindowModified());
    }

    void aMapWhoseFileIsGoneIsUnsaved() {
        Driver ui("S.E");
        const QString path = ui.files.path("map.pathlight");
        ui.answerWithFile(path);
        ui.keys("Ctrl+S");
        QVERIFY(QFile::rename(path, path + "~"));
        QTRY_VERIFY(ui.window.isWindowModified());
        QVERIFY(QFile::rename(path + "~", path));
        QTRY_VERIFY(!ui.window.isWindowModified());
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(ui.window.banner().text().contains("deleted"));
        ui.answer("Save");
        QVERIFY(ui.window.close());
        QCOMPARE(textOf(readMap(path).map), "S.E");
    }

    void aFormatThatLosesSomethingDoesNotCountAsSaved() {
        Driver ui("S5.E");
        ui.click({2, 0});
        ui.answerWithFile(ui.files.path("plain.map"));
        ui.answer("Write it anyway");
        ui.keys("Ctrl+Shift+S");
        QVERIFY(ui.files.read("plain.map").startsWith("type octile"));
        QVERIFY(ui.window.isWindowModified());
    }

    void copiesPastesAndTakesDrops() {
        Driver ui("S#E");
        ui.keys("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "S#E\n");
        QApplication::clipboard()->setText("S\t0\t1\n0\t1\tE\n");
        ui.answer("Open");
        ui.keys("Ctrl+V");
        QCOMPARE(ui.text(), "S.#|.#E");
        ui.keys("Ctrl+Z");

        QImage picture(3, 1, QImage::Format_RGB32);
        picture.fill(Qt::black);
        picture.setPixel(2, 0, qRgb(255, 255, 255));
        picture.save(ui.files.path("plan.png"));
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(ui.files.path("plan.png"))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &dragged, {}, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &dragged, {}, {});
        ui.onDialog([&](QDialog&) {
            ui.press("Invert: light is wall");
            ui.press("Open");
        });
        QApplication::sendEvent(&ui.window, &enter);
        QApplication::sendEvent(&ui.window, &drop);
        QCOMPARE(ui.document.map().grid, mapOf("..#").grid);
    }

    void workThatACrashLeftIsOfferedBack() {
        // A live window's backup is its own. A copy without the lock is what a crash leaves.
        Driver alive("S..E");
        alive.answerWithFile(alive.files.path("river"));
        alive.keys("Ctrl+S");
        alive.click({1, 0});
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                          "/recovery");
        const auto backups = [&] { return QDir(folder.path()).entryList({"*.json"}); };
        QTRY_COMPARE(backups().size(), 1);
        QVERIFY(Backup::abandoned().empty());
        const QString label = folder.filePath(backups().front());
        QVERIFY(QFile::copy(label, folder.filePath("crashed.pathlight.json")));
        QVERIFY(QFile::copy(label.chopped(5), folder.filePath("crashed.pathlight")));
        {
            alive.leaveDialogsAlone();
            Driver next;
            next.onDialog([&](QDialog& dialog) {
                const Message message = qobject_cast<MessageBox*>(&dialog)->message();
                next.press("Recover");
                QCOMPARE(message.heading, "Recover river.pathlight?");
                VERIFY_CONTAINS(message.text, alive.files.path("river.pathlight"));
                VERIFY_CONTAINS(message.text, "4 × 1 cells");
            });
            next.window.begin({});
            QCOMPARE(next.text(), "S#.E");
            QVERIFY(next.window.isWindowModified());
            QCOMPARE(backups().size(), 2);
            VERIFY_CONTAINS(next.window.windowTitle(), "river.pathlight");
            next.keys("Ctrl+S");
            QCOMPARE(textOf(readMap(alive.files.path("river.pathlight")).map), "S#.E");
        }
        alive.document.undoStack().undo();
        QTRY_COMPARE(backups().size(), 0);
    }

    void exportsPicturesThePathAndTheTrace() {
        Driver ui("S.#.|...E");
        ui.keys("Ctrl+D End");
        ui.settle();
        for (const char* format : {"PNG picture", "SVG drawing", "GIF animation"}) {
            ui.onDialog([&](QDialog&) {
                ui.choose("Format", format);
                ui.press("Export");
            });
            ui.answerWithFile(ui.files.path("out"));
            ui.menu("A figure or an animation");
        }
        for (const char* command : {"The path as CSV", "The trace for Posthoc"}) {
            ui.answerWithFile(ui.files.path("out"));
            ui.menu(command);
        }
        const QImage still(ui.files.path("out.png"));
        QVERIFY(still.width() > 2 * still.height()); // two panes
        QVERIFY(QImageReader(ui.files.path("out.gif")).imageCount() > ui.player.lastStep());
        const QStringList texts = textsOfSvg(ui.files.read("out.svg"));
        QVERIFY(texts.contains("Dijkstra") && texts.contains("Shortest") && texts.contains("Wall"));
        QCOMPARE(ui.files.read("out.csv").count('\n'), 5);
        QCOMPARE(ui.files.read("out.trace.json").count("\"expanding\""),
                 ui.player.activePane().run().result()->expanded);
    }

    void aCancelledExportLeavesTheOldFile() {
        Driver ui;
        ui.document.load({blankMap(1500, 1500), {{.algorithm = "dijkstra"}}}, "Large");
        ui.settle();
        ui.answerWithFile(ui.files.write("old.trace.json", "old"));
        ui.answer("Replace");
        ui.answer("Cancel");
        ui.menu("The trace for Posthoc");
        QCOMPARE(ui.files.read("old.trace.json"), "old");
    }
};

PATHLIGHT_SUITE(FilesTest)
#include "files_test.moc"
