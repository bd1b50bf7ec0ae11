#include "ui/widgets/manual.h"
#include "ui/widgets/widgets.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"

#include <QCoreApplication>

namespace pathlight {
namespace {

Manual& showManual(MainWindow& window) {
    auto* manual = window.findChild<Manual*>() ? window.findChild<Manual*>() : new Manual(&window);
    manual->show();
    manual->activateWindow();
    return *manual;
}

} // namespace

void fillHelpMenu(QMenu* menu, MainWindow& window) {
    addCommand(menu, QObject::tr("&Manual"), [&window] { showManual(window); }, {Qt::Key_F1});
    addCommand(menu, QObject::tr("&Search the manual"),
               [&window] { showManual(window).beginSearch(); }, {QKeySequence::Find});
    addCommand(menu, QObject::tr("&About Pathlight"), [&window] {
        tell(
            &window,
            {.heading = QObject::tr("Pathlight %1").arg(QCoreApplication::applicationVersion()),
             .text = QObject::tr(
                 "Pathlight shows how pathfinding works: paint a map, watch a search step by step, and compare algorithms side by side."),
             .picture = window.windowIcon().pixmap(QSize(64, 64), window.devicePixelRatioF())});
    });
}

} // namespace pathlight
