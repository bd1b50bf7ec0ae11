#pragma once

#include <QFrame>

class QHBoxLayout;

namespace pathlight {

class CellLabel;

// A strip above the map for the tour, questions and verdicts. It blocks nothing and takes no focus.
class Banner : public QFrame {
    Q_OBJECT

public:
    struct Button {
        QString text;
        std::function<void()> action;
    };

    explicit Banner(QWidget* parent = nullptr);

    // `onEnd` is called when the message is closed or another replaces it.
    void say(const QString& text, const std::vector<Button>& buttons = {},
             std::function<void()> onEnd = {});
    void reword(const QString& text);
    void dismiss();
    [[nodiscard]] QString text() const;
    [[nodiscard]] CellLabel& label() const { return *label_; }

private:
    CellLabel* label_;
    QHBoxLayout* buttons_;
    std::function<void()> onEnd_;
};

} // namespace pathlight
