#include "core/io/formats.h"
#include "core/io/overwrite.h"
#include "core/io/posthoc.h"
#include "ui/export/pictures.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"

namespace pathlight {
namespace {

Film filmOf(const Session& session) {
    const Player& player = session.player;
    Film film{.map = session.document.map(),
              .difference = session.rivalIndex().has_value(),
              .showValues = session.view().showValues,
              .look = session.view().look,
              .step = player.step()};
    for (std::size_t i = 0; i < player.paneCount(); ++i) {
        const Pane& pane =
            player.pane(film.difference ? (player.activeIndex() + i) % player.paneCount() : i);
        film.takes.push_back(
            {pane.title(), pane.run().narrator(), pane.run().output(), pane.field()});
    }
    return film;
}

Run::Output finishedRun(const Session& session) {
    const Run::Output& run = session.player.activePane().run().output();
    if (!run.result) {
        throw InputError(
            QObject::tr("The search has not finished. Wait for it, or stop it.").toStdString());
    }
    return run;
}

void exportAs(MainWindow& window, const QString& filter,
              const std::function<void(const QString& path, const std::stop_token&,
                                       const ProgressCallback&)>& write) {
    const QString path = askSavePath(&window, QObject::tr("Export"),
                                     window.files().baseName() + "-search", {filter});
    checkSparesMap(path, window.session().document.source().path);
    if (!path.isEmpty() && runWithProgress(&window, QObject::tr("Writing %1").arg(path),
                                           std::bind_front(write, path))) {
        emit window.session().notice(QObject::tr("Wrote %1").arg(path));
    }
}

} // namespace

void fillExportMenu(QMenu* menu, MainWindow& window) {
    const auto addPicture = [&](const QString& text, const QString& filter, bool needsWholeRun) {
        addCommand(menu, text, [&window, filter, needsWholeRun] {
            if (needsWholeRun) {
                finishedRun(window.session());
            }
            exportAs(window, filter,
                     [film = filmOf(window.session())](const QString& path, const auto& stop,
                                                       const auto& onProgress) {
                         exportPicture(path, film, stop, onProgress);
                     });
        });
    };
    addPicture(QObject::tr("This step as &PNG…"), QObject::tr("PNG picture (*.png)"), false);
    addPicture(QObject::tr("This step as &SVG…"), QObject::tr("SVG drawing (*.svg)"), false);
    addPicture(QObject::tr("The run as an animated &GIF…"), QObject::tr("GIF animation (*.gif)"),
               true);
    menu->addSeparator();
    addCommand(menu, QObject::tr("The path as &CSV…"), [&window] {
        const Run::Output run = finishedRun(window.session());
        if (!run.result->found()) {
            throw InputError(QObject::tr("There is no path to export.").toStdString());
        }
        exportAs(window, QObject::tr("CSV (*.csv)"),
                 [&](const QString& path, const auto&, const auto&) {
                     writeFile(path, [&](QIODevice& out) {
                         out.write(pathCsv(*run.result, run.trace->map().grid));
                     });
                 });
    });
    addCommand(menu, QObject::tr("The &trace for Posthoc…"), [&window] {
        const Run::Output run = finishedRun(window.session());
        exportAs(window, QObject::tr("Posthoc trace (*.trace.json)"),
                 [&](const QString& path, const auto& stop, const auto& onProgress) {
                     writePosthoc(path, run.trace, *run.result, stop, onProgress);
                 });
    });
}

} // namespace pathlight
