// Numbers and names as the window words them.
#pragma once

#include "core/search/catalog.h"
#include "core/trace/narrator.h"

#include <QObject>

namespace pathlight {

// Two decimals at most.
QString amountText(double cost);
QString countText(std::int64_t count);
QString durationText(double seconds);
QString cellText(Spot spot);
// "3, 4", or on a map with a scale the centre's metres, with the decimals that tell the cell.
QString placeText(Point cell, const Map& map);

// `optionsTitle`, with a radius in metres on a map that has a scale.
QString runTitle(const Options& options, const Map& map);

// For a column or a map of values, whose keys all have these decimals: how many the one at `index`
// needs. The parts of a sum get one more where, rounded, they would not add up to it.
int decimalsFor(const Outline& outline, const Values& values, std::size_t index, int decimals);

// A text that core holds in English, such as a title or a sentence.
QString translated(const std::string& text);

} // namespace pathlight
