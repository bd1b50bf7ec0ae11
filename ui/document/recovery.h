#pragma once

#include "core/search/worker.h"
#include "ui/document/backup_file.h"
#include "ui/document/document.h"

#include <QTimer>

namespace pathlight {

// A copy of an unsaved project.
class Backup {
public:
    // Which map it is.
    struct Label {
        QString name;
        Source source;
    };

    Backup();
    explicit Backup(BackupFile file) : file_(std::move(file)) {}
    // Those that a crash or a kill left behind, newest first, now locked by the caller.
    static std::vector<std::unique_ptr<Backup>> abandoned();

    [[nodiscard]] const QString& path() const { return file_.path(); }
    [[nodiscard]] Label label() const;
    void write(const Project& project, const Label& label) const;
    void remove() const;

private:
    [[nodiscard]] QString labelPath() const { return path() + ".json"; }

    BackupFile file_;
};

// Keeps a backup of a document for as long as it has unsaved changes.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    ~Recovery() override;

    // Loads the work that was read from it into the document, and carries on with the same backup,
    // so that at no moment is there none.
    void restore(std::unique_ptr<Backup> backup, Project project);

signals:
    void failed(const QString& why);

private:
    void schedule();
    void update();

    Document& document_;
    std::shared_ptr<Backup> backup_;
    QTimer timer_;
    std::unique_ptr<Worker> writer_ = std::make_unique<Worker>();
};

} // namespace pathlight
