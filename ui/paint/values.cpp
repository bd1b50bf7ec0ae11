// Which numbers the cells show, and where: the value that matters most in the middle, the others at
// the top left and the bottom right, and the weight at the bottom left.
#include "ui/paint/layers.h"
#include "ui/paint/symbols.h"
#include "ui/text/figures.h"

#include <QLocale>

namespace pathlight {
namespace {

constexpr int smallest = 8; // font size, in pixels
constexpr int readable = 9; // the least that decimals or more numbers are worth
constexpr double roomy = 44;

// Measures numbers from the width of a digit: having Qt lay out thousands of them would take longer
// than a frame. Lengths are shares of the font's size.
struct Figures {
    double digit;
    double point;
    double height;

    Figures(QFont font, bool bold) {
        font.setPixelSize(100);
        font.setBold(bold);
        const QFontMetricsF metrics(font);
        digit = metrics.horizontalAdvance('0') / 100;
        point = metrics.horizontalAdvance('.') / 100;
        height = metrics.capHeight() / 100;
    }

    [[nodiscard]] double widthOf(const QString& text) const {
        return digit * double(text.size()) + (text.contains('.') ? point - digit : 0);
    }
    // The largest size, up to `most`, at which numbers as high as this fit the room.
    [[nodiscard]] int sizeFor(double highest, int decimals, double room, double most) const {
        return int(std::min(most, room / widthOf(QString::number(highest, 'f', decimals))));
    }
};

struct Style {
    Detail detail = Detail::None;
    int decimals = 0;
    int keySize = 0;
    int partSize = 0;
    bool bold = false;
};

// The highest of some numbers, and whether all are whole.
struct Extent {
    double highest = 0;
    bool isWhole = true;

    void add(double value) {
        if (std::isfinite(value)) {
            highest = std::max(highest, value);
            isWhole = isWhole && std::abs(value - std::round(value)) < 0.005;
        }
    }
};

QString spelled(double value, int decimals) {
    if (!std::isfinite(value)) {
        return std::isnan(value) ? "-" : "∞"; // a student may print a number for some cells only
    }
    const double scale = std::pow(10, decimals);
    return QString::number(std::round(value * scale) / scale, 'f', QLocale::FloatingPointShortest);
}

class Typesetter {
public:
    explicit Typesetter(const Easel& easel)
        : easel_(easel), cell_(easel.view.cell),
          figures_{Figures(easel.painter.font(), false), Figures(easel.painter.font(), true)} {}

    // As many numbers and decimals as can be read.
    [[nodiscard]] Style styleFor(const Extent& extent, bool hasParts) const {
        const int most = extent.isWhole ? 0 : cell_ >= 100 || easel_.scene.isPrecise ? 2 : 1;
        for (int decimals = most; cell_ >= roomy && decimals >= (cell_ < 72 ? most : 0);
             --decimals) {
            const Style style{
                Detail::All, decimals,
                figures_[1].sizeFor(extent.highest, decimals, cell_ * 0.72, cell_ * 0.28),
                figures_[0].sizeFor(extent.highest, decimals, cell_ * 0.5, cell_ * 0.2), true};
            if ((hasParts ? style.partSize : style.keySize) >= readable) {
                return style;
            }
        }
        const double size = std::max<double>(cell_ * 0.42, readable);
        for (int decimals = most; decimals >= 0; --decimals) {
            const auto fitting = [&](bool bold, double room, double limit) {
                return figures_[int(bold)].sizeFor(extent.highest, decimals, room, limit);
            };
            if (const int bold = fitting(true, cell_ * 0.82, size); bold >= 12) {
                return {Detail::Key, decimals, bold, 0, true};
            }
            // The smallest may fill the cell.
            const int plain =
                std::max(fitting(false, cell_ * 0.82, size), fitting(false, cell_ - 1.5, readable));
            if (plain >= (decimals > 0 ? readable : smallest)) {
                return {Detail::Key, decimals, plain, 0, false};
            }
        }
        return {};
    }

    [[nodiscard]] int weightSize() const {
        return int(std::min(cell_ * 0.8 / figures_[0].widthOf(easel_.relief.longestCost.c_str()),
                            std::clamp<double>(cell_ * 0.42, readable, 12 + cell_ / 8)));
    }

