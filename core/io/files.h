// Opening, decoding and saving files, and saying what is wrong with one.
#pragma once

#include "core/map/input_error.h"

#include <QFile>

#include <functional>
#include <memory>
#include <vector>

class QJsonObject;
class QRegularExpression;

namespace pathlight {

// Or a device, or "-" for standard input.
bool isPipe(const QString& path);
// "standard input" for the path "-".
QString shownName(const QString& path);

// Throws an InputError that reads "where: cause".
[[noreturn]] void refuse(const QString& where, const QString& cause);

// "file, line 3", as a place to refuse at.
QString lineOf(const QString& file, qsizetype line);

// A user's text in quotes, made short and printable enough for a message.
QString excerpt(QStringView text);

// Runs a check that knows no file, and adds the place to whatever it refuses.
template <class Check>
auto checkAt(const QString& where, Check check) {
    try {
        return check();
    } catch (const InputError& error) {
        refuse(where, error.what());
    }
}

// In lower case, without the dot.
QString suffixOf(const QString& path);

// The absolute path of a file that another names. Empty if the name is.
QString linkedPath(const QString& file, const QString& name);

// A file, a pipe, or standard input for "-". Each can be opened again, and can seek.
std::unique_ptr<QIODevice> openFile(const QString& path);

// Text is UTF-8 unless a byte-order mark says otherwise.
QString readText(const QString& path);
// Without the copy as a QString, which would take twice the room.
QByteArray readUtf8(QIODevice& device);
QJsonObject readJson(QIODevice& device, const QString& name);
// Whether a short pattern occurs in the text, of which only a piece is held at a time.
bool holds(QIODevice& device, const QRegularExpression& pattern);
// The first few thousand characters, which are enough to tell the format.
QString readHead(QIODevice& device);

// Replaces the file in one step, or not at all: if the disk is full or `write` throws, whatever
// was there before stays.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
// The same for a long task, which gives false to keep the old file. Gives what it gave.
bool writeFileOrGiveUp(const QString& path, const std::function<bool(QIODevice&)>& write);

struct FileToWrite {
    QString path;
    std::function<void(QIODevice&)> write;
};
// For files that belong together: none is replaced until all have been written whole.
void writeFiles(const std::vector<FileToWrite>& files);

} // namespace pathlight
