#pragma once

#include <QImage>

#include <memory>

class QIODevice;
struct st_gif;

namespace pathlight {

// Streams frames of one size into a GIF that loops.
class GifWriter {
public:
    // The colours are chosen from the samples.
    GifWriter(QIODevice& out, const QList<QImage>& samples);

    void add(const QImage& frame, int hundredths);
    void finish();

private:
    QList<QRgb> colours_;
    std::unique_ptr<st_gif, int (*)(st_gif*)> gif_;
};

} // namespace pathlight
