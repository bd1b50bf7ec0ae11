#pragma once

class QScrollArea;

namespace pathlight {

// Over the lists and number boxes that it now holds, the wheel scrolls the area, unless they have
// the focus.
void keepWheelForScrolling(QScrollArea& area);

} // namespace pathlight
