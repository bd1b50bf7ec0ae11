#pragma once

#include <QDoubleSpinBox>

namespace pathlight {

// Shows a number that is kept elsewhere, with no more decimals than it has. Its owner takes
// the focus away on `finished`, since most keys are commands that would overwrite the number.
class NumberBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    NumberBox(double lowest, double highest, int decimals);

    void display(double number);

    void stepBy(int steps) override;
    [[nodiscard]] QString textFromValue(double value) const override;

signals:
    void edited(double number); // by the user, never by `display`
    void finished();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] bool isPartOfNumber(const QString& typed) const;
    void commit();

    double displayed_ = 0;
};

} // namespace pathlight
