#pragma once

#include "app/command.h"

namespace pathlight {

// "pathlight solve MAP"
QString usage(const Command& command);

QString programHelp(const std::vector<Command>& commands);
QString commandHelp(const Command& command);

} // namespace pathlight
