// Check my search, and what Run my program and Worksheet share with it.
#pragma once

#include "core/study/check.h"

#include <QString>

class QCheckBox;
class QComboBox;

namespace pathlight {

class MainWindow;
class Session;

// Starts from the active pane's algorithm, if that is one of those that `suits` accepts.
QComboBox* algorithmBox(const Options& active, bool (*suits)(const Options&));
Options withAlgorithm(Options options, const QComboBox& box);
QCheckBox* tieRuleBox(const Options& active);

// Puts the student's run and a correct one in the first two panes, just before the first wrong
// step.
void showChecked(Session& session, const QString& title,
                 const std::shared_ptr<const Submission>& submission, const Verdict& verdict);
QString verdictText(const Submission& submission, const Verdict& verdict);

void checkMySearch(MainWindow& window);

} // namespace pathlight
