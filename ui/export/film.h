#pragma once

#include "core/search/run.h"
#include "core/study/field.h"
#include "ui/paint/theme.h"

#include <QRect>

namespace pathlight {

enum class Background : std::uint8_t { Theme, White, Clear };
constexpr Names<Background, 3> backgroundNames{"background", {"theme", "white", "clear"}};

// Some runs, and how they are to be pictured.
struct Film {
    static constexpr int leastWidth = 200;
    static constexpr int mostWidth = 8000;
    static constexpr int mostPages = 200;

    struct Take {
        QString title;
        Run::Request request;
        std::shared_ptr<const Narrator> narrator;
        Run::Output run;
    };
    struct Steps {
        std::int64_t first;
        std::int64_t last; // beyond the run's end, the pages stop there
    };

    Map map;
    std::vector<Take> takes;
    bool difference = false; // one picture of how the first two takes differ
    Overlay overlay = Overlay::None;
    bool tree = false;
    bool art = false;
    bool numbers = true;
    bool captions = true; // each pane's title and result line
    bool legend = true;
    bool rulers = true;
    Look look = Look::Light;
    Background background = Background::Theme;
    std::optional<QRect> part;        // in cells; without one, the whole map
    std::optional<int> width;         // at most
    std::optional<std::int64_t> step; // for a still; without one, the last
    std::optional<Steps> pages;       // for a PDF, in place of one step

    [[nodiscard]] int usualWidth() const { return takes.size() > 1 && !difference ? 1866 : 1400; }
};

} // namespace pathlight
