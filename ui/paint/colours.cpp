// The bottom layer: an image with one pixel for each visible cell or, zoomed out, each block.
#include "ui/paint/ground.h"
#include "ui/paint/layers.h"
#include "ui/paint/overlays.h"
#include "ui/paint/symbols.h"

#include <QPaintEngine>

namespace pathlight {
namespace {

using Ramp = std::array<QRgb, 256>;

template <class ColourAt>
Ramp rampOf(ColourAt colourAt) {
    Ramp ramp{};
    for (int i = 0; i < 256; ++i) {
        ramp[i] = colourAt(i).rgb();
    }
    return ramp;
}

// `share` is out of 256.
QRgb blend(QRgb from, QRgb to, unsigned share) {
    const auto part = [&](QRgb mask) {
        return ((from & mask) * (256 - share) + (to & mask) * share) >> 8 & mask;
    };
    return 0xFF000000 | part(0xFF00FF) | part(0x00FF00);
}

// The colours of expanded cells, by their cost and the ground's shade, each out of 255.
class Tint {
public:
    explicit Tint(const Theme::Search& colours)
        : plain_(rampOf([&](int i) { return mix(colours.near, colours.far, i / 255.0); })),
          heavy_(rampOf([&](int i) { return colours.over(plain_[i], 1); })) {}

    QRgb operator()(int cost, unsigned shade) const {
        return shade == 0 ? plain_[cost] : blend(plain_[cost], heavy_[cost], shade);
    }

private:
    Ramp plain_;
    Ramp heavy_;
};

// The thinnest wall still shows a third as dark as a solid one.
void addWalls(QRgb* pixels, const std::uint8_t* walls, int count, QRgb colour) {
    for (int x = 0; x < count; ++x) {
        const std::uint16_t share = walls[x] == 0 ? 0 : 85 + (walls[x] * 172 >> 8);
        pixels[x] = blend(pixels[x], colour, share);
    }
}

class Raster {
public:
    Raster(const Easel& easel, int level)
        : easel_(easel), theme_(easel.theme), level_(level),
          blocks_(QPoint(easel.cells.left() >> level, easel.cells.top() >> level),
                  QPoint(easel.cells.right() >> level, easel.cells.bottom() >> level)),
          image_(blocks_.size(), QImage::Format_RGB32),
          shades_(std::size_t(blocks_.width()) * blocks_.height()) {
        if (image_.isNull()) {
            throw std::bad_alloc();
        }
        layGround();
        layKinds();
    }

    [[nodiscard]] const QImage& image() const { return image_; }
    [[nodiscard]] QRect cells() const {
        return {blocks_.topLeft() * (1 << level_), blocks_.size() * (1 << level_)};
    }

    void shadeExpanded(const RunView& run, Side side) {
        const Tint tint(theme_.sides[std::size_t(side)]);
        const double scale = 255 * toReal(1, run.search()->trace().unit()) / run.highestG();
        forEachExpanded(*run.search(), side, [&](std::size_t block, Cost g) {
            pixels_[block] = tint(std::min(int(double(g) * scale), 255), shades_[block]);
        });
    }

    void shadeDifference(const Playhead& first, const Playhead& second) {
        const std::array tints{Tint(theme_.sides[0]), Tint(theme_.sides[1])};
        const Ramp both = rampOf([&](int shade) { return theme_.bothColour(shade / 255.0); });
        std::vector<std::uint8_t> byFirst(shades_.size());
        for (const Side side : {Side::Forward, Side::Backward}) {
            forEachExpanded(first, side, [&](std::size_t block, Cost) {
                pixels_[block] = tints[0](255, shades_[block]);
                byFirst[block] = 1;
            });
        }
        for (const Side side : {Side::Forward, Side::Backward}) {
            forEachExpanded(second, side, [&](std::size_t block, Cost) {
                pixels_[block] =
                    byFirst[block] != 0 ? both[shades_[block]] : tints[1](255, shades_[block]);
            });
        }
    }

    void shadeFlood(const CostField& flood) {
        const Tint tint(theme_.sides[0]);
        const float reach = flood.reach;
        forEachValue(*flood.costs, [&](std::size_t block, float cost) {
            if (cost <= reach) {
                pixels_[block] = tint(int(255 * cost / std::max(reach, 1.0F)), shades_[block]);
            }
        });
    }

