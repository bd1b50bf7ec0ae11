#pragma once

namespace pathlight {

class MainWindow;

// Asks what to set, and writes the exercises and their key.
void makeWorksheet(MainWindow& window);

} // namespace pathlight
