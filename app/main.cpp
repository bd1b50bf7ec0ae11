// Picks the command, or else the window, and turns every failure into a message and an exit code.
#include "app/help.h"
#include "app/output.h"
#include "app/paint_threads.h"
#include "app/window.h"
#include "core/io/files.h"
#include "core/search/failure.h"

#include <QFileInfo>
#include <QGuiApplication>

#include <algorithm>
#include <clocale>
#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace pathlight {
namespace {

std::vector<Command> allCommands() {
    return {
        solveCommand(),      compareCommand(),        benchCommand(),     generateCommand(),
        convertCommand(),    renderCommand(),         checkCommand(),     gradeCommand(),
        assignmentCommand(), counterexampleCommand(), worksheetCommand(),
    };
}

void checkOperands(const Command& command, const QStringList& given) {
    const bool repeats = command.operands.join(' ').endsWith("...]");
    if (given.size() > command.operands.size() && !repeats) {
        refuse(command.name, excerpt(given[command.operands.size()]) +
                                 " is one argument too many; usage: " + usage(command));
    }
    if (given.count("-") > 1) {
        refuse(command.name, "only one input can be standard input");
    }
    const QString missing = command.operands.value(given.size());
    if (!missing.isEmpty() && !missing.startsWith('[')) {
        refuse(command.name, missing + " is missing; usage: " + usage(command));
    }
}

Exit runCommand(Command command, const QStringList& words, char** argv) {
    command.options << QCommandLineOption({"h", "help"}, "Show this help.");
    const Arguments arguments(words, command.options);
    if (arguments.has("help")) {
        print(commandHelp(command));
        return Exit::Done;
    }
    checkOperands(command, arguments.operands());

    int argc = 1; // Qt would take some of the arguments for its own
    std::unique_ptr<QCoreApplication> application;
    if (command.paints) {
#ifndef Q_OS_WIN // whose own platform needs no display, while this one would find no fonts
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME"); // a desktop's theme would look for the display
#endif
        application = std::make_unique<QGuiApplication>(argc, argv);
        startPaintThreads(0);
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    std::setlocale(LC_NUMERIC, "C"); // Qt has just adopted the user's decimal comma
    return command.run(arguments);
}

QStringList wordsOf(int argc, char** argv) {
#ifdef Q_OS_WIN
    const QCoreApplication application(argc, argv); // `argv` is not UTF-8 there
    return QCoreApplication::arguments().mid(1);
#else
    return QStringList(argv + std::min(argc, 1), argv + argc);
#endif
}

int run(int argc, char** argv) {
    QStringList words = wordsOf(argc, argv);
    if (words.isEmpty()) {
        return runWindow(argc, argv);
    }
    if (words == QStringList("--version")) {
        print("pathlight " PATHLIGHT_VERSION "\n");
        return int(Exit::Done);
    }

    const std::vector<Command> commands = allCommands();
    const QString first = words.takeFirst();
    const bool wantsHelp = first == "--help" || first == "-h" || first == "help";
    const auto command =
        std::ranges::find(commands, wantsHelp ? words.value(0) : first, &Command::name);
    if (command != commands.end()) {
        return int(runCommand(*command, wantsHelp ? QStringList("--help") : words, argv));
    }
    if (wantsHelp) {
        print(programHelp(commands));
        return int(Exit::Done);
    }
    if (words.isEmpty() && (QFileInfo(first).isFile() || isPipe(first))) {
        return runWindow(argc, argv);
    }
    refuse(first, words.isEmpty() ? "there is no such command or file; see pathlight --help"
                                  : "there is no such command; see pathlight --help");
}

} // namespace
} // namespace pathlight

int main(int argc, char** argv) {
    using namespace pathlight;
    QCoreApplication::setApplicationVersion(PATHLIGHT_VERSION);
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY);  // a picture may come through it
    _setmode(_fileno(stdout), _O_BINARY); // so that lines end as they do in every file written
#else
    std::signal(SIGXFSZ, SIG_IGN); // a limit on file size is a failed write, and no reason to die
#endif
    try {
        return run(argc, argv);
    } catch (const InputError& error) {
        printMessage(QString("pathlight: ") + error.what() + '\n');
        return int(Exit::BadInput);
    } catch (const std::bad_alloc&) {
        printMessage("pathlight: there is not enough memory for this map and search\n");
        return int(Exit::Stopped);
    } catch (...) {
        printMessage("pathlight: " + QString::fromStdString(failureText(std::current_exception())) +
                     '\n');
        return int(Exit::Stopped);
    }
}
