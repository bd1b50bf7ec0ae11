#pragma once

namespace pathlight {

// Qt waits for ever on a thread of its own that fails to start, such as those of the pool that
// paints large areas. So this starts a few for the pool at once, keeps it to those, and sees that
// there is room for `others` too. Throws if the system allows too few.
void startPaintThreads(int others);

} // namespace pathlight
