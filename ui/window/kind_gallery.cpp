#include "ui/window/kind_gallery.h"

#include "ui/text/figures.h"
#include "ui/widgets/appearance.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <numeric>
#include <set>

namespace pathlight {
namespace {

constexpr int lookSide = 40;
constexpr int idRole = Qt::UserRole;
constexpr int costRole = Qt::UserRole + 1;
constexpr int badgeRole = Qt::UserRole + 2;

enum class Badge : std::uint8_t { Wall, Cost, Others, Missing };

KindId idOf(const QListWidgetItem* item) {
    return KindId(item->data(idRole).toInt());
}

QString cellsText(std::int64_t count) {
    return count == 1       ? QObject::tr("1 cell")
           : count < 10'000 ? QObject::tr("%1 cells").arg(countText(count))
                            : countText(count);
}

QFont smaller(QFont font) {
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.85);
    return font;
}

QSize cardSize(const QFontMetrics& metrics) {
    return {metrics.horizontalAdvance("#000000") + 18, lookSide + 3 * metrics.height() + 16};
}

void drawLook(QPainter& painter, const QRectF& square, const KindCard& card, const Theme& theme) {
    const QColor colour = card.isColour ? QColor(card.kind.colour) : theme.backdrop;
    painter.setPen(theme.border);
    painter.setBrush(colour);
    painter.drawRoundedRect(square.adjusted(-0.5, -0.5, 0.5, 0.5), 3, 3);
    if (!card.picture.isNull()) {
        QRectF place({}, QSizeF(card.picture.size()).scaled(square.size(), Qt::KeepAspectRatio));
        place.moveCenter(square.center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform,
                              place.width() < card.picture.width());
        painter.drawImage(place, card.picture);
    } else if (const QString key = QString::fromStdString(card.kind.key);
               !card.isColour && key.size() <= 3) {
        QFont font = painter.font();
        font.setPixelSize(key.size() < 3 ? 22 : 16);
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(theme.text);
        painter.drawText(square, Qt::AlignCenter, key);
    } else if (!card.isColour) {
        painter.setPen(QPen(theme.quietText, 1.5, Qt::DashLine));
        painter.drawRect(square.adjusted(10, 10, -10, -10));
    }
}

void drawBadge(QPainter& painter, const QRectF& row, const QString& text, Badge badge,
               const Theme& theme) {
    const QColor fill = badge == Badge::Wall      ? theme.wall
                        : badge == Badge::Missing ? theme.end
                                                  : theme.lightGround;
    QRectF plate(0, 0, std::min(painter.fontMetrics().horizontalAdvance(text) + 16.0, row.width()),
                 row.height());
    plate.moveCenter(row.center());
    painter.setPen(badge == Badge::Cost ? theme.heavyGround : theme.border);
    painter.setBrush(badge == Badge::Others ? QBrush() : fill);
    painter.drawRoundedRect(plate, row.height() / 2, row.height() / 2);
    painter.setPen(badge == Badge::Others ? theme.quietText : inkOn(fill));
    painter.drawText(plate, Qt::AlignCenter, text);
}

class CardDelegate : public QStyledItemDelegate {
public:
    explicit CardDelegate(KindGallery* gallery)
        : QStyledItemDelegate(gallery), gallery_(*gallery) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override {
        return cardSize(option.fontMetrics);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = appliedTheme();
        const KindCard& card = gallery_.card(KindId(index.data(idRole).toInt()));
        const QRectF box = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (isChosen ||
            option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->setPen(isChosen ? theme.accent : theme.border);
            painter->setBrush(faded(isChosen ? theme.accent : theme.text, isChosen ? 0.14 : 0.05));
            painter->drawRoundedRect(box, 6, 6);
        }
        drawLook(*painter,
                 QRect(option.rect.center().x() - lookSide / 2 + 1, option.rect.top() + 8, lookSide,
                       lookSide),
                 card, theme);

        painter->setFont(smaller(option.font));
        const QFontMetrics metrics = painter->fontMetrics();
        QRectF row(box.left() + 3, box.top() + lookSide + 9, box.width() - 6, metrics.height());
        for (const auto& [text, colour] : {std::pair{index.data().toString(), theme.text},
                                           {cellsText(card.count), theme.quietText}}) {
            painter->setPen(colour);
            painter->drawText(row, Qt::AlignCenter,
                              metrics.elidedText(text, Qt::ElideMiddle, int(row.width())));
            row.translate(0, row.height());
        }
        drawBadge(*painter, row.adjusted(0, 2, 0, 4), index.data(costRole).toString(),
                  Badge(index.data(badgeRole).toInt()), theme);
        painter->restore();
    }

private:
    const KindGallery& gallery_;
};

} // namespace

