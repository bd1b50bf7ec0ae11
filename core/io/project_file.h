// The .pathlight file: versioned JSON with one row or pane a line, so that it diffs well.
#pragma once

#include "core/io/project.h"

#include <QIODevice>

namespace pathlight {

// A row is `#`, `.`, a digit, or a heavier weight in brackets, for each cell.
std::vector<Weight> readProjectRow(const QString& text, int y);

Project readProject(QIODevice& device, const QString& name);
void writeProject(QIODevice& out, const Project& project);

} // namespace pathlight
