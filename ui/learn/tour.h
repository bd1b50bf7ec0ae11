#pragma once

#include <functional>

class QWidget;

namespace pathlight {

class Banner;
class Session;

// A few things to try, in the banner. Each gives way to the next once the user has done it, in
// whatever order. `explain` is the panel that one of them opens. The first and the last offer the
// course instead.
void startTour(Session& session, Banner& banner, const QWidget& explain,
               std::function<void()> beginCourse);

} // namespace pathlight
