#include "ui/window/recovery_prompt.h"

#include "core/io/formats.h"
#include "core/search/failure.h"
#include "ui/paint/painter.h"
#include "ui/widgets/message.h"

#include <QDateTime>
#include <QDir>
#include <QPainter>

namespace pathlight {
namespace {

QPixmap thumbnail(const Map& map, const Theme& theme, double pixelRatio) {
    const QRect area(0, 0, 188, 124);
    QPixmap pixmap(area.size() * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(theme.backdrop);
    QPainter painter(&pixmap);
    paintScene(painter, Viewport::fitting(area, map.grid, 4, pixelRatio), {.map = &map}, theme);
    return pixmap;
}

} // namespace

std::optional<Project> askToRecover(QWidget* parent, const Backup& backup, const Theme& theme) {
    const auto [name, source] = backup.label();
    const QString file = source.path.isEmpty() ? QObject::tr("Never saved to a file")
                                               : QDir::toNativeSeparators(source.path);
    const QString when =
        QObject::tr("Last changed %1")
            .arg(QLocale().toString(QFileInfo(backup.path()).lastModified(), "d MMMM yyyy, HH:mm"));
    Message question{.answers = {QObject::tr("&Discard")}, .refusal = QObject::tr("Ask me &later")};
    std::optional<Project> project;
    try {
        project = readMap(backup.path());
    } catch (...) {
        question.heading = QObject::tr("The backup of %1 cannot be read").arg(name);
        question.text =
            QStringList{
                QString::fromStdString(failureText(std::current_exception())), {}, file, when}
                .join('\n');
        question.answers.prepend(QObject::tr("&Keep it"));
    }
    if (project) {
        const Grid& grid = project->map.grid;
        question.heading = QObject::tr("Recover %1?").arg(name);
        question.text =
            QStringList{QObject::tr("Pathlight ended before this map was saved."),
                        {},
                        file,
                        QObject::tr("%1 × %2 cells").arg(grid.width()).arg(grid.height()),
                        when}
                .join('\n');
        question.answers.prepend(QObject::tr("&Recover"));
        question.picture = thumbnail(project->map, theme, parent->devicePixelRatioF());
    }
    const std::optional<int> answer = ask(parent, question);
    if (answer == 1) {
        backup.remove();
    }
    return answer == 0 ? project : std::nullopt;
}

} // namespace pathlight
