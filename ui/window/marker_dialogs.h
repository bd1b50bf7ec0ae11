// Placing markers without a click for each. Each is one undo step.
#pragma once

class QWidget;

namespace pathlight {

class Session;

// Lists the markers' places to be edited, in metres on a map that has a scale.
void askAndTypeMarkers(QWidget* parent, Session& session);
void askAndScatter(QWidget* parent, Session& session, int seed);

} // namespace pathlight
