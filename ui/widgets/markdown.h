// Markdown as text alone: markup for other renderers stays as it was typed.
#pragma once

#include <QString>

class QPalette;
class QTextDocument;

namespace pathlight {

// The star of a name such as A*, and one that multiplies, is never taken for emphasis.
void readMarkdown(QTextDocument& document, const QString& markdown);
// Gives its headings and tables our look.
void dressMarkdown(QTextDocument& document, const QPalette& palette);

} // namespace pathlight