std::optional<double> KindCard::costWith(const Costs& costs) const {
    for (const std::string* key : {&kind.key, &terrain}) {
        if (const std::optional<double> cost = costGiven(costs, *key)) {
            return cost;
        }
    }
    return kind.cost;
}

KindGallery::KindGallery() {
    setAccessibleName(tr("Kinds of cell"));
    setItemDelegate(new CardDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setSelectionRectVisible(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(4, 4, 0, 4);
    viewport()->setAttribute(Qt::WA_Hover);
}

QSize KindGallery::sizeHint() const {
    const QSize size = cardSize(fontMetrics());
    return {size.width() * 6 + 24, size.height() * 2};
}

void KindGallery::setCards(std::vector<KindCard> cards, bool restIsOpen) {
    clear();
    cards_ = std::move(cards);
    restIsOpen_ = restIsOpen;
    // Names come first, then numbers by their terrain, since neighbours in a tileset are alike, and
    // last what needs no cost.
    std::vector<KindId> ids(cards_.size());
    std::iota(ids.begin(), ids.end(), 1);
    std::ranges::stable_sort(ids, {}, [&](KindId id) {
        bool isNumber = false;
        const double number = QString::fromStdString(card(id).kind.key).toDouble(&isNumber);
        return std::tuple(!card(id).kind.cost && !card(id).unset.isEmpty(), isNumber,
                          isNumber ? card(id).hint : QString(), number, -card(id).count);
    });
    for (const KindId id : ids) {
        auto* item = new QListWidgetItem(QString::fromStdString(card(id).kind.name), this);
        item->setData(idRole, int(id));
        const QString hint = card(id).hint.isEmpty() ? QString() : ", " + card(id).hint;
        QString tip = tr("%1. Cells: %2").arg(item->text() + hint, countText(card(id).count));
        if (card(id).isStacked && !card(id).kind.cost) {
            tip +=
                '\n' +
                tr("Without a cost of its own, it makes no cell cheaper than the tile beneath it.");
        }
        item->setToolTip(Qt::convertFromPlainText(tip));
    }
}

void KindGallery::showCosts(const Costs& costs) {
    const std::optional<double> others = costGiven(costs, otherKey);
    for (int row = 0; row < count(); ++row) {
        const KindCard& shown = card(idOf(item(row)));
        const std::optional<double> cost = shown.costWith(costs);
        const auto textOf = [](double value) {
            return QString::fromStdString(cellCostText(value));
        };
        const QString atLeast = shown.isStacked && others != wall ? "≥ " : "";
        const auto [text, badge] =
            cost ? std::pair(textOf(*cost), *cost == wall ? Badge::Wall : Badge::Cost)
            : !shown.unset.isEmpty() ? std::pair(shown.unset, Badge::Others)
            : others                 ? std::pair(atLeast + textOf(*others), Badge::Others)
            : restIsOpen_            ? std::pair(tr("open"), Badge::Others)
                                     : std::pair(QString("?"), Badge::Missing);
        item(row)->setData(costRole, text);
        item(row)->setData(badgeRole, int(badge));
        item(row)->setData(Qt::AccessibleDescriptionRole, text);
    }
}

void KindGallery::filter(const QString& text) {
    clearSelection();
    for (int row = 0; row < count(); ++row) {
        const QString words = item(row)->text() + ' ' + card(idOf(item(row))).hint;
        item(row)->setHidden(!words.contains(text.trimmed(), Qt::CaseInsensitive));
    }
}

void KindGallery::pick(KindId id, QItemSelectionModel::SelectionFlag how) {
    for (int row = 0; row < count(); ++row) {
        if (idOf(item(row)) == id) {
            item(row)->setHidden(false);
            setCurrentRow(row, how);
            setFocus();
        }
    }
}

std::vector<KindId> KindGallery::chosen() const {
    std::vector<KindId> ids;
    std::ranges::transform(selectedItems(), std::back_inserter(ids), idOf);
    return ids;
}

std::vector<std::string> KindGallery::chosenKeys() const {
    std::set<std::string> split{""};
    for (int row = 0; row < count(); ++row) {
        if (!item(row)->isSelected()) {
            split.insert(card(idOf(item(row))).terrain);
        }
    }
    std::vector<std::string> keys;
    for (const KindId id : chosen()) {
        keys.push_back(split.contains(card(id).terrain) ? card(id).kind.key : card(id).terrain);
    }
    return keys;
}

void KindGallery::keyPressEvent(QKeyEvent* event) {
    const QString text = event->text().toLower();
    if (text.size() == 1 && (text[0].isDigit() || text == "." || text == "w")) {
        emit typed(text);
    } else {
        QListWidget::keyPressEvent(event);
    }
}

} // namespace pathlight
