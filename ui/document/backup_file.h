#pragma once

#include <QLockFile>

#include <memory>
#include <vector>

namespace pathlight {

// The place for a copy of unsaved work. Whoever holds its lock is using it; the lock of a process
// that has died can be taken.
class BackupFile {
public:
    struct Kind {
        const char* folder; // among the program's own data
        const char* suffix;
    };

    // One with a new name.
    explicit BackupFile(Kind kind);
    // Those that a crash or a kill left behind, newest first, now locked by the caller.
    static std::vector<BackupFile> abandoned(Kind kind);

    [[nodiscard]] const QString& path() const { return path_; }

private:
    explicit BackupFile(QString path);

    QString path_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace pathlight
