#pragma once

#include "core/study/exercise.h"

#include <QString>

namespace pathlight {

// "week3-answers.pdf" for "week3.pdf".
QString answerKeyPath(const QString& sheetPath);

// Writes the sheet, one exercise to an A4 page, and its answer key beside it. Throws InputError
// for a name that does not end in .pdf, and for a file that cannot be written.
void writeWorksheet(const QString& path, const std::vector<Exercise>& exercises,
                    std::uint64_t seed);

} // namespace pathlight
