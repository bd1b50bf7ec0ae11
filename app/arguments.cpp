#include "app/arguments.h"

#include "core/io/files.h"
#include "core/io/places.h"

#include <cmath>

namespace pathlight {
namespace {

[[noreturn]] void refuseValue(const QString& name, const QString& value, const QString& wanted) {
    refuse("--" + name, excerpt(value) + " is not " + wanted);
}

} // namespace

Arguments::Arguments(const QStringList& words, const QList<QCommandLineOption>& options) {
    parser_.addOptions(options);
    if (!parser_.parse(QStringList("pathlight") + words)) {
        throw InputError((parser_.errorText() + " See --help.").toStdString());
    }
    for (const QCommandLineOption& option : options) {
        if (parser_.isSet(option)) {
            given_ += option.names();
        }
    }
}

bool Arguments::has(const QString& name) const {
    return given_.contains(name);
}

QStringList Arguments::texts(const QString& name) const {
    return has(name) ? parser_.values(name) : QStringList();
}

QString Arguments::text(const QString& name) const {
    if (!has(name)) {
        refuse("--" + name, "this option is needed; see --help");
    }
    return parser_.value(name);
}

std::optional<double> Arguments::number(const QString& name) const {
    if (!has(name)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const double value = text(name).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value) || value < 0) {
        refuseValue(name, text(name), "a finite number of 0 or more");
    }
    return value;
}

std::optional<int> Arguments::whole(const QString& name, int lowest, int highest) const {
    if (!has(name)) {
        return std::nullopt;
    }
    bool isWhole = false;
    const int value = text(name).toInt(&isWhole);
    if (!isWhole || value < lowest || value > highest) {
        refuseValue(name, text(name),
                    QString("a whole number from %1 to %2").arg(lowest).arg(highest));
    }
    return value;
}

std::optional<std::uint64_t> Arguments::seed() const {
    if (!has("seed")) {
        return std::nullopt;
    }
    bool isWhole = false;
    const std::uint64_t value = text("seed").toULongLong(&isWhole);
    if (!isWhole) {
        refuseValue("seed", text("seed"), "a whole number of 0 or more that fits in 64 bits");
    }
    return value;
}

std::vector<Point> Arguments::points(const QString& name, const Map& map) const {
    std::vector<Point> cells;
    for (const QString& value : texts(name)) {
        cells.push_back(checkAt("--" + name, [&] { return readPlace(value, map); }));
    }
    return cells;
}

void Arguments::excludeEachOther(const QString& first, const QString& second) const {
    if (has(first) && has(second)) {
        refuse("--" + first, "this option cannot go with --" + second);
    }
}

void Arguments::refuseAny(const QList<QCommandLineOption>& options, const QString& why) const {
    for (const QCommandLineOption& option : options) {
        if (const QString name = option.names().constLast(); has(name)) {
            refuse("--" + name, why);
        }
    }
}

QCommandLineOption jsonOption() {
    return {"json", "Print the result as JSON."};
}

QCommandLineOption outputOption(const QString& description) {
    return {{"o", "output"}, description, "FILE"};
}

} // namespace pathlight
