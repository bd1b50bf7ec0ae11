// The options that choose an algorithm and set it up.
#pragma once

#include "app/map_options.h"

namespace pathlight {

// --algorithm, --moves, --heuristic and the rest, for a command that reads no map.
QList<QCommandLineOption> algorithmOptions();
// For a command that reads one: those, and --no-NAME to turn off a switch that a project has saved.
QList<QCommandLineOption> paneOptions();
// Those, the markers and the ways to read a map.
QList<QCommandLineOption> searchOptions();
// The catalog, for the end of a command's --help, with or without the options that add to a map.
QString algorithmNotes(bool readsMap = true);

// For a command that takes a plain agent, and the algorithms that `accepts`. Its --help leaves out
// what none of those can use, and the `useless`. They are still read, to be refused with a reason.
QList<QCommandLineOption> narrowed(QList<QCommandLineOption> options,
                                   bool (*accepts)(const Options&), QStringList useless = {});
void reword(QList<QCommandLineOption>& options, const QString& name, const QString& description);

// The project's first pane, if it has one. As in the window, stations turn a search into a route.
Options defaultsOf(const Project& project);

// One Options for each name in --algorithm A,B,..., with the settings of `defaults` where none is
// given. An option goes to the algorithms that can use it, and is refused when none can. Without
// --algorithm the names are `usual`, or else that of `defaults`.
std::vector<Options> optionsListFrom(const Arguments& arguments, const Options& defaults,
                                     const Map& map, const QStringList& usual = {});

// For a command that runs one algorithm.
Options optionsFrom(const Arguments& arguments, const Options& defaults = {}, const Map& map = {});

} // namespace pathlight
