// What every reader needs to make a draft: see core/map/kinds.h.
#pragma once

#include "core/io/project.h"

#include <QString>

namespace pathlight {

constexpr const char* tooManyKinds =
    "the different symbols, numbers or colours are past the limit of 4,096 terrains";

// The kinds that a reader has met, in that order.
class KindList {
public:
    explicit KindList(const ReadOptions& options);

    [[nodiscard]] bool isGiven(QStringView key) const;
    // `noKind` if nothing was added with this spelling.
    [[nodiscard]] KindId find(QStringView spelling) const;
    // Spellings with one key are one kind. `cost` is what the file implies. Once the list is full,
    // those that are given no cost share the others' if there is one, and else are `noKind`.
    KindId add(QStringView spelling, QStringView key = {}, std::optional<double> cost = {},
               std::optional<std::uint32_t> colour = {});

    // The kinds of a row's first cells.
    void write(Grid& grid, int y, std::span<const KindId> ids) const;
    // Hands the list to the grid.
    void finish(Grid& grid) const { grid.setKinds(kinds_); }

private:
    Costs costs_;
    bool takesOthers_;
    std::vector<Kind> kinds_;
    std::map<QString, KindId, std::less<>> bySpelling_;
    std::map<std::string, KindId> byKey_;
};

// `withCosts`, with the file's name in whatever it refuses. `fault` takes the place of the name
// where the reader knows more of the first cell that has no cost.
Map withCostsAt(const QString& name, Map draft, const Costs& costs, const QString& fault = {});

} // namespace pathlight
