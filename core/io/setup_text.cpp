#include "core/io/setup_text.h"

#include "core/io/cells.h"
#include "core/io/project_file.h"
#include "core/search/catalog.h"

#include <QLocale>
#include <QProcess>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace pathlight {
namespace {

[[noreturn]] void fail(const QString& cause) {
    throw InputError(cause.toStdString());
}

Setting::Value readValue(const Setting& setting, const QString& text) {
    if (setting.kind == Setting::Kind::Choice) {
        return setting.parse(text.toStdString());
    }
    if (setting.kind == Setting::Kind::Formula) {
        return text.toStdString();
    }
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (!isNumber) {
        fail(QString("--%1 takes a number, and not %2").arg(setting.name, excerpt(text)));
    }
    return number;
}

QString spellFlag(const Setting& setting, const Options& options) {
    const Setting::Value value = setting.get(options);
    if (value == Setting::Value(false) || value == Setting::Value() ||
        value == Setting::Value(std::string())) {
        return QString("--no-") + setting.name;
    }
    const QString flag = QString("--") + setting.name;
    if (const auto* text = std::get_if<std::string>(&value)) {
        return flag + " \"" + text->c_str() + '"';
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return flag + ' ' + QString::number(*number, 'g', QLocale::FloatingPointShortest);
    }
    return setting.kind == Setting::Kind::Switch ? flag
                                                 : flag + ' ' + setting.choiceName(options).c_str();
}

} // namespace

std::vector<Point> readCells(const QString& text) {
    static const QRegularExpression cell(R"(^(\d{1,9}),(\d{1,9})$)");
    std::vector<Point> cells;
    for (const QString& word : text.simplified().split(' ', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = cell.match(word);
        if (!match.hasMatch()) {
            fail(excerpt(word) + " is no cell; write x,y with no space, as in 3,0");
        }
        cells.push_back({match.captured(1).toInt(), match.captured(2).toInt()});
    }
    return cells;
}

QString spellCells(const std::vector<Point>& cells) {
    QStringList words;
    for (const Point cell : cells) {
        words << toString(cell).c_str();
    }
    return words.join(' ');
}

Options readFlags(const QString& text, Options options) {
    for (QStringList words = QProcess::splitCommand(text); !words.isEmpty();) {
        const QString flag = words.takeFirst();
        const auto value = [&] {
            if (words.isEmpty()) {
                fail(flag + " needs a value");
            }
            return words.takeFirst();
        };
        const bool negated = flag.startsWith("--no-");
        const auto found = std::ranges::find_if(settings(), [&](const Setting* setting) {
            return flag == QString(negated ? "--no-" : "--") + setting->name;
        });
        if (flag == "--algorithm") {
            options.algorithm = findAlgorithm(value().toStdString()).name;
        } else if (found == settings().end()) {
            fail(excerpt(flag) + " is no option; write them as on the command line, as in "
                                 "--algorithm bfs --moves straight");
        } else if (const Setting& setting = **found; negated) {
            setting.set(options, setting.usual());
        } else {
            setting.set(options,
                        setting.kind == Setting::Kind::Switch ? true : readValue(setting, value()));
        }
    }
    return options;
}

QString spellFlags(const Options& options, const Options& usual) {
    QStringList flags;
    if (options.algorithm != usual.algorithm) {
        flags << QString("--algorithm ") + options.algorithm.c_str();
    }
    for (const Setting* setting : settings()) {
        if (setting->get(options) != setting->get(usual)) {
            flags << spellFlag(*setting, options);
        }
    }
    return flags.join(' ');
}

std::vector<Weight> readMarkedRow(QString text, int y, Markers& markers) {
    int x = 0;
    bool inBrackets = false;
    for (QChar& symbol : text) {
        if (std::vector<Point>* kind = symbol == 'S'   ? &markers.starts
                                       : symbol == 'E' ? &markers.ends
                                       : symbol == '*' ? &markers.stations
                                                       : nullptr) {
            kind->push_back({x, y});
            symbol = '.';
        }
        inBrackets = symbol == '(' || (inBrackets && symbol != ')');
        x += inBrackets ? 0 : 1;
    }
    return readProjectRow(text, y);
}

QStringList spellMarkedRows(const Grid& grid, const Markers& markers) {
    const Spellings spellings = bracketedSpellings();
    QStringList rows;
    for (int y = 0; y < grid.height(); ++y) {
        rows << QString::fromLatin1(spellRow(grid, markers, y, spellings));
    }
    return rows;
}

bool fitInRows(const Map& map) {
    const std::vector<Point>& starts = map.markers.starts;
    const std::vector<Point>& ends = map.markers.ends;
    const std::vector<Point>& stations = map.markers.stations;
    const std::vector<Point> all = map.markers.all();
    return std::ranges::all_of(all, [&](Point cell) { return map.grid.at(cell) == 1; }) &&
           std::set(all.begin(), all.end()).size() == all.size() &&
           std::ranges::is_sorted(starts) && std::ranges::is_sorted(ends) &&
           std::ranges::is_sorted(stations);
}

} // namespace pathlight
