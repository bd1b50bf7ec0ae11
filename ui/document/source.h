#pragma once

#include "core/io/project.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace pathlight {

// The file that a map was read from or written to, as it was at that moment.
struct Source {
    QString path;      // empty if there is none
    QByteArray digest; // of its content; empty if it is missing or cannot be read
    ReadOptions options;
    std::vector<Kind> kinds = {}; // as those gave them, before any tuning

    static Source of(const QString& path, const ReadOptions& options = {});
    // The same file, as it is now.
    [[nodiscard]] Source now() const { return of(path, options); }
    void noteKinds(const Grid& grid) { kinds.assign(grid.kinds().begin(), grid.kinds().end()); }
};

// Tells when a file may have been written, replaced, deleted or put back, once it has come to rest.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    // An empty path ends the watch.
    void follow(const QString& path);

signals:
    void touched();

private:
    void renew();

    QString path_;
    QFileSystemWatcher watcher_;
    QTimer rest_;
};

} // namespace pathlight
