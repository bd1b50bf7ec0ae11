#include "core/io/ros.h"

#include "core/io/files.h"
#include "core/io/picture.h"
#include "core/map/known.h"
#include "core/map/metres.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cmath>

namespace pathlight {
namespace {

constexpr qint64 largestFile = 1 << 20; // bytes; a real one has a few hundred

enum class Mode : std::uint8_t { Trinary, Scale, Raw };
constexpr Names<Mode, 3> modeNames{"mode", {"trinary", "scale", "raw"}};

struct Settings {
    QString image;
    Mode mode = Mode::Trinary;
    bool negate = false;
    double occupied = 1;
    double free = 0;
};

// The keys of the YAML file, each able to blame its own line.
class Keys {
public:
    explicit Keys(QString path) : path_(std::move(path)) {
        if (openFile(path_)->size() > largestFile) {
            refuse(path_, "a ROS map's YAML is past the limit of 1 MB");
        }
        try {
            root_ = YAML::Load(readText(path_).toStdString());
        } catch (const YAML::Exception& error) {
            refuse(lineOf(path_, error.mark.line + 1), "bad YAML: " + QString(error.msg.c_str()));
        }
        if (!root_.IsMap()) {
            refuse(path_, "a ROS map's YAML is a list of \"key: value\" lines");
        }
    }

    [[nodiscard]] bool has(const char* key) const { return root_[key].IsDefined(); }
    [[nodiscard]] QString place(const char* key) const {
        return has(key) ? lineOf(path_, root_[key].Mark().line + 1) : path_;
    }

    [[nodiscard]] QString text(const char* key) const {
        if (!has(key) || root_[key].Scalar().empty()) {
            refuse(path_, QString("a ROS map needs a value for \"%1\"").arg(key));
        }
        return QString::fromStdString(root_[key].Scalar()).trimmed();
    }

    [[nodiscard]] double fraction(const char* key) const {
        bool isNumber = false;
        const double number = text(key).toDouble(&isNumber);
        if (!isNumber || std::isnan(number) || number < 0 || number > 1) {
            refuse(place(key), key + (" must be from 0 to 1, not " + excerpt(text(key))));
        }
        return number;
    }

    template <class Value>
    [[nodiscard]] Value as(const char* key, const QString& wanted) const {
        try {
            return root_[key].as<Value>();
        } catch (const YAML::Exception&) {
            refuse(place(key), key + (" must be " + wanted));
        }
    }

    [[nodiscard]] bool flag(const char* key) const {
        bool value = text(key) == "1";
        if (!value && text(key) != "0" && !YAML::convert<bool>::decode(root_[key], value)) {
            refuse(place(key), key + (" must be 0, 1, true or false, not " + excerpt(text(key))));
        }
        return value;
    }

private:
    QString path_;
    YAML::Node root_;
};

Settings readSettings(const Keys& keys) {
    Settings settings{.image = keys.text("image"),
                      .negate = keys.has("negate") && keys.flag("negate"),
                      .occupied = keys.fraction("occupied_thresh"),
                      .free = keys.fraction("free_thresh")};
    if (keys.has("mode")) {
        const std::string mode = keys.text("mode").toLower().toStdString();
        settings.mode = checkAt(keys.place("mode"), [&] { return modeNames.parse(mode); });
    }
    if (settings.free > settings.occupied) {
        refuse(keys.place("free_thresh"), "free_thresh is above occupied_thresh");
    }
    return settings;
}

std::optional<Frame> readFrame(const Keys& keys) {
    if (!keys.has("resolution")) {
        return std::nullopt;
    }
    Frame frame{.resolution = keys.as<double>("resolution", "a number of metres")};
    checkAt(keys.place("resolution"), [&] { checkFrame(frame); });
    if (keys.has("origin")) {
        const auto [x, y, yaw] =
            keys.as<std::array<double, 3>>("origin", "three numbers: [x, y, yaw]");
        frame = {frame.resolution, x, y, yaw};
        checkAt(keys.place("origin"), [&] { checkFrame(frame); });
    }
    return frame;
}

Weight graded(double percent) {
    return Weight(1 + std::lrint(percent));
}

// ROS saves unknown space as this grey and free space as the other. Some of its savers also write
// a free_thresh under which both are free, and paths would then leave the building.
constexpr int savedUnknown = 205;
constexpr int savedFree = 254;

bool hasGrey(const QImage& picture, int grey) {
    bool found = false;
    forEachPixelRow(picture, [&](int, std::span<const QRgb> pixels) {
        found = found || std::ranges::find(pixels, qRgb(grey, grey, grey)) != pixels.end();
    });
    return found;
}

Weight weightOf(double grey, const Settings& settings, Weight unknown) {
    if (settings.mode == Mode::Raw) {
        const double percent = std::round(grey);
        if (percent >= 100) {
            return percent == 100 ? wall : unknown;
        }
        return graded(percent);
    }
    const double occupancy = settings.negate ? grey / 255 : 1 - grey / 255;
    if (occupancy >= settings.occupied) {
        return wall;
    }
    if (occupancy <= settings.free) {
        return 1;
    }
    return settings.mode == Mode::Trinary
               ? unknown
               : graded(100 * (occupancy - settings.free) / (settings.occupied - settings.free));
}

QString beside(const QString& path, const QString& image) {
    return QFileInfo(path).dir().filePath(image);
}

// A grid as ROS has it: each cell's occupancy in percent, or else `occupied` or `unknown`.
class Occupancies {
public:
    static constexpr int unknown = -1;
    static constexpr int occupied = heaviestOccupancy;

    explicit Occupancies(const Grid& grid) : grid_(grid), unknownKind_(unknownKind(grid)) {}

