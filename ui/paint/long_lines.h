#pragma once

#include "core/trace/note.h"

#include <QImage>

#include <list>
#include <memory>

namespace pathlight {

using Stretch = std::span<const Spot>;

// What lets a frame draw a path of millions of bends without going through them all.
class LongLine {
public:
    static constexpr std::size_t leastSpots = 20'000;

    explicit LongLine(Stretch spots);

    // The parts of it that come near these cells.
    [[nodiscard]] std::vector<Stretch> within(const QRect& cells) const;
    // A pixel for each block of 2^level cells a side, in this colour where the line passes.
    const QImage& mask(int level, const QColor& colour);
    [[nodiscard]] bool is(Stretch spots) const { return spots.data() == spots_.data(); }

private:
    [[nodiscard]] Stretch piece(std::size_t index) const;

    Stretch spots_;
    std::vector<QRect> boxes_; // one for each piece
    QRect bounds_;
    std::vector<QImage> masks_; // by level
};

// Those of the runs that are on show.
class LongLines {
public:
    // Null for a short line, and for one that is not among the note's.
    LongLine* find(const std::shared_ptr<const Note>& conclusion, Stretch spots);

private:
    std::list<std::pair<std::weak_ptr<const Note>, LongLine>> known_;
};

} // namespace pathlight
