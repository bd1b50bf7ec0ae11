// The bottom layer: an image with one pixel for each visible cell or, zoomed out, each block.
#include "ui/paint/layers.h"

#include <QPaintEngine>

#include <numeric>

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

Ramp rampOf(const QColor& from, const QColor& to) {
    return rampOf([&](int i) { return mix(from, to, i / 255.0); });
}

// `share` is out of 256.
QRgb blend(QRgb from, QRgb to, unsigned share) {
    const auto part = [&](QRgb mask) {
        return ((from & mask) * (256 - share) + (to & mask) * share) >> 8 & mask;
    };
    return 0xFF000000 | part(0xFF00FF) | part(0x00FF00);
}

Weight heaviestOf(std::span<const Weight> weights) {
    return std::reduce(weights.begin(), weights.end(), Weight{0},
                       [](Weight a, Weight b) { return std::max(a, b); });
}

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
          image_(blocks_.size(), QImage::Format_RGB32) {
        if (image_.isNull()) {
            throw std::bad_alloc();
        }
        image_.fill(theme_.floor);
    }

    [[nodiscard]] const QImage& image() const { return image_; }
    [[nodiscard]] QRect cells() const {
        return {blocks_.topLeft() * (1 << level_), blocks_.size() * (1 << level_)};
    }

    void shadeExpanded(const RunView& run, Side side) {
        const Theme::Search& colours = theme_.sides[std::size_t(side)];
        const Ramp ramp = rampOf(colours.near, colours.far);
        const double scale = 255 / (run.highestG() * straightCost);
        forEachExpanded(*run.search(), side, [&](QRgb& pixel, Cost g) {
            pixel = ramp[std::min(int(double(g) * scale), 255)];
        });
    }

    void shadeDifference(const Playhead& first, const Playhead& second) {
        const QRgb onlyFirst = theme_.sides[0].far.rgb();
        const QRgb onlySecond = theme_.sides[1].far.rgb();
        const QRgb both = theme_.bothColour().rgb();
        for (const Side side : {Side::Forward, Side::Backward}) {
            forEachExpanded(first, side, [&](QRgb& pixel, Cost) { pixel = onlyFirst; });
        }
        for (const Side side : {Side::Forward, Side::Backward}) {
            forEachExpanded(second, side, [&](QRgb& pixel, Cost) {
                pixel = pixel == onlyFirst || pixel == both ? both : onlySecond;
            });
        }
    }

    void shadeFlood(const CostField& flood) {
        const Ramp ramp = rampOf(theme_.sides[0].near, theme_.sides[0].far);
        const float reach = flood.reach;
        forEachValue(*flood.costs, [&](QRgb& pixel, float cost) {
            if (cost <= reach) {
                pixel = ramp[int(255 * cost / std::max(reach, 1.0F))];
            }
        });
    }

    void shadeField(const Field& field) {
        const double interval = contourInterval(field);
        const bool warns = field.overlay == Overlay::Overestimate;
        const QRgb ink = (warns ? theme_.end : theme_.quietText).rgb();
        forEachValue(field.values, [&](QRgb& pixel, float value) {
            if (value <= field.highest) {
                const double share = value / std::max(field.highest, 1e-6F);
                pixel = blend(pixel, ink,
                              warns ? 50 + int(80 * share)
                                    : int(24 * share) + int(value / interval) % 2 * 26);
            }
        });
    }

    // Weights tint what is under them, and walls cover it.
    void addTerrain(const Overview& overview) {
        const Ramp weights = rampOf([&](int weight) { return theme_.weightColour(weight); });
        const Weight tinted = easel_.hasTiles() ? maxWeight : 1; // those above it
        const QRgb floor = theme_.floor.rgb();
        const QRgb wallColour = theme_.wall.rgb();
        const int width = blocks_.width();
        std::vector<Weight> cells(width);
        std::vector<std::uint8_t> cellWalls(width);
        for (int y = blocks_.top(); y <= blocks_.bottom(); ++y) {
            Overview::Row row{cellWalls.data(), cells.data()};
            if (level_ == 0) {
                easel_.grid().read({blocks_.left(), y}, cells);
                std::ranges::transform(cells, cellWalls.begin(), Overview::wallShare);
            } else {
                row = overview.row(level_, {blocks_.left(), y});
            }
            QRgb* pixels = line(y);
            if (heaviestOf({row.weights, std::size_t(width)}) > tinted) {
                for (int x = 0; x < width; ++x) {
                    const unsigned share = row.weights[x] <= 1 ? 0 : pixels[x] == floor ? 256 : 90;
                    pixels[x] = blend(pixels[x], weights[row.weights[x]], share);
                }
            }
            addWalls(pixels, row.walls, width, wallColour);
        }
    }

    // From the open list itself, since a sample of the cells would miss most of so thin a line.
    void markFrontier(const Playhead& playhead, Side side) {
        const Layout& layout = playhead.trace().layout();
        const QRect& cells = easel_.cells;
        const QRgb colour = theme_.sides[std::size_t(side)].frontier.rgb();
        playhead.forEachOpen(
            side, layout.cell({0, cells.top()}), layout.cell({cells.right(), cells.bottom()}),
            [&](Cell cell) {
                if (const Point point = layout.point(cell); cells.contains(point.x, point.y)) {
                    line(point.y >> level_)[(point.x >> level_) - blocks_.left()] = colour;
                }
            });
    }

