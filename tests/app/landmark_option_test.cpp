#include "tests/app/program.h"

using namespace pathlight::test;

class LandmarkOptionTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { folder_.write("map.txt", "......\n.S.#..\n...#E.\n...#..\n"); }

    void theSearchUsesThePinsThatAreGivenOrSaved() {
        const auto expanded = [&](const QString& line) {
            const Run run = runProgram(folder_, "solve --json --heuristic landmarks " + line);
            return run.object()["expanded"].toInt(-1);
        };
        const int behindTheEnd = expanded("map.txt --landmark 4,3");
        QVERIFY(behindTheEnd > 0 && behindTheEnd < expanded("map.txt --landmark 3,0"));
        QCOMPARE(runProgram(folder_, "convert map.txt --landmark 3,0 -o a.pathlight").exit, 0);
        QCOMPARE(expanded("a.pathlight --landmarks 1"), expanded("map.txt --landmark 3,0"));
        QCOMPARE(expanded("a.pathlight --landmark 4,3"), behindTheEnd);
        VERIFY_CONTAINS(runProgram(folder_, "convert a.pathlight -o a.txt").err,
                        "pinned landmarks");
    }

    void badPinsAreRefused() {
        const QString line = "solve map.txt --heuristic landmarks --landmark ";
        for (const auto& [given, why] :
             {std::pair{line + "3,1", "is on a wall"},
              {line + "6,0", "is off the 6x4 map"},
              {line + "0,0 --landmark 0,0", "given twice"},
              {line + "0,0 --landmark 1,0 --landmarks 1", "fewer than"},
              {"solve map.txt --landmark 0,0", "only with --heuristic landmarks"},
              {"render map.txt --overlay landmarks -o a.png", "--heuristic landmarks"}}) {
            const Run run = runProgram(folder_, given);
            QCOMPARE(run.exit, 2);
            VERIFY_CONTAINS(run.err, why);
        }
    }

    void eachOverlayChangesThePicture() {
        QSet<QByteArray> pictures;
        const QString line = "render map.txt --heuristic landmarks --landmark 5,0 --no-legend ";
        for (const char* overlay : {"none", "gap", "landmarks"}) {
            QCOMPARE(runProgram(folder_, line + "-o a.png --overlay " + overlay).exit, 0);
            pictures << folder_.read("a.png");
        }
        QCOMPARE(pictures.size(), 3);
    }

private:
    Scratch folder_;
};

PATHLIGHT_SUITE(LandmarkOptionTest)
#include "landmark_option_test.moc"
