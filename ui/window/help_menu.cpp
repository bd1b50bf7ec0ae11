#include "ui/widgets/manual.h"
#include "ui/widgets/widgets.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"

#include <QCoreApplication>

namespace pathlight {

void fillHelpMenu(QMenu* menu, MainWindow& window) {
    addCommand(menu, QObject::tr("&Manual"),
               [&window] {
                   auto* manual = window.findChild<Manual*>() ? window.findChild<Manual*>()
                                                              : new Manual(&window);
                   manual->show();
                   manual->activateWindow();
               },
               {Qt::Key_F1});
    addCommand(menu, QObject::tr("&About Pathlight"), [&window] {
        QMessageBox::about(&window, QObject::tr("About Pathlight"),
                           QObject::tr("Pathlight %1 shows how pathfinding works.")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace pathlight