private:
    QRgb* line(int blockY) {
        return reinterpret_cast<QRgb*>(image_.scanLine(blockY - blocks_.top()));
    }

    // Each block is judged by its top left cell.
    template <class Visit>
    void forEachExpanded(const Playhead& playhead, Side side, Visit visit) {
        const int step = 1 << level_;
        for (int y = blocks_.top(); y <= blocks_.bottom(); ++y) {
            playhead.forEachExpanded(side, {blocks_.left() * step, y * step}, step, blocks_.width(),
                                     [&, pixels = line(y)](int x, Cost g) { visit(pixels[x], g); });
        }
    }

    template <class Visit>
    void forEachValue(const std::vector<float>& values, Visit visit) {
        for (int y = blocks_.top(); y <= blocks_.bottom(); ++y) {
            const float* row = &values[std::size_t(y << level_) * easel_.grid().width()];
            QRgb* pixels = line(y);
            for (int x = 0; x < blocks_.width(); ++x) {
                visit(pixels[x], row[(blocks_.left() + x) << level_]);
            }
        }
    }

    const Easel& easel_;
    const Theme& theme_;
    int level_;
    QRect blocks_;
    QImage image_;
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

void paintColours(const Easel& easel) {
    const Scene& scene = easel.scene;
    // No block may be smaller than a pixel, or scaling would drop some. On a huge map they are
    // larger still, to keep a frame quick.
    const double smallest = easel.grid().cellCount() > 2'000'000
                                ? 1.5
                                : 1 / easel.painter.device()->devicePixelRatioF();
    const int level = std::clamp(int(std::ceil(std::log2(smallest / easel.view.cell) - 1e-9)), 0,
                                 Overview::deepest);
    Overview ownOverview;
    Overview& overview = scene.overview ? *scene.overview : ownOverview;
    if (level > 0) {
        overview.update(easel.grid());
    }

    Raster raster(easel, level);
    const RunView* search = scene.search();
    if (search) {
        raster.shadeExpanded(*search, Side::Forward);
        raster.shadeExpanded(*search, Side::Backward);
    } else if (scene.other && scene.run->search() && scene.other->search()) {
        raster.shadeDifference(*scene.run->search(), *scene.other->search());
    } else if (scene.run && scene.run->note().field.costs) {
        raster.shadeFlood(scene.run->note().field);
    }
    if (scene.field) {
        raster.shadeField(*scene.field);
    }
    raster.addTerrain(overview);
    if (search && !easel.hasTiles()) {
        raster.markFrontier(*search->search(), Side::Forward);
        raster.markFrontier(*search->search(), Side::Backward);
    }

    QPainter& painter = easel.painter;
    const bool isVector = painter.paintEngine()->type() != QPaintEngine::Raster;
    if (isVector && easel.view.cell >= 4) {
        drawAsRectangles(easel, raster.image());
        return;
    }
    // The last blocks may reach past the map's edge.
    const QRect shown = raster.cells() & QRect(0, 0, easel.grid().width(), easel.grid().height());
    painter.drawImage(easel.view.rectOf(shown), raster.image(),
                      QRectF({}, QSizeF(shown.size()) / (1 << level)));
}

} // namespace pathlight
