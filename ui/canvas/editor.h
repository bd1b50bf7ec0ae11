#pragma once

#include "core/map/paint.h"
#include "ui/playback/player.h"

namespace pathlight {

enum class Tool : std::uint8_t { Start, End, Station, Wall, Weighted, Erase, Inspect };
enum class Form : std::uint8_t { Brush, Line, Box, Fill };

// Turns a press, moves and a release, from the mouse or the keyboard, into one undo step. Cells
// are painted on the map as it is shown, which in mid-walk makes changes at that move.
class Editor : public QObject {
    Q_OBJECT

public:
    struct Settings {
        Tool tool = Tool::Wall;
        Form form = Form::Brush;
        int size = 1;
        double weight = 5;    // as a cost
        KindId kind = noKind; // what the weight tool paints in its place
    };

    struct Press {
        Point cell;
        std::optional<Point> marker;       // the one under the pointer, which may overhang its cell
        bool erases = false;               // whatever the tool
        bool adds = false;                 // another start or end
        std::vector<Point> landmarks = {}; // those in sight, of which the marker may be one
    };

    Editor(Document& document, Player& player);

    [[nodiscard]] Document& document() const { return document_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    void setSettings(const Settings& settings);

    void press(const Press& press);
    void moveTo(Point cell);
    void release();
    // Takes back what the gesture has done so far.
    void cancel();
    [[nodiscard]] bool isActive() const { return gesture_.has_value(); }
    // Whether the gesture is of no use until the pointer has moved.
    [[nodiscard]] bool needsMoving() const;

signals:
    void settingsChanged();
    void released();
    void refused(const QString& why);

private:
    using Kind = std::vector<Point> Markers::*;

    struct Gesture {
        Map before;
        QString text;
        Point first;
        Point last;
        Grid shown;         // what is painted on
        std::int64_t moves; // after which the map looks so
        bool isChange;      // at that move, and not an edit of the map itself
        Ink ink = {};
        double cost = wall; // that of the ink, whose weight depends on the map's unit
        Form form = Form::Brush;
        Kind kind = nullptr; // of the marker in hand
        std::size_t index = 0;
        std::vector<Point> pins = {}; // the landmarks to pin when the one in hand first moves
        bool onMarker = false;        // it began on one
        bool placed = false;          // the marker is new, not picked up
        bool moved = false;
    };

    bool pickUp(Point marker);
    bool pickUpLandmark(Point landmark, std::vector<Point> shown);
    void place(Point cell, bool adds);
    void remove(Point marker);
    // Why no marker of this kind can stand on the cell. Empty if one can.
    [[nodiscard]] QString objection(Point cell, Kind kind) const;
    // Gives the ink its weight on this map. If the map has no room for it, the gesture is refused.
    bool dip(Map& map);
    void paint(const std::function<void(Map&)>& draw);
    void apply(Map map);
    void finish();

    Document& document_;
    Player& player_;
    Settings settings_;
    std::optional<Gesture> gesture_;
    int stroke_ = 0;
    bool applying_ = false;
};

} // namespace pathlight
