#include "core/io/ros.h"

#include "core/io/files.h"
#include "core/io/picture.h"

#include <QDir>
#include <QFileInfo>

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

} // namespace

std::optional<QString> rosImage(const QString& path) {
    try {
        return beside(path, Keys(path).text("image"));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Grid readRos(const QString& path, bool unknownOpen) {
    const Keys keys(path);
    const Settings settings = readSettings(keys);
    const QImage picture =
        checkAt(keys.place("image"), [&] { return readPicture(beside(path, settings.image)); });

    // A pixel's grey is the mean of its red, green and blue, so their sum can index a table.
    const Weight unknown = unknownOpen ? 1 : wall;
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
    forEachPixelRow(picture, [&](int y, std::span<const QRgb> pixels) {
        std::ranges::transform(pixels, row.begin(), [&](QRgb pixel) {
            const int sum = qRed(pixel) + qGreen(pixel) + qBlue(pixel);
            return qAlpha(pixel) < 255 ? unknown : weights[sum];
        });
        grid.write({0, y}, row);
    });
    return grid;
}

} // namespace pathlight
