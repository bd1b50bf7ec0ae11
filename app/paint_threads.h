#pragma once

namespace pathlight {

// Qt hands large fills to its thread pool, and waits for ever on a thread that fails to start. So
// this starts a few at once, as many as it can, and keeps the pool to those. Throws if it gets
// none.
void startPaintThreads();

} // namespace pathlight
