#pragma once

#include <QAbstractButton>

namespace pathlight {

// One of the answers to choose from. Its text is plain, and wraps.
class ChoiceButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Verdict : std::uint8_t { None, Right, Wrong };

    ChoiceButton(int number, const QString& text);

    void setVerdict(Verdict verdict);
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QMargins padding() const;

    int number_;
    Verdict verdict_ = Verdict::None;
};

} // namespace pathlight
