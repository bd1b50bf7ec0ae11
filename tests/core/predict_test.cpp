#include "core/study/predict.h"
#include "tests/core/helpers.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace pathlight;
using namespace pathlight::test;

namespace {

RunView runAt(int step, const char* text, const Options& options) {
    RunView run(outputOf(mapOf(text), options));
    run.seek(step);
    return run;
}

} // namespace

class PredictTest : public QObject {
    Q_OBJECT

private slots:
    void everyTieIsRight() {
        const RunView run = runAt(1, "...|.S.|..E", {.moves = Moves::Straight});
        QVERIFY(predict(run, {2, 1})->right);
        QVERIFY(predict(run, {1, 2})->right);
    }

    void aWrongGuessGetsBothCellsNumbers() {
        const Prediction prediction = *predict(runAt(1, "3S.E", {}), {0, 0});
        QVERIFY(!prediction.right);
        QCOMPARE(prediction.reply, "No: (0,0) has f 6 (g 3 + h 3), but (2,0) has f 2 (g 1 + h 1).");
    }

    void onlyAnOpenCellCanBeRight() {
        const RunView run = runAt(1, "#S..E", {});
        for (const Point cell : {Point{0, 0}, {1, 0}, {3, 0}, {-5, 40}}) {
            QVERIFY(!predict(run, cell)->right);
        }
        QVERIFY(predict(run, {1, 0})->reply.starts_with("No: (1,0) has been expanded already"));
    }

    void aStackHasNoTies() {
        const RunView run = runAt(1, ".S.E", {"dfs"});
        QVERIFY(predict(run, {0, 0})->right);
        QVERIFY(!predict(run, {2, 0})->right);
    }

    void twoSidesTakeTurns() {
        const RunView run = runAt(1, "S....E", {.bidirectional = true});
        QVERIFY(predict(run, {5, 0})->right);
        QVERIFY(!predict(run, {1, 0})->right);
    }

    void aFinishedRunHasNothingToPredict() {
        QVERIFY(predict(runAt(2, "S.E", {}), {2, 0}));
        QVERIFY(!predict(runAt(3, "S.E", {}), {2, 0}));
    }
};

PATHLIGHT_SUITE(PredictTest)
#include "predict_test.moc"
