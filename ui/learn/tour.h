#pragma once

namespace pathlight {

class Banner;

// A few pages in the banner, which leave the map and its keys free to be tried.
void startTour(Banner& banner);

} // namespace pathlight
