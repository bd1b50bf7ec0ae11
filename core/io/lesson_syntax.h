// What the reader and the writer of lessons agree on.
#pragma once

#include "core/map/map.h"
#include "core/map/names.h"

#include <QString>

namespace pathlight::syntax {

inline const QString signature = "pathlight lesson ";
constexpr int version = 2;
constexpr std::size_t mostPages = 500;
constexpr qint64 largestLesson = 64 << 20;
constexpr const char* tooLarge = "the lesson is larger than the limit of 64 MB";

// Each may need what those before it have set.
enum class Word : std::uint8_t {
    Map,
    Starts,
    Ends,
    Stations,
    Landmarks,
    Changes,
    Pane,
    Active,
    Step,
    Overlay,
    Point,
    Ask,
    Right,
    Wrong,
    Click,
    Play,
    Paint,
    Set,
    Hint,
    Answer,
    Then,
    Picture
};
constexpr Names<Word, 22> wordNames{
    "word",
    {"@map",   "@starts",  "@ends",  "@stations", "@landmarks", "@changes", "@pane",  "@active",
     "@step",  "@overlay", "@point", "@ask",      "@right",     "@wrong",   "@click", "@play",
     "@paint", "@set",     "@hint",  "@answer",   "@then",      "@picture"}};

constexpr auto markersOf(Word word) {
    return word == Word::Starts     ? &Markers::starts
           : word == Word::Ends     ? &Markers::ends
           : word == Word::Stations ? &Markers::stations
                                    : &Markers::landmarks;
}

inline bool isHeading(QStringView line) {
    return line == u"##" || line.startsWith(u"## ");
}

// A line of text that could be taken for a heading or a directive gets a backslash in front. So
// does one that could be taken for such a shielded line.
inline bool needsShield(QStringView line) {
    while (line.startsWith('\\')) {
        line = line.mid(1);
    }
    return line.startsWith('@') || isHeading(line);
}

inline bool endsInComment(QStringView line, bool inComment) {
    for (qsizetype at = 0;; inComment = !inComment) {
        const QStringView edge = inComment ? u"-->" : u"<!--";
        at = line.indexOf(edge, at);
        if (at < 0) {
            return inComment;
        }
        at += edge.size();
    }
}

// Without blank lines before it, or any space after.
inline std::string tidied(const std::string& text) {
    constexpr const char* space = " \t\n";
    const std::size_t first = text.find_first_not_of(space);
    if (first == std::string::npos) {
        return {};
    }
    const std::size_t from = text.rfind('\n', first) + 1;
    return text.substr(from, text.find_last_not_of(space) + 1 - from);
}

} // namespace pathlight::syntax
