#include "ui/widgets/file_dialogs.h"

#include "ui/widgets/message.h"

#include <QFileDialog>
#include <QSettings>

namespace pathlight {
namespace {

QString chosenPath(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue("folder", QFileInfo(path).absolutePath());
    return path;
}

QString lastFolder() {
    return QSettings().value("folder").toString();
}

} // namespace

QString askOpenPath(QWidget* parent, const QString& title, const QStringList& filters) {
    QFileDialog dialog(parent, title, lastFolder(), filters.join(";;"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenPath(dialog);
}

QString askSavePath(QWidget* parent, const QString& title, const QString& baseName,
                    const QStringList& filters) {
    QFileDialog dialog(parent, title, lastFolder(), filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    const auto useSuffixOf = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", 1).remove(')').trimmed());
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffixOf);
    useSuffixOf(filters.front());
    dialog.selectFile(baseName + '.' + dialog.defaultSuffix());
    QString path;
    do {
        path = chosenPath(dialog);
        // Qt takes the end of "lecture 3.1" for a suffix.
        if (const QString suffix = QFileInfo(path).suffix();
            !suffix.isEmpty() && !suffix[0].isLetter()) {
            path += '.' + dialog.defaultSuffix();
        }
    } while (!path.isEmpty() && !mayReplace(parent, path));
    return path;
}

} // namespace pathlight
