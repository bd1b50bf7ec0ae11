// The layers of a picture, from the bottom up. Each has a file of its own.
#pragma once

#include "ui/paint/painter.h"

#include <QPainter>

namespace pathlight {

struct Easel {
    QPainter& painter;
    const Viewport& view;
    const Scene& scene;
    const Theme& theme;
    QRect cells;                      // those that are visible
    std::vector<const Shape*> shapes; // the run's

    [[nodiscard]] const Grid& grid() const { return scene.grid(); }
    // Where cells are large or few, there are grid lines, and weights and the frontier are shapes.
    [[nodiscard]] bool hasTiles() const {
        return view.cell >= (cells.width() * cells.height() <= 3000 ? 7 : 13);
    }
    [[nodiscard]] bool hasValues() const { return scene.showValues && view.cell >= 48; }
    [[nodiscard]] double lineWidth() const { return std::clamp(view.cell * 0.2, 2.5, 8.0); }

    template <class Visit>
    void forEachCell(Visit visit) const {
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int x = cells.left(); x <= cells.right(); ++x) {
                visit(Point{x, y});
            }
        }
    }
};

void paintColours(const Easel& easel); // one colour a cell
void paintTiles(const Easel& easel);   // grid lines, contours, weights and the frontier
void paintShapes(const Easel& easel);  // what the run draws: rays, signs, paths
void paintValues(const Easel& easel);  // numbers and parent arrows
void paintMarkers(const Easel& easel); // starts, ends, stations, what is pointed at
void paintAgents(const Easel& easel);  // the rover and its fuel

// A line with rounded bends, cut down to what can be seen.
void strokePath(const Easel& easel, std::span<const Spot> path, QPen pen, QPointF shift = {});

// The gap between contour lines: a round number that gives a dozen or so.
double contourInterval(const Field& field);

} // namespace pathlight
