#include "app/check_options.h"
#include "app/command.h"
#include "app/output.h"
#include "app/search_options.h"
#include "core/io/files.h"
#include "core/query/words.h"
#include "core/study/exam.h"

#include <QDir>

namespace pathlight {
namespace {

QList<QCommandLineOption> ruleOptions() {
    return judgedOptions(algorithmOptions(), {setting::landmarks.name}) << diagonalCostOption();
}

// As they were given, for the students to give them to `grade`.
QString givenOptions(const Arguments& arguments) {
    QString text;
    for (const QCommandLineOption& option : ruleOptions()) {
        if (const QString name = option.names().front(); arguments.has(name)) {
            text += " --" + name;
            if (!option.valueName().isEmpty()) {
                text += QString(name == setting::formula.name ? " \"%1\"" : " %1")
                            .arg(arguments.text(name));
            }
        }
    }
    return text;
}

Exit run(const Arguments& arguments) {
    const Submission task = taskFrom(arguments, optionsFrom(arguments));
    makeExam(task, 1); // what cannot be graded is refused
    const auto rules = QString::fromStdString("- " + words::joined(examRules(task), "\n- "));

    const QDir folder(arguments.operand(0));
    std::vector<FileToWrite> files;
    for (const QFileInfo& source : QDir(":/assignment").entryInfoList(QDir::Files, QDir::Name)) {
        const QString path = folder.filePath(source.completeBaseName());
        if (const QFileInfo there(path); there.exists() || there.isSymLink()) {
            refuse(path, "this file is there already, so nothing was written; name a new folder");
        }
        const QString text = readText(source.filePath())
                                 .replace("{title}", findAlgorithm(task.options.algorithm).title)
                                 .replace("{rules}", rules)
                                 .replace("{options}", givenOptions(arguments));
        files.push_back({path, [text](QIODevice& out) { out.write(text.toUtf8()); }});
    }
    if (!folder.mkpath(".")) {
        refuse(folder.path(), "this folder cannot be made");
    }
    writeFiles(files);
    printMessage("The brief is " + folder.filePath("README.md") + '\n');
    return Exit::Done;
}

} // namespace

Command assignmentCommand() {
    return {.name = "assignment",
            .operands = {"FOLDER"},
            .summary = "Write a brief, and starter programs in Python, Java and C++.",
            .options = ruleOptions(),
            .run = run,
            .notes = "The options set the brief's rules. No file is ever replaced.\n"};
}

} // namespace pathlight
