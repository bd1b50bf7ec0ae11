#include "ui/panels/algorithm_picker.h"

#include "ui/text/figures.h"

#include <QStandardItemModel>

namespace pathlight {
namespace {

QStandardItem& itemAt(const QComboBox& box, int row) {
    return *qobject_cast<QStandardItemModel*>(box.model())->item(row);
}

} // namespace

AlgorithmPicker::AlgorithmPicker() {
    setAccessibleName(tr("Algorithm"));
    setFocusPolicy(Qt::TabFocus);
    for (const AlgorithmGroup& group : algorithmGroups()) {
        addItem(translated(group.title));
        itemAt(*this, count() - 1).setFlags(Qt::NoItemFlags);
        for (const Algorithm* algorithm : group.algorithms) {
            addItem(translated(algorithm->title), algorithm->name.c_str());
        }
    }
    setMaxVisibleItems(count());
    connect(this, &QComboBox::activated, this,
            [this](int row) { emit picked(itemData(row).toString().toStdString()); });
}

void AlgorithmPicker::display(const std::string& algorithm, bool hasStations) {
    for (const Algorithm& each : catalog()) {
        const bool usable = !hasStations || each.visitsStations;
        QStandardItem& item = itemAt(*this, findData(each.name.c_str()));
        item.setEnabled(usable);
        item.setToolTip(usable ? translated(each.summary)
                               : tr("It would miss the stations. Remove them to use it."));
    }
    setCurrentIndex(findData(algorithm.c_str()));
}

} // namespace pathlight
