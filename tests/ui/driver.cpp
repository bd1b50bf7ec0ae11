#include "tests/ui/driver.h"

#include "core/query/words.h"
#include "ui/widgets/message.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QProgressDialog>
#include <QSettings>

namespace pathlight::test {
namespace {

QString plain(QString text) {
    return text.remove('&').remove("…");
}

// The actions that lead from a menu to the one with this text.
QList<QAction*> wayTo(const QWidget& menu, const QString& text) {
    for (QAction* action : menu.actions()) {
        if (const QMenu* inner = action->menu()) {
            if (const QList<QAction*> rest = wayTo(*inner, text); !rest.isEmpty()) {
                return QList{action} + rest;
            }
        } else if (plain(action->text()) == text) {
            return {action};
        }
    }
    return {};
}

template <class Condition>
void waitFor(Condition condition, const char* what) {
    // QTest::qWaitFor sleeps 10 ms at a time, which the monkey test cannot afford.
    for (const QDeadlineTimer deadline(60'000); !condition(); QTest::qSleep(1)) {
        if (deadline.hasExpired()) {
            qFatal("Gave up waiting for %s.", what);
        }
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

} // namespace

Driver::Driver(std::string_view map) {
    if (!map.empty()) {
        document.load({mapOf(map), {}}, "Test");
    }
    player.setMotion(false); // so that a picture depends on the step alone
    window.resize(1366, 740);
    window.show();
    window.activateWindow();
    waitFor([&] { return window.isActiveWindow(); }, "the window");
    watch_.callOnTimeout([this] { QTimer::singleShot(0, &watch_, [this] { watchDialogs(); }); });
    watch_.start(2);
    settle();
}

// The next window starts from the usual layout, unless this one was closed in good order.
Driver::~Driver() {
    if (window.isVisible()) {
        QSettings().clear();
    }
}

void Driver::watchDialogs() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->property("seen").toBool() ||
        (qobject_cast<QProgressDialog*>(dialog) && replies_.empty())) {
        return;
    }
    dialog->setProperty("seen", true);
    if (const auto* box = qobject_cast<MessageBox*>(dialog);
        box && box->message().answers.isEmpty() && replies_.empty()) {
        messages_ << box->message().text;
        dialog->accept();
    } else if (replies_.empty()) {
        dialog->reject();
        QFAIL(qPrintable("An unexpected dialog: " + dialog->windowTitle()));
    } else {
        const auto reply = replies_.front();
        replies_.pop_front();
        reply(*dialog);
    }
}

QPoint Driver::at(Point cell, std::size_t pane) const {
    return canvas(pane).viewport().centreOf(cell).toPoint();
}

void Driver::settle() {
    bool drawn = false;
    const QObject scope;
    QObject::connect(&player, &Player::frame, &scope, [&] { drawn = true; });
    player.requestFrame();
    waitFor([&] { return drawn && player.isSettled(); }, "the runs");
}

QString Driver::resultLine(std::size_t pane) {
    settle();
    const Caption& line = window.panes().view(pane).resultLine();
    return QString::fromStdString(
        words::joined({line.verdict, words::joined(line.figures, " · ")}, " "));
}

QImage Driver::picture(std::size_t pane) {
    session.changeView().hovered.reset();
    settle();
    return canvas(pane).grab().toImage();
}

void Driver::click(Point cell, Qt::KeyboardModifiers modifiers, Qt::MouseButton button,
                   std::size_t pane) {
    QTest::mouseClick(&canvas(pane), button, modifiers, at(cell, pane));
}

void Driver::moveMouse(QPoint position, Qt::MouseButtons held) {
    QMouseEvent move(QEvent::MouseMove, position, canvas().mapToGlobal(position), Qt::NoButton,
                     held, {});
    QApplication::sendEvent(&canvas(), &move);
}

void Driver::drag(const std::vector<Point>& cells, Qt::MouseButton button) {
    QTest::mousePress(&canvas(), button, {}, at(cells.front()));
    for (const Point cell : cells) {
        moveMouse(at(cell), button);
    }
    QTest::mouseRelease(&canvas(), button, {}, at(cells.back()));
}

void Driver::keys(const QString& sequence) {
    for (const QString& name : sequence.split(' ')) {
        if (!window.isActiveWindow()) { // no window manager gives it back after a dialog
            window.activateWindow();
            waitFor([&] { return window.isActiveWindow(); }, "the window");
        }
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, key.key(),
                        key.keyboardModifiers());
    }
}

void Driver::menu(const QString& text) {
    const QList<QAction*> way = wayTo(*window.menuBar(), text);
    QVERIFY2(!way.isEmpty(), qPrintable(text));
    QMenu* menu = way[way.size() - 2]->menu();
    menu->popup(window.pos());
    menu->setActiveAction(way.back());
    QTest::keyClick(menu, Qt::Key_Return);
    menu->close();
}

QWidget& Driver::find(const QMetaObject& type, const QString& name) {
    QApplication::processEvents();
    const QWidget* top =
        QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window;
    for (QWidget* widget : top->findChildren<QWidget*>()) {
        if (widget->isVisible() && type.cast(widget) &&
            (name.isEmpty() || name == widget->accessibleName() || name == widget->objectName() ||
             name == plain(widget->property("text").toString()))) {
            return *widget;
        }
    }
    qFatal("No %s called \"%s\" can be seen.", type.className(), qPrintable(name));
}

void Driver::press(const QString& text) {
    auto& button = find<QAbstractButton>(text);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
}

void Driver::choose(const QString& boxName, const QString& item) {
    auto& box = find<QComboBox>(boxName);
    for (int tries = 0; tries < box.count() && box.currentText() != item; ++tries) {
        QTest::keyClick(&box, box.findText(item) < box.currentIndex() ? Qt::Key_Up : Qt::Key_Down);
    }
    QCOMPARE(box.currentText(), item);
}

void Driver::type(const QString& boxName, const QString& text) {
    auto& box = find<QAbstractSpinBox>(boxName);
    box.selectAll();
    QTest::keyClicks(&box, text);
    box.interpretText();
    emit box.editingFinished(); // Enter would close a dialog too
}

void Driver::clickRow(QAbstractItemView& view, int row) {
    const QModelIndex index = view.model()->index(row, 0);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
}

void Driver::onDialog(std::function<void(QDialog&)> reply) {
    replies_.push_back(std::move(reply));
}

void Driver::answer(const QString& button) {
    onDialog([this, button](QDialog&) { press(button); });
}

void Driver::answerWithFile(const QString& path) {
    onDialog([path](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

QString Driver::message() {
    waitFor([&] { return !messages_.isEmpty(); }, "a message");
    return messages_.takeFirst();
}

} // namespace pathlight::test
