#include "core/io/field_csv.h"
#include "core/io/formats.h"
#include "core/io/overwrite.h"
#include "core/io/posthoc.h"
#include "core/io/ros_messages.h"
#include "ui/export/figure_dialog.h"
#include "ui/export/pictures.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"

namespace pathlight {
namespace {

// As the window shows it.
Film filmOf(Session& session) {
    const Player& player = session.player;
    const Scene scene = session.scene(player.activeIndex());
    Film film{.map = session.document.map(),
              .difference = session.rivalIndex().has_value(),
              .overlay = player.overlay(),
              .tree = scene.showTree,
              .art = scene.showArt,
              .numbers = scene.showValues,
              .look = session.view().look,
              .step = player.step()};
    for (std::size_t i = 0; i < player.paneCount(); ++i) {
        const Pane& pane =
            player.pane(film.difference ? (player.activeIndex() + i) % player.paneCount() : i);
        film.takes.push_back(
            {pane.title(), pane.request(), pane.run().narrator(), pane.run().output()});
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

// False if the user thought better of it.
bool exportAs(MainWindow& window, QWidget* parent, const QString& filter,
              const std::function<void(const QString& path, const std::stop_token&,
                                       const ProgressCallback&)>& write,
              const QString& name = "search") {
    const QString path = askSavePath(parent, QObject::tr("Export"),
                                     window.files().baseName() + '-' + name, {filter});
    checkSparesMap(path, window.session().document.source().path);
    const bool written =
        !path.isEmpty() &&
        runWithProgress(parent, QObject::tr("Writing %1").arg(path), std::bind_front(write, path));
    if (written) {
        emit window.session().notice(QObject::tr("Wrote %1").arg(path));
    }
    return written;
}

using PathWriter = QByteArray (*)(const Result&, const Map&);

void exportPath(MainWindow& window, const QString& name, const QString& filter, PathWriter spell) {
    const Run::Output run = finishedRun(window.session());
    if (run.result->path.empty()) {
        throw InputError(QObject::tr("There is no path to export.").toStdString());
    }
    const Map map = window.session().document.map();
    const auto write = [&](const QString& path, const auto&, const auto&) {
        writeFile(path, [&](QIODevice& out) { out.write(spell(*run.result, map)); });
    };
    exportAs(window, &window, filter, write, name);
}

void exportField(MainWindow& window) {
    const Run::Output run = finishedRun(window.session());
    const Map map = window.session().document.map();
    const auto write = [&](const QString& path, const auto& stop, const auto& onProgress) {
        writeFieldCsv(path, *run.result, map, stop, onProgress);
    };
    exportAs(window, &window, QObject::tr("CSV (*.csv)"), write, "field");
}

void exportFigure(MainWindow& window) {
    Session& session = window.session();
    session.player.pause();
    FigureDialog dialog(
        &window, filmOf(session), session.player.lastStep(),
        window.panes().activeCanvas().viewport().visibleCells(session.document.map().grid),
        [&](QWidget* parent, const Film& film, const QString& filter) {
            return exportAs(window, parent, filter,
                            [&](const QString& path, const auto& stop, const auto& onProgress) {
                                exportPicture(path, film, stop, onProgress);
                            });
        });
    dialog.exec();
}

} // namespace

void fillExportMenu(QMenu* menu, MainWindow& window) {
    addCommand(menu, QObject::tr("A &figure or an animation…"), [&window] { exportFigure(window); },
               {Qt::CTRL | Qt::SHIFT | Qt::Key_E});
    menu->addSeparator();
    const auto addPath = [&](const QString& text, const QString& name, const QString& filter,
                             PathWriter spell) {
        return addCommand(menu, text, [=, &window] { exportPath(window, name, filter, spell); });
    };
    const QString yaml = QObject::tr("YAML (*.yaml)");
    addPath(QObject::tr("The path as &CSV…"), "search", QObject::tr("CSV (*.csv)"), pathCsv);
    const std::array forRos{
        addPath(QObject::tr("The path for &ROS…"), "path", yaml, rosPath),
        addPath(QObject::tr("The &waypoints for Nav2…"), "waypoints", yaml, rosWaypoints)};
    QAction* field = addCommand(menu, QObject::tr("The f&low field as CSV…"),
                                [&window] { exportField(window); });
    QObject::connect(&window.session().player, &Player::frame, menu,
                     [=, &session = window.session()] {
                         for (QAction* action : forRos) {
                             action->setVisible(session.document.map().frame.has_value());
                         }
                         const auto& result = session.player.activePane().run().output().result;
                         field->setVisible(result && result->field);
                     });
    addCommand(menu, QObject::tr("The &trace for Posthoc…"), [&window] {
        const Run::Output run = finishedRun(window.session());
        exportAs(window, &window, QObject::tr("Posthoc trace (*.trace.json)"),
                 [&](const QString& path, const auto& stop, const auto& onProgress) {
                     writePosthoc(path, run.trace, *run.result, stop, onProgress);
                 });
    });
}

} // namespace pathlight
