// The tiles of a Tiled layer, in each of its encodings.
#pragma once

#include <QJsonObject>

#include <vector>

namespace pathlight::tiled {

// A tile's global id, with its flips in the top four bits. 0 is no tile.
using Gid = std::uint32_t;
constexpr Gid flippedAcross = 1U << 31;
constexpr Gid flippedDown = 1U << 30;
constexpr Gid flippedDiagonally = 1U << 29;

constexpr Gid unflipped(Gid gid) {
    return gid & 0x0FFF'FFFF;
}

// These throw an InputError.
Gid parseGid(QStringView text);
// The data of a layer or of one of its chunks, which must hold just so many. No more than those are
// ever unpacked.
std::vector<Gid> decodeTiles(const QJsonObject& layer, const QJsonValue& data, std::size_t count);

} // namespace pathlight::tiled
