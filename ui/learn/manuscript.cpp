#include "ui/learn/manuscript.h"

#include "core/io/files.h"
#include "core/io/lesson_file.h"
#include "ui/document/source.h"
#include "ui/learn/prose.h"

#include <QFile>

namespace pathlight {
namespace {

constexpr BackupFile::Kind lessons{"lessons", ".lesson"};

Lesson withItsPictures(const Lesson& lesson, const QString& path) {
    Lesson whole = lesson;
    whole.pictures.clear();
    for (const Page& page : lesson.pages) {
        for (const std::string& words : {page.text, page.question, page.hint, page.answer}) {
            for (const QString& name : picturesIn(QString::fromStdString(words))) {
                // What is no picture stays behind, whatever a lesson from elsewhere may name.
                if (const QByteArray bytes = lessonPicture(lesson, path, name);
                    !decodePicture(bytes).isNull()) {
                    whole.pictures[name.toStdString()] = bytes.toStdString();
                }
            }
        }
    }
    return whole;
}

} // namespace

Manuscript::Manuscript(const Lesson& lesson, const QString& path)
    : lesson_(withItsPictures(lesson, path)), saved_(lesson_), path_(path),
      digest_(Source::of(path).digest), backup_(lessons) {
    timer_.setSingleShot(true);
    timer_.setInterval(800);
    connect(&timer_, &QTimer::timeout, this, &Manuscript::backUp);
}

std::unique_ptr<Manuscript> Manuscript::abandoned() {
    std::vector<BackupFile> files = BackupFile::abandoned(lessons);
    if (files.empty()) {
        return nullptr;
    }
    const QString path = files.front().path();
    auto found = std::make_unique<Manuscript>(parseLesson(readText(path), path, Pages::Unchecked),
                                              QString());
    found->saved_ = {};
    found->backup_ = std::move(files.front());
    return found;
}

Lesson& Manuscript::change() {
    if (!timer_.isActive()) { // steady typing must not put it off for ever
        timer_.start();
    }
    return lesson_;
}

bool Manuscript::savesInPlace() const {
    return suffixOf(path_) == "lesson" && !path_.startsWith(':') &&
           Source::of(path_).digest == digest_;
}

void Manuscript::save(const QString& path) {
    writeLesson(path, withItsPictures(lesson_, path_));
    saved_ = lesson_;
    path_ = path;
    digest_ = Source::of(path).digest;
    discard();
}

void Manuscript::discard() {
    timer_.stop();
    QFile::remove(backup_.path());
}

void Manuscript::backUp() {
    if (!isModified()) {
        discard();
        return;
    }
    try {
        writeFile(backup_.path(),
                  [this](QIODevice& out) { out.write(spellLesson(lesson_).toUtf8()); });
    } catch (const InputError& error) {
        emit failed(error.what());
    }
}

} // namespace pathlight
