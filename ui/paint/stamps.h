#pragma once

#include <QPaintEngine>
#include <QPainter>

#include <map>

namespace pathlight {

// Draws each kind of symbol once and copies it to every place, which is many times faster than
// drawing it there. SVG and PDF get the shapes themselves.
class Stamps {
public:
    explicit Stamps(QPainter& painter) : painter_(painter) {}

    // The squares of one kind are all of one size.
    template <class Draw>
    void stamp(int kind, const QRectF& square, Draw draw) {
        if (painter_.paintEngine()->type() != QPaintEngine::Raster) {
            draw(painter_, square);
            return;
        }
        QImage& image = images_[kind];
        if (image.isNull()) {
            const double ratio = painter_.device()->devicePixelRatioF();
            image = QImage((square.size() * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
            image.setDevicePixelRatio(ratio);
            image.fill(Qt::transparent);
            QPainter onImage(&image);
            draw(onImage, QRectF({}, square.size()));
        }
        painter_.drawImage(square.topLeft(), image);
    }

private:
    QPainter& painter_;
    std::map<int, QImage> images_;
};

} // namespace pathlight
