// All that a student needs to arrive at the solver's answer, and at no other.
#pragma once

#include "core/query/options.h"

#include <QStringList>

namespace pathlight {

// For settled options with which exercises can be set.
QStringList exerciseRules(const Options& options);

} // namespace pathlight
