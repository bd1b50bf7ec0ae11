// The rules of architecture.md, held against the sources.
#include "core/search/catalog.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace pathlight;

namespace {

QString read(const QString& path) {
    QFile file(PATHLIGHT_SOURCE_DIR "/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
}

QStringList sourcesIn(const QStringList& folders) {
    QStringList paths;
    for (const QString& folder : folders) {
        for (QDirIterator files(PATHLIGHT_SOURCE_DIR "/" + folder, {"*.h", "*.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            paths << QDir(PATHLIGHT_SOURCE_DIR).relativeFilePath(files.next());
        }
    }
    return paths;
}

QString folderOf(const QString& path) {
    return path.section('/', 0, -2);
}

} // namespace

class StructureTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderIncludesOnlyThoseBeneathIt() {
        QStringList order;
        for (const auto& row : QRegularExpression(R"(\n\| `((app|ui|core)[a-z/]*)` \|)")
                                   .globalMatch(read("resources/manual/architecture.md"))) {
            order << row.captured(1);
        }
        const QStringList sources = sourcesIn({"app", "ui", "core"});
        QVERIFY(sources.size() > 100);
        for (const QString& path : sources) {
            QVERIFY2(order.contains(folderOf(path)), qPrintable(path));
            for (const auto& line :
                 QRegularExpression("#include \"(.*)\"").globalMatch(read(path))) {
                QVERIFY2(order.indexOf(folderOf(line.captured(1))) >= order.indexOf(folderOf(path)),
                         qPrintable(path + " includes " + line.captured(1)));
            }
        }
    }

    void whatShowsARunKnowsNoAlgorithm() {
        QStringList banned{"Promise::", "\\bpromise [!=]=",
                           "byHand",    "\\bEvent::",
                           "cue::",     "core/(algorithms|route|prepare)/"};
        for (const Algorithm& algorithm : catalog()) {
            banned << QString::fromStdString('"' + algorithm.name + '"');
        }
        for (const QString& path : sourcesIn({"app", "ui"})) {
            const QString found = QRegularExpression(banned.join('|')).match(read(path)).captured();
            QVERIFY2(found.isEmpty(), qPrintable(path + " has " + found));
        }
    }
};

PATHLIGHT_SUITE(StructureTest)
#include "structure_test.moc"