    [[nodiscard]] int at(Point cell) const {
        const double cost = grid_.costAt(cell);
        if (unknownKind_ != noKind && grid_.kindAt(cell) == unknownKind_ && cost <= 1) {
            return unknown;
        }
        return cost == wall ? occupied : std::clamp(int(std::lround(cost)) - 1, 0, 100);
    }

    [[nodiscard]] bool areGraded() const {
        for (Point cell; cell.y < grid_.height(); ++cell.y) {
            for (cell.x = 0; cell.x < grid_.width(); ++cell.x) {
                if (const int percent = at(cell); percent > 0 && percent != occupied) {
                    return true;
                }
            }
        }
        return false;
    }

    // Graded, the thresholds are 0 and 1: only black is a wall, and unknown cells are transparent.
    [[nodiscard]] QImage picture(bool graded) const {
        QImage picture(grid_.width(), grid_.height(),
                       graded ? QImage::Format_ARGB32 : QImage::Format_Grayscale8);
        if (picture.isNull()) {
            throw std::bad_alloc();
        }
        for (Point cell; cell.y < grid_.height(); ++cell.y) {
            for (cell.x = 0; cell.x < grid_.width(); ++cell.x) {
                const int percent = at(cell);
                const int grey = percent == unknown    ? savedUnknown
                                 : percent == occupied ? 0
                                 : graded ? std::max(int(std::lround(255 - 2.55 * percent)), 1)
                                          : savedFree;
                if (graded) {
                    picture.setPixel(cell.x, cell.y,
                                     qRgba(grey, grey, grey, percent == unknown ? 0 : 255));
                } else {
                    picture.scanLine(cell.y)[cell.x] = uchar(grey);
                }
            }
        }
        return picture;
    }

private:
    const Grid& grid_;
    KindId unknownKind_;
};

QByteArray yamlOf(const QString& image, const Frame& frame, bool graded) {
    const auto number = [](double value) {
        const QString text = QString::number(value, 'f', QLocale::FloatingPointShortest);
        return text.contains('.') ? text : text + ".0";
    };
    YAML::Emitter name;
    name << image.toStdString();
    return QString("image: %1\nmode: %2\nresolution: %3\norigin: [%4, %5, %6]\nnegate: 0\n"
                   "occupied_thresh: %7\nfree_thresh: %8\n")
        .arg(name.c_str(), graded ? "scale" : "trinary", number(frame.resolution), number(frame.x),
             number(frame.y), number(frame.yaw), graded ? "1.0" : "0.65", graded ? "0.0" : "0.196")
        .toUtf8();
}

} // namespace

std::optional<QString> rosImage(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return std::nullopt; // to read a pipe would wait for a writer
    }
    try {
        return beside(path, Keys(path).text("image"));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Map readRos(const QString& path, bool unknownOpen) {
    const Keys keys(path);
    const Settings settings = readSettings(keys);
    const std::optional<Frame> frame = readFrame(keys);
    const QImage picture =
        checkAt(keys.place("image"), [&] { return readPicture(beside(path, settings.image)); });

    // A pixel's grey is the mean of its red, green and blue, so their sum can index a table.
    static constexpr Weight unknown = maxWeight; // which no occupancy gives
    std::array<Weight, 3 * 255 + 1> weights{};
    for (std::size_t sum = 0; sum < weights.size(); ++sum) {
        weights[sum] = weightOf(double(sum) / 3, settings, unknown);
    }
    Weight& ofUnknownGrey = weights[3 * savedUnknown];
    if (settings.mode == Mode::Trinary && !settings.negate && ofUnknownGrey == 1 &&
        hasGrey(picture, savedFree)) {
        ofUnknownGrey = unknown;
    }

    Grid grid(picture.width(), picture.height());
    std::vector<Weight> row(grid.width());
    std::vector<KindId> kinds(grid.width());
    const Weight ofUnknown = unknownOpen ? 1 : wall;
    forEachPixelRow(picture, [&](int y, std::span<const QRgb> pixels) {
        std::ranges::transform(pixels, row.begin(), [&](QRgb pixel) {
            const int sum = qRed(pixel) + qGreen(pixel) + qBlue(pixel);
            return qAlpha(pixel) < 255 ? unknown : weights[sum];
        });
        if (grid.kinds().empty() && std::ranges::count(row, unknown) > 0) {
            grid.setKinds({{unknownKey, "Unknown", 0xA9B1BC, ofUnknown}});
        }
        std::ranges::transform(row, kinds.begin(),
                               [](Weight weight) { return KindId(weight == unknown); });
        std::ranges::replace(row, unknown, ofUnknown);
        grid.write({0, y}, row);
        if (!grid.kinds().empty()) {
            grid.writeKinds({0, y}, kinds);
        }
    });
    return {grid, {}, frame};
}

void writeRos(const QString& path, const Map& map) {
    const Frame frame = checkAt(path, [&] { return frameOf(map); });
    const Occupancies occupancies(map.grid);
    const bool graded = occupancies.areGraded();
    const QString name = QFileInfo(path).completeBaseName() + (graded ? ".png" : ".pgm");
    const QString image = beside(path, name);
    if (QFile::exists(image) && QFileInfo(rosImage(path).value_or("")) != QFileInfo(image)) {
        refuse(image, "the map's picture would replace this file; choose another name");
    }
    const auto writeImage = [&](QIODevice& out) {
        if (!occupancies.picture(graded).save(&out, graded ? "PNG" : "PGM")) {
            refuse(image, "the picture cannot be written");
        }
    };
    writeFiles({{image, writeImage},
                {path, [&](QIODevice& out) { out.write(yamlOf(name, frame, graded)); }}});
}

} // namespace pathlight
