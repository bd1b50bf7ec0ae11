// Every question and message that waits for the user.
#pragma once

#include <QDialog>

#include <optional>

class QLabel;

namespace pathlight {

// All of it is shown as plain text.
struct Message {
    QString heading;
    QString text;
    QStringList answers; // verbs; Enter gives the first
    QString refusal;     // what Esc gives; without one, Cancel for a question and Close otherwise
    QPixmap picture;     // beside the words
};

class MessageBox : public QDialog {
    Q_OBJECT

public:
    MessageBox(QWidget* parent, Message message);

    [[nodiscard]] const Message& message() const { return message_; }
    // The index of the answer that was given.
    [[nodiscard]] std::optional<int> answer() const { return answer_; }

private:
    QLayout* makeButtons();

    Message message_;
    std::optional<int> answer_;
};

QLabel* headingLabel(const QString& text);

// Returns at once.
void tell(QWidget* parent, Message message);
// The index of the answer, or nothing for a refusal.
std::optional<int> ask(QWidget* parent, Message question);
// Whether a file may be written here: there is none yet, or the user gives it up.
bool mayReplace(QWidget* parent, const QString& path);

} // namespace pathlight
