#include "ui/window/import_dialogs.h"

#include "core/io/picture.h"
#include "ui/paint/painter.h"
#include "ui/text/figures.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QSpinBox>
#include <QTimer>

namespace pathlight {

std::optional<Zero> askAboutZero(QWidget* parent) {
    const std::optional<int> answer =
        ask(parent, {.heading = QObject::tr("What do the numbers mean here?"),
                     .text = QObject::tr("Programs use 0 and 1 in a matrix in two ways."),
                     .answers = {QObject::tr("0 is &open, the rest are walls"),
                                 QObject::tr("0 is a &wall, the rest are weights")}});
    return answer ? std::optional(*answer == 0 ? Zero::Open : Zero::Wall) : std::nullopt;
}

std::optional<Map> askAboutPicture(QWidget* parent, const QImage& picture) {
    FormDialog dialog(parent, QObject::tr("Open a picture"), QObject::tr("Open"));
    const ReadOptions usual;
    auto* threshold =
        dialog.add(QObject::tr("&Walls are darker than"), wholeBox(0, 255, usual.threshold));
    auto* scale = dialog.add(QObject::tr("&Pixels along a cell"),
                             wholeBox(1, std::max(picture.width(), picture.height()), usual.scale));
    auto* invert = dialog.add({}, new QCheckBox(QObject::tr("&Invert: light is wall")));
    auto* grey = dialog.add({}, new QCheckBox(QObject::tr("&Grey is weight")));
    auto* preview = new QLabel;
    auto* size = plainLabel();
    preview->setFixedSize(480, 340);
    preview->setAccessibleName(QObject::tr("Preview"));
    dialog.form().addRow(preview);
    dialog.form().addRow(size);

    const auto read = [&] {
        return mapFromPicture(picture, {.threshold = threshold->value(),
                                        .scale = scale->value(),
                                        .invert = invert->isChecked(),
                                        .greyAsWeight = grey->isChecked()});
    };
    QTimer later; // so that holding an arrow key does not read a large picture at every notch
    later.setSingleShot(true);
    later.callOnTimeout([&] {
        QPixmap pixmap(preview->size() * preview->devicePixelRatioF());
        pixmap.setDevicePixelRatio(preview->devicePixelRatioF());
        pixmap.fill(Qt::transparent);
        try {
            const Map map = read();
            QPainter painter(&pixmap);
            paintScene(painter, Viewport::fitting(preview->rect(), map.grid, 2), {.map = &map},
                       themeFor(Look::Light));
            size->setText(
                QObject::tr("%1 × %2 cells").arg(map.grid.width()).arg(map.grid.height()));
        } catch (const std::exception& error) {
            size->setText(error.what());
        }
        preview->setPixmap(pixmap);
    });
    const auto changed = [&] { later.start(60); };
    for (const QSpinBox* box : {threshold, scale}) {
        QObject::connect(box, &QSpinBox::valueChanged, &later, changed);
    }
    for (const QCheckBox* box : {invert, grey}) {
        QObject::connect(box, &QCheckBox::toggled, &later, changed);
    }
    later.start(0);
    return dialog.exec() == QDialog::Accepted ? std::optional(read()) : std::nullopt;
}

std::optional<Query> askForQuery(QWidget* parent, const std::vector<Query>& queries,
                                 const Grid& grid) {
    FormDialog dialog(parent, QObject::tr("Pick a start and an end"), QObject::tr("Use this row"));
    auto* list = new QListWidget;
    list->setUniformItemSizes(true);
    list->setMinimumSize(440, 360);
    list->setAccessibleName(QObject::tr("Rows of the scenario"));
    for (const Query& query : queries) {
        const bool usable = grid.isOpen(query.start) && grid.isOpen(query.end);
        const QString outcome = !usable      ? QObject::tr("on a wall")
                                : query.cost ? QObject::tr("cost %1").arg(amountText(*query.cost))
                                             : QObject::tr("no path");
        auto* item =
            new QListWidgetItem(QObject::tr("Line %1:  %2 to %3,  %4")
                                    .arg(query.line)
                                    .arg(cellText(query.start), cellText(query.end), outcome),
                                list);
        if (!usable) {
            item->setFlags(Qt::NoItemFlags);
        } else if (!list->currentItem()) {
            list->setCurrentItem(item);
        }
    }
    dialog.form().addRow(list);
    list->setFocus();
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    return dialog.exec() == QDialog::Accepted && list->currentItem()
               ? std::optional(queries[list->currentRow()])
               : std::nullopt;
}

} // namespace pathlight
