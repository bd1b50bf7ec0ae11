#include "core/study/predict.h"
#include "core/trace/recording.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace pathlight;
using namespace pathlight::test;

namespace {

Playhead playheadAt(int step, const char* map, const Options& options) {
    Playhead playhead(record(mapOf(map), options).trace);
    playhead.seekStep(step);
    return playhead;
}

} // namespace

class PredictTest : public QObject {
    Q_OBJECT

private slots:
    void everyTieIsRight() {
        const Playhead playhead = playheadAt(1, "...|.S.|..E", {.moves = Moves::Straight});
        QVERIFY(predict(playhead, {2, 1})->right);
        QVERIFY(predict(playhead, {1, 2})->right);
    }

    void aWrongGuessGetsBothCellsNumbers() {
        const Prediction prediction = *predict(playheadAt(1, "3S.E", {}), {0, 0});
        QVERIFY(!prediction.right);
        QCOMPARE(prediction.guess.g, 3 * straightCost);
        QCOMPARE(prediction.guess.key, 6 * straightCost);
        QCOMPARE(toString(prediction.answer.point), "2,0");
        QCOMPARE(prediction.answer.h, straightCost);
        QCOMPARE(prediction.answer.key, 2 * straightCost);
    }

    void onlyAnOpenCellCanBeRight() {
        const Playhead playhead = playheadAt(1, "#S..E", {});
        for (const Point cell : {Point{0, 0}, {1, 0}, {3, 0}, {-5, 40}}) {
            QVERIFY(!predict(playhead, cell)->right);
        }
        QCOMPARE(predict(playhead, {1, 0})->guess.state, CellState::Expanded);
    }

    void aStackHasNoTies() {
        const Playhead playhead = playheadAt(1, ".S.E", {"dfs"});
        QVERIFY(predict(playhead, {0, 0})->right);
        QVERIFY(!predict(playhead, {2, 0})->right);
    }

    void twoSidesTakeTurns() {
        const Playhead playhead = playheadAt(1, "S....E", {.bidirectional = true});
        QCOMPARE(predict(playhead, {5, 0})->side, Side::Backward);
        QVERIFY(predict(playhead, {5, 0})->right);
        QVERIFY(!predict(playhead, {1, 0})->right);
    }

    void aFinishedRunHasNothingToPredict() {
        QVERIFY(canPredict(playheadAt(2, "S.E", {})));
        QVERIFY(!predict(playheadAt(3, "S.E", {}), {2, 0}));
    }
};

PATHLIGHT_SUITE(PredictTest)
#include "predict_test.moc"
