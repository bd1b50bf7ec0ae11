// The one painter of maps, for the screen, PNG, SVG, GIF and PDF.
#pragma once

#include "ui/paint/scene.h"
#include "ui/paint/theme.h"
#include "ui/paint/viewport.h"

class QPainter;

namespace pathlight {

// A number in a cell.
struct Label {
    enum Kind : std::uint8_t {
        Key,    // the node's value that matters most
        Part,   // another of its values
        Field,  // the overlay's
        Ground, // the weight
    };

    Kind kind;
    Point cell;
    QString text;
    QRectF box; // its foot is the baseline
    int size;   // of the font, in pixels
    bool bold;
    QColor ink = {};
    QColor plate = {}; // behind it
};

// Paints within the viewport's area and leaves what is around the map untouched. The time it takes
// follows the size of that area, not of the map. It gives the numbers that it wrote.
std::vector<Label> paintScene(QPainter& painter, const Viewport& viewport, const Scene& scene,
                              const Theme& theme);

} // namespace pathlight
