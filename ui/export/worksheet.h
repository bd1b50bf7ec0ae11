#pragma once

#include "core/study/exercise.h"

#include <QString>

namespace pathlight {

enum class Paper : std::uint8_t { A4, Letter };
constexpr Names<Paper, 2> paperNames{"paper", {"a4", "letter"}};

constexpr int maxCourseTitle = 200;

struct Worksheet {
    std::vector<Exercise> exercises;
    std::optional<std::uint64_t> seed = {}; // of random exercises; only the key prints it
    QString title = {};                     // of the course
    Paper paper = Paper::A4;
};

// One of so many that a student cannot try them all.
std::uint64_t secretSeed();

// "week3-answers.pdf" for "week3.pdf".
QString answerKeyPath(const QString& sheetPath);

// Writes the sheet, each exercise on a new page, and its answer key beside it. Throws InputError
// for a name that does not end in .pdf, a title past its limit, and a file that cannot be written.
void writeWorksheet(const QString& path, const Worksheet& worksheet);

} // namespace pathlight
