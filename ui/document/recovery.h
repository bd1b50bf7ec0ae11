#pragma once

#include "core/search/worker.h"
#include "ui/document/document.h"

#include <QLockFile>
#include <QTimer>

namespace pathlight {

// A copy of unsaved work. Whoever holds its lock is using it; the lock of a process that has died
// can be taken.
class Backup {
public:
    // Which map it is.
    struct Label {
        QString name;
        Source source;
    };

    Backup();
    // Those that a crash or a kill left behind, newest first, now locked by the caller.
    static std::vector<std::unique_ptr<Backup>> abandoned();

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] Label label() const;
    void write(const Project& project, const Label& label) const;
    void remove() const;

private:
    explicit Backup(QString path);

    [[nodiscard]] QString labelPath() const { return path_ + ".json"; }

    QString path_;
    QLockFile lock_;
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
