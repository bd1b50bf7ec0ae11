#include "ui/document/recovery.h"

#include "core/io/formats.h"
#include "core/search/failure.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace pathlight {
namespace {

constexpr BackupFile::Kind projects{"recovery", ".pathlight"};

} // namespace

Backup::Backup() : file_(projects) {}

std::vector<std::unique_ptr<Backup>> Backup::abandoned() {
    std::vector<std::unique_ptr<Backup>> backups;
    for (BackupFile& file : BackupFile::abandoned(projects)) {
        backups.push_back(std::make_unique<Backup>(std::move(file)));
    }
    return backups;
}

Backup::Label Backup::label() const {
    QFile file(labelPath());
    const QJsonDocument json =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    return {
        json["name"].toString(QObject::tr("Recovered map")),
        {json["file"].toString(), QByteArray::fromHex(json["digest"].toString().toLatin1()), {}}};
}

void Backup::write(const Project& project, const Label& label) const {
    const QJsonObject json{{"name", label.name},
                           {"file", label.source.path},
                           {"digest", QString(label.source.digest.toHex())}};
    // A crash in between must not leave the last map's label on this one, or Save would put it in
    // the wrong file.
    if (this->label().source.path != label.source.path) {
        QFile::remove(labelPath());
    }
    writeMap(path(), project);
    writeFile(labelPath(), [&](QIODevice& out) { out.write(QJsonDocument(json).toJson()); });
}

void Backup::remove() const {
    QFile::remove(path());
    QFile::remove(labelPath());
}

Recovery::Recovery(Document& document) : document_(document) {
    timer_.setSingleShot(true);
    timer_.setInterval(400);
    connect(&timer_, &QTimer::timeout, this, &Recovery::update);
    connect(&document, &Document::statusChanged, this, &Recovery::schedule);
}

// A window that closes in good order has asked about its changes.
Recovery::~Recovery() {
    writer_.reset();
    if (backup_) {
        backup_->remove();
    }
}

void Recovery::restore(std::unique_ptr<Backup> backup, Project project) {
    const auto [name, source] = backup->label();
    document_.load(std::move(project), name, source);
    document_.markUnsaved();
    writer_ = std::make_unique<Worker>(); // waits for the old one
    if (backup_) {
        backup_->remove();
    }
    backup_ = std::move(backup);
}

void Recovery::schedule() {
    if (!timer_.isActive()) { // steady painting must not put it off for ever
        timer_.start();
    }
}

void Recovery::update() {
    const auto report = [this](const std::exception_ptr& failure) {
        emit failed(QString::fromStdString(failureText(failure)));
    };
    if (!document_.isModified()) {
        if (backup_) {
            writer_->start([backup = backup_](const std::stop_token&) { backup->remove(); },
                           report);
        }
        return;
    }
    if (!backup_) {
        backup_ = std::make_shared<Backup>();
    }
    writer_->start([backup = backup_, project = document_.project(),
                    label = Backup::Label{document_.name(), document_.source()}](
                       const std::stop_token&) { backup->write(project, label); },
                   report);
}

} // namespace pathlight
