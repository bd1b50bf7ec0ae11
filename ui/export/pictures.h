// Runs as PNG, SVG and animated GIF. It needs fonts, but no display, and any thread may call it.
#pragma once

#include "core/search/run.h"
#include "core/study/field.h"
#include "ui/paint/theme.h"

namespace pathlight {

struct Film {
    struct Take {
        QString title;
        std::shared_ptr<const Narrator> narrator;
        Run::Output run;
        std::shared_ptr<const Field> field;
    };

    Map map;
    std::vector<Take> takes;
    bool difference = false; // one picture of how the first two takes differ
    bool showValues = true;
    Look look = Look::Light;
    std::optional<int> width;         // at most; without one, a size that suits the format
    std::optional<std::int64_t> step; // for a still; without one, the last
};

using ProgressCallback = std::function<void(std::size_t done, std::size_t total)>;

// Throws InputError for a name that is not .png, .svg or .gif.
void checkPictureName(const QString& path);
// After a stop the file is as it was.
void exportPicture(const QString& path, const Film& film, const std::stop_token& stop = {},
                   const ProgressCallback& onProgress = {});

} // namespace pathlight
