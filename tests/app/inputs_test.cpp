// The files of tests/cases/files.tsv, and input that comes through a pipe.
#include "tests/app/program.h"

#include <QImage>

using namespace pathlight::test;

class InputsTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    // In the script, "$0" is the program.
    Run runShell(const QString& script) {
        QProcess process;
        process.setWorkingDirectory(scratch_.path());
        process.start("sh", {"-c", script, PATHLIGHT_EXECUTABLE});
        return {process.waitForFinished(120'000) ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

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
        for (const QString pipe : {"-", "/dev/stdin"}) {
            const auto run = [&](const QString& file, const QString& line) {
                return runShell("cat " + file + " | \"$0\" " + line.arg(pipe) + " --json");
            };
            QCOMPARE(run("a.txt", "solve %1").object()["cost"], 2);
            QCOMPARE(run("a.png", "solve %1 --threshold 9 --from 0,0 --to 2,0").object()["cost"],
                     2);
            QCOMPARE(run("a.scen", "bench a.txt %1").list().at(0)["queries"], 1);
            QCOMPARE(run("order", "check a.txt %1").object()["valid"], true);
        }
    }

    void standardInputIsNamedInFaults() {
        VERIFY_CONTAINS(runShell("echo 'S?E' | \"$0\" solve -").err,
                        "standard input, line 1: unknown");
        VERIFY_CONTAINS(runShell("true | \"$0\" solve -").err, "the text is empty");
        VERIFY_CONTAINS(runShell("echo S.E | \"$0\" check - -").err, "only one");
    }
};

PATHLIGHT_SUITE(InputsTest)
#include "inputs_test.moc"
