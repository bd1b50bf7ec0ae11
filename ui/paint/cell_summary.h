#pragma once

#include "ui/paint/scene.h"

#include <QString>

namespace pathlight {

// A cell, what is on it, and its values at this step, as plain text.
QString cellSummary(const Scene& scene, Point cell);

} // namespace pathlight
