#pragma once

#include "core/map/kinds.h"

#include <QListWidget>

namespace pathlight {

// A kind of cell in a file that is being read.
struct KindCard {
    Kind kind; // with the cost that the file implies
    std::int64_t count = 0;
    QImage picture; // without one, its symbol or its colour stands for it
    bool isColour = false;
    bool isStacked = false; // the others' cost counts only where what lies beneath it is cheaper
    QString hint;
    QString unset;       // what it does while it has no cost, if it does not take the others'
    std::string terrain; // a key that it shares with other cards, if it has one

    // That given for its key or its terrain, or else its own.
    [[nodiscard]] std::optional<double> costWith(const Costs& costs) const;
};

// A card for each kind, with its look, its count and its cost. Several can be chosen at once.
class KindGallery : public QListWidget {
    Q_OBJECT

public:
    KindGallery();

    // The first card is that of KindId 1. `restIsOpen` says that none needs a cost.
    void setCards(std::vector<KindCard> cards, bool restIsOpen);
    void showCosts(const Costs& costs);
    void filter(const QString& text);
    void pick(KindId id, QItemSelectionModel::SelectionFlag how);

    [[nodiscard]] std::vector<KindId> chosen() const;
    // The keys for a cost of the chosen cards. A terrain stands for its cards, if all are chosen.
    [[nodiscard]] std::vector<std::string> chosenKeys() const;
    [[nodiscard]] const KindCard& card(KindId id) const { return cards_[id - 1]; }
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void typed(const QString& text); // the beginning of a cost

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<KindCard> cards_;
    bool restIsOpen_ = false;
};

} // namespace pathlight
