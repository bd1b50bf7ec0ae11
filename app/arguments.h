#pragma once

#include "core/map/map.h"
#include "core/map/names.h"

#include <QCommandLineParser>

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace pathlight {

// A command's arguments as checked values. A bad one is an InputError that names its option.
// Options go by their long names, and one that the command does not have is never given.
class Arguments {
public:
    Arguments(const QStringList& words, const QList<QCommandLineOption>& options);

    [[nodiscard]] QStringList operands() const { return parser_.positionalArguments(); }
    [[nodiscard]] QString operand(int index) const { return operands().value(index); }

    [[nodiscard]] bool has(const QString& name) const;
    // Every value of an option that may be repeated.
    [[nodiscard]] QStringList texts(const QString& name) const;
    // The value of an option that must be given. Of several, the last counts.
    [[nodiscard]] QString text(const QString& name) const;

    // Finite, and 0 or more.
    [[nodiscard]] std::optional<double> number(const QString& name) const;
    [[nodiscard]] std::optional<int> whole(const QString& name, int lowest,
                                           int highest = std::numeric_limits<int>::max()) const;
    [[nodiscard]] std::optional<std::uint64_t> seed() const;
    // Cells, which may be given in metres if the map has a scale.
    [[nodiscard]] std::vector<Point> points(const QString& name, const Map& map = {}) const;

    template <class Enum, std::size_t Count>
    [[nodiscard]] std::optional<Enum> choice(const QString& name,
                                             const Names<Enum, Count>& names) const {
        return has(name) ? std::optional(names.parse(text(name).toStdString())) : std::nullopt;
    }

    // Refuses to have both.
    void excludeEachOther(const QString& first, const QString& second) const;
    void refuseAny(const QList<QCommandLineOption>& options, const QString& why) const;

private:
    QCommandLineParser parser_;
    QStringList given_;
};

// --json and -o, which several commands share.
QCommandLineOption jsonOption();
QCommandLineOption outputOption(const QString& description);

} // namespace pathlight
