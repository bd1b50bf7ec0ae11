#include "ui/document/backup_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace pathlight {
namespace {

QDir folderOf(BackupFile::Kind kind) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + '/' +
                      kind.folder);
    folder.mkpath(".");
    return folder;
}

} // namespace

BackupFile::BackupFile(Kind kind)
    : BackupFile(
          folderOf(kind).filePath(QUuid::createUuid().toString(QUuid::Id128) + kind.suffix)) {}

BackupFile::BackupFile(QString path)
    : path_(std::move(path)), lock_(std::make_unique<QLockFile>(path_ + ".lock")) {
    lock_->setStaleLockTime(0); // age alone never frees it
    lock_->tryLock();
}

std::vector<BackupFile> BackupFile::abandoned(Kind kind) {
    std::vector<BackupFile> files;
    for (const QFileInfo& found :
         folderOf(kind).entryInfoList({QString("*") + kind.suffix}, QDir::Files, QDir::Time)) {
        if (BackupFile file(found.filePath()); file.lock_->isLocked()) {
            files.push_back(std::move(file));
        }
    }
    return files;
}

} // namespace pathlight
