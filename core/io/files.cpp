#include "core/io/files.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

#include <list>

namespace pathlight {
namespace {

// A pipe cannot be read twice, and saving would put a plain file in a device's place.
void checkPlainFile(const QString& path) {
    const QFileInfo info(path);
    if (path.isEmpty()) {
        throw InputError("the file name is empty");
    }
    if (info.exists() && !info.isFile()) {
        refuse(path, info.isDir() ? "this is a folder, not a file" : "this is not a plain file");
    }
}

// When the disk fills in the middle of a write, Qt only returns a short count, which no writer
// looks at. Writing the rest makes the failure an error, with its cause.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    void require(bool succeeded) const {
        if (!succeeded) {
            refuse(fileName(), "cannot be written: " + errorString());
        }
    }

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0) {
                return -1;
            }
            done += written;
        }
        return size;
    }
};

} // namespace

void refuse(const QString& where, const QString& cause) {
    throw InputError((where + ": " + cause).toStdString());
}

QString lineOf(const QString& file, qsizetype line) {
    return file + ", line " + QString::number(line);
}

QString excerpt(QStringView text) {
    constexpr qsizetype longest = 24;
    QString shown;
    for (const QChar letter : text.left(longest)) {
        shown +=
            letter.isPrint() ? QString(letter) : QString::asprintf("\\u%04X", letter.unicode());
    }
    return '"' + shown + (text.size() > longest ? "...\"" : "\"");
}

QString suffixOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

std::unique_ptr<QFile> openFile(const QString& path) {
    checkPlainFile(path);
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly)) {
        refuse(path, "cannot be read: " + file->errorString());
    }
    return file;
}

QString readText(const QString& path) {
    return QTextStream(openFile(path).get()).readAll();
}

QString readHead(QIODevice& device) {
    device.seek(0);
    return QTextStream(&device).read(4096);
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    writeFiles({{path, write}});
}

void writeFiles(const std::vector<FileToWrite>& files) {
    std::list<WholeFile> drafts;
    for (const auto& [path, write] : files) {
        checkPlainFile(path);
        WholeFile& draft = drafts.emplace_back(path);
        // Qt 6.4 loses the cause of a failure to write its buffer, and commit() overlooks the last.
        draft.require(draft.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        try {
            write(draft);
        } catch (const InputError&) {
            draft.require(draft.error() == QFileDevice::NoError); // the disk is the true cause
            throw;
        }
        draft.require(draft.error() == QFileDevice::NoError);
    }
    for (WholeFile& draft : drafts) {
        draft.require(draft.commit());
    }
}

} // namespace pathlight
