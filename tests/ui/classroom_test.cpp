#include "core/io/formats.h"
#include "core/io/lesson_file.h"
#include "tests/ui/driver.h"
#include "ui/learn/manuscript.h"
#include "ui/learn/prose.h"
#include "ui/learn/setup.h"
#include "ui/panels/pseudocode_view.h"
#include "ui/window/classroom.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

using namespace pathlight;
using namespace pathlight::test;

namespace {

const QByteArray opening = "pathlight lesson 2\n# Mine\n## First\n@map\n    S...\n    ...E\n"
                           "@pane --algorithm bfs --moves straight\n";

Tutor& tutorOf(Driver& ui) {
    return ui.window.classroom().tutor();
}

void open(Driver& ui, const QByteArray& rest) {
    ui.window.files().open(ui.files.write("mine.lesson", opening + rest));
    ui.settle();
}

// All the Markdown that can be seen.
QString wordsOf(Driver& ui) {
    ui.settle();
    QStringList words;
    for (const Prose* prose : ui.window.findChildren<Prose*>()) {
        if (prose->isVisible()) {
            words << prose->text();
        }
    }
    return words.join('|');
}

} // namespace

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void theWholeCourseFitsASmallScreenBesideExplain() {
        Driver ui;
        const Tutor& tutor = tutorOf(ui);
        ui.menu("1. One step of a search");
        QSet<QString> lessons;
        while (tutor.isOpen()) {
            ui.settle();
            const Page page = tutor.attempt().page();
            lessons << tutor.path();
            QVERIFY2(isOnScreen(page.setup, ui.session) && tutor.isWaiting(), page.heading.c_str());
            QVERIFY(ui.find<PseudocodeView>().isVisible() && ui.window.width() == 1366);
            QVERIFY2(ui.canvas().viewport().cell >= 12, page.heading.c_str());
            ui.press("Show answer");
            QVERIFY(!ui.find<Prose>("Answer").text().isEmpty());
            ui.press(!tutor.isOnLastPage() ? "Next" : tutor.hasMore() ? "Next lesson" : "Finish");
        }
        QCOMPARE(lessons.size(), QDir(":/lessons").entryList(QDir::Files).size());
        QVERIFY(ui.find<QWidget>("Algorithm").isVisible());
    }

    void everyLineOfPseudocodeFitsExplain() {
        Driver ui;
        ui.keys("Ctrl+E");
        const auto& view = ui.find<PseudocodeView>();
        for (const Algorithm& algorithm : catalog()) {
            for (const Options& options :
                 {Options{.algorithm = algorithm.name},
                  {.algorithm = algorithm.name, .bidirectional = true},
                  {.algorithm = algorithm.name, .heuristicWeight = 2, .reopen = true}}) {
                const auto narrator = narratorFor(options);
                for (const PseudocodeLine& line : narrator->outline().pseudocode) {
                    QVERIFY2(view.widthOf(line.text.c_str()) <= view.width(), line.text.c_str());
                }
            }
        }
    }

    void tasksAreCheckedAndBringNoSavePrompt() {
        Driver ui;
        open(ui, "@wrong No\n@right Yes\n@hint Think.\n@answer Quite.\n"
                 "## Next\n@step 1\n@click next 2\n## Named\n@click all 1,0 2,1\n"
                 "## Paint\n@paint found = 0\n## Set\n@set --algorithm dijkstra\n");
        const Tutor& tutor = tutorOf(ui);
        ui.press("No");
        QCOMPARE(wordsOf(ui), "Think.");
        ui.press("Yes");
        QCOMPARE(wordsOf(ui), "Quite.");
        for (const std::vector<Point>& clicks : {std::vector<Point>{{3, 0}, {1, 0}, {0, 1}},
                                                 {{3, 0}, {1, 0}, {1, 0}, {2, 1}},
                                                 {{1, 0}, {1, 1}}}) {
            ui.press("Next");
            for (const Point cell : clicks) {
                ui.settle();
                QVERIFY(!tutor.attempt().isOver());
                QCOMPARE(ui.session.view().predicting, tutor.attempt().page().heading == "Next");
                ui.click(cell);
            }
            ui.settle();
            QVERIFY(tutor.attempt().isSolved() && !ui.session.view().predicting);
        }
        QCOMPARE(ui.text(), "S#..|.#.E");
        ui.press("Next");
        ui.choose("Algorithm", "Dijkstra");
        ui.settle();
        QVERIFY(tutor.attempt().isSolved());
        ui.press("Finish");
        ui.click({1, 0});
        QVERIFY(ui.document.isModified());
    }

    void theTourLeadsToTheCourse() {
        Driver ui;
        ui.window.begin({});
        ui.press("Begin the lessons");
        QCOMPARE(tutorOf(ui).lesson().title, "One step of a search");
        QVERIFY(!ui.window.banner().isVisible());
    }

    void aClickInspectsUnlessThePageIsForPainting() {
        Driver ui;
        open(ui, "@wrong No\n@right Yes\n## Free\nPaint a wall.\n");
        ui.click({1, 0});
        QVERIFY(ui.text() == "S...|...E" && ui.session.view().inspected == Point(1, 0));
        ui.press("Next");
        ui.settle();
        ui.click({1, 0});
        QCOMPARE(ui.text(), "S#..|...E");
    }

    void theUsersPanesComeBack() {
        Driver ui;
        const std::vector<Options> own{{"dijkstra"}, {"jps"}};
        ui.document.setPanes(own);
        open(ui, "Look.");
        ui.press("Close the lesson");
        QVERIFY(ui.document.panes() == own);
        open(ui, "Look.");
        ui.window.files().open(ui.files.write("map.txt", "S.E\n"));
        QVERIFY(ui.document.panes() == own);
        open(ui, "Look.");
        const Project saved = ui.document.project();
        writeMap(ui.files.path("saved.pathlight"), saved);
        ui.window.files().open(ui.files.path("saved.pathlight"));
        QVERIFY(ui.document.panes() == saved.panes);
    }

    void theOptionToSetIsInSight() {
        Driver ui;
        ui.window.resize(1366, 600);
        open(ui, "## Near\n@pane --algorithm astar --radius 0.4\n@set --nearest\n");
        ui.press("Next");
        QTRY_VERIFY(!ui.find<QWidget>("Go as near as possible").visibleRegion().isEmpty());
    }

    void theRightChoiceStaysWithItsLine() {
        Driver ui;
        open(ui, "@wrong Greedy\n@right A*\n");
        ui.menu("Edit this lesson");
        auto& choices = ui.find<QPlainTextEdit>("Choices");
        const auto& right = ui.find<QComboBox>("Right choice");
        QTest::keyClick(&choices, Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClicks(&choices, "Dijkstra");
        QTest::keyClick(&choices, Qt::Key_Return);
        QCOMPARE(right.currentText(), "A*");
        QTest::keyClick(&choices, Qt::Key_End, Qt::ControlModifier);
        QTest::keyClick(&choices, Qt::Key_Backspace);
        QCOMPARE(right.currentText(), "A");
        QTest::keyClick(&choices, Qt::Key_Backspace);
        QCOMPARE(right.currentText(), "");
        ui.press("Save");
        VERIFY_CONTAINS(ui.message(), "right");
        ui.answer("Discard");
        ui.press("Close the editor");
    }

    void aChangedStepIsOfferedButNotToAPageThatGoes() {
        Driver ui;
        open(ui, "One.\n## Second\nTwo.\n");
        ui.menu("Edit this lesson");
        auto& list = ui.find<QListWidget>("Pages of the lesson");
        ui.settle();
        ui.keys(". .");
        ui.settle();
        ui.answer("Update it");
        for (const int row : {1, 0}) {
            Driver::clickRow(list, row);
            QCoreApplication::processEvents();
            ui.settle();
            QCOMPARE(ui.player.step(), row == 0 ? 2 : 0);
        }
        ui.click({1, 0});
        ui.answer("Delete");
        ui.press("Delete the page");
        QCOMPARE(list.count(), 1);
        ui.answer("Discard");
        ui.press("Close the editor");
    }

    void theUsersOwnMapIsAskedAbout() {
        Driver ui("S..E");
        ui.click({1, 0});
        ui.answer("Cancel");
        ui.menu("2. The queue");
        QVERIFY(ui.text() == "S#.E" && !tutorOf(ui).isOpen());
        ui.answer("Discard");
        ui.menu("2. The queue");
        ui.document.edit(mapOf("S.....E"), "Paste");
        ui.answer("Cancel");
        ui.press("Next");
        QCOMPARE(ui.text(), "S.....E");
    }

    void progressShowsInTheMenuAndALessonResumes() {
        Driver ui;
        ui.menu("2. The queue");
        ui.settle();
        ui.click({1, 2});
        ui.press("Close the lesson");
        Driver later;
        later.menu("2. The queue\t1 of 5");
        QCOMPARE(tutorOf(later).pageIndex(), 1U);
    }

    void wordsStayText() {
        Driver ui;
        open(ui,
             "A* or IDA*, and **A*** or *Theta* too*: dx*2 + dy*2, `A*`.<!-- key --> <b>x</b>\n");
        QCOMPARE(wordsOf(ui), "A* or IDA*, and A* or Theta* too: dx*2 + dy*2, A*. <b>x</b>");
    }

    void aLessonOfVersion1FoldsItsAnswer() {
        Driver ui;
        writeMap(ui.files.path("own.pathlight"), {mapOf("S.E"), {{.algorithm = "bfs"}}});
        ui.answerWithFile(ui.files.write(
            "own.md", "# Mine\r\n\r\nIs it?<!-- no -->\r\n\r\n## ANSWER\r\n\r\nNo.\r\n"));
        ui.menu("Open a lesson");
        QCOMPARE(ui.find<QComboBox>("Algorithm").currentText(), "Breadth-first");
        QCOMPARE(wordsOf(ui), "Is it?");
        ui.press("Show answer");
        QCOMPARE(wordsOf(ui), "Is it?|No.");
    }

    void picturesShowFromTheFolderAndTravelInTheFile() {
        Driver ui;
        const Scratch elsewhere;
        QImage red(40, 40, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(ui.files.path("red.png")) && red.save(elsewhere.path("far.png")));
        const auto showsRed = [&] {
            return ui.find<Prose>("Text").grab().toImage().pixelColor(20, 20) == Qt::red;
        };
        open(ui, "![](" + elsewhere.path("far.png").toUtf8() + ")\n\nand\n\nmore");
        VERIFY_CONTAINS(wordsOf(ui), "picture not shown");
        QVERIFY(!showsRed());
        open(ui, "![a square](red.png)");
        QVERIFY(showsRed());
        ui.menu("Edit this lesson");
        ui.answerWithFile(elsewhere.path("shared.lesson"));
        ui.press("Save as");
        ui.window.files().open(elsewhere.path("shared.lesson"));
        ui.settle();
        QVERIFY(showsRed());
    }

    void aTeacherMakesALessonFromTheScreen() {
        Driver ui("S...|...E");
        ui.menu("Make a lesson");
        QTest::keyClicks(&ui.find<QLineEdit>("Title of the lesson"), "Week 3");
        QTest::keyClicks(&ui.find<QLineEdit>("Heading"), "Look");
        ui.press("Cells to point at");
        ui.click({2, 0});
        ui.press("Cells to point at");
        ui.click({1, 0});
        ui.player.seek(2);
        ui.settle();
        ui.press("Add a page");
        QTest::keyClicks(&ui.find<QPlainTextEdit>("Question"), "Which one?");
        ui.choose("Task", "Choose an answer");
        ui.press("Save");
        VERIFY_CONTAINS(ui.message(), "two choices");
        ui.find<QPlainTextEdit>("Choices").setPlainText("This\nThat");
        ui.choose("Right choice", "That");
        ui.press("Move the page up");
        ui.press("Add a page");
        ui.answer("Delete");
        ui.press("Delete the page");
        QCOMPARE(ui.text(), "S...|...E");
        Driver::clickRow(ui.find<QListWidget>("Pages of the lesson"), 0);
        ui.press("Try it out");
        ui.press("That");
        QVERIFY(tutorOf(ui).attempt().isSolved());
        ui.press("Close the lesson");

        ui.answer("Cancel");
        QVERIFY(!ui.window.close());
        ui.answer("Save");
        ui.answerWithFile(ui.files.path("week.lesson"));
        ui.press("Close the editor");
        const Lesson expected{
            .title = "Week 3",
            .pages = {
                {.setup = {mapOf("S#..|...E"), {{}}, 0, 2},
                 .question = "Which one?",
                 .task = task::Choose{{"This", "That"}, 1}},
                {.heading = "Look", .setup = {mapOf("S...|...E"), {{}}}, .pointed = {{2, 0}}}}};
        QCOMPARE(readText(ui.files.path("week.lesson")), spellLesson(expected));
        QVERIFY(!ui.document.isModified());
    }

    void aScreenThatNoPageHasIsOfferedBeforePresenting() {
        Driver ui("S...|...E");
        ui.menu("Make a lesson");
        ui.choose("Algorithm", "Dijkstra");
        ui.answer("Update it");
        ui.keys("F5");
        QVERIFY(tutorOf(ui).isOpen());
        QCOMPARE(tutorOf(ui).attempt().page().setup.panes[0].algorithm, "dijkstra");
        ui.keys("Esc");
        ui.answer("Discard");
        QVERIFY(ui.window.close());
    }

    void aCrashLosesNoLessonThoughItIsNotReady() {
        const Page page{
            .text = "Much work", .setup = {mapOf("S.E"), {{}}}, .task = task::Choose{{"Only"}, 0}};
        {
            Manuscript lost({}, {});
            lost.change() = {.title = "Lost", .pages = {page}};
            QTest::qWait(1200);
            QVERIFY(!Manuscript::abandoned());
        }
        Driver ui;
        ui.answer("Recover");
        ui.window.classroom().offerRecovery();
        QCOMPARE(ui.find<QPlainTextEdit>("Text").toPlainText(), "Much work");
        ui.answer("Discard");
        ui.press("Close the editor");
        QVERIFY(!Manuscript::abandoned());
    }

    void aRemoteStepsRevealsAndTurns() {
        Driver ui;
        open(ui, "Look.\n@ask Which?\n@click next 2\n@answer These.\n## Second\nMore.\n");
        ui.keys("F5");
        QCOMPARE(wordsOf(ui), "Look.|Which?");
        QVERIFY(ui.find<PseudocodeView>().fontInfo().pixelSize() >
                ui.window.fontInfo().pixelSize());
        ui.keys("PgDown");
        QVERIFY(wordsOf(ui) == "Look.|Which?" && ui.player.step() == 1);
        ui.keys("PgDown");
        QVERIFY(wordsOf(ui) == "Which?|These." && ui.player.step() == 2);
        ui.keys("PgUp");
        QVERIFY(wordsOf(ui) == "Look.|Which?" && ui.player.step() == 0);
        for (int presses = 0; presses < 3; ++presses) {
            ui.keys("PgDown");
            ui.settle();
        }
        QCOMPARE(wordsOf(ui), "More.");
        ui.keys("Esc");
        QVERIFY(wordsOf(ui) == "More." && ui.find<QAbstractButton>("Back").isEnabled());
    }
};

PATHLIGHT_SUITE(ClassroomTest)
#include "classroom_test.moc"
