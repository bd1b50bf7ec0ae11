#include "ui/document/source.h"

#include "core/io/files.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace pathlight {

Source Source::of(const QString& path, const ReadOptions& options) {
    const QFileInfo info(path);
    if (path.isEmpty() || isPipe(path)) { // a pipe can be read only once
        return {};
    }
    // Times and sizes would miss a quick change, and take a touch for one.
    QCryptographicHash hash(QCryptographicHash::Md5);
    QFile file(path);
    const bool read = file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return {info.absoluteFilePath(), read ? hash.result() : QByteArray(), options};
}

FileWatch::FileWatch() {
    rest_.setSingleShot(true);
    rest_.setInterval(250);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &rest_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (QFileInfo::exists(path_) && !rest_.isActive()) {
            rest_.start();
        }
    });
    rest_.callOnTimeout(this, [this] {
        renew();
        emit touched();
    });
}

void FileWatch::follow(const QString& path) {
    if (std::exchange(path_, path) != path) {
        renew();
    }
}

// A watch stays with the old file when a rename puts another in its place. While there is no file,
// the folder shows when one comes.
void FileWatch::renew() {
    for (const QString& watched : watcher_.files() + watcher_.directories()) {
        watcher_.removePath(watched);
    }
    if (!path_.isEmpty() && !watcher_.addPath(path_)) {
        watcher_.addPath(QFileInfo(path_).absolutePath());
    }
}

} // namespace pathlight
