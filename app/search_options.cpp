#include "app/search_options.h"

#include "app/output.h"
#include "core/io/files.h"
#include "core/search/catalog.h"

#include <algorithm>

namespace pathlight {
namespace {

// The options that only some algorithms take.
const std::array<std::pair<const char*, bool Takes::*>, 6> selective{
    {{"heuristic", &Takes::heuristic},
     {"heuristic-weight", &Takes::heuristicWeight},
     {"ties", &Takes::ties},
     {"bidirectional", &Takes::bidirectional},
     {"max-cost", &Takes::maxCost},
     {"via", &Takes::stations}}};

QString takersOf(bool Takes::*option) {
    QStringList names;
    for (const Algorithm& algorithm : catalog()) {
        if (algorithm.takes.*option) {
            names << algorithm.name.c_str();
        }
    }
    return names.join(", ");
}

Options optionsFor(const Algorithm& algorithm, const Arguments& arguments) {
    Options options{.algorithm = algorithm.name, .timeLimit = arguments.number("time-limit")};
    const auto set = [](auto& setting, const auto& given, bool taken) {
        if (given && taken) {
            setting = *given;
        }
    };
    const Takes& takes = algorithm.takes;
    set(options.moves, arguments.choice("moves", movesNames), true);
    set(options.heuristic, arguments.choice("heuristic", heuristicNames), takes.heuristic);
    set(options.heuristicWeight, arguments.number("heuristic-weight"), takes.heuristicWeight);
    set(options.ties, arguments.choice("ties", tiesNames), takes.ties);
    set(options.maxCost, arguments.number("max-cost"), takes.maxCost);
    options.bidirectional = arguments.has("bidirectional") && takes.bidirectional;
    settled(options); // refuses numbers out of range before any run begins
    return options;
}

} // namespace

QList<QCommandLineOption> algorithmOptions() {
    const auto oneOf = [](const auto& names) { return QString::fromStdString(names.list()); };
    return {
        {"algorithm", "One of those listed below.", "NAME"},
        {"moves", "The rule for diagonals: " + oneOf(movesNames) + " (default diagonal).", "RULE"},
        {"heuristic",
         oneOf(heuristicNames) + ". The default, auto, is the tightest that never overestimates.",
         "NAME"},
        {"heuristic-weight", "Multiplies the heuristic (default 1).", "W"},
        {"ties", "Which of equal keys goes first: " + oneOf(tiesNames) + " (default newest).",
         "RULE"},
        {"bidirectional", "Search from both sides."},
        {"max-cost", "The most that a route may cost (default 100).", "COST"},
        {"time-limit", "Give up after this long (default 10 for routes and iterative deepening).",
         "SECONDS"}};
}

QList<QCommandLineOption> searchOptions() {
    return algorithmOptions() + markerOptions() + readingOptions();
}

QString algorithmNotes() {
    Glossary entries;
    for (const Algorithm& algorithm : catalog()) {
        QStringList taken;
        for (const auto& [name, option] : selective) {
            if (algorithm.takes.*option) {
                taken << QString("--") + name;
            }
        }
        const QString takes = taken.isEmpty() ? "" : " Takes " + taken.join(", ") + ".";
        entries.emplace_back(algorithm.name.c_str(), algorithm.summary + takes);
    }
    return "Algorithms:\n" + glossary(entries);
}

std::vector<Options> optionsListFrom(const Arguments& arguments,
                                     const std::vector<std::string>& usual) {
    QStringList names;
    if (arguments.has("algorithm")) {
        names = arguments.texts("algorithm").join(',').remove(' ').split(',');
    } else {
        for (const std::string& name : usual) {
            names << name.c_str();
        }
    }

    std::vector<Options> list;
    for (const QString& name : names) {
        list.push_back(optionsFor(findAlgorithm(name.toStdString()), arguments));
    }
    for (const auto& [name, option] : selective) {
        const auto takesIt = [taken = option](const Options& options) {
            return findAlgorithm(options.algorithm).takes.*taken;
        };
        if (arguments.has(name) && std::ranges::none_of(list, takesIt)) {
            const bool areStations = option == &Takes::stations;
            refuse(QString("--") + name, names.join(", ") + " cannot use " +
                                             (areStations ? "stations" : "this option") +
                                             "; those that can are " + takersOf(option));
        }
    }
    return list;
}

Options optionsFrom(const Arguments& arguments, const Markers& markers) {
    const std::vector<Options> list = optionsListFrom(arguments, {defaultAlgorithm(markers)});
    if (list.size() > 1) {
        refuse("--algorithm", "this command runs one algorithm; `pathlight compare` takes a list");
    }
    return list.front();
}

} // namespace pathlight
