#include "core/io/picture.h"

#include "core/io/files.h"
#include "core/io/foreign.h"
#include "core/io/kind_list.h"

#include <QColor>
#include <QImageReader>
#include <QImageWriter>
#include <QtEndian>

#include <algorithm>
#include <unordered_map>

namespace pathlight {
namespace {

constexpr int white = 255;

int greyOf(QRgb pixel, bool invert) {
    const int grey = invert ? white - qGray(pixel) : qGray(pixel);
    return white - (white - grey) * qAlpha(pixel) / white;
}

Weight weightOf(int grey, const ReadOptions& options) {
    if (grey < options.threshold) {
        return wall;
    }
    return options.greyAsWeight ? Weight(std::min<int>(white + 1 - grey, maxWeight)) : 1;
}

// Each cell is of the kind of its darkest pixel.
void readColours(const QImage& picture, const ReadOptions& options, Grid& grid) {
    constexpr QRgb clear = 0x00FFFFFF;
    KindList kinds(options);
    std::unordered_map<QRgb, KindId> known;
    const auto kindOf = [&](QRgb colour) {
        const auto [place, isNew] = known.try_emplace(colour);
        if (isNew) {
            const QString key = colour == clear ? "transparent" : QColor(colour).name();
            place->second = kinds.add(key, key, colour == clear ? std::optional(1.0) : std::nullopt,
                                      colour & RGB_MASK);
        }
        if (place->second == noKind) {
            throw InputError(tooManyKinds);
        }
        return place->second;
    };
    const int scale = options.scale;
    std::vector<QRgb> darkest(grid.width(), clear);
    std::vector<KindId> ids(grid.width());
    forEachPixelRow(picture, [&](int y, std::span<const QRgb> pixels) {
        for (std::size_t x = 0; x < pixels.size(); ++x) {
            QRgb& cell = darkest[x / scale];
            if (qAlpha(pixels[x]) > white / 2 &&
                (cell == clear || qGray(pixels[x]) < qGray(cell))) {
                cell = pixels[x] | ~RGB_MASK;
            }
        }
        if ((y + 1) % scale == 0 || y + 1 == picture.height()) {
            std::ranges::transform(darkest, ids.begin(), kindOf);
            kinds.write(grid, y / scale, ids);
            std::ranges::fill(darkest, clear);
        }
    });
    kinds.finish(grid);
}

// Qt fills in what is missing from these formats without a word, which would invent cells.
bool isCutShort(QIODevice& file, const QByteArray& format) {
    if (format == "bmp") {
        const QByteArray header = file.read(6); // "BM", then the file's size
        return header.size() < 6 ||
               qFromLittleEndian<quint32>(header.constData() + 2) > file.size();
    }
    if (format == "gif") {
        return !file.readAll().endsWith(';');
    }
    if (format == "jpeg") {
        // Hop over the segments before the pixels, since one can hold a whole thumbnail.
        const QByteArray bytes = file.readAll();
        qsizetype at = 2;
        while (at + 4 <= bytes.size() && bytes[at + 1] != '\xDA') {
            const bool isPadding = bytes[at + 1] == '\xFF';
            at += isPadding ? 1 : 2 + qFromBigEndian<quint16>(bytes.constData() + at + 2);
        }
        return bytes.indexOf("\xFF\xD9", at) < 0; // the end of the image
    }
    return false;
}

} // namespace

bool isPicture(const QString& path) {
    // An SVG has no pixels to become cells, and drawing one can need fonts and so a display.
    const QByteArray format = QImageReader::imageFormat(openFile(path).get());
    return !format.isEmpty() && !format.startsWith("svg");
}

QImage readPicture(const QString& path) {
    const auto file = openFile(path);
    if (!isPicture(path)) {
        refuseForeign(*file, path);
        refuse(path, "this is not a picture in a format that Pathlight reads");
    }
    QImageReader reader(file.get());
    reader.setAutoTransform(true); // a photograph's "this way up"
    if (const QSize size = reader.size(); size.isValid()) {
        checkAt(path, [&] { checkSize(size.width(), size.height()); });
    }
    // In megabytes: the largest map at 16 bits a channel. Qt's own limit is far lower.
    QImageReader::setAllocationLimit(int(maxCells * 8 / 1'000'000));
    if (isCutShort(*openFile(path), reader.format())) {
        refuse(path, "the picture is cut short");
    }
    QImage picture = reader.read();
    if (picture.isNull()) {
        refuse(path, "the picture is damaged or cut short: " + reader.errorString());
    }
    return picture;
}

void forEachPixelRow(const QImage& picture,
                     const std::function<void(int y, std::span<const QRgb>)>& visit) {
    for (int y = 0; y < picture.height(); ++y) {
        const QImage row =
            picture.copy(0, y, picture.width(), 1).convertToFormat(QImage::Format_ARGB32);
        if (row.isNull()) {
            throw std::bad_alloc();
        }
        visit(y, {reinterpret_cast<const QRgb*>(row.constBits()), std::size_t(row.width())});
    }
}

Map mapFromPicture(const QImage& picture, const ReadOptions& options) {
    const int scale = options.scale;
    if (scale < 1 || scale > maxSide) {
        throw InputError("the scale must be from 1 to 16,384 pixels a cell");
    }
    if (options.threshold < 0 || options.threshold > white) {
        throw InputError("the threshold must be a grey from 0 to 255");
    }

    Grid grid((picture.width() + scale - 1) / scale, (picture.height() + scale - 1) / scale);
    if (options.draft || !options.costs.empty()) {
        readColours(picture, options, grid);
        return {grid, {}};
    }
    std::vector<int> darkest(picture.width(), white); // in each column, over one row of cells
    std::vector<Weight> row(grid.width());
    forEachPixelRow(picture, [&](int y, std::span<const QRgb> pixels) {
        for (std::size_t x = 0; x < pixels.size(); ++x) {
            darkest[x] = std::min(darkest[x], greyOf(pixels[x], options.invert));
        }
        if ((y + 1) % scale != 0 && y + 1 != picture.height()) {
            return;
        }
        for (int x = 0; x < grid.width(); ++x) {
            const int end = std::min((x + 1) * scale, picture.width());
            row[x] = weightOf(*std::min_element(darkest.begin() + x * scale, darkest.begin() + end),
                              options);
        }
        grid.write({0, y / scale}, row);
        std::ranges::fill(darkest, white);
    });
    return {grid, {}};
}

void writePicture(QIODevice& out, const Grid& grid) {
    QImage picture(grid.width(), grid.height(), QImage::Format_Mono);
    if (picture.isNull()) {
        throw std::bad_alloc();
    }
    picture.setColorTable({qRgb(0, 0, 0), qRgb(white, white, white)});
    picture.fill(0);
    for (int y = 0; y < grid.height(); ++y) {
        uchar* bits = picture.scanLine(y);
        const std::vector<Weight> row = grid.row(y);
        for (std::size_t x = 0; x < row.size(); ++x) {
            bits[x / 8] |= int(row[x] != wall) << (7 - x % 8);
        }
    }
    QImageWriter writer(&out, "png");
    if (!writer.write(picture)) {
        throw InputError(("the picture cannot be written: " + writer.errorString()).toStdString());
    }
}

} // namespace pathlight
