#include "app/help.h"

#include "app/output.h"

namespace pathlight {

QString usage(const Command& command) {
    QStringList words = QStringList{"pathlight", command.name} + command.operands;
    for (const QCommandLineOption& option : command.options) {
        if (option.names().contains("output")) {
            words << "-o FILE";
        }
    }
    return words.join(' ');
}

QString programHelp(const std::vector<Command>& commands) {
    Glossary entries{{"pathlight [MAP]", "Open the window."}};
    for (const Command& command : commands) {
        entries.emplace_back(usage(command), command.summary);
    }
    entries.emplace_back("pathlight COMMAND --help", "Show a command's options.");
    entries.emplace_back("pathlight --version", "Show the version.");
    const Glossary exits{{"0", "Done."},
                         {"1", "The answer is no: no path, wrong rows, a faulty trace, no "
                               "counterexample."},
                         {"2", "Bad input or usage."},
                         {"3", "Stopped at a limit, with no answer."}};
    return "Pathlight shows how pathfinding works.\n\nUsage:\n" + glossary(entries) +
           "\nA MAP is a .pathlight project, a text grid, a maze, a CSV or TSV matrix, an\n"
           "array from code, a Moving AI map, a Tiled level, a picture, or the YAML of a\n"
           "ROS map. Any input may be a pipe, or - for standard input.\n\nExit codes:\n" +
           glossary(exits);
}

QString commandHelp(const Command& command) {
    Glossary entries;
    for (const QCommandLineOption& option : command.options) {
        if (option.flags().testFlag(QCommandLineOption::HiddenFromHelp)) {
            continue;
        }
        QStringList spellings;
        for (const QString& name : option.names()) {
            spellings << (name.size() == 1 ? "-" : "--") + name;
        }
        entries.emplace_back(spellings.join(", ") + ' ' + option.valueName(), option.description());
    }
    return "Usage: " + usage(command) + " [OPTIONS]\n\n" + command.summary + "\n\nOptions:\n" +
           glossary(entries) + (command.notes.isEmpty() ? "" : '\n' + command.notes);
}

} // namespace pathlight
