#include "core/io/kind_list.h"

#include "core/io/files.h"

namespace pathlight {

KindList::KindList(const ReadOptions& options)
    : costs_(options.costs), takesOthers_(options.draft || costGiven(costs_, otherKey)) {}

bool KindList::isGiven(QStringView key) const {
    return !costs_.empty() && costGiven(costs_, key.toUtf8().toStdString());
}

KindId KindList::find(QStringView spelling) const {
    const auto found = bySpelling_.find(spelling);
    return found == bySpelling_.end() ? noKind : found->second;
}

KindId KindList::add(QStringView spelling, QStringView key, std::optional<double> cost,
                     std::optional<std::uint32_t> colour) {
    std::string text = (key.isEmpty() ? spelling : key).toUtf8().toStdString();
    // Room is kept for each kind that is given a cost, and for the others.
    const bool isLeftOut = kinds_.size() + costs_.size() + 1 >= maxKinds &&
                           !byKey_.contains(text) && !costGiven(costs_, text);
    if (isLeftOut && (cost || !takesOthers_)) {
        return noKind;
    }
    text = isLeftOut ? otherKey : text;
    const auto [place, isNew] = byKey_.try_emplace(text, KindId(kinds_.size() + 1));
    if (isNew) {
        Kind& kind = kinds_.emplace_back(kindFor(text, kinds_.size(), cost));
        kind.colour = isLeftOut ? kind.colour : colour.value_or(kind.colour);
    }
    if (!isLeftOut) {
        bySpelling_.emplace(spelling.toString(), place->second);
    }
    return place->second;
}

void KindList::write(Grid& grid, int y, std::span<const KindId> ids) const {
    if (grid.kinds().empty()) {
        finish(grid); // which makes room for the cells' kinds
    }
    grid.writeKinds({0, y}, ids);
}

Map withCostsAt(const QString& name, Map draft, const Costs& costs, const QString& fault) {
    try {
        return withCosts(std::move(draft), costs);
    } catch (const MissingCosts& error) {
        const QString place = fault.isEmpty() ? shownName(name) + ": " : fault + "; ";
        throw MissingCosts(place.toStdString() + error.what());
    } catch (const InputError& error) {
        refuse(name, error.what());
    }
}

} // namespace pathlight
