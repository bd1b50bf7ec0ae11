#include "app/window.h"

#include "app/paint_threads.h"
#include "ui/window/main_window.h"

#include <QApplication>

#include <clocale>

namespace pathlight {

int runWindow(int& argc, char** argv) {
#ifdef Q_OS_LINUX
    // Qt would abort, with a message about plugins.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)) {
        throw InputError(
            "the window needs a display; see pathlight --help for what works without one");
    }
#endif
    QApplication::setOrganizationName("pathlight");
    QApplication::setApplicationName("pathlight");
    QApplication::setDesktopFileName("pathlight");
    startPaintThreads(4); // for the display, the desktop's bus, a search and the backup
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C"); // Qt has just adopted the user's decimal comma

    MainWindow& window = MainWindow::open();
    QTimer::singleShot(0, &window, [&] { window.begin(QApplication::arguments().value(1)); });
    const int code = QApplication::exec();
    // A window that closed last has had no turn of the event loop in which to remove its backup.
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return code;
}

} // namespace pathlight
