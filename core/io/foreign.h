// Files of other kinds that get opened by mistake, refused by name from their first bytes.
#pragma once

#include <QIODevice>

namespace pathlight {

// Refuses whatever is not text, and documents that only happen to be.
void refuseForeign(QIODevice& device, const QString& name);

// Refuses text that belongs with a map but is none, such as a trace or a scenario.
void refuseNonMap(const QString& head, const QString& name);

} // namespace pathlight
