#include "app/search_options.h"

#include "app/output.h"
#include "core/io/files.h"
#include "core/io/places.h"
#include "core/search/catalog.h"

#include <algorithm>
#include <functional>

namespace pathlight {
namespace {

QString namesOf(const std::function<bool(const Algorithm&)>& test) {
    QStringList names;
    for (const Algorithm& algorithm : catalog()) {
        if (test(algorithm)) {
            names << algorithm.name.c_str();
        }
    }
    return names.join(", ");
}

QString flagOf(const Setting& setting) {
    return QString("--") + setting.name;
}

QString negationOf(const Setting& setting) {
    return QString("no-") + setting.name;
}

QString helpFor(const Setting& setting) {
    const QString help =
        setting.help + QString(&setting == &setting::radius
                                   ? ", in cells, or on a map with a scale in metres, as in 0.22m"
                                   : "");
    if (setting.kind == Setting::Kind::Choice) {
        return QString("%1: %2 (default %3).")
            .arg(help, setting.choiceList().c_str(), setting.choiceName({}).c_str());
    }
    const Setting::Value usual = setting.usual();
    const double* number = std::get_if<double>(&usual);
    return number ? QString("%1 (default %2).").arg(help).arg(*number) : help + '.';
}

// Of a setting that is given.
Setting::Value valueFrom(const Arguments& arguments, const Setting& setting, const Map& map) {
    if (setting.kind == Setting::Kind::Switch) {
        return true;
    }
    if (setting.kind == Setting::Kind::Choice) {
        return setting.parse(arguments.text(setting.name).toStdString());
    }
    if (setting.kind == Setting::Kind::Formula) {
        if (arguments.text(setting.name).isEmpty()) {
            refuse(flagOf(setting), "the formula is empty");
        }
        return arguments.text(setting.name).toStdString();
    }
    if (const QString text = arguments.text(setting.name);
        &setting == &setting::radius && isInMetres(text)) {
        return checkAt(flagOf(setting), [&] { return readMetres(text, map); });
    }
    return *arguments.number(setting.name);
}

Options optionsFor(const Algorithm& algorithm, const Arguments& arguments, Options options,
                   const Map& map) {
    options.algorithm = algorithm.name;
    if (arguments.has(setting::heuristic.name)) {
        options.formula.clear(); // a project's
    }
    if (arguments.has(setting::size.name)) {
        options.radius = 0; // likewise
    }
    const auto pinned = double(arguments.texts("landmark").size());
    if (pinned > 0) {
        checkAt("--landmark", [&] { setting::landmarks.set(options, pinned); });
    }
    for (const Setting* setting : settings()) {
        arguments.excludeEachOther(setting->name, negationOf(*setting));
        if (arguments.has(negationOf(*setting))) {
            setting->set(options, false);
        }
        if (arguments.has(setting->name) && algorithm.takes(*setting)) {
            const Setting::Value value = valueFrom(arguments, *setting, map);
            checkAt(flagOf(*setting), [&] { setting->set(options, value); });
        }
    }
    if (options.landmarks < pinned) {
        refuse("--landmarks", "that is fewer than --landmark pins");
    }
    return options;
}

// An option that changes none of the runs is a mistake.
void refuseUnused(const Arguments& arguments, const std::vector<Options>& runs) {
    const auto needTaker = [&](const QString& flag, const QString& what, const auto& takes) {
        QStringList names;
        for (const Options& run : runs) {
            if (takes(findAlgorithm(run.algorithm))) {
                return;
            }
            names << run.algorithm.c_str();
        }
        refuse(flag,
               names.join(", ") + " cannot use " + what + "; those that can are " + namesOf(takes));
    };
    for (const Setting* setting : settings()) {
        if (!arguments.has(setting->name)) {
            continue;
        }
        needTaker(flagOf(*setting), "this option",
                  [&](const Algorithm& algorithm) { return algorithm.takes(*setting); });
        if (std::ranges::none_of(runs,
                                 [&](const Options& run) { return applies(*setting, run); })) {
            refuse(flagOf(*setting),
                   QString("this option applies only ") + setting->condition.text);
        }
    }
    const auto hasLandmarks = [](const Options& run) { return applies(setting::landmarks, run); };
    if (arguments.has("landmark") && std::ranges::none_of(runs, hasLandmarks)) {
        refuse("--landmark",
               QString("this option applies only ") + setting::landmarks.condition.text);
    }
    if (arguments.has("via")) {
        needTaker("--via", "stations", std::mem_fn(&Algorithm::visitsStations));
    }
    if (arguments.has("change")) {
        needTaker("--change", "this option", std::mem_fn(&Algorithm::walks));
    }
}

} // namespace

QList<QCommandLineOption> algorithmOptions() {
    QList<QCommandLineOption> options{{"algorithm", "One of those listed below.", "NAME"}};
    for (const Setting* setting : settings()) {
        options.emplace_back(setting->name, helpFor(*setting), setting->valueName);
    }
    return options;
}

QList<QCommandLineOption> paneOptions() {
    QList<QCommandLineOption> options = algorithmOptions();
    for (const Setting* setting : settings()) {
        if (setting->kind == Setting::Kind::Switch) {
            options.emplace_back(negationOf(*setting),
                                 "Turn off a project's saved " + flagOf(*setting) + '.');
        }
    }
    return options;
}

QList<QCommandLineOption> searchOptions() {
    return paneOptions() + markerOptions() + changeOptions() + landmarkOptions() + readingOptions();
}

QList<QCommandLineOption> narrowed(QList<QCommandLineOption> options,
                                   bool (*accepts)(const Options&), QStringList useless) {
    const auto accepted = [&](const Algorithm& algorithm) { return accepts({algorithm.name}); };
    for (const Setting* setting : settings()) {
        const auto takesIt = [&](const Algorithm& algorithm) {
            return accepted(algorithm) && algorithm.takes(*setting);
        };
        if (std::ranges::none_of(catalog(), takesIt)) {
            useless << setting->name;
        }
    }
    useless << setting::radius.name << setting::size.name << setting::nearest.name
            << setting::smooth.name << "via"
            << "change";
    if (useless.contains(setting::landmarks.name)) {
        useless << "landmark";
        reword(options, setting::heuristic.name, helpFor(setting::heuristic).remove(", landmarks"));
    }
    if (!std::ranges::all_of(catalog(), accepted)) {
        reword(
            options, "algorithm",
            QString("One of %1 (default %2).").arg(namesOf(accepted), Options().algorithm.c_str()));
    }
    for (QCommandLineOption& option : options) {
        if (useless.contains(option.names().front())) {
            option.setFlags(QCommandLineOption::HiddenFromHelp);
        }
    }
    return options;
}

void reword(QList<QCommandLineOption>& options, const QString& name, const QString& description) {
    for (QCommandLineOption& option : options) {
        if (option.names().contains(name)) {
            option.setDescription(description);
        }
    }
}

QString algorithmNotes(bool readsMap) {
    Glossary entries;
    for (const Algorithm& algorithm : catalog()) {
        QStringList taken;
        for (const Setting* setting : algorithm.settings) {
            taken << flagOf(*setting);
        }
        if (readsMap && algorithm.visitsStations) {
            taken << "--via";
        }
        if (readsMap && algorithm.walks) {
            taken << "--change";
        }
        const QString takes = taken.isEmpty() ? "" : " Takes " + taken.join(", ") + ".";
        entries.emplace_back(algorithm.name.c_str(), algorithm.summary + takes);
    }
    return "Algorithms:\n" + glossary(entries);
}

Options defaultsOf(const Project& project) {
    const Markers& markers = project.map.markers;
    Options defaults = project.panes.empty() ? Options() : project.panes.front();
    if (!markers.stations.empty() && !findAlgorithm(defaults.algorithm).visitsStations) {
        defaults.algorithm = defaultAlgorithm(markers);
    }
    return defaults;
}

std::vector<Options> optionsListFrom(const Arguments& arguments, const Options& defaults,
                                     const Map& map, const QStringList& usual) {
    QStringList names = usual.isEmpty() ? QStringList(defaults.algorithm.c_str()) : usual;
    if (arguments.has("algorithm")) {
        names = arguments.texts("algorithm").join(',').remove(' ').split(',');
    }

    std::vector<Options> list;
    for (const QString& name : names) {
        list.push_back(optionsFor(findAlgorithm(name.toStdString()), arguments, defaults, map));
    }
    refuseUnused(arguments, list);
    return list;
}

Options optionsFrom(const Arguments& arguments, const Options& defaults, const Map& map) {
    const std::vector<Options> list = optionsListFrom(arguments, defaults, map);
    if (list.size() > 1) {
        refuse("--algorithm", "this command runs one algorithm; `pathlight compare` takes a list");
    }
    return list.front();
}

} // namespace pathlight
