#pragma once

#include "core/study/lesson.h"
#include "ui/document/backup_file.h"

#include <QTimer>

namespace pathlight {

// A lesson that is being made, and its file. While it has unsaved changes there is a backup of it,
// which outlives a crash.
class Manuscript : public QObject {
    Q_OBJECT

public:
    // `path` is where it was read from, if anywhere.
    Manuscript(const Lesson& lesson, const QString& path);
    // One that a crash left behind, or null. It stays there until `discard` or `save`.
    static std::unique_ptr<Manuscript> abandoned();

    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    Lesson& change();
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] bool isModified() const { return lesson_ != saved_; }
    // Whether the file is a .lesson, and still holds what was last read or written.
    [[nodiscard]] bool savesInPlace() const;
    // With the pictures that it shows inside it, so that the one file is all there is to share.
    void save(const QString& path);
    void discard();

signals:
    void failed(const QString& why); // to make a backup

private:
    void backUp();

    Lesson lesson_;
    Lesson saved_;
    QString path_;
    QByteArray digest_;
    BackupFile backup_;
    QTimer timer_;
};

} // namespace pathlight
