// The .lesson file: Markdown, with a heading for each page and lines beginning with @ for all else.
#pragma once

#include "core/study/lesson.h"

#include <QString>

namespace pathlight {

// Also reads a lesson of version 1, which is NAME.md beside NAME.pathlight.
Lesson readLesson(const QString& path);
// `name` is for messages. A backup may hold pages that are not yet fit to be shown.
enum class Pages : std::uint8_t { Checked, Unchecked };
Lesson parseLesson(const QString& text, const QString& name, Pages pages = Pages::Checked);
// A page says nothing of a map or panes that are those of the page before.
QString spellLesson(const Lesson& lesson);
// Refuses a lesson that could not be read again.
void writeLesson(const QString& path, const Lesson& lesson);

// The lesson that comes next, by name, in the same folder. Empty if there is none.
QString lessonAfter(const QString& path);

// The bytes of a picture that the lesson holds, or else of that file within the folder of `path`.
// Empty for any other name, so that a lesson can show nothing else that is on the reader's disk.
QByteArray lessonPicture(const Lesson& lesson, const QString& path, const QString& name);

// A comment that is never closed runs to the end.
QString withoutComments(QString markdown);

} // namespace pathlight
