// Headers, row labels and rulers, as R, pandas and spreadsheets write them.
#include "tests/io/helpers.h"

using namespace pathlight;
using namespace pathlight::test;

class LabelsTest : public QObject {
    Q_OBJECT

    using Namer = std::function<QString(int)>;

    struct Frame {
        QChar separator;
        std::optional<QString> corner;
        Namer column;
        Namer row;
    };

    static Namer from(int first, const QString& form = "%1") {
        return [=](int index) { return form.arg(first + index); };
    }
    static QString letters(int index) {
        return (index < 26 ? QString() : letters(index / 26 - 1)) + QChar('A' + index % 26);
    }

    static Map sample(int side) {
        Random random(side);
        Map map{Grid(side + 1, side), {{{0, 0}}, {{side, side - 1}}, {}}};
        for (int y = 0; y < side; ++y) {
            for (int x = 1; x < side; ++x) {
                map.grid.set({x, y}, random.chance(0.3) ? wall : random.between(1, 9));
            }
        }
        return map;
    }

    static QString framed(const Map& map, const Frame& frame) {
        QStringList lines;
        if (frame.column) {
            QStringList names = frame.corner ? QStringList(*frame.corner) : QStringList();
            for (int x = 0; x < map.grid.width(); ++x) {
                names << frame.column(x);
            }
            lines << names.join(frame.separator);
        }
        int y = 0;
        for (const QString& row : toTextGrid(map).split('\n', Qt::SkipEmptyParts)) {
            const QStringList label = frame.row ? QStringList(frame.row(y++)) : QStringList();
            lines << (label + row.split("", Qt::SkipEmptyParts)).join(frame.separator);
        }
        return lines.join('\n');
    }

private slots:
    void labelsAreNoCells() {
        const std::vector<Frame> frames{
            {',', "\"\"", from(1, "\"V%1\""), from(1, "\"%1\"")}, // write.csv
            {' ', {}, from(1, "\"V%1\""), from(1, "\"%1\"")},     // write.table
            {',', {}, from(1, "V%1"), {}},
            {',', "", from(0), from(0)}, // to_csv
            {',', "Unnamed: 0", from(0, "c%1"), from(0)},
            {'\t', "", from(0, "c%1"), from(40)},
            {' ', "", from(0), from(0)}, // print
            {';', "", letters, from(1)},
            {',', "", letters, from(1, "row %1")},
            {'\t', {}, letters, {}}};
        for (const int side : {2, 30, 300}) {
            for (const Frame& frame : frames) {
                const QString text = framed(sample(side), frame);
                QVERIFY2(readPasted(text) == sample(side), qPrintable(text.left(200)));
                QVERIFY(readPasted("My maze\n\n" + text) == sample(side));
            }
        }
    }

    void numbersOnOneSideCouldBeCells() {
        for (const int side : {2, 30, 300}) {
            for (const QChar separator : {u',', u'\t', u' '}) {
                for (const int first : {0, 1}) {
                    const auto refusal = [&](const Frame& frame) {
                        return refusalOf([&] {
                            readPasted("My maze of cells\n" + framed(sample(side), frame));
                        });
                    };
                    VERIFY_CONTAINS(refusal({separator, {}, from(first), {}}),
                                    "line 2: this row could be column numbers");
                    VERIFY_CONTAINS(refusal({separator, {}, {}, from(first)}),
                                    "the first column could be row numbers");
                }
            }
        }
    }

    void doubtIsNamed_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("012345678901\nS..........E") << "line 1: this row could be column numbers";
        QTest::newRow("S..E\n1234") << "line 2: this row could be column numbers";
        QTest::newRow("0123\n####\n#S E") << "line 1: this row could be column numbers";
        QTest::newRow(" 012\n0S..\n1..E") << "line 1: this row could be column numbers";
        QTest::newRow("2S.\n1.#\n0.E") << "the first column could be row numbers";
        QTest::newRow("S,.,1\n.,#,2\n.,E,3") << "the last column could be row numbers";
        QTest::newRow("a,b,c\n1,S,.\n2,#,#\n3,.,E") << "the first column could be row numbers";
        QTest::newRow("A,,B\n.,#,.") << "line 1: this row leaves a column unnamed";
        QTest::newRow(",A,B\n.,#,.") << "line 1: this row leaves a column unnamed";
        QTest::newRow("A,B,\n.,#,.") << "line 1: this row leaves a column unnamed";
        QTest::newRow("S,a,b,c\n.,.,.,E") << "line 1: unknown symbol \"a\"";
        QTest::newRow("start,,\n.,.,E") << "line 1: unknown symbol \"start\"";
        QTest::newRow("S,9,E\n,,") << "could be open or only padding";
        QTest::newRow("S,1,E\n,1,") << "1 could be a wall or a weight";
    }
    void doubtIsNamed() {
        QFETCH(QString, message);
        VERIFY_CONTAINS(refusalOf([] { readPasted(QTest::currentDataTag()); }), message);
    }

    void theAdviceSettlesTheDoubt() {
        QCOMPARE(weightsOf(readPasted(".,2,3\n4,5,6").grid), "1 2 3/4 5 6");
        QCOMPARE(weightsOf(readPasted("S,9,E\n.,,").grid), "1 9 1/1 1 1");
        QCOMPARE(weightsOf(readPasted("S,1,E\n,1,", {.zero = Zero::Open}).grid), "1 0 1/1 0 1");
    }

    void anEmptyRowOrColumnWithALabelIsNoPadding() {
        QCOMPARE(weightsOf(readPasted("A,B,C,\nS,.,,\n#,E,,").grid), "1 1 1/0 1 1");
        QCOMPARE(weightsOf(readPasted(",0,1,2,\n0,S,.,,\n1,#,E,,\n2,,,,\n,,,,").grid),
                 "1 1 1/0 1 1/1 1 1");
    }

    void aTitleIsNoHeader() {
        QCOMPARE(weightsOf(readPasted("Level one\n0 1 0\n1 0 0", {.zero = Zero::Open}).grid),
                 "1 0 1/0 1 1");
    }

    // Every map of 3x2 cells from a few weights that come close to counting.
    void whatPathlightWritesIsNeverTakenForLabels() {
        const Scratch scratch;
        for (const QString name : {"a.txt", "a.csv"}) {
            for (int code = 0; code < 729; ++code) {
                Map map{Grid(3, 2), {}};
                for (int cell = 0, rest = code; cell < 6; ++cell, rest /= 3) {
                    map.grid.set({cell % 3, cell / 3}, rest % 3 + 1);
                }
                writeMap(scratch.path(name), {map, {}});
                QVERIFY2(readMap(scratch.path(name)).map == map, scratch.read(name));
            }
        }
    }
};

PATHLIGHT_SUITE(LabelsTest)
#include "labels_test.moc"