    // `place` goes from 0,0 at the cell's top left to 1,1 at its bottom right.
    [[nodiscard]] Label label(Label::Kind kind, Point cell, const QString& text, int size,
                              bool bold = false, QPointF place = {0.5, 0.5}) const {
        const Figures& figures = figures_[int(bold)];
        const QSizeF extent = QSizeF(figures.widthOf(text), figures.height) * size;
        const QRectF room = squareAt(easel_.view.centreOf(cell), cell_ * 0.76);
        const QPointF foot(room.left() + (room.width() - extent.width()) * place.x(),
                           room.top() + (room.height() - extent.height()) * place.y() +
                               extent.height());
        return {kind, cell, text, QRectF(foot.toPoint() - QPointF(0, extent.height()), extent),
                size, bold};
    }

private:
    const Easel& easel_;
    double cell_;
    std::array<Figures, 2> figures_; // plain, then bold
};

// While a route is planned, the numbers that matter are the costs of its legs.
bool wantsWeights(const Easel& easel) {
    const auto isLeg = [](const Shape* shape) { return isLegRole(shape->role); };
    return easel.scene.showWeights && !showsArt(easel.scene) && !easel.relief.isFlat() &&
           easel.view.cell >= (easel.relief.isPatchy ? 13 : 28) &&
           std::ranges::none_of(easel.shapes, isLeg);
}

void addValues(std::vector<Label>& labels, const Typesetter& setter, const Style& style,
               const Outline& outline, Point cell, Values values) {
    double corner = 0;
    for (std::size_t i = 0; i < std::min(outline.values.size(), valuesInACell); ++i) {
        if (i == outline.key) {
            labels.push_back(setter.label(Label::Key, cell, spelled(values[i], style.decimals),
                                          style.keySize, style.bold));
        } else if (style.detail == Detail::All && !(outline.walks && std::isnan(values[i]))) {
            labels.push_back(
                setter.label(Label::Part, cell,
                             spelled(values[i], decimalsFor(outline, values, i, style.decimals)),
                             style.partSize, false, {corner, corner}));
            corner = 1;
        }
    }
}

} // namespace

std::vector<Label> layOutLabels(Easel& easel) {
    const Scene& scene = easel.scene;
    const bool withValues = scene.showsValuesAt(easel.view.cell);
    const bool withWeights = wantsWeights(easel);
    if (!withValues && !withWeights) {
        return {};
    }
    const Typesetter setter(easel);
    const RunView* search = scene.showValues ? scene.search() : nullptr;

    std::vector<RunView::Node> nodes;
    Style style;
    if (search && withValues) {
        // The highest to come keeps the style from changing as the run plays.
        Extent extent{search->highestG()};
        easel.forEachCell([&](Point cell) {
            const RunView::Node& node = nodes.emplace_back(easel.scene.search()->node(cell));
            for (const double value :
                 std::span(node.values).first(search->outline().values.size())) {
                extent.add(value);
            }
        });
        style = setter.styleFor(extent, search->outline().values.size() > 1);
    }
    easel.detail = style.detail;
    const Style overlay = scene.field && withValues && easel.view.cell >= 32
                              ? setter.styleFor({scene.field->highest, false}, false)
                              : Style();
    const int weightSize = withWeights ? setter.weightSize() : 0;

    std::vector<Label> labels;
    auto node = nodes.begin();
    easel.forEachCell([&](Point cell) {
        const std::size_t before = labels.size();
        const Values values = nodes.empty() ? Values() : (node++)->values;
        // Even with no room for its values, a weight there would be taken for one of them.
        const bool isReached = (search || scene.showsWays()) && scene.hasReached(cell);
        if (isReached && style.detail != Detail::None) {
            addValues(labels, setter, style, search->outline(), cell, values);
        } else if (overlay.detail != Detail::None && std::isfinite(scene.fieldAt(cell))) {
            labels.push_back(setter.label(Label::Field, cell,
                                          spelled(scene.fieldAt(cell), overlay.decimals),
                                          overlay.keySize));
        }
        const double cost = easel.grid().costAt(cell);
        if (cost == wall || cost == 1 || weightSize < smallest) {
            return;
        }
        const QString text = cellCostText(cost).c_str();
        if (labels.size() == before && !isReached) {
            labels.push_back(setter.label(Label::Ground, cell, text, weightSize));
        } else if ((isReached ? style : overlay).detail == Detail::All) {
            const Label label =
                setter.label(Label::Ground, cell, text, int(easel.view.cell * 0.2), true, {0, 1});
            if (std::ranges::none_of(std::span(labels).subspan(before), [&](const Label& other) {
                    return other.box.intersects(label.box.adjusted(0, 0, 2, 0));
                })) {
                labels.push_back(label);
            }
        }
    });
    return labels;
}

} // namespace pathlight
