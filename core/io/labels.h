// Telling a map's cells from the names and numbers that programs write around them.
#pragma once

#include "core/io/fields.h"
#include "core/io/heading.h"
#include "core/io/project.h"

namespace pathlight {

struct TextBody {
    std::vector<Heading> headings;
    std::vector<int> rowLines{};
    int height = 0;     // counted no further than just past the limit
    int firstNamed = 0; // the columns from here up to `endNamed` have names
    int endNamed = 0;
    bool isLabelled = false; // each row begins with its name or number
    bool hasGaps = false;    // some row of a text grid has a space inside it

    [[nodiscard]] QStringView cellsOf(QStringView line, const Fields& fields) const {
        return isLabelled ? fields.afterFirst(line) : line;
    }
};

// Moves to the first row of cells. Refuses whatever could be either labels or cells.
TextBody findBody(Lines& lines, const Fields& fields, const ReadOptions& options);
// Refuses a map that is not of the size stated above it, or that is several maps.
void checkWhole(const QString& name, const TextBody& body, const Map& map);

} // namespace pathlight
