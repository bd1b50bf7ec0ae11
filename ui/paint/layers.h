// The layers of a picture, from the bottom up.
#pragma once

#include "ui/paint/painter.h"

#include <QPainter>

namespace pathlight {

// How much of a node's values a cell shows.
enum class Detail : std::uint8_t { None, Key, All };

struct Easel {
    QPainter& painter;
    const Viewport& view;
    const Scene& scene;
    const Theme& theme;
    Overview& overview;
    const Relief& relief;
    QRect cells;                      // those that are visible
    std::vector<const Shape*> shapes; // the run's
    std::vector<Shape> trails;        // to the cell that is pointed at
    const Grid* ground;               // where the agent fits; null if it has no margin
    Detail detail = Detail::None;
    // What markers, signs and tags have covered so far. No number is written there.
    mutable std::vector<QRectF> taken = {};

    [[nodiscard]] const Grid& grid() const { return scene.grid(); }
    // Where cells are large or few, there are grid lines, and the frontier is made of tiles.
    [[nodiscard]] bool hasTiles() const {
        return view.cell >= (cells.width() * cells.height() <= 3000 ? 7 : 13);
    }
    // So many starts, and their units, would hide the map at their usual size.
    [[nodiscard]] bool isCrowded() const {
        return scene.map->markers.starts.size() > 20 && view.cell < view.markerSize();
    }
    [[nodiscard]] double lineWidth() const { return std::clamp(view.cell * 0.22, 3.0, 9.0); }
    [[nodiscard]] double tagSize() const { return std::clamp(view.cell * 0.5, 11.0, 16.0); }
    [[nodiscard]] double roverSize() const { return std::clamp(view.cell * 1.1, 21.0, 56.0); }
    // Keeps numbers out of a sign's square, which it gives back.
    [[nodiscard]] QRectF take(const QRectF& square) const;
    // The square for a marker or a sign, which it takes. That is the cell's top right corner if the
    // cell is full of numbers.
    [[nodiscard]] QRectF takeSquare(Spot spot) const;
    [[nodiscard]] QRectF cornerOf(Spot spot) const;
    // What an agent with a size covers when it is here; empty for any other.
    [[nodiscard]] QRectF footprintAt(Spot spot) const;
    [[nodiscard]] bool isTaken(const QRectF& box) const;
    // How much there is of a cell's open tile, which comes and goes with a motion: from 0 to 1.
    [[nodiscard]] double openness(Point cell, Side side) const;

    template <class Visit>
    void forEachCell(Visit visit) const {
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int x = cells.left(); x <= cells.right(); ++x) {
                visit(Point{x, y});
            }
        }
    }
};

// A line that can be walked, as it was drawn.
struct Thread {
    std::span<const Spot> spots;
    QColor colour;
    Role role;
};

QImage paintColours(const Easel& easel);            // one colour a cell, which it gives back
void paintTiles(const Easel& easel);                // grid lines, contours and the frontier
void paintTree(const Easel& easel);                 // the links to parents
void paintFlow(const Easel& easel);                 // the arrows of a flow field
void paintLegs(const Easel& easel);                 // those of a route that is being planned
std::vector<Thread> paintLines(const Easel& easel); // rays, trails and paths
// What lies between the lines and the numbers, so that no line runs through one.
void paintPlates(const Easel& easel, std::vector<Label>& labels, const QImage& colours,
                 std::span<const Thread> threads);
void paintSigns(const Easel& easel);
void paintFaults(const Easel& easel);   // of a heuristic of the user's own
void paintMarkers(const Easel& easel);  // starts, ends, stations, what is pointed at
void paintTags(const Easel& easel);     // scores, and a route's rover and its fuel
void paintLegCosts(const Easel& easel); // where there is room left
void paintLabels(const Easel& easel, std::vector<Label>& labels); // drops those that are covered
void paintRover(const Easel& easel);
void paintUnits(const Easel& easel, const Result& result, double drive); // of a flow field

// The agent at its true size.
void paintFootprint(const Easel& easel, Spot spot, const QColor& colour);
bool showsArt(const Scene& scene);
// In the place of the plain colours of these cells. `ground` is what they are with no wall or
// search.
void paintOverArt(const Easel& easel, const QImage& colours, const QImage& ground,
                  const QRect& cells);

// The numbers of the visible cells. It sets the easel's detail.
std::vector<Label> layOutLabels(Easel& easel);

// A line with rounded bends, cut down to what can be seen. Gives the stretches that it drew as
// lines.
std::vector<Stretch> strokePath(const Easel& easel, Stretch path, const QPen& pen,
                                QPointF shift = {});

// The gap between contour lines: a round number that gives a dozen or so.
double contourInterval(const Field& field);

} // namespace pathlight
