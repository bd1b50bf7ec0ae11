#include "core/search/solver.h"
#include "tests/io/helpers.h"

#include <QDir>
#include <QScopeGuard>

#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace pathlight;
using namespace pathlight::test;

class SavingTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    // Never change this file: it stands for all that users have saved.
    const QString fixture_ = PATHLIGHT_SOURCE_DIR "/tests/cases/projects/version-1.pathlight";

private slots:
    void versionOneStillOpens() {
        const Project project = readMap(fixture_);
        QCOMPARE(weightsOf(project.map.grid), "3 0 255 1/1 9 10 1");
        QVERIFY((project.map.markers == Markers{{{0, 0}}, {{3, 1}, {0, 0}}, {{2, 0}}}));
        const std::vector<Options> panes{
            {"astar", Moves::CutCorners, Heuristic::Manhattan, 1.5, Ties::Oldest, true, 42.5},
            {.algorithm = "idastar", .moves = Moves::Straight, .timeLimit = 2}};
        QVERIFY(project.panes == panes);
    }

    void savingAgainChangesNoLine() {
        const QString once = scratch_.path("once.pathlight");
        const QString twice = scratch_.path("twice.pathlight");
        writeMap(once, readMap(fixture_));
        QVERIFY(readMap(once) == readMap(fixture_));
        writeMap(twice, readMap(once));
        QCOMPARE(readText(twice), readText(once));
    }

    void aProjectSurvivesNotepadAndRenaming() {
        const QByteArray bytes = utf16(readText(fixture_).replace("\n", "\r\n"));
        QVERIFY(readMap(scratch_.write("project.txt", bytes)) == readMap(fixture_));
    }

    void aPaneWithNoTimeLimitKeepsNone() {
        const Project project{{Grid(1, 1), {}}, {{.algorithm = "iddfs", .timeLimit = noTimeLimit}}};
        writeMap(scratch_.path("a.pathlight"), project);
        QVERIFY(readMap(scratch_.path("a.pathlight")) == project);
    }

    void projectFaultsAreNamed_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* before, const char* after, const char* message) {
            QTest::newRow(message) << before << after << message;
        };
        add("\"version\": 1", "\"version\": 7", "version 7, from a newer Pathlight");
        add("\"pathlight\"", "\"tiled\"", "no Pathlight project");
        add("\"height\": 2,", "\"height\": 2,,", "line 5: the JSON is damaged");
        add("\"width\": 4", "\"width\": 40000", "limit of 16,384");
        add("\"width\": 4", "\"width\": 4.5", "\"width\" takes whole numbers");
        add("\"width\": 4", "\"width\": 5", "the row at y = 0 is 4 cells wide");
        add("\"height\": 2", "\"height\": 3", "there are 2 rows");
        add("(255)", "(256)", "the cell at 2,0");
        add("(10).", "(10", "the cell at 2,1");
        add("[[2,0]]", "[[1,0]]", "the station at 1,0 is on a wall");
        add("[[2,0]]", "[2,0]", "list of [x, y] pairs");
        add("idastar", "dstar", "\"dstar\"");
        add("true", "\"yes\"", "\"bidirectional\" must be true or false");
    }
    void projectFaultsAreNamed() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, message);
        const QString path =
            scratch_.write("bad.pathlight", readText(fixture_).replace(before, after).toUtf8());
        VERIFY_CONTAINS(refusalOf([&] { readMap(path); }), message);
    }

    void lossesAreListedAndRefused() {
        const Project project = readMap(fixture_);
        const QStringList ofMarkers{"weights under markers", "markers that share a cell"};
        QCOMPARE(losses("a.pathlight", project), QStringList());
        QCOMPARE(losses("a.CSV", project), ofMarkers);
        QCOMPARE(losses("a.txt", project), QStringList("weights above 9") + ofMarkers);
        QCOMPARE(losses("a.map", project), QStringList({"weights", "markers"}));
        QCOMPARE(losses("a.png", project), QStringList({"weights", "markers"}));

        const QString path = scratch_.path("lossy.txt");
        VERIFY_CONTAINS(refusalOf([&] { writeMap(path, project); }), "weights above 9");
        QVERIFY(!QFile::exists(path));
        writeMap(path, project, true);
        QCOMPARE(readText(path), "S#*.\n.99E\n");
        QCOMPARE(toTextGrid(project.map), readText(path));
    }

    void badPlacesAreRefused() {
        const Project project = readMap(fixture_);
        const auto refusal = [&](const QString& name) {
            return refusalOf([&] { writeMap(scratch_.path(name), project); });
        };
        QVERIFY(QDir(scratch_.path()).mkdir("folder.pathlight"));
        VERIFY_CONTAINS(refusal("a.doc"), "must end in one of .pathlight, .txt");
        VERIFY_CONTAINS(refusal("absent/a.pathlight"), "cannot be written");
        VERIFY_CONTAINS(refusal("folder.pathlight"), "is a folder");
    }

    void anInterruptedSaveKeepsTheOldFile() {
        const Scratch folder;
        const QString path = folder.write("kept.txt", "old");
        const auto interrupted = [](QIODevice& out) {
            out.write("new");
            throw InputError("cancelled");
        };
        QCOMPARE(refusalOf([&] { writeFile(path, interrupted); }), "cancelled");
        QCOMPARE(folder.read("kept.txt"), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList("kept.txt"));
    }

    // The window writes each of these in one piece, which a full disk cuts short without an error.
    void aFullDiskKeepsTheOldTable() {
#ifdef Q_OS_UNIX
        const Map map{Grid(4000, 1), { {{ 0, 0 }}, {{ 3999, 0 }}, {} }};
        for (const QByteArray& table :
             {pathCsv(solve(map, {}), map), comparisonCsv(std::vector<CompareRow>(2)),
              benchCsv(std::vector<BenchRow>(2))}) {
            const QString path = scratch_.write("full.csv", "old");
            const QString refusal = refusalOf([&] {
                // A limit on file size stands in for a full disk, and binds root too.
                rlimit usual{};
                getrlimit(RLIMIT_FSIZE, &usual);
                const rlimit half{rlim_t(table.size() / 2), usual.rlim_max};
                const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
                std::signal(SIGXFSZ, SIG_IGN);
                setrlimit(RLIMIT_FSIZE, &half);
                writeFile(path, [&](QIODevice& out) { out.write(table); });
            });
            VERIFY_CONTAINS(refusal, path + ": cannot be written: File too large");
            QCOMPARE(scratch_.read("full.csv"), "old");
        }
#else
        QSKIP("Only Unix can limit the size of a file.");
#endif
    }
};

PATHLIGHT_SUITE(SavingTest)
#include "saving_test.moc"
