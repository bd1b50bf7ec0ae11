// An array as code declares or prints it, in Python, NumPy, JSON, C, Java and their like. It is a
// list of rows, and each row is a list of cells or a string.
#pragma once

#include "core/io/project.h"

#include <QIODevice>

namespace pathlight {

// Nothing if no array begins near the top of the text.
std::optional<Map> readArray(QIODevice& device, const QString& name, const ReadOptions& options);

} // namespace pathlight
