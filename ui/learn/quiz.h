#pragma once

namespace pathlight {

class Banner;
class PaneGrid;
class Session;

// Predict: until the banner is closed, a click names the cell that will be expanded next.
void startQuiz(Session& session, Banner& banner, const PaneGrid& panes);

} // namespace pathlight
