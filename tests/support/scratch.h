#pragma once

#include <QFile>
#include <QTemporaryDir>

namespace pathlight::test {

// A folder for a test's files, which goes when the test does.
class Scratch {
public:
    [[nodiscard]] QString path(const QString& name = {}) const { return folder_.filePath(name); }

    // Gives the file's path.
    QString write(const QString& name, const QByteArray& bytes) const {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
            qFatal("Cannot write %s", qPrintable(path(name)));
        }
        return path(name);
    }

    // Empty when there is no such file.
    [[nodiscard]] QByteArray read(const QString& name) const {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private:
    QTemporaryDir folder_;
};

} // namespace pathlight::test

// Fails with the whole text on show.
#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString& wholeText = (text);                                                         \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                 \
    } while (false)
