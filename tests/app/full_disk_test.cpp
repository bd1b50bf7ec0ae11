// Every command that writes a file, on a disk that fills at the first, a middle or the last byte.
#include "tests/app/program.h"

#include <QDir>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace pathlight::test;

class FullDiskTest : public QObject {
    Q_OBJECT

    // A limit on file size stands in for a full disk, and binds root too.
    static Run runWithRoom(const Scratch& folder, const QString& line,
                           [[maybe_unused]] qsizetype bytes) {
        QProcess process;
#ifdef Q_OS_UNIX
        process.setChildProcessModifier(
            [limit = rlimit{rlim_t(bytes), rlim_t(bytes)}] { setrlimit(RLIMIT_FSIZE, &limit); });
#endif
        return runProgramIn(process, folder, line);
    }

private slots:
    void initTestCase() {
#ifndef Q_OS_UNIX
        QSKIP("Only Unix can limit the size of a file.");
#endif
    }

    void theOldFileStays_data() {
        QTest::addColumn<QString>("command");
        for (const char* name : {"a.pathlight", "a.txt", "a.csv", "a.tsv", "a.map", "a.png"}) {
            QTest::newRow(name) << "convert wide.txt --allow-loss -o";
        }
        for (const char* name : {"b.png", "b.svg", "b.gif"}) {
            QTest::newRow(name) << "render small.txt --width 200 -o";
        }
        QTest::newRow("c.trace.json") << "solve wide.txt --trace";
    }
    void theOldFileStays() {
        QFETCH(QString, command);
        const QString name = QTest::currentDataTag();
        const Scratch folder;
        const QByteArray row = QByteArray(200, '.') + '\n';
        folder.write("wide.txt", 'S' + row.repeated(200).sliced(1).chopped(2) + 'E');
        folder.write("small.txt", "S.#E\n" + QByteArray("....\n").repeated(3));
        QCOMPARE(runProgram(folder, command + ' ' + name).exit, 0);
        const qsizetype size = folder.read(name).size();

        for (const qsizetype room : {qsizetype(0), size / 2, size - 1}) {
            folder.write(name, "old");
            const Run run = runWithRoom(folder, command + ' ' + name, room);
            VERIFY_CONTAINS(run.err, name + ": cannot be written: File too large");
            QCOMPARE(run.exit, 2);
            QCOMPARE(folder.read(name), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 3);
        }
    }

    void aSheetAndItsKeyAreReplacedTogether() {
        const Scratch folder;
        const QString command = "worksheet --count 1 -o a.pdf";
        QCOMPARE(runProgram(folder, command).exit, 0);
        const qsizetype sheet = folder.read("a.pdf").size();
        const qsizetype key = folder.read("a-answers.pdf").size();
        QVERIFY(sheet < key);

        folder.write("a.pdf", "old sheet");
        folder.write("a-answers.pdf", "old key");
        VERIFY_CONTAINS(runWithRoom(folder, command, sheet / 2).err, "a.pdf: cannot be written");
        VERIFY_CONTAINS(runWithRoom(folder, command, (sheet + key) / 2).err,
                        "a-answers.pdf: cannot be written");
        QCOMPARE(folder.read("a.pdf"), "old sheet");
        QCOMPARE(folder.read("a-answers.pdf"), "old key");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 2);
    }
};

PATHLIGHT_SUITE(FullDiskTest)
#include "full_disk_test.moc"
