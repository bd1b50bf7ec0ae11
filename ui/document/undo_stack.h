#pragma once

#include "core/map/map.h"

#include <QObject>

#include <deque>
#include <optional>

namespace pathlight {

// The earlier and later states of a map. Unlike QUndoStack it is limited by memory, and forgets its
// oldest steps to stay within the limit.
class UndoStack : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t usualLimit = std::size_t{512} << 20;

    // `swap` exchanges its argument with `map`.
    UndoStack(const Map& map, std::function<void(Map&)> swap) : map_(map), swap_(std::move(swap)) {}

    // Edits with the same stroke number, other than 0, make one step.
    void push(Map map, const QString& text, int stroke);
    void undo();
    void redo();
    void clear();
    // The latest step is kept, whatever its size.
    void setLimit(std::size_t bytes) { limit_ = bytes; }

    [[nodiscard]] int count() const { return int(done_.size() + undone_.size()); }
    // Empty if there is no such step.
    [[nodiscard]] QString undoText() const { return done_.empty() ? QString() : done_.back().text; }
    [[nodiscard]] QString redoText() const {
        return undone_.empty() ? QString() : undone_.back().text;
    }

    // Whether the map is in the state that was last called clean.
    [[nodiscard]] bool isClean() const { return state_ == clean_; }
    void setClean(bool clean);

signals:
    void changed();

private:
    // Holds the map from the other side of an edit. The two share every tile that it left alone.
    struct Step {
        Map map;
        std::uint64_t state;
        QString text;
        int stroke;
        std::size_t bytes = 0;
    };

    void move(std::deque<Step>& from, std::deque<Step>& to);
    void trim();

    const Map& map_;
    std::function<void(Map&)> swap_;
    std::deque<Step> done_;
    std::deque<Step> undone_;
    std::size_t limit_ = usualLimit;
    // Each state of the map has a number of its own.
    std::uint64_t state_ = 0;
    std::uint64_t newest_ = 0;
    std::optional<std::uint64_t> clean_ = 0;
};

} // namespace pathlight
