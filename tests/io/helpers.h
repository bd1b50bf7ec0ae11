#pragma once

#include "core/io/formats.h"
#include "core/map/random.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

namespace pathlight::test {

// The message with which an action is refused.
template <class Action>
QString refusalOf(const Action& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(it was accepted)";
}

// Every weight, as "1 0/5 1" for two rows.
inline QString weightsOf(const Grid& grid) {
    QStringList rows;
    for (int y = 0; y < grid.height(); ++y) {
        QStringList row;
        for (const Weight weight : grid.row(y)) {
            row << QString::number(weight);
        }
        rows << row.join(' ');
    }
    return rows.join('/');
}

// As Notepad saves "Unicode".
inline QByteArray utf16(const QString& text) {
    return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(text);
}

// Markers, if wanted, are in row order and each alone on a cell of weight 1.
inline Map randomMap(Random& random, int longestSide, Weight heaviest, bool withMarkers) {
    const int width = random.between(1, longestSide);
    Map map{Grid(width, random.between(1, longestSide)), {}};
    const std::array kinds{&map.markers.starts, &map.markers.ends, &map.markers.stations};
    for (int y = 0; y < map.grid.height(); ++y) {
        for (int x = 0; x < width; ++x) {
            if (withMarkers && random.chance(0.03)) {
                kinds[random.below(3)]->push_back({x, y});
            } else if (random.chance(0.6)) {
                map.grid.set({x, y}, random.chance(0.5) ? wall : random.between(1, heaviest));
            }
        }
    }
    return map;
}

} // namespace pathlight::test
