#pragma once

#include <QHash>
#include <QImage>

#include <memory>

class QIODevice;
struct st_gif;

namespace pathlight {

// Streams frames of one size into a GIF that loops.
class GifWriter {
public:
    // The colours are chosen from the samples. All images are opaque, with 32 bits a pixel.
    GifWriter(QIODevice& out, const QList<QImage>& samples);

    void add(const QImage& frame, int hundredths);
    void finish();

private:
    std::uint8_t indexOf(QRgb colour);

    QList<QRgb> colours_;
    QHash<QRgb, std::uint8_t> nearest_;
    std::unique_ptr<st_gif, int (*)(st_gif*)> gif_;
};

} // namespace pathlight
