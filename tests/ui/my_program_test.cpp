#include "tests/ui/driver.h"

#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace pathlight;
using namespace pathlight::test;

class MyProgramTest : public QObject {
    Q_OBJECT

    // The student reads its habit from the file, which so stands for its source.
    static void start(Driver& ui, const QByteArray& habit) {
        ui.onDialog([path = ui.files.write("source", habit)](QDialog& dialog) {
            const QList<QLineEdit*> fields = dialog.findChildren<QLineEdit*>();
            for (const auto& [field, text] :
                 {std::pair{fields[0], path}, {fields[1], "\"" PATHLIGHT_PUPIL "\" --from {}"}}) {
                field->selectAll();
                QTest::keyClicks(field, text);
            }
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        ui.menu("Run my program");
    }

    static bool says(const Driver& ui, const char* words) {
        return ui.window.banner().text().contains(words);
    }

    static bool isRight(Driver& ui) { return ui.resultLine().contains("legal"); }

private slots:
    void itRunsAgainAfterEachEdit() {
        Driver ui("S9E|...|...");
        const std::vector<Options> own{{"astar"}, {"jps"}, {"theta"}};
        ui.document.setPanes(own);
        start(ui, "weights-ignored");
        QTRY_VERIFY(says(ui, "is the first that is wrong"));
        QCOMPARE(ui.player.paneCount(), 2U);
        QCOMPARE(ui.player.pane(0).title(), "Your program");
        QVERIFY(!ui.session.view().flags[0].empty());

        ui.settle();
        ui.click({1, 0}, {}, Qt::LeftButton, 1); // a wall in the place of the weight
        QTRY_VERIFY(isRight(ui));
        ui.keys("Ctrl+Z");
        QTRY_VERIFY(!ui.session.view().flags[0].empty());
        ui.files.write("source", "correct");
        QTRY_VERIFY(isRight(ui));
        ui.press("Allow diagonal");
        QTRY_VERIFY(!ui.session.view().flags[0].empty());
        QVERIFY(ui.document.project().panes == own);

        ui.keys("Esc");
        QVERIFY(ui.document.panes() == own && !ui.window.banner().isVisible());
    }

    void aHangBlocksNothingAndErrorsShow() {
        Driver ui("S..|..E");
        start(ui, "hang");
        VERIFY_CONTAINS(ui.resultLine(), "Running");
        ui.files.write("source", "complain");
        QTRY_VERIFY(says(ui, "exit code 3.\n=1+1, \"said\" the program"));
        VERIFY_CONTAINS(ui.resultLine(), "No result");
        QString errors;
        ui.onDialog([&](QDialog& dialog) {
            errors = dialog.findChildren<QPlainTextEdit*>().back()->toPlainText();
            dialog.accept();
        });
        ui.press("Its output");
        QTRY_COMPARE(errors, "=1+1, \"said\" the program");
    }

    void anotherMapOrAClosedPaneEndsIt() {
        Driver ui("S..|..E");
        const std::vector<Options> own{{"astar"}, {"jps"}};
        ui.document.setPanes(own);
        for (const bool byLoading : {true, false}) {
            start(ui, "correct");
            QTRY_VERIFY(isRight(ui));
            byLoading ? ui.document.load({ui.document.map(), own}, "other")
                      : ui.player.closePane(0);
            QVERIFY(ui.document.panes() == own && !ui.window.banner().isVisible());
            QVERIFY(!ui.player.pane(0).request().script);
        }
    }
};

PATHLIGHT_SUITE(MyProgramTest)
#include "my_program_test.moc"
