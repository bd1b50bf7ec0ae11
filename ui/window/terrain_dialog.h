#pragma once

class QWidget;

namespace pathlight {

class Document;

// Lets the user change the name, colour and cost of each of the map's kinds, as one undo step.
void editTerrains(QWidget* parent, Document& document);

} // namespace pathlight
