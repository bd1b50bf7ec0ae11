#include "core/search/solver.h"
#include "tests/io/helpers.h"

#include <QDir>

using namespace pathlight;

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void everySampleHasAPathEvenWithoutDiagonals() {
        const auto files = QDir(PATHLIGHT_SOURCE_DIR "/resources/maps").entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const Map map = readMap(file.filePath()).map;
            QVERIFY2(solve(map, {defaultAlgorithm(map.markers), Moves::Straight}).found(),
                     qPrintable(file.fileName()));
        }
    }
};

PATHLIGHT_SUITE(SamplesTest)
#include "samples_test.moc"
