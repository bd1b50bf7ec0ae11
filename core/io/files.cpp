#include "core/io/files.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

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
    checkPlainFile(path);
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // Qt 6.4's commit() overlooks a failure to write the last buffer.
        if (file.error() == QFileDevice::NoError && file.flush() && file.commit()) {
            return;
        }
    }
    refuse(path, "cannot be written: " + file.errorString());
}

} // namespace pathlight
