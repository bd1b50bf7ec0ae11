// The way in to every file format. Whatever goes wrong is an InputError that names the file, the
// line where there is one, and the cause.
#pragma once

#include "core/io/files.h"
#include "core/io/picture.h"
#include "core/io/posthoc.h"
#include "core/io/project.h"
#include "core/io/scenario.h"
#include "core/io/tables.h"
#include "core/io/text_grid.h"

#include <QStringList>

namespace pathlight {

// The content decides the format, so a file may have any name. "-" is standard input.
Project readMap(const QString& path, const ReadOptions& options = {});

// Any text that holds a whole map, such as a text grid, cells from a spreadsheet or an array.
Map readPasted(const QString& text, const ReadOptions& options = {});

// What the format named by the path's suffix would drop from the map, such as "weights above 9".
// Only .pathlight holds the panes; they are settings, and never count as a loss.
QStringList losses(const QString& path, const Project& project);

// What the user is to hear of: those, and the scale, which is no loss to refuse, since the cells
// mean the same without it.
QStringList omissions(const QString& path, const Project& project);

// Writes the format named by the path's suffix. Refuses to lose anything unless allowed to.
void writeMap(const QString& path, const Project& project, bool allowLoss = false);

// Name filters for file dialogs. The first to open takes every map; the first to save is
// .pathlight.
QStringList openFilters();
QStringList saveFilters();

} // namespace pathlight
