#include "ui/window/source_keeper.h"

#include "core/io/formats.h"
#include "core/search/failure.h"
#include "ui/document/tuning.h"
#include "ui/widgets/banner.h"
#include "ui/window/placed_notice.h"

namespace pathlight {

SourceKeeper::SourceKeeper(Session& session, Banner& banner)
    : session_(session), document_(session.document), banner_(banner) {
    connect(&watch_, &FileWatch::touched, this, &SourceKeeper::review);
    connect(&document_, &Document::statusChanged, this, [this] {
        watch_.follow(document_.source().path);
        if (!document_.isModified()) {
            withdrawWarning();
        }
    });
}

void SourceKeeper::review() {
    const QByteArray digest = document_.source().now().digest;
    document_.setSourceDiffers(digest != document_.source().digest);
    if (digest == document_.source().digest) {
        withdrawWarning();
    } else if (!QFile::exists(document_.source().path)) {
        warn(tr("%1 has been deleted or moved. Save the map to keep it.").arg(document_.name()));
    } else if (isPicture(document_.source().path)) { // reading one takes the user's choices
        warn(tr("%1 has changed on disk. Open it again to see the change.").arg(document_.name()));
    } else if (document_.hasChanges()) {
        warn(tr("%1 has changed on disk, and you have unsaved changes here.").arg(document_.name()),
             true);
    } else {
        reload();
    }
}

void SourceKeeper::reload() {
    try {
        Source source = document_.source().now();
        Project project = readMap(source.path, source.options);
        QString strays;
        if (!document_.savesToSource()) {
            source.noteKinds(project.map.grid);
            carryTuning(project.map, document_.map().grid.kinds(), document_.source().kinds);
            strays = dropStrayMarkers(project.map);
        }
        const Markers given = project.map.markers;
        document_.reload(std::move(project), source);
        emit session_.notice(
            tr("Reloaded %1, which changed on disk. Undo brings back the map as it was.")
                .arg(document_.name()) +
            ' ' + placedNotice(given, document_.map().markers, strays));
    } catch (...) {
        warn(tr("%1 has changed on disk and cannot be read, so the map stays as it was.")
                 .arg(document_.name()) +
             '\n' + QString::fromStdString(failureText(std::current_exception())));
    }
}

void SourceKeeper::warn(const QString& text, bool offersReload) {
    std::vector<Banner::Button> buttons;
    if (offersReload) {
        buttons.push_back({tr("Load that version"), [this] { reload(); }});
    }
    warning_ = text;
    banner_.say(warning_, buttons);
}

void SourceKeeper::withdrawWarning() {
    if (!warning_.isEmpty() && std::exchange(warning_, {}) == banner_.text()) {
        banner_.dismiss();
    }
}

} // namespace pathlight
