#include "core/engine/buckets.h"
#include "core/map/random.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace pathlight;

class BucketsTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheOrderOfAHeap() {
        Buckets buckets;
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            buckets.reset(Cost{1} << random.below(16), Cost{1} << random.below(28));
            Heap heap(Ties::Newest);
            const auto anyEntry = [](Entry) { return true; };
            // Few different rises make many ties; some are far beyond the ring, and one falls.
            const std::array<Cost, 8> rises{0,
                                            0,
                                            1,
                                            -1,
                                            random.below(100),
                                            random.below(50'000),
                                            straightCost,
                                            random.below(2'000'000'000)};
            Cost last = 1000;
            // Some lists are left half full, for the next reset to clear.
            for (Cell cell = 1; cell < 3000; ++cell) {
                if (random.chance(0.55)) {
                    const Cost key = last + rises[random.below(8)];
                    buckets.push({cell, 0}, key, 0);
                    heap.push({cell, 0}, key, 0);
                    continue;
                }
                QCOMPARE(buckets.empty(anyEntry), heap.empty());
                if (!heap.empty()) {
                    last = heap.lowestKey();
                    QCOMPARE(buckets.lowestKey(), last);
                    QCOMPARE(buckets.pop().cell(), heap.pop().cell());
                }
            }
        }
    }
};

PATHLIGHT_SUITE(BucketsTest)
#include "buckets_test.moc"
