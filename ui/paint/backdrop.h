#pragma once

#include "core/map/map.h"

#include <QImage>

#include <deque>

namespace pathlight {

// The parts of a map's art that were last in view, so that a frame need not draw them again.
class Backdrop {
public:
    // These pixels of the art at `cell` pixels a cell, over the floor.
    QImage view(const std::shared_ptr<const Art>& art, const QRect& pixels, double cell,
                QRgb floor);

private:
    struct Patch {
        QRect pixels;
        double cell;
        QImage image;
    };

    std::shared_ptr<const Art> art_;
    QRgb floor_ = 0;
    std::deque<Patch> patches_; // the latest first
};

} // namespace pathlight
