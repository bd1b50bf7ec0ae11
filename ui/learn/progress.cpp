#include "ui/learn/progress.h"

#include <QCryptographicHash>
#include <QSettings>

namespace pathlight {
namespace {

const QString group = "progress";

QString digestOf(const std::string& text) {
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha1)
        .toHex()
        .left(12);
}

QString keyOf(const Lesson& lesson) {
    return group + '/' + digestOf(lesson.title);
}

QString digestOf(const Page& page) {
    return digestOf(page.heading + '\n' + page.text + '\n' + page.question);
}

} // namespace

std::vector<bool> pagesDone(const Lesson& lesson) {
    const QStringList digests = QSettings().value(keyOf(lesson)).toStringList();
    std::vector<bool> done;
    done.reserve(lesson.pages.size());
    for (const Page& page : lesson.pages) {
        done.push_back(digests.contains(digestOf(page)));
    }
    return done;
}

void markDone(const Lesson& lesson, const Page& page) {
    QStringList digests = QSettings().value(keyOf(lesson)).toStringList();
    if (!digests.contains(digestOf(page))) {
        QSettings().setValue(keyOf(lesson), digests << digestOf(page));
    }
}

void forgetProgress() {
    QSettings().remove(group);
}

} // namespace pathlight
