#include "ui/export/gif.h"

#include "core/map/input_error.h"

#include <QIODevice>

#include <cgif.h>

#include <span>

namespace pathlight {
namespace {

int distance(QRgb a, QRgb b) {
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) +
           std::abs(qBlue(a) - qBlue(b));
}

// Most of a picture is runs of one colour, each of which need be looked up only once.
template <class Visit>
void forEachRun(const QImage& image, Visit visit) {
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           std::size_t(image.width()) * image.height());
    for (auto run = pixels.begin(); run != pixels.end();) {
        const auto next =
            std::find_if(run, pixels.end(), [&](QRgb pixel) { return pixel != *run; });
        visit(*run, int(next - run));
        run = next;
    }
}

// The commonest colours, kept apart so that the few pixels of a marker get theirs too. One place of
// the 256 is left for "unchanged".
QList<QRgb> choosePalette(const QList<QImage>& samples) {
    QHash<QRgb, int> counts;
    for (const QImage& sample : samples) {
        forEachRun(sample, [&](QRgb colour, int length) { counts[colour] += length; });
    }
    QList<QRgb> all = counts.keys();
    std::ranges::sort(all, std::greater(),
                      [&](QRgb colour) { return std::pair(counts[colour], colour); });
    QList<QRgb> palette;
    // The second round gives the shades of a search the close colours that keep them from banding.
    for (const auto& [apart, most] : {std::pair{40, 255}, {3, 190}, {14, 255}, {1, 255}}) {
        for (const QRgb colour : all) {
            const auto isNear = [&](QRgb other) { return distance(colour, other) < apart; };
            if (palette.size() < most &&
                (std::ranges::none_of(palette, isNear) || (palette.size() < 8 && apart == 40))) {
                palette << colour;
            }
        }
    }
    return palette;
}

void check(bool written) {
    if (!written) {
        throw InputError("the GIF could not be written");
    }
}

} // namespace

GifWriter::GifWriter(QIODevice& out, const QList<QImage>& samples)
    : colours_(choosePalette(samples)), gif_(nullptr, cgif_close) {
    std::vector<std::uint8_t> bytes;
    for (const QRgb colour : colours_) {
        bytes.insert(bytes.end(), {std::uint8_t(qRed(colour)), std::uint8_t(qGreen(colour)),
                                   std::uint8_t(qBlue(colour))});
    }
    CGIF_Config config{};
    config.pGlobalPalette = bytes.data();
    config.numGlobalPaletteEntries = std::uint16_t(colours_.size());
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = std::uint16_t(samples.front().width());
    config.height = std::uint16_t(samples.front().height());
    config.pContext = &out;
    config.pWriteFn = [](void* device, const std::uint8_t* data, std::size_t size) {
        // The device remembers a failure, and reports it with its cause when the file is closed.
        static_cast<QIODevice*>(device)->write(reinterpret_cast<const char*>(data), qint64(size));
        return 0;
    };
    gif_.reset(cgif_newgif(&config));
    check(gif_ != nullptr);
}

std::uint8_t GifWriter::indexOf(QRgb colour) {
    auto known = nearest_.constFind(colour);
    if (known == nearest_.constEnd()) {
        const auto nearest = std::ranges::min_element(
            colours_, {}, [&](QRgb other) { return distance(colour, other); });
        known = nearest_.insert(colour, std::uint8_t(nearest - colours_.begin()));
    }
    return *known;
}

void GifWriter::add(const QImage& frame, int hundredths) {
    std::vector<std::uint8_t> pixels;
    pixels.reserve(std::size_t(frame.width()) * frame.height());
    forEachRun(frame, [&](QRgb colour, int length) {
        pixels.insert(pixels.end(), length, indexOf(colour));
    });
    CGIF_FrameConfig config{};
    config.pImageData = pixels.data();
    config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    config.delay = std::uint16_t(hundredths);
    check(cgif_addframe(gif_.get(), &config) == CGIF_OK);
}

void GifWriter::finish() {
    check(cgif_close(gif_.release()) == CGIF_OK);
}

} // namespace pathlight
