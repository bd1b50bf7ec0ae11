// A Tiled map with its tilesets and templates, as plain data. Nothing here says what a tile means.
#pragma once

#include "core/io/tiled_data.h"

#include <QColor>
#include <QPolygonF>
#include <QTransform>

#include <map>

namespace pathlight::tiled {

// By their names in lower case, with only the letters: `Move_Cost` is "movecost".
using Properties = std::map<QString, QString>;

struct Picture {
    QString path;
    QByteArray embedded;
    QColor transparent;
};

struct Object {
    enum class Form : std::uint8_t { Point, Line, Area };

    QString name;
    QString type; // its class
    Properties properties;
    QPointF position;
    QSizeF size;
    double rotation = 0;
    double opacity = 1;
    bool isVisible = true;
    Gid gid = 0;
    Form form = Form::Point;
    QPolygonF outline; // from its position, and not yet turned
};

struct Tile {
    QString type;    // its class
    QString terrain; // the one that covers most of it
    Properties properties;
    std::vector<Object> shapes; // what collides
    Picture picture;            // in a collection of pictures
    QRect part;                 // of that picture; invalid for all of it
};

struct Tileset {
    Gid firstGid = 1;
    QString path; // empty if it is inside the map
    Picture picture;
    QSize tileSize;
    int margin = 0;
    int spacing = 0;
    QPointF offset;
    QString alignment; // of tile objects
    bool fillsCell = false;
    Properties properties;
    std::map<int, Tile> tiles; // those that there is something to say about
};

// With all that its groups hand down to it.
struct Layer {
    QString name;
    QStringList names; // and classes: its own, then those of its groups
    Properties properties;
    bool isVisible = true;
    double opacity = 1;
    QColor tint = Qt::white;
    QPointF offset;

    QRect area; // of its tiles, in the level's cells
    std::vector<Gid> tiles;
    std::vector<Object> objects; // in the order of drawing
    Picture picture;
    bool repeatsAcross = false;
    bool repeatsDown = false;

    // For a cell in its area.
    [[nodiscard]] Gid at(int x, int y) const {
        return tiles[std::size_t(y - area.top()) * area.width() + (x - area.left())];
    }
};

struct Level {
    enum class Orientation : std::uint8_t { Orthogonal, Isometric, Oblique };

    Orientation orientation = Orientation::Orthogonal;
    QRect cells;    // the top left one is cell 0,0; on an infinite map, all that hold a tile
    QSize tileSize; // in pixels
    QPointF skew;
    bool drawsLeftwards = false;
    bool drawsUpwards = false;
    QColor background;
    std::vector<Tileset> tilesets;
    std::vector<Layer> layers; // from the bottom up, out of their groups

    // For an id that belongs to none, a tileset and a tile with nothing in them.
    [[nodiscard]] const Tileset& tilesetOf(Gid gid) const;
    [[nodiscard]] const Tile& tileOf(Gid gid) const;
    // Those of its tilesets and layers, some of which are empty.
    [[nodiscard]] std::vector<const Picture*> pictures() const;
};

// Refuses a map whose cells are not a square grid. It reads no picture.
Level readLevel(QIODevice& device, const QString& path);

} // namespace pathlight::tiled
