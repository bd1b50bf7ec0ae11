// Where the panes go: in the window, while presenting, and in a picture.
#pragma once

#include "ui/paint/captions.h"

#include <QFont>

namespace pathlight {

// Every rectangle covers whole pixels.
struct Arrangement {
    struct Pane {
        QRect whole;
        QRect title;
        QRect frame; // the map, with its rulers and a rim for markers that overhang
        QRect map;
        QRect result;
    };

    std::vector<Pane> panes;
    QRect legend;
    QRect footer;
    QSize size;      // of the panes and all that is below them
    double cell = 1; // at which the map fits
};

// What has to be arranged. Nothing in it changes while a run plays, so nothing moves.
struct Contents {
    std::size_t paneCount = 1;
    QRect cells;
    QFont font;
    std::vector<LegendItem> legend;
    bool captions = true; // a title and a result line for each pane
    bool rulers = true;
    bool centred = true; // or else at the top of the room
    int footerHeight = 0;
    int textWidth = 0; // what a pane takes if there is room, however narrow its map
    double largestCell = 128;
    double pixelRatio = 1;

    // The number that shows the map largest.
    [[nodiscard]] int columnsFor(QSize room) const;
    // One group, with each pane drawn tight around its map.
    [[nodiscard]] Arrangement fitted(const QRect& room, int columns) const;
    // For maps that are zoomed in, and have a use for all the room.
    [[nodiscard]] Arrangement filling(const QRect& room, int columns) const;
};

} // namespace pathlight
