#pragma once

#include "tests/support/reference.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "ui/window/main_window.h"

#include <QTest>

#include <deque>

class QAbstractItemView;

namespace pathlight::test {

// A window, worked as a user works it: through mouse and key events.
class Driver {
public:
    // Without a map, the one that the window opens on.
    explicit Driver(std::string_view map = {});
    ~Driver();

    Scratch files;
    MainWindow window;
    Session& session = window.session();
    Document& document = session.document;
    Player& player = session.player;

    [[nodiscard]] QString text() const { return QString::fromStdString(textOf(document.map())); }
    [[nodiscard]] Canvas& canvas(std::size_t pane = 0) const {
        return window.panes().view(pane).canvas();
    }
    [[nodiscard]] QPoint at(Point cell, std::size_t pane = 0) const;
    // These three wait for the runs and the picture to catch up.
    QString resultLine(std::size_t pane = 0);
    QImage picture(std::size_t pane = 0);
    void settle();

    void click(Point cell, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton, std::size_t pane = 0);
    void drag(const std::vector<Point>& cells, Qt::MouseButton button = Qt::LeftButton);
    void moveMouse(QPoint position, Qt::MouseButtons held = {});
    void keys(const QString& sequence); // such as "Ctrl+Z End"
    // Clicks the menu item with this text.
    void menu(const QString& text);
    // Clicks a button or a check box, anywhere on top.
    void press(const QString& text);
    void choose(const QString& boxName, const QString& item);
    void type(const QString& boxName, const QString& text);
    static void clickRow(QAbstractItemView& view, int row);

    // What to do with the next dialog that opens. Any other dialog fails the test.
    void onDialog(std::function<void(QDialog&)> reply);
    void answer(const QString& button);
    void answerWithFile(const QString& path);
    void leaveDialogsAlone() { watch_.stop(); } // for another driver to answer
    // Waits for a message, closes it and gives its text.
    QString message();

    // The visible widget of this type with this text or accessible name.
    template <class Widget>
    Widget& find(const QString& name = {}) {
        return static_cast<Widget&>(find(Widget::staticMetaObject, name));
    }

private:
    QWidget& find(const QMetaObject& type, const QString& name);
    void watchDialogs();

    QTimer watch_;
    std::deque<std::function<void(QDialog&)>> replies_;
    QStringList messages_;
};

} // namespace pathlight::test
