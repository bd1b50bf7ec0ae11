#include "ui/paint/long_lines.h"

#include <QColor>

namespace pathlight {
namespace {

constexpr std::size_t pieceLength = 64; // in segments

QPoint cellOf(Spot spot) {
    return {qRound(spot.x), qRound(spot.y)};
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
    QImage& mask = masks_[level];
    if (mask.isNull()) {
        mask = QImage((bounds_.right() >> level) + 1, (bounds_.bottom() >> level) + 1,
                      QImage::Format_MonoLSB);
        mask.fill(0);
        uchar* const bits = mask.bits();
        const qsizetype stride = mask.bytesPerLine();
        const auto blockOf = [level](Spot spot) {
            return QPoint(cellOf(spot).x() >> level, cellOf(spot).y() >> level);
        };
        const auto set = [&](QPoint block) {
            bits[block.y() * stride + block.x() / 8] |= 1 << block.x() % 8;
        };
        QPoint from = blockOf(spots_.front());
        for (const Spot spot : spots_) {
            const QPoint way = blockOf(spot) - from;
            const int length = std::max(std::abs(way.x()), std::abs(way.y()));
            for (int step = 1; step < length; ++step) {
                set(from + way * (double(step) / length));
            }
            set(from += way);
        }
    }
    mask.setColorTable({qRgba(0, 0, 0, 0), colour.rgba()});
    return mask;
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
