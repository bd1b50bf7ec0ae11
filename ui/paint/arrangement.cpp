#include "ui/paint/arrangement.h"

#include "ui/paint/rulers.h"

#include <QFontMetricsF>

namespace pathlight {
namespace {

// The room, shared out among a number of columns.
class Division {
public:
    Division(const Contents& contents, const QRect& room, int columns)
        : contents_(contents), room_(room), columns_(columns),
          rows_((int(contents.paneCount) + columns - 1) / columns) {
        const QFontMetricsF metrics(contents.font);
        const int rim = int(metrics.height() / 2);
        const QSize rulers =
            contents.rulers ? rulerRoom(contents.font, contents.cells).toSize() : QSize();
        frame_ = {std::max(rulers.width(), rim), std::max(rulers.height(), rim), rim,
                  contents.captions ? rim * 2 / 3 : rim};
        const int result =
            int(std::ceil(resultLineHeight(metrics, double(room.width()) / columns)));
        text_ =
            contents.captions ? QMargins(0, int(metrics.height() * 1.6), 0, result) : QMargins();
        rowGap_ = contents.captions ? rim * 2 : 0;
        legendGap_ = contents.legend.empty() ? 0 : rim / 2;
        legendHeight_ =
            legendGap_ + int(std::ceil(legendHeight(metrics, room.width(), contents.legend)));
    }

    // The most that a pane can have.
    [[nodiscard]] QSize share() const {
        return {room_.width() / columns_,
                (room_.height() - legendHeight_ - contents_.footerHeight) / rows_};
    }
    [[nodiscard]] QSize mapRoom() const {
        return share().shrunkBy(text_ + frame_).expandedTo({1, 1});
    }
    [[nodiscard]] double fittingCell() const {
        return std::min({double(mapRoom().width()) / contents_.cells.width(),
                         double(mapRoom().height()) / contents_.cells.height(),
                         contents_.largestCell});
    }
    [[nodiscard]] double cell() const {
        return Viewport::centred({}, {}, fittingCell(), contents_.pixelRatio).cell;
    }

    [[nodiscard]] Arrangement around(QSize map) const {
        const QSize frame = map.grownBy(frame_);
        const QSize pane =
            frame.grownBy(text_).expandedTo({std::min(contents_.textWidth, share().width()), 0});
        const int gap = std::clamp(share().height() - pane.height(), 0, rowGap_);
        const int panesHeight = rows_ * (pane.height() + gap) - gap;
        Arrangement result{
            .size = {pane.width() * columns_, panesHeight + legendHeight_ + contents_.footerHeight},
            .cell = cell()};
        const int top =
            room_.top() + (contents_.centred ? (room_.height() - result.size.height()) / 2 : 0);
        const int count = int(contents_.paneCount);
        for (int i = 0; i < count; ++i) {
            const int row = i / columns_;
            const int inRow = std::min(columns_, count - row * columns_);
            const int left = room_.left() + (room_.width() - inRow * pane.width()) / 2;
            const QPoint corner(left + i % columns_ * pane.width(),
                                top + row * (pane.height() + gap));
            result.panes.push_back(paneAt({corner, pane}, frame));
        }
        const int spare = room_.width() - legendWidth();
        result.legend = QRect(room_.left(), top + panesHeight, room_.width(), legendHeight_) -
                        QMargins(spare / 2, legendGap_, spare / 2, 0);
        result.footer = {room_.left(), top + panesHeight + legendHeight_, room_.width(),
                         contents_.footerHeight};
        return result;
    }

private:
    // A legend that wraps is narrowed, so that its last row is not left nearly empty.
    [[nodiscard]] int legendWidth() const {
        const QFontMetricsF metrics(contents_.font);
        const auto heightAt = [&](double width) {
            return legendHeight(metrics, width, contents_.legend);
        };
        int width = room_.width();
        const double height = heightAt(width);
        if (height > heightAt(INFINITY)) {
            const int step = width / 12 + 1;
            while (width > room_.width() / 2 && heightAt(width - step) == height) {
                width -= step;
            }
        }
        return width;
    }

    [[nodiscard]] Arrangement::Pane paneAt(const QRect& whole, QSize frameSize) const {
        const QRect frame(whole.topLeft() +
                              QPoint((whole.width() - frameSize.width()) / 2, text_.top()),
                          frameSize);
        // The words are centred on the map, and not on its rulers too.
        const int left = whole.left() + frame_.left() - frame_.right() / 2;
        const int width = whole.width() - frame_.left();
        return {.whole = whole,
                .title = {left, whole.top(), width, text_.top()},
                .frame = frame,
                .map = frame - frame_,
                .result = {left, frame.bottom() + 1, width, text_.bottom()}};
    }

    const Contents& contents_;
    QRect room_;
    int columns_;
    int rows_;
    QMargins frame_; // around a map
    QMargins text_;  // around a frame
    int rowGap_;     // at most: it is taken from what the maps leave
    int legendGap_;
    int legendHeight_; // with the gap above it
};

} // namespace

int Contents::columnsFor(QSize room) const {
    const double legible = QFontMetricsF(font).height() * 15; // the width of a short result line
    const auto merit = [&](int columns) {
        const Division division(*this, {{}, room}, columns);
        // Side by side reads better, so it wins a near tie.
        return division.fittingCell() * (1 + 0.05 * columns) *
               std::min(division.share().width() / legible, 1.0);
    };
    int best = 1;
    for (int columns = 2; columns <= int(paneCount); ++columns) {
        if (merit(columns) > merit(best) && (paneCount != 4 || columns != 3)) {
            best = columns;
        }
    }
    return best;
}

Arrangement Contents::fitted(const QRect& room, int columns) const {
    const Division division(*this, room, columns);
    const auto length = [&](int count) { return int(std::ceil(count * division.cell() - 1e-6)); };
    return division.around({length(cells.width()), length(cells.height())});
}

Arrangement Contents::filling(const QRect& room, int columns) const {
    const Division division(*this, room, columns);
    return division.around(division.mapRoom());
}

} // namespace pathlight
