#pragma once

#include "ui/export/film.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace pathlight {

class Preview;

// The choices for a picture, an animation or slides, beside what they give.
class FigureDialog : public QDialog {
    Q_OBJECT

public:
    // Asks for a file of the filter's kind and writes it. After false, the dialog stays.
    using Save = std::function<bool(QWidget* parent, const Film& film, const QString& filter)>;

    // It begins with the film's own choices. `inView` is the cells that the window shows.
    FigureDialog(QWidget* parent, Film film, std::int64_t lastStep, const QRect& inView, Save save);

private:
    enum class Kind : std::uint8_t { Png, Svg, Pdf, Slides, Gif };

    struct Range {
        QSpinBox* first = nullptr;
        QSpinBox* last = nullptr;
        QLayout* row = nullptr;
    };

    QComboBox* addChoice(const QString& label, const QStringList& items, int chosen);
    QSpinBox* numberBox(const QString& name, int lowest, int highest, int value);
    Range addRange(const QString& label, int highest, int first, int last);
    void addFields();
    void addSwitches();

    [[nodiscard]] Kind kind() const;
    [[nodiscard]] Film chosen() const;
    [[nodiscard]] QString summary() const;
    void refresh();
    void save();

    Film film_;
    int lastStep_;
    QRect inView_;
    Save save_;

    QFormLayout* form_;
    Preview* preview_;
    QLabel* note_;
    QPushButton* export_ = nullptr;
    QComboBox* kind_ = nullptr;
    QSpinBox* step_ = nullptr;
    Range steps_;
    QComboBox* part_ = nullptr;
    Range columns_;
    Range rows_;
    QComboBox* overlay_ = nullptr;
    QComboBox* look_ = nullptr;
    QComboBox* background_ = nullptr;
    QSpinBox* width_ = nullptr;
    std::vector<std::pair<QCheckBox*, bool Film::*>> switches_;
};

} // namespace pathlight
