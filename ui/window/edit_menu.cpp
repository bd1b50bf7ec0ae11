#include "ui/widgets/widgets.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"

#include <QClipboard>
#include <QGuiApplication>

namespace pathlight {

// Before the tool bar's own commands.
void fillEditMenu(QMenu* menu, MainWindow& window) {
    UndoStack& stack = window.session().document.undoStack();
    QAction* undo = addCommand(
        menu, {}, [&stack] { stack.undo(); }, QKeySequence::keyBindings(QKeySequence::Undo));
    QAction* redo = addCommand(
        menu, {}, [&stack] { stack.redo(); }, QKeySequence::keyBindings(QKeySequence::Redo));
    const auto refresh = [undo, redo, &stack] {
        undo->setText(QObject::tr("&Undo %1").arg(stack.undoText()).trimmed());
        undo->setEnabled(!stack.undoText().isEmpty());
        redo->setText(QObject::tr("&Redo %1").arg(stack.redoText()).trimmed());
        redo->setEnabled(!stack.redoText().isEmpty());
    };
    QObject::connect(&stack, &UndoStack::changed, menu, refresh);
    refresh();
    menu->addSeparator();
    addCommand(menu, QObject::tr("&Copy the map"), [&window] { window.files().copy(); },
               {QKeySequence::Copy});
    addCommand(menu, QObject::tr("&Paste a map"),
               [&window] {
                   if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) {
                       window.files().receive(*data);
                   }
               },
               {QKeySequence::Paste});
    menu->addSeparator();
}

} // namespace pathlight
