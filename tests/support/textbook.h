#pragma once

#include "tests/support/reference.h"

namespace pathlight::test {

// A*, Dijkstra, greedy, breadth-first or depth-first search as the manual words it, with the open
// list as a list that is sorted whenever it is looked at.
class Textbook {
public:
    struct Node {
        double g = 0;
        std::optional<Point> parent;
        bool expanded = false;
        int added = 0;
    };

    Textbook(Map map, Options options);

    // Expands one cell. Nothing once the search is over.
    std::optional<Point> step();
    [[nodiscard]] std::vector<Point> openList() const;
    [[nodiscard]] const std::map<Point, Node>& nodes() const { return nodes_; }
    [[nodiscard]] double h(Point point) const;

private:
    Map map_;
    Options options_;
    std::map<Point, Node> nodes_;
    int additions_ = 0;
    bool over_ = false;
};

} // namespace pathlight::test