    // They replace the colours beneath, since a blend with those would match no landmark.
    void shadeGivers(const Field& field) {
        std::vector<QRgb> inks(field.landmarks.size());
        for (std::size_t i = 0; i < inks.size(); ++i) {
            inks[i] = landmarkColour(theme_, i).rgb();
        }
        std::vector<bool> isExpanded(shades_.size());
        if (const RunView* run = easel_.scene.search()) {
            for (const Side side : {Side::Forward, Side::Backward}) {
                forEachExpanded(*run->search(), side,
                                [&](std::size_t block, Cost) { isExpanded[block] = true; });
            }
        }
        const QRgb floor = theme_.floor.rgb();
        forEachValue(field.values, [&](std::size_t block, float number) {
            if (number <= field.highest) {
                const double depth = giverShade + (isExpanded[block] ? 0.17 : -0.17);
                pixels_[block] = blend(floor, inks[int(number) - 1], int(256 * depth));
            }
        });
    }

    void shadeGaps(const Field& field) {
        const std::array inks{gapColour(theme_).rgb(), theme_.end.rgb()};
        forEachValue(field.values, [&](std::size_t block, float gap) {
            if (gap <= field.highest && gap != 0) {
                const double share = std::abs(gap) / std::max(field.dearest, 1e-6F);
                pixels_[block] =
                    blend(pixels_[block], inks[gap < 0 ? 1 : 0], int(256 * gapShade(share)));
            }
        });
    }

    void shadeField(const Field& field) {
        if (field.overlay == Overlay::Landmarks) {
            return shadeGivers(field);
        }
        if (field.overlay == Overlay::Gap) {
            return shadeGaps(field);
        }
        const double interval = contourInterval(field);
        const bool warns = field.overlay == Overlay::Overestimate;
        const QRgb ink = (warns ? theme_.end : theme_.quietText).rgb();
        forEachValue(field.values, [&](std::size_t block, float value) {
            if (value <= field.highest) {
                const double share = value / std::max(field.highest, 1e-6F);
                pixels_[block] = blend(pixels_[block], ink,
                                       warns ? 50 + int(80 * share)
                                             : int(24 * share) + int(value / interval) % 2 * 26);
            }
        });
    }

    // Each block is judged by its top left cell. The walls go on top.
    void shadeMargin(const Grid& ground) {
        const QRgb ink = theme_.wall.rgb();
        const int width = blocks_.width();
        std::vector<Weight> cells(((width - 1) << level_) + 1);
        for (int y = blocks_.top(); y <= blocks_.bottom(); ++y) {
            ground.read({blocks_.left() << level_, y << level_}, cells);
            QRgb* pixels = &pixels_[firstOf(y)];
            for (int x = 0; x < width; ++x) {
                pixels[x] =
                    blend(pixels[x], ink, cells[x << level_] == wall ? int(256 * marginShade) : 0);
            }
        }
    }

    void coverWalls() {
        if (!kinds_.empty()) {
            coverWallsOfKinds();
            return;
        }
        forEachRow([&](int y, const Overview::Row& row) {
            addWalls(&pixels_[firstOf(y)], row.walls, blocks_.width(), theme_.wall.rgb());
        });
    }

    // Each block is judged by its top left cell.
    void tint(const QColor& colour, unsigned share, const Layout& layout, auto isTinted) {
        const QRgb ink = colour.rgb();
        for (int y = blocks_.top(); y <= blocks_.bottom(); ++y) {
            Cell cell = layout.cell({blocks_.left() << level_, y << level_});
            for (QRgb& pixel : std::span(&pixels_[firstOf(y)], blocks_.width())) {
                pixel = isTinted(cell) ? blend(pixel, ink, share) : pixel;
                cell += 1 << level_;
            }
        }
    }

