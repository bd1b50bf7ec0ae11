// The commands that run students' programs.
#include "core/study/check.h"
#include "tests/app/program.h"

#include <QDir>

#ifdef Q_OS_UNIX
#include <sys/file.h>
#endif

using namespace pathlight;
using namespace pathlight::test;

class GradeTest : public QObject {
    Q_OBJECT

    Scratch folder_;

    static QString program(const QString& arguments) {
        return " --program \"\"\"\"" PATHLIGHT_PUPIL "\"\"\" " + arguments + "\" ";
    }

    // The student takes each file's name for its habit.
    test::Run gradeClass(const QStringList& habits, const QString& options) {
        for (const QString& habit : habits) {
            folder_.write(habit, {});
        }
        return runProgram(folder_, "grade " + habits.join(' ') + program("{}") + options);
    }

private slots:
    void initTestCase() { folder_.write("map.txt", "S.3.\n.#2.\n.4.E\n"); }

    void aCorrectProgramPassesEveryMap() {
        const test::Run run = runProgram(folder_, "grade --json --seed 7" + program("correct"));
        QCOMPARE(run.exit, 0);
        const QJsonObject row = run.list().at(0).toObject();
        QVERIFY(row["passed"].toBool() && row["map"].isNull() && row["cause"].isNull());
        QCOMPARE(row["maps_passed"], 30);
        QCOMPARE(runProgram(folder_, "check map.txt" + program("correct")).exit, 0);
    }

    void eachMistakeFailsWithItsCauseOnASmallMap() {
        QStringList habits;
        for (const std::string_view name : causeNames.names) {
            habits << std::string(name).c_str();
        }
        habits.removeOne("stops-when-opened");
        QCOMPARE(
            gradeClass({"stops-when-opened"}, "--json --algorithm dijkstra").list().at(0)["cause"],
            "stops-when-opened");
        const test::Run run = gradeClass(habits, "--json --maps failed");
        QCOMPARE(run.exit, 1);
        QCOMPARE(run.list().size(), habits.size());
        VERIFY_CONTAINS(run.err, "[14/14] ");
        const QStringList saved = QDir(folder_.path("failed")).entryList(QDir::Files);
        for (int i = 0; i < habits.size(); ++i) {
            const QJsonObject row = run.list()[i].toObject();
            QCOMPARE(row["file"], habits[i]);
            QCOMPARE(row["cause"], habits[i]);
            VERIFY_CONTAINS(row["reason"].toString(), "Likely cause");
            const QString map = row["map"].toString();
            QVERIFY2(map.size() < 80, qPrintable(map));
            const QString project = QString("%1-%2.pathlight").arg(i + 1).arg(habits[i]);
            QVERIFY(saved.contains(project));
            QCOMPARE(runProgram(folder_, "check failed/" + project + program(habits[i])).exit, 1);
        }
    }

    void anUnrulyProgramCostsOnlyItsOwnRow() {
        const QJsonArray rows =
            gradeClass({"hang", "flood", "crash", "complain", "correct"}, "--json --time-limit 3")
                .list();
        const auto reason = [&](int row) { return rows[row]["reason"].toString(); };
        VERIFY_CONTAINS(reason(0), "did not end within the limit of 3 s");
        VERIFY_CONTAINS(reason(1), "printed more than the limit of 16 MB");
        VERIFY_CONTAINS(reason(2), "crashed");
        VERIFY_CONTAINS(reason(3), "exit code 3");
        QCOMPARE(rows[3]["errors"], "=1+1, \"said\" the program");
        QCOMPARE(rows[3]["map"], "SE\n");
        QCOMPARE(rows[4]["passed"], true);
    }

    void namesAndMessagesStayText() {
        const QString csv = gradeClass({"@a,b;$(c)", "complain"}, "--csv").out;
        VERIFY_CONTAINS(csv, "\n\"'@a,b;$(c)\",");
        VERIFY_CONTAINS(csv, ",\"'=1+1, \"\"said\"\" the program\",");
    }

    void checkTellsOfAFailedRun() {
        const test::Run run = runProgram(folder_, "check map.txt --json" + program("complain"));
        QCOMPARE(run.exit, 1);
        QCOMPARE(run.object()["fault"], "program");
        VERIFY_CONTAINS(run.err, "\"said\" the program");
    }

    void childrenEndWithTheProgramAndWithPathlight() {
#ifdef Q_OS_UNIX
        // The child of a student that forks holds this lock for as long as it lives.
        const auto childLives = [&] {
            QFile file(folder_.path("child"));
            return file.open(QIODevice::ReadOnly) && flock(file.handle(), LOCK_EX | LOCK_NB) != 0;
        };
        for (const bool interrupted : {false, true}) {
            QFile::remove(folder_.path("child"));
            QProcess pathlight;
            pathlight.setWorkingDirectory(folder_.path());
            pathlight.start(PATHLIGHT_EXECUTABLE,
                            QProcess::splitCommand("check map.txt" + program("fork") +
                                                   "--time-limit " + (interrupted ? "99" : "2")));
            QTRY_VERIFY(!folder_.read("child").isEmpty());
            if (interrupted) {
                QVERIFY(childLives());
                pathlight.terminate();
            }
            QVERIFY(pathlight.waitForFinished());
            QTRY_VERIFY(!childLives());
        }
#else
        QSKIP("Only Unix has groups of processes.");
#endif
    }

    void anAssignmentStatesItsRulesAndReplacesNothing() {
        const QString line = "assignment week --moves cut-corners --diagonal-cost 1.4";
        QCOMPARE(runProgram(folder_, line).exit, 0);
        const QString brief = folder_.read("week/README.md");
        VERIFY_CONTAINS(brief, "A diagonal costs 1.4 times");
        VERIFY_CONTAINS(brief, "\"python3 search.py\" --moves cut-corners --diagonal-cost 1.4\n");
        QCOMPARE(runProgram(folder_, "solve week/map.txt").exit, 0);
        for (const QString name : {"README.md", "map.txt", "search.cpp", "Search.java"}) {
            QVERIFY(QFile::remove(folder_.path("week/" + name)));
        }
        folder_.write("week/search.py", "mine");
        QCOMPARE(runProgram(folder_, line).exit, 2);
        QCOMPARE(folder_.read("week/search.py"), "mine");
        QCOMPARE(QDir(folder_.path("week")).entryList(QDir::Files).size(), 1);
    }

    void badUsageIsRefused() {
        folder_.write("heavy.csv", "S,12,E\n");
        for (const auto& [line, message] : std::initializer_list<std::pair<QString, QString>>{
                 {"grade", "--program: this option is needed"},
                 {"grade --program ./absent", "cannot be started"},
                 {"grade map.txt --program \"./absent {}\"", "cannot be started"},
                 {"grade map.txt" + program("correct"), "write {}"},
                 {"grade" + program("{}"), "no file is given"},
                 {"grade absent.py" + program("{}"), "absent.py: there is no such file"},
                 {"grade --algorithm jps" + program("crash"), "can be checked"},
                 {"check map.txt", "TRACE is missing"},
                 {"check map.txt map.txt" + program("correct"), "not both"},
                 {"check heavy.csv" + program("correct"), "a weight above 9"},
                 {"check map.txt --to 2,0" + program("correct"), "the weight under the end"},
                 {"check map.txt --to 0,0" + program("correct"), "both a start and an end"}}) {
            const test::Run run = runProgram(folder_, line);
            VERIFY_CONTAINS(run.err, message);
            QCOMPARE(run.exit, 2);
        }
    }
};

PATHLIGHT_SUITE(GradeTest)
#include "grade_test.moc"
