#pragma once

namespace pathlight {

// Opens the window, on the map that is the only argument if there is one.
int runWindow(int& argc, char** argv);

} // namespace pathlight