    // From the open list itself, since a sample of the cells would miss most of so thin a line. One
    // with more cells than the picture has blocks is no line.
    void markFrontier(const Playhead& playhead, Side side) {
        const Layout& layout = playhead.trace().layout();
        const QRect& cells = easel_.cells;
        const QRgb colour = theme_.sides[std::size_t(side)].frontier.rgb();
        if (playhead.openCount(side) > std::max<std::int64_t>(std::ssize(shades_), 100'000)) {
            tint(colour, 256, layout,
                 [&](Cell cell) { return playhead.state(cell, side) == CellState::Open; });
            return;
        }
        // Two blocks wide, where one would be a hairline.
        const int extra = easel_.view.cell * (1 << level_) < 2 ? 1 : 0;
        playhead.forEachOpen(
            side, layout.cell({0, cells.top()}), layout.cell({cells.right(), cells.bottom()}),
            [&](Cell cell) {
                const Point point = layout.point(cell);
                if (point.x < cells.left() || point.x > cells.right() || point.y < cells.top() ||
                    point.y > cells.bottom()) {
                    return;
                }
                const QPoint block(point.x >> level_, point.y >> level_);
                const int count = std::min(extra, blocks_.right() - block.x()) + 1;
                for (int y = block.y(); y <= std::min(block.y() + extra, blocks_.bottom()); ++y) {
                    std::fill_n(&pixels_[firstOf(y) + block.x() - blocks_.left()], count, colour);
                }
            });
    }

private:
    [[nodiscard]] std::size_t firstOf(int blockY) const {
        return std::size_t(blockY - blocks_.top()) * blocks_.width();
    }

    void layGround() {
        const Relief& relief = easel_.relief;
        if (relief.isFlat()) {
            image_.fill(theme_.floor);
            return;
        }
        const Ramp ground =
            rampOf([&](int weight) { return weightColour(theme_, relief, Weight(weight)); });
        forEachRow([&](int y, const Overview::Row& row) {
            const std::span weights(row.weights, blocks_.width());
            std::ranges::transform(weights, &shades_[firstOf(y)],
                                   [&](Weight weight) { return relief.shades[weight]; });
            std::ranges::transform(weights, &pixels_[firstOf(y)],
                                   [&](Weight weight) { return ground[weight]; });
        });
    }

    // Each block is judged by its top left cell.
    void layKinds() {
        const Grid& grid = easel_.grid();
        if (grid.kinds().empty()) {
            return;
        }
        kindColours_ = {0};
        for (const Kind& kind : grid.kinds()) {
            kindColours_.push_back(kindColour(theme_, kind).rgb());
        }
        kinds_.resize(shades_.size());
        std::size_t block = 0;
        for (int y = blocks_.top(); y <= blocks_.bottom(); ++y) {
            for (int x = blocks_.left(); x <= blocks_.right(); ++x, ++block) {
                const KindId id = kinds_[block] = grid.kindAt({x << level_, y << level_});
                if (id != noKind && grid.kind(id).cost != wall) {
                    pixels_[block] = kindColours_[id];
                }
            }
        }
    }

    // Walls of a kind have its colour, and what a search has shaded keeps a little of the ground's.
    void coverWallsOfKinds() {
        const Grid& grid = easel_.grid();
        const QRgb plainWall = theme_.wall.rgb();
        forEachRow([&](int y, const Overview::Row& row) {
            for (int x = 0; x < blocks_.width(); ++x) {
                const KindId id = kinds_[firstOf(y) + x];
                QRgb& pixel = pixels_[firstOf(y) + x];
                const bool isWall = id != noKind && grid.kind(id).cost == wall;
                if (id != noKind && !isWall && pixel != kindColours_[id]) {
                    pixel = blend(pixel, kindColours_[id], 68);
                }
                addWalls(&pixel, &row.walls[x], 1, isWall ? kindColours_[id] : plainWall);
            }
        });
    }

    template <class Visit>
    void forEachRow(Visit visit) const {
        std::vector<Weight> cells(blocks_.width());
        std::vector<std::uint8_t> walls(blocks_.width());
        for (int y = blocks_.top(); y <= blocks_.bottom(); ++y) {
            if (level_ == 0) {
                easel_.grid().read({blocks_.left(), y}, cells);
                std::ranges::transform(cells, walls.begin(), Overview::wallShare);
            }
            visit(y, level_ == 0 ? Overview::Row{walls.data(), cells.data()}
                                 : easel_.overview.row(level_, {blocks_.left(), y}));
        }
    }

    // Each block is judged by its top left cell.
    template <class Visit>
    void forEachExpanded(const Playhead& playhead, Side side, Visit visit) {
        const int step = 1 << level_;
        for (int y = blocks_.top(); y <= blocks_.bottom(); ++y) {
            playhead.forEachExpanded(
                side, {blocks_.left() * step, y * step}, step, blocks_.width(),
                [&, first = firstOf(y)](int x, Cost g) { visit(first + x, g); });
        }
    }

    template <class Visit>
    void forEachValue(const std::vector<float>& values, Visit visit) {
        for (int y = blocks_.top(); y <= blocks_.bottom(); ++y) {
            const float* row = &values[std::size_t(y << level_) * easel_.grid().width()];
            for (int x = 0; x < blocks_.width(); ++x) {
                visit(firstOf(y) + x, row[(blocks_.left() + x) << level_]);
            }
        }
    }

    const Easel& easel_;
    const Theme& theme_;
    int level_;
    QRect blocks_;
    QImage image_;
    QRgb* pixels_ = reinterpret_cast<QRgb*>(image_.bits()); // in row order
    std::vector<std::uint8_t> shades_;                      // of the ground under each
    std::vector<KindId> kinds_;                             // of each, if the map has any
    std::vector<QRgb> kindColours_;                         // by id
};

// SVG and PDF viewers blur an enlarged image, so there each run of one colour is a rectangle.
void drawAsRectangles(const Easel& easel, const QImage& image) {
    for (int y = 0; y < image.height(); ++y) {
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constScanLine(y)),
                               image.width());
        for (auto run = pixels.begin(); run != pixels.end();) {
            const auto next =
                std::find_if(run, pixels.end(), [&](QRgb pixel) { return pixel != *run; });
            const QRect cells(easel.cells.topLeft() + QPoint(int(run - pixels.begin()), y),
                              QSize(int(next - run), 1));
            // A little overlap, or smoothing would leave hairlines between them.
            easel.painter.fillRect(easel.view.rectOf(cells).adjusted(0, 0, 0.4, 0.4), QColor(*run));
            run = next;
        }
    }
}

} // namespace

