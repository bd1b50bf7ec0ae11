// Each function fills one menu.
#pragma once

class QMenu;

namespace pathlight {

class MainWindow;

void fillExportMenu(QMenu* menu, MainWindow& window);
void fillEditMenu(QMenu* menu, MainWindow& window);
void fillMapMenu(QMenu* menu, MainWindow& window);
void fillGenerateMenu(QMenu* menu, MainWindow& window);
void fillRunMenu(QMenu* menu, MainWindow& window);
void fillCompareMenu(QMenu* menu, MainWindow& window);
void fillViewMenu(QMenu* menu, MainWindow& window);
void fillLearnMenu(QMenu* menu, MainWindow& window);
void fillHelpMenu(QMenu* menu, MainWindow& window);

} // namespace pathlight
