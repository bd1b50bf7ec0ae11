#include "ui/panels/algorithm_picker.h"

#include "ui/text/figures.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace pathlight {
namespace {

constexpr int promiseRole = Qt::AccessibleDescriptionRole; // only a heading has one
constexpr int margin = 10;

// A heading is its title in bold, and its promise after it.
class RowPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QString title = index.data().toString();
        const QPalette& palette = option.palette;
        QRect line = option.rect.adjusted(margin, 0, -margin, 0);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (const QVariant promise = index.data(promiseRole); promise.isValid()) {
            line.setBottom(line.bottom() - 2);
            painter->setFont(bold(option.font));
            painter->setPen(palette.color(QPalette::Active, QPalette::Text));
            painter->drawText(line, Qt::AlignBottom, title);
            line.setLeft(line.left() + painter->fontMetrics().horizontalAdvance(title) + margin);
            painter->setFont(option.font);
            painter->setPen(palette.color(QPalette::Active, QPalette::PlaceholderText));
            painter->drawText(line, Qt::AlignBottom, promise.toString());
        } else {
            const bool lit = option.state.testFlag(QStyle::State_Selected);
            if (lit) {
                painter->setPen(Qt::NoPen);
                painter->setBrush(palette.highlight());
                painter->drawRoundedRect(option.rect.adjusted(4, 0, -4, 0), 5, 5);
            }
            painter->setPen(
                palette.color(QPalette::Active, lit ? QPalette::HighlightedText : QPalette::Text));
            painter->drawText(line.adjusted(margin, 0, 0, 0), Qt::AlignVCenter, title);
        }
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        const QVariant promise = index.data(promiseRole);
        return {QFontMetrics(bold(option.font)).horizontalAdvance(index.data().toString()) +
                    option.fontMetrics.horizontalAdvance(promise.toString()) + 4 * margin,
                option.fontMetrics.height() + (promise.isValid() ? 11 : 5)};
    }

private:
    static QFont bold(QFont font) {
        font.setBold(true);
        return font;
    }
};

} // namespace

AlgorithmPicker::AlgorithmPicker() {
    setAccessibleName(tr("Algorithm"));
    setFocusPolicy(Qt::TabFocus);
    setItemDelegate(new RowPainter(this));
    connect(this, &QComboBox::activated, this,
            [this](int row) { emit picked(itemData(row).toString().toStdString()); });
}

void AlgorithmPicker::display(const std::string& algorithm, bool hasStations) {
    if (std::exchange(forStations_, hasStations) != hasStations) {
        list(hasStations);
    }
    setCurrentIndex(findData(algorithm.c_str()));
}

void AlgorithmPicker::list(bool hasStations) {
    clear();
    for (const AlgorithmGroup& group : algorithmGroups()) {
        if (hasStations && !group.algorithms.front()->visitsStations) {
            continue;
        }
        addHeading(translated(group.title), translated(group.promise));
        for (const Algorithm* algorithm : group.algorithms) {
            addItem(translated(algorithm->title), algorithm->name.c_str());
            setItemData(count() - 1, translated(algorithm->summary), Qt::ToolTipRole);
        }
    }
    if (hasStations) {
        addHeading(tr("The others"), tr("need a map without stations"));
    }
    setMaxVisibleItems(count());
    view()->setMinimumWidth(view()->sizeHintForColumn(0));
}

void AlgorithmPicker::addHeading(const QString& title, const QString& promise) {
    auto* heading = new QStandardItem(title);
    heading->setData(promise, promiseRole);
    heading->setFlags(Qt::NoItemFlags);
    qobject_cast<QStandardItemModel*>(model())->appendRow(heading);
}

} // namespace pathlight