double contourInterval(const Field& field) {
    const double rough = std::max(field.highest / 14.0, 1.0);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    return power * (rough / power > 5 ? 10 : rough / power > 2 ? 5 : rough / power > 1 ? 2 : 1);
}

QImage paintColours(const Easel& easel) {
    const Scene& scene = easel.scene;
    // No block may be smaller than a pixel, or scaling would drop some. On a huge map they are
    // larger still, to keep a frame quick.
    const double smallest = easel.grid().cellCount() > 2'000'000
                                ? 1.5
                                : 1 / easel.painter.device()->devicePixelRatioF();
    const int level = std::clamp(int(std::ceil(std::log2(smallest / easel.view.cell) - 1e-9)), 0,
                                 Overview::deepest);
    if (level > 0) {
        easel.overview.update(easel.grid());
    }

    Raster raster(easel, level);
    const QImage bare = showsArt(scene) ? raster.image().copy() : QImage();
    const RunView* search = scene.search();
    if (scene.run && !scene.other && scene.run->note().field.costs) {
        raster.shadeFlood(scene.run->note().field);
    } else if (search) {
        raster.shadeExpanded(*search, Side::Forward);
        raster.shadeExpanded(*search, Side::Backward);
    } else if (scene.other && scene.run->search() && scene.other->search()) {
        raster.shadeDifference(*scene.run->search(), *scene.other->search());
    }
    const Journey* journey = scene.run && !scene.other ? scene.run->journey() : nullptr;
    const Layout layout(easel.grid().width(), easel.grid().height());
    if (journey) {
        raster.tint(easel.theme.touched(), 190, layout,
                    [&](Cell cell) { return journey->isTouched(cell); });
    }
    if (scene.field) {
        raster.shadeField(*scene.field);
    }
    if (easel.ground) {
        raster.shadeMargin(*easel.ground);
    }
    raster.coverWalls();
    if (journey && journey->isFoggy()) {
        // Walls, and then the search that goes through them, are both to show under it.
        raster.tint(easel.theme.fog(), 160, layout,
                    [&](Cell cell) { return journey->isVeiled(cell); });
    }
    if (search && !easel.hasTiles()) {
        raster.markFrontier(*search->search(), Side::Forward);
        raster.markFrontier(*search->search(), Side::Backward);
    }

    if (!bare.isNull()) {
        paintOverArt(easel, raster.image(), bare, raster.cells());
        return raster.image();
    }
    QPainter& painter = easel.painter;
    const bool isVector = painter.paintEngine()->type() != QPaintEngine::Raster;
    if (isVector && easel.view.cell >= 4) {
        drawAsRectangles(easel, raster.image());
        return raster.image();
    }
    // The last blocks may reach past the map's edge.
    const QRect shown = raster.cells() & QRect(0, 0, easel.grid().width(), easel.grid().height());
    painter.drawImage(easel.view.rectOf(shown), raster.image(),
                      QRectF({}, QSizeF(shown.size()) / (1 << level)));
    return raster.image();
}

} // namespace pathlight
