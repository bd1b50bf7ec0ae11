#include "core/io/field_csv.h"

#include "core/io/files.h"
#include "core/map/metres.h"
#include "core/query/flow_field.h"
#include "core/query/words.h"

#include <charconv>
#include <cmath>

namespace pathlight {
namespace {

// A field has millions of rows, for which Qt's numbers are too slow.
void add(std::string& row, auto number, auto... format) {
    std::array<char, 48> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number, format...).ptr;
    row.append(digits.data(), end).push_back(',');
}

void addDecimal(std::string& row, double number) {
    add(row, words::withoutMinusZero(number), std::chars_format::fixed, 6);
}

void addRow(std::string& rows, const FlowField& field, const Map& map, Point cell, double cost) {
    const Point next = field.next(cell);
    add(rows, cell.x);
    add(rows, cell.y);
    addDecimal(rows, cost);
    add(rows, next.x - cell.x);
    add(rows, next.y - cell.y);
    if (map.frame) {
        const Position position = positionOf(map, cell);
        addDecimal(rows, position.x);
        addDecimal(rows, position.y);
        next == cell ? rows.push_back(',')
                     : addDecimal(rows, headingOf(position, positionOf(map, next)));
    }
    rows.back() = '\n';
}

} // namespace

bool writeFieldCsv(const QString& path, const Result& result, const Map& map,
                   const std::stop_token& stop,
                   const std::function<void(std::size_t done, std::size_t total)>& onProgress) {
    if (!result.field) {
        refuse(path, "this run made no field; a flow field that has run to its end does");
    }
    return writeFileOrGiveUp(path, [&](QIODevice& out) {
        out.write(map.frame ? "x,y,cost,dx,dy,x_m,y_m,heading\n" : "x,y,cost,dx,dy\n");
        std::string rows;
        for (Point cell; cell.y < map.grid.height(); ++cell.y) {
            if (stop.stop_requested()) {
                return false;
            }
            rows.clear();
            for (cell.x = 0; cell.x < map.grid.width(); ++cell.x) {
                if (const std::optional<double> cost = result.field->cost(cell)) {
                    addRow(rows, *result.field, map, cell, *cost);
                }
            }
            out.write(rows.data(), std::ssize(rows));
            if (onProgress) {
                onProgress(cell.y, map.grid.height());
            }
        }
        return true;
    });
}

} // namespace pathlight
