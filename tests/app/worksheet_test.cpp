#include "tests/app/program.h"

#include <QRegularExpression>

using namespace pathlight::test;

namespace {

// What is drawn, without the dates and the identifier that differ from run to run.
QByteArrayList drawingsOf(const QByteArray& pdf) {
    QByteArrayList streams;
    for (qsizetype at = 0; (at = pdf.indexOf("/FlateDecode", at + 1)) >= 0;) {
        streams << pdf.mid(at, pdf.indexOf("endstream", at) - at);
    }
    std::ranges::sort(streams); // Qt writes the fonts in any order
    return streams;
}

} // namespace

class WorksheetTest : public QObject {
    Q_OBJECT

private slots:
    void theSeedIsFreshAndIsTold() {
        const Scratch folder;
        const auto seedOf = [&](const QString& line) {
            return QRegularExpression("--seed \\d+").match(runProgram(folder, line).err).captured();
        };
        const QString seed = seedOf("worksheet -o a.pdf");
        QVERIFY(seed != seedOf("worksheet -o b.pdf"));
        QCOMPARE(seedOf("worksheet -o c.pdf " + seed), seed);
        QCOMPARE(drawingsOf(folder.read("a.pdf")), drawingsOf(folder.read("c.pdf")));
        QVERIFY(drawingsOf(folder.read("a.pdf")) != drawingsOf(folder.read("b.pdf")));
    }

    void aRandomExerciseFitsOnePageOfEitherPaper() {
        const Scratch folder;
        for (const auto& [paper, size] : {std::pair{"a4", "[0 0 595"}, {"letter", "[0 0 612"}}) {
            runProgram(folder,
                       QString("worksheet --count 20 --seed 1 --title AI -o a.pdf --paper ") +
                           paper);
            for (const char* name : {"a.pdf", "a-answers.pdf"}) {
                QCOMPARE(folder.read(name).count("/Type /Page\n"), 20);
                QVERIFY(folder.read(name).contains(size));
            }
        }
    }

    void aTeachersMapRunsOnOrIsRefused() {
        const Scratch folder;
        folder.write("map.txt", "S.......\n" + QByteArray("........\n").repeated(5) + ".......E\n");
        QCOMPARE(runProgram(folder, "worksheet map.txt --algorithm dijkstra -o a.pdf").exit, 0);
        QVERIFY(folder.read("a-answers.pdf").count("/Type /Page\n") > 1);
        folder.write("wide.txt", "S" + QByteArray(30, '.') + "E\n");
        for (const auto& [line, message] : {std::pair{"wide.txt", "too large for a page"},
                                            {"map.txt --seed 1", "only without a map"},
                                            {"map.txt --via 1,1", "stations"},
                                            {"--from 1,1", "only with a map"},
                                            {"--landmark 1,1", "only with a map"},
                                            {"--paper a5", "a4, letter"}}) {
            const Run run = runProgram(folder, QString("worksheet -o b.pdf ") + line);
            QVERIFY2(run.exit == 2, line);
            VERIFY_CONTAINS(run.err, message);
        }
    }
};

PATHLIGHT_SUITE(WorksheetTest)
#include "worksheet_test.moc"
