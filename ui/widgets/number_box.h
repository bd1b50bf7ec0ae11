#pragma once

#include <QDoubleSpinBox>

namespace pathlight {

// Shows a number that is kept elsewhere, with no more decimals than it has.
class NumberBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    NumberBox(double lowest, double highest, int decimals);

    void display(double number);

    void stepBy(int steps) override;
    [[nodiscard]] QString textFromValue(double value) const override;

signals:
    void edited(double number); // by the user, never by `display`

private:
    void commit();

    double displayed_ = 0;
};

} // namespace pathlight
