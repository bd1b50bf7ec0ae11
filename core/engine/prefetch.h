#pragma once

namespace pathlight {

// Starts to load something into the cache, ahead of its use.
inline void prefetch([[maybe_unused]] const void* place) {
#ifdef __GNUC__
    __builtin_prefetch(place);
#endif
}

} // namespace pathlight
