// The files of tests/cases/files.tsv, and input that comes through a pipe.
#include "tests/app/program.h"

#include <QImage>

using namespace pathlight::test;

class InputsTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

private slots:
    void everyCaseGivesItsRightValue_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("right");
        QFile table(PATHLIGHT_SOURCE_DIR "/tests/cases/files.tsv");
        QVERIFY(table.open(QIODevice::ReadOnly));
        table.readLine();
        while (!table.atEnd()) {
            const QByteArrayList fields = table.readLine().split('\t');
            QTest::newRow(fields[0]) << QString(fields[1]) << QString(fields[2]);
        }
    }
    void everyCaseGivesItsRightValue() {
        QFETCH(QString, options);
        QFETCH(QString, right);
        const Run run = runProgram(
            scratch_, QString("solve \"%1/tests/cases/files/%2\" --json %3")
                          .arg(PATHLIGHT_SOURCE_DIR, QString(QTest::currentDataTag()), options));
        QCOMPARE(run.exit, right == "refused" ? 2 : right == "no-path" ? 1 : 0);
        if (run.exit == 0) {
            QVERIFY2(std::abs(run.object()["cost"].toDouble() - right.toDouble()) < 1e-6,
                     qPrintable(run.out));
        }
    }

    void everyInputMayBeAPipe() {
        scratch_.write("a.txt", "S.E\n");
        scratch_.write("a.scen", "version 1\n0 a.map 3 1 0 0 2 0 2\n");
        scratch_.write("order", "0,0\n1,0\n2,0\n");
        QImage picture(3, 1, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QVERIFY(picture.save(scratch_.path("a.png")));
        QStringList pipes{"-"};
#ifdef Q_OS_UNIX
        pipes << "/dev/stdin";
#endif
        for (const QString& pipe : pipes) {
            const auto run = [&](const QString& file, const QString& line) {
                return runProgram(scratch_, line.arg(pipe) + " --json", scratch_.read(file));
            };
            QCOMPARE(run("a.txt", "solve %1").object()["cost"], 2);
            QCOMPARE(run("a.png", "solve %1 --threshold 9 --from 0,0 --to 2,0").object()["cost"],
                     2);
            QCOMPARE(run("a.scen", "bench a.txt %1").list().at(0)["queries"], 1);
            QCOMPARE(run("order", "check a.txt %1").object()["valid"], true);
        }
    }

    void aCostThatMatchesNothingIsNamed() {
        scratch_.write("a.tmx", R"(<map width="3" height="1" tilewidth="1" tileheight="1">
            <tileset firstgid="1"><tile id="0" type="road"/></tileset>
            <layer name="Ground" width="3" height="1"><data encoding="csv">1,1,1</data></layer></map>)");
        const QString solve = "solve a.tmx --from 0,0 --to 2,0 --cost other=1 ";
        const Run typo = runProgram(scratch_, solve + "--cost raod=0.5");
        QCOMPARE(typo.exit, 0);
        VERIFY_CONTAINS(typo.err,
                        R"(matches --cost "raod"; it has "Ground", "empty", "road", "1")");
        QCOMPARE(runProgram(scratch_, solve + "--cost 1=2 --cost ROAD=3 --cost ground=4").err, "");
        VERIFY_CONTAINS(runProgram(scratch_, "solve - --cost r=2 --cost q=3", "SrE\n").err,
                        R"(matches --cost "q"; it has "r")");
    }

    void standardInputIsNamedInFaults() {
        VERIFY_CONTAINS(runProgram(scratch_, "solve -", "S?E\n").err,
                        "standard input, line 1: unknown");
        VERIFY_CONTAINS(runProgram(scratch_, "solve -").err, "the text is empty");
        VERIFY_CONTAINS(runProgram(scratch_, "check - -").err, "only one");
    }
};

PATHLIGHT_SUITE(InputsTest)
#include "inputs_test.moc"
