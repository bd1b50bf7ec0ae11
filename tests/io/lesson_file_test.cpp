#include "core/io/lesson_file.h"
#include "tests/io/helpers.h"
#include "tests/io/lesson.h"

#include <QDir>

using namespace pathlight;
using namespace pathlight::test;

namespace {

// Six lines.
const QString opening = "pathlight lesson 2\n# Mine\n## First\n@map\n    S.#\n    ..E\n";

Page pageWith(const QString& lines) {
    return parseLesson(opening + lines, "x").pages.back();
}

std::string randomText(Random& random) {
    const std::array lines{"words",
                           "@step 3",
                           "## no page",
                           "\\@ask",
                           "\\\\## x",
                           "# Title",
                           "",
                           "    S.E",
                           "é A* <b>",
                           "<!-- a -->",
                           "<!--\n@map\n## b\n-->"};
    std::string text;
    for (int count = random.between(0, 4); count > 0; --count) {
        text += lines[random.below(lines.size())] + std::string("\n");
    }
    return random.chance(0.2) ? "" : text + "the end";
}

} // namespace

class LessonFileTest : public QObject {
    Q_OBJECT

private slots:
    void anyLessonComesBackAsItWas() {
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            Lesson lesson{
                "A*", "<!-- for me -->", {}, {{"a b.png", std::string(200, '\0') + "\xFF"}}};
            Setup setup;
            for (int count = random.between(1, 4); count > 0; --count) {
                if (lesson.pages.empty() || random.chance(0.5)) {
                    setup.map = randomMap(random, 12, random.chance(0.5) ? 9 : maxWeight, true);
                    setup.map.grid.set({0, 0}, random.between(1, 20));
                    setup.map.markers = {{{0, 0}}, setup.map.markers.ends, {}};
                    std::erase(setup.map.markers.ends, Point{0, 0});
                    setup.map.markers.ends.resize(
                        std::max<std::size_t>(setup.map.markers.ends.size(), 1));
                    setup.panes.assign(random.between(1, 4), {.heuristicWeight = 0.1 * round,
                                                              .timeLimit = 2.5,
                                                              .reopen = true,
                                                              .formula = "max(dx, dy) * 2"});
                }
                setup.active = random.below(setup.panes.size());
                setup.step = random.between(0, 9);
                setup.overlay = Overlay(random.below(overlayNames.names.size()));
                const std::array<Task, 7> tasks{std::monostate(),
                                                task::Choose{{"@a", "## b", "c"}, 1},
                                                task::ClickNext{3},
                                                task::Click{{{0, 0}}, true},
                                                task::Play{},
                                                task::Paint{Goal("cost >= 2.5 and found(1) = 1")},
                                                task::Set{{.algorithm = "bfs"}}};
                lesson.pages.push_back({random.chance(0.2) ? "" : "Page",
                                        randomText(random),
                                        setup,
                                        {{0, 0}},
                                        randomText(random),
                                        tasks[random.below(tasks.size())],
                                        randomText(random),
                                        randomText(random),
                                        finalStep});
            }
            // Only blank lines before a text may go.
            for (Page& page : lesson.pages) {
                for (std::string* text : {&page.text, &page.question, &page.hint, &page.answer}) {
                    text->erase(0, text->find_first_not_of('\n'));
                }
            }
            const QString text = spellLesson(lesson);
            QVERIFY2(parseLesson(text, "x") == lesson, qPrintable(text));
        }
    }

    void aPageKeepsOnlyTheMapAndPanesOfTheLast() {
        const Lesson lesson =
            parseLesson(opening + "@step 2\n@pane --algorithm bfs\n@point 0,0\n## Second\n", "x");
        const Setup& first = lesson.pages[0].setup;
        QVERIFY(lesson.pages[1] == (Page{.heading = "Second", .setup = {first.map, first.panes}}));
        QCOMPARE(spellLesson(lesson).count("@map"), 1);
    }

    void aFaultNamesItsLine() {
        for (const auto& [lines, message] : std::initializer_list<std::pair<QString, QString>>{
                 {"    ..\n", "line 7: this row is 2 cells wide, but the first is 3"},
                 {"    .?.\n", "line 7: the cell at 1,2 is not"},
                 {"\n@stpe 2\n", "line 8: unknown word \"@stpe\""},
                 {"@step -1\n", "line 7: \"-1\" is no whole number"},
                 {"@point 3,0\n", "line 7: the cell 3,0 is off the map"},
                 {"@point 1, 0\n", "line 7: \"1,\" is no cell"},
                 {"@starts 2,0\n", "line 7: "},
                 {"@stations 1,1\n@pane --algorithm bfs\n", "line 3: "},
                 {"@pane --algorithm best\n", "line 7: unknown algorithm"},
                 {"@pane bfs\n", "line 7: \"bfs\" is no option"},
                 {"@pane --landmarks 99\n", "line 7: the landmarks must be"},
                 {"@pane --formula \"dx +\"\n", "line 7: at character"},
                 {"@pane --ties\n", "line 7: --ties needs a value"},
                 {"@pane\n@pane\n@pane\n@pane\n@pane\n", "line 11: a page has at most 4 panes"},
                 {QString("##\n").repeated(500), "line 506: a lesson has at most 500 pages"},
                 {"@active 2\n", "line 7: the page has no pane 2"},
                 {"@wrong a\n@wrong b\n", "line 7: one of the choices must be right"},
                 {"@right a\n@right b\n", "line 8: only one choice can be right"},
                 {"@play end\n@click next\n", "line 8: a page has one task at most"},
                 {"@click next\n@step end\n", "line 7: no cell comes after the last step"},
                 {"@paint cost(2) > 3\n", "line 7: the goal names a pane"},
                 {"@paint price > 3\n", "line 7: unknown measure \"price\""},
                 {"@paint cost => 3\n", "line 7: unknown comparison"},
                 {"@paint cost > 3 and\n", "line 7: unknown measure"},
                 {"@set --algorithm astar\n", "line 7: the goal must differ"},
                 {"@picture a.png\n    ??\n", "line 7: the lines of this picture are damaged"},
                 {"text <!-- never closed\n\n## Next\n", "line 7: this comment has no -->"}}) {
            VERIFY_CONTAINS(refusalOf([&, lines = lines] { pageWith(lines); }), "x, " + message);
        }
        for (const auto& [text, message] : std::initializer_list<std::pair<QString, QString>>{
                 {"", "line 1: a lesson begins with"},
                 {"pathlight lesson 3\n", "line 1: this lesson is version"},
                 {"pathlight lesson 2\n# T\nwords\n", "line 3: text belongs on a page"},
                 {"pathlight lesson 2\n\n## P\n", "line 3: the first page needs a map"}}) {
            VERIFY_CONTAINS(refusalOf([text = text] { parseLesson(text, "x"); }), message);
        }
    }

    void aCommentHidesEvenDirectivesAndPages() {
        const Page page = pageWith("a <!-- b --> c\n<!--\n@answer d\n## e\n-->\nf\n");
        QCOMPARE(withoutComments(page.text.c_str()), "a  c\nf");
        QVERIFY(page.heading == "First" && page.answer.empty());
    }

    void version1Opens() {
        const QString name = PATHLIGHT_SOURCE_DIR "/tests/cases/lesson-version-1";
        const Lesson lesson = readLesson(name + ".md");
        const Page& page = lesson.pages.at(0);
        QCOMPARE(lesson.title, "Greedy in a trap");
        QVERIFY((Project{page.setup.map, page.setup.panes}) == readMap(name + ".pathlight"));
        QVERIFY(page.text.starts_with("Greedy best-first") && page.text.ends_with("and the end."));
        QVERIFY(page.answer.starts_with("It runs to the back"));
    }

    void picturesComeOnlyFromTheLessonAndItsFolder() {
        const Scratch files;
        QDir(files.path()).mkpath("week/more");
        QDir(files.path()).mkpath("week2");
        for (const char* name : {"week/a b.png", "week/more/b.png", "week2/c.png", "secret.png"}) {
            files.write(name, name);
        }
#ifdef Q_OS_UNIX // elsewhere these would be shortcuts, and no links
        QVERIFY(QFile::link(files.path("secret.png"), files.path("week/link.png")));
        QVERIFY(QFile::link(files.path("week2"), files.path("week/door")));
#endif
        const auto picture = [&](const QString& name) {
            return lessonPicture({.pictures = {{"own.png", "own"}}}, files.path("week/x.lesson"),
                                 name);
        };
        QCOMPARE(picture("own.png"), "own");
        QCOMPARE(picture("a%20b.png"), "week/a b.png");
        QCOMPARE(picture("more/b.png"), "week/more/b.png");
        for (const QString& name :
             QStringList{"../secret.png", "%2E%2E/secret.png", "../week2/c.png", "link.png",
                         "door/c.png", "more", "", ":/manual/index.md", files.path("secret.png"),
                         "file://" + files.path("secret.png"), "https://example.invalid/a b.png"}) {
            QVERIFY2(picture(name).isEmpty(), qPrintable(name));
        }
    }

    void aGoalIsNotMetByBlockingTheWayOrChangingThePanes() {
        Attempt attempt(pageWith("@pane --moves straight\n@paint cost != 3\n"));
        const Setup& setup = attempt.page().setup;
        Map shut = setup.map;
        shut.grid.set({1, 1}, wall);
        show(attempt, shut, setup.panes, 0);
        QVERIFY(!attempt.isSolved());
        show(attempt, setup.map, {{}}, 0);
        QVERIFY(!attempt.isSolved() && attempt.reply().starts_with("Only the map"));
        shut.grid.set({1, 1}, 2);
        show(attempt, shut, setup.panes, 0);
        QVERIFY(attempt.isSolved());
    }

    void anOptionCountsOnlyInItsOwnPane() {
        Attempt attempt(pageWith("@pane\n@pane\n@active 2\n@set --reopen\n"));
        const Map& map = attempt.page().setup.map;
        show(attempt, map, {{.reopen = true}, {}}, 0);
        show(attempt, map, {{.reopen = true}}, 0);
        QVERIFY(!attempt.isSolved());
        show(attempt, map, {{}, {.ties = Ties::Oldest, .reopen = true}}, 0);
        QVERIFY(attempt.isSolved());
    }
};

PATHLIGHT_SUITE(LessonFileTest)
#include "lesson_file_test.moc"
