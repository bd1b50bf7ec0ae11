#include "core/map/landscapes.h"

#include "core/map/random.h"
#include "core/map/sketch.h"

namespace pathlight {
namespace {

// Each cell becomes what most of the nine around it are. Beyond the map is wall.
void smooth(Sketch& sketch) {
    const int width = sketch.width();
    Sketch next(width, sketch.height(), wall);
    std::vector<Weight> columns(width + 2); // open cells in three rows, with a margin on each side
    for (int y = 1; y + 1 < sketch.height(); ++y) {
        const auto above = sketch.row(y - 1);
        const auto here = sketch.row(y);
        const auto below = sketch.row(y + 1);
        for (int x = 0; x < width; ++x) {
            columns[x + 1] = above[x] + here[x] + below[x];
        }
        const auto result = next.row(y);
        for (int x = 1; x + 1 < width; ++x) {
            result[x] = columns[x] + columns[x + 1] + columns[x + 2] >= 5 ? 1 : wall;
        }
    }
    sketch = std::move(next);
}

// Value noise: random heights at every `period`th cell, with smooth slopes between them.
class Hills {
public:
    Hills(const Sketch& sketch, int period, float height, Random& random)
        : period_(period), across_(sketch.width() / period + 2),
          posts_(std::size_t(across_) * (sketch.height() / period + 2)) {
        for (float& post : posts_) {
            post = height * float(random.fraction());
        }
        for (int i = 0; i < period; ++i) {
            const float t = float(i) / float(period);
            ease_.push_back(t * t * (3 - 2 * t));
        }
    }

    void addRow(int y, std::span<float> heights) const {
        const auto heightAt = [&](int column) {
            const std::size_t above = std::size_t(y / period_) * across_ + column;
            return posts_[above] + (posts_[above + across_] - posts_[above]) * ease_[y % period_];
        };
        for (int column = 0; !heights.empty(); ++column) {
            const float left = heightAt(column);
            const float rise = heightAt(column + 1) - left;
            const std::size_t count = std::min(heights.size(), ease_.size());
            for (std::size_t i = 0; i < count; ++i) {
                heights[i] += left + rise * ease_[i];
            }
            heights = heights.subspan(count);
        }
    }

private:
    int period_;
    int across_;
    std::vector<float> posts_;
    std::vector<float> ease_;
};

// Plains of weight 1 rise through heavier slopes to peaks that cannot be crossed.
Weight weightAt(float height) {
    constexpr float plain = 0.42F;
    constexpr float peak = 0.72F;
    return height >= peak ? wall : Weight(1 + std::max(0.F, height - plain) / (peak - plain) * 9);
}

} // namespace

void drawRandomWalls(Sketch& sketch, const Recipe& recipe, Random& random) {
    const double density = *recipe.density;
    for (int y = 0; y < sketch.height(); ++y) {
        for (Weight& cell : sketch.row(y)) {
            cell = random.chance(density) ? wall : 1;
        }
    }
}

void drawCaves(Sketch& sketch, const Recipe& recipe, Random& random) {
    drawRandomWalls(sketch, recipe, random);
    for (int round = 0; round < 4; ++round) {
        smooth(sketch);
    }
}

void drawTerrain(Sketch& sketch, const Recipe& /*recipe*/, Random& random) {
    const int period = std::clamp(std::max(sketch.width(), sketch.height()) / 6, 4, 256);
    const std::array layers{Hills(sketch, period, 0.62F, random),
                            Hills(sketch, period / 2, 0.26F, random),
                            Hills(sketch, std::max(2, period / 5), 0.12F, random)};
    std::vector<float> heights;
    for (int y = 0; y < sketch.height(); ++y) {
        heights.assign(sketch.width(), 0);
        for (const Hills& layer : layers) {
            layer.addRow(y, heights);
        }
        std::ranges::transform(heights, sketch.row(y).begin(), weightAt);
    }
}

} // namespace pathlight
