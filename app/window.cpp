#include "app/window.h"

#include "core/map/input_error.h"

namespace pathlight {

int runWindow(int& /*argc*/, char** /*argv*/) {
    throw InputError("this build has no window; see --help for the commands");
}

} // namespace pathlight
