// The options that choose an algorithm and set it up.
#pragma once

#include "app/map_options.h"

namespace pathlight {

// --algorithm, --moves, --heuristic and the rest, for a command that reads no map.
QList<QCommandLineOption> algorithmOptions();
// Those, the markers and the ways to read a map.
QList<QCommandLineOption> searchOptions();
// The catalog, for the end of a command's --help.
QString algorithmNotes();

// One Options for each name in --algorithm A,B,..., or for each of `usual` without it. An option
// goes to the algorithms that can use it, and is refused when none can.
std::vector<Options> optionsListFrom(const Arguments& arguments,
                                     const std::vector<std::string>& usual);

// For a command that runs one algorithm. The markers decide which is the usual one.
Options optionsFrom(const Arguments& arguments, const Markers& markers = {});

} // namespace pathlight
