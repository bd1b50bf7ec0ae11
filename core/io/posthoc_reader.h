// The expansions in a Posthoc search trace, in JSON or YAML.
#pragma once

#include "core/study/printout.h"

#include <QIODevice>

namespace pathlight {

// Nothing if the text is no trace. It holds one event at a time, and evaluates no template.
std::optional<Printout> readPosthoc(QIODevice& device, const QString& name);

} // namespace pathlight
