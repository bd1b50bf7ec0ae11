#include "core/io/files.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTextStream>

#include <list>
#include <map>
#include <mutex>

namespace pathlight {
namespace {

constexpr qint64 pieceSize = 1 << 16;
constexpr qint64 largestPipe = 500'000'000; // bytes

void checkName(const QString& path) {
    if (path.isEmpty()) {
        throw InputError("the file name is empty");
    }
    if (QFileInfo(path).isDir()) {
        refuse(path, "this is a folder, not a file");
    }
}

QByteArray drain(const QString& path) {
    QFile pipe(path);
    const bool isOpen =
        path == "-" ? pipe.open(stdin, QIODevice::ReadOnly) : pipe.open(QIODevice::ReadOnly);
    QByteArray bytes;
    QByteArray piece(pieceSize, Qt::Uninitialized);
    qint64 size = isOpen ? pipe.read(piece.data(), pieceSize) : -1;
    for (; size > 0; size = pipe.read(piece.data(), pieceSize)) {
        if (bytes.size() + size > largestPipe) {
            refuse(path, "this is past the limit of 500 MB for a pipe; save it as a file");
        }
        bytes.append(piece.constData(), size);
    }
    if (size < 0) {
        refuse(path, "cannot be read: " + pipe.errorString());
    }
    return bytes;
}

// A pipe gives its bytes only once, and telling a format takes several looks. So they are kept.
QByteArray contentOfPipe(const QString& path) {
    static std::mutex mutex;
    static std::map<QString, QByteArray> drained;
    const std::scoped_lock lock(mutex);
    if (!drained.contains(path)) {
        drained.emplace(path, drain(path));
    }
    return drained[path];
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

bool isPipe(const QString& path) {
    const QFileInfo info(path);
    return path == "-" || (info.exists() && !info.isFile() && !info.isDir());
}

QString shownName(const QString& path) {
    return path == "-" ? "standard input" : path;
}

void refuse(const QString& where, const QString& cause) {
    throw InputError((shownName(where) + ": " + cause).toStdString());
}

QString lineOf(const QString& file, qsizetype line) {
    return shownName(file) + ", line " + QString::number(line);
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

QString linkedPath(const QString& file, const QString& name) {
    return name.isEmpty() ? name
                          : QDir::cleanPath(QFileInfo(file).absoluteDir().absoluteFilePath(name));
}

std::unique_ptr<QIODevice> openFile(const QString& path) {
    checkName(path);
    if (isPipe(path)) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(contentOfPipe(path));
        buffer->open(QIODevice::ReadOnly);
        return buffer;
    }
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly)) {
        refuse(path, "cannot be read: " + file->errorString());
    }
    return file;
}

QString readText(const QString& path) {
    return QTextStream(openFile(path).get()).readAll();
}

QByteArray readUtf8(QIODevice& device) {
    device.seek(0);
    QTextStream stream(&device);
    QByteArray text;
    text.reserve(device.size());
    while (!stream.atEnd()) {
        text += stream.read(pieceSize).toUtf8();
    }
    return text;
}

QJsonObject readJson(QIODevice& device, const QString& name) {
    const QByteArray text = readUtf8(device);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull()) {
        refuse(lineOf(name, text.left(error.offset).count('\n') + 1),
               "the JSON is damaged or cut short: " + error.errorString());
    }
    return document.object();
}

bool holds(QIODevice& device, const QRegularExpression& pattern) {
    device.seek(0);
    QTextStream stream(&device);
    QString piece;
    while (!stream.atEnd()) {
        // Through UTF-8, since half of a surrogate pair at either end would fail the match.
        piece = QString::fromUtf8((piece.right(256) + stream.read(pieceSize)).toUtf8());
        if (piece.contains(pattern)) {
            return true;
        }
    }
    return false;
}

QString readHead(QIODevice& device) {
    device.seek(0);
    return QTextStream(&device).read(4096);
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    writeFiles({{path, write}});
}

bool writeFileOrGiveUp(const QString& path, const std::function<bool(QIODevice&)>& write) {
    struct GivenUp {};
    try {
        writeFile(path, [&](QIODevice& out) {
            if (!write(out)) {
                throw GivenUp();
            }
        });
    } catch (const GivenUp&) {
        return false;
    }
    return true;
}

void writeFiles(const std::vector<FileToWrite>& files) {
    std::list<WholeFile> drafts;
    for (const auto& [path, write] : files) {
        checkName(path);
        if (isPipe(path)) {
            refuse(path, "this is not a plain file"); // and saving would put one in its place
        }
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
