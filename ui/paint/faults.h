// Where a user's own heuristic fails: a red corner beside an h that is too high, and an arrow over
// each step on which it falls too fast.
#pragma once

#include "ui/paint/scene.h"
#include "ui/paint/theme.h"

#include <QPainter>

namespace pathlight {

// Null if the scene shows none.
const Audit* shownAudit(const Scene& scene);

// In the square's bottom right corner.
void drawOverestimate(QPainter& painter, const QRectF& square, const Theme& theme);
void drawInconsistency(QPainter& painter, const QRectF& square, const Theme& theme, int direction);

} // namespace pathlight
