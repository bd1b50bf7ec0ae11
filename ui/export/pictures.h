// Runs as PNG, SVG, PDF and animated GIF. It needs fonts, but no display, and any thread may call
// it.
#pragma once

#include "ui/export/film.h"

namespace pathlight {

using ProgressCallback = std::function<void(std::size_t done, std::size_t total)>;

// Throws InputError if a file with this suffix cannot show the film as it asks. It does not look
// at the takes, so it can come before any search.
void checkFilm(const Film& film, const QString& suffix);
// In the format that the name ends in. After a stop the file is as it was.
void exportPicture(const QString& path, const Film& film, const std::stop_token& stop = {},
                   const ProgressCallback& onProgress = {});

} // namespace pathlight
