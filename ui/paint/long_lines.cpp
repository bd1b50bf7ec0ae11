#include "ui/paint/long_lines.h"

#include <QColor>

namespace pathlight {
namespace {

constexpr std::size_t pieceLength = 64; // in segments

QPoint cellOf(Spot spot) {
    return {int(spot.x), int(spot.y)};
}

QImage emptyMask(int width, int height) {
    QImage mask(width, height, QImage::Format_MonoLSB);
    if (mask.isNull()) {
        throw std::bad_alloc();
    }
    mask.fill(0);
    return mask;
}

QImage cellsOn(Stretch spots, const QRect& bounds) {
    QImage mask = emptyMask(bounds.right() + 1, bounds.bottom() + 1);
    uchar* const bits = mask.bits();
    const qsizetype stride = mask.bytesPerLine();
    const auto set = [&](QPoint cell) {
        bits[cell.y() * stride + (cell.x() >> 3)] |= 1 << (cell.x() & 7);
    };
    QPoint from = cellOf(spots.front());
    for (const Spot spot : spots) {
        const QPoint way = cellOf(spot) - from;
        const int length = std::max(std::abs(way.x()), std::abs(way.y()));
        for (int step = 1; step < length; ++step) {
            set(from + QPoint(way.x() * step / length, way.y() * step / length));
        }
        set(from += way);
    }
    return mask;
}

// A pixel is set if any of its four was.
QImage halved(const QImage& mask) {
    QImage half = emptyMask((mask.width() + 1) / 2, (mask.height() + 1) / 2);
    const int bytes = (mask.width() + 7) / 8;
    for (int y = 0; y < mask.height(); ++y) {
        const uchar* from = mask.constScanLine(y);
        uchar* to = half.scanLine(y / 2);
        for (int i = 0; i < bytes; ++i) {
            const unsigned pairs = from[i] | from[i] >> 1;
            const unsigned four =
                (pairs & 1) | (pairs >> 1 & 2) | (pairs >> 2 & 4) | (pairs >> 3 & 8);
            to[i / 2] |= four << i % 2 * 4;
        }
    }
    return half;
}

} // namespace

LongLine::LongLine(Stretch spots) : spots_(spots) {
    for (std::size_t index = 0; index * pieceLength + 1 < spots.size(); ++index) {
        Spot low = piece(index).front();
        Spot high = low;
        for (const Spot spot : piece(index)) {
            low = {std::min(low.x, spot.x), std::min(low.y, spot.y)};
            high = {std::max(high.x, spot.x), std::max(high.y, spot.y)};
        }
        bounds_ |= boxes_.emplace_back(cellOf(low), cellOf(high));
    }
}

Stretch LongLine::piece(std::size_t index) const {
    const Stretch rest = spots_.subspan(index * pieceLength);
    return rest.first(std::min(rest.size(), pieceLength + 1));
}

std::vector<Stretch> LongLine::within(const QRect& cells) const {
    const QRect around = cells.adjusted(-1, -1, 1, 1);
    std::vector<Stretch> stretches;
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
        if (!boxes_[index].intersects(around)) {
            continue;
        }
        const Stretch next = piece(index);
        if (!stretches.empty() && &stretches.back().back() == next.data()) {
            stretches.back() = {stretches.back().data(), &next.back() + 1};
        } else {
            stretches.push_back(next);
        }
    }
    return stretches;
}

const QImage& LongLine::mask(int level, const QColor& colour) {
    while (std::ssize(masks_) <= level) {
        masks_.push_back(masks_.empty() ? cellsOn(spots_, bounds_) : halved(masks_.back()));
    }
    masks_[level].setColorTable({qRgba(0, 0, 0, 0), colour.rgba()});
    return masks_[level];
}

LongLine* LongLines::find(const std::shared_ptr<const Note>& conclusion, Stretch spots) {
    known_.remove_if([](const auto& line) { return line.first.expired(); });
    const auto isIt = [&](const Shape& shape) { return shape.spots.data() == spots.data(); };
    if (spots.size() < LongLine::leastSpots || !conclusion ||
        std::ranges::none_of(conclusion->shapes, isIt)) {
        return nullptr;
    }
    const auto found =
        std::ranges::find_if(known_, [&](const auto& line) { return line.second.is(spots); });
    return &(found != known_.end() ? *found : known_.emplace_back(conclusion, spots)).second;
}

} // namespace pathlight
