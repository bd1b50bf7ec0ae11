#include "tests/core/model_student.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace pathlight;
using namespace pathlight::test;

namespace {

Verdict verdictOn(const ModelStudent& student, int seed) {
    Random random(seed);
    Map map = randomMap(random);
    map.markers.starts.resize(1);
    map.markers.ends.resize(1);
    return *check(student.run(map, seed % 3 == 0 ? Moves::Straight : Moves::Diagonal, random));
}

} // namespace

class StudentsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCorrectStylePasses() {
        for (const char* algorithm : {"astar", "dijkstra", "bfs"}) {
            for (int habits = 0; habits < 64; ++habits) {
                const auto has = [&](int habit) { return (habits >> habit & 1) != 0; };
                const ModelStudent student{algorithm, has(0), has(1), has(1) || has(2),
                                           has(3),    has(4), has(5)};
                for (int seed = 0; seed < 40; ++seed) {
                    const Verdict verdict = verdictOn(student, habits * 40 + seed);
                    QVERIFY2(verdict.valid(), qPrintable(QString("%1, habits %2, seed %3: %4")
                                                             .arg(algorithm)
                                                             .arg(habits)
                                                             .arg(seed)
                                                             .arg(verdict.reason.c_str())));
                }
            }
        }
    }

    void aMistakeIsAlwaysAmongTheCauses_data() {
        QTest::addColumn<QString>("name");
        for (const std::string_view name : causeNames.names) {
            const std::string text(name);
            QTest::newRow(text.c_str()) << text.c_str();
        }
    }
    void aMistakeIsAlwaysAmongTheCauses() {
        QFETCH(QString, name);
        const Cause mistake = causeNames.parse(name.toStdString());
        int named = 0;
        for (int seed = 0; seed < 300; ++seed) {
            const Verdict verdict = verdictOn({.printsOldEntries = seed % 4 < 2,
                                               .printsNumbers = seed % 2 == 0,
                                               .mistake = mistake},
                                              seed);
            QVERIFY2(verdict.valid() || std::ranges::count(verdict.causes, mistake) == 1,
                     qPrintable(QString("seed %1: %2").arg(seed).arg(verdict.reason.c_str())));
            QVERIFY(!verdict.cause || verdict.causes.size() + verdict.otherCauses.size() == 1);
            named += verdict.cause ? 1 : 0;
        }
        QVERIFY(named > 0);
    }

    void aMistakeWithNoNameGetsNone() {
        int failed = 0;
        for (int seed = 0; seed < 300; ++seed) {
            const Verdict verdict = verdictOn({.printsNumbers = seed % 2 == 0,
                                               .hFactor = std::array{0.5, 0.0, 3.0}[seed / 6 % 3]},
                                              seed);
            QVERIFY2(!verdict.cause,
                     qPrintable(QString("seed %1: %2").arg(seed).arg(verdict.reason.c_str())));
            failed += verdict.valid() ? 0 : 1;
        }
        QVERIFY(failed > 100);
    }

    void whereSeveralFitTheReasonListsThem() {
        const Verdict verdict = *check(
            {mapOf("S9|.E"), {"dijkstra", Moves::Straight}, {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}});
        QVERIFY(!verdict.cause);
        for (const Cause cause : {Cause::CellLeft, Cause::WeightsIgnored}) {
            QCOMPARE(std::ranges::count(verdict.causes, cause), 1);
            QVERIFY(verdict.reason.find(describe(cause)) != std::string::npos);
        }
    }
};

PATHLIGHT_SUITE(StudentsTest)
#include "students_test.moc"
