#include "core/io/tiled_data.h"

#include "core/io/files.h"
#include "core/io/tiled_document.h"

#include <QJsonArray>
#include <QtEndian>

#include <span>
#include <utility>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace pathlight::tiled {
namespace {

// Each of these gives the size that it wrote, or more than the room if that was not enough.
using Room = std::span<std::byte>;

std::size_t unpackZlib(const QByteArray& packed, Room room) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
    stream.avail_in = uInt(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(room.data());
    stream.avail_out = uInt(room.size());
    constexpr int eitherHeader = MAX_WBITS + 32; // zlib's or gzip's
    if (inflateInit2(&stream, eitherHeader) != Z_OK) {
        throw std::bad_alloc();
    }
    const int outcome = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (outcome == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0) {
        return room.size() + 1;
    }
    if (outcome != Z_STREAM_END) {
        throw InputError("its compressed data is damaged or cut short");
    }
    return stream.total_out;
}

std::size_t unpackZstd(const QByteArray& packed, Room room) {
    const std::size_t size =
        ZSTD_decompress(room.data(), room.size(), packed.constData(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        return room.size() + 1;
    }
    if (ZSTD_isError(size) != 0) {
        throw InputError("its compressed data is damaged or cut short");
    }
    return size;
}

std::size_t unpack(const QByteArray& packed, const QString& compression, Room room) {
    if (compression == "zlib" || compression == "gzip") {
        return unpackZlib(packed, room);
    }
    if (compression == "zstd") {
        return unpackZstd(packed, room);
    }
    if (!compression.isEmpty()) {
        throw InputError(
            ("its compression is " + excerpt(compression) + ", and not gzip, zlib or zstd")
                .toStdString());
    }
    std::copy_n(reinterpret_cast<const std::byte*>(packed.constData()),
                std::min<std::size_t>(packed.size(), room.size()), room.data());
    return packed.size();
}

void checkCount(std::strong_ordering found, std::size_t cells) {
    if (std::is_neq(found)) {
        throw InputError(QString("it holds %1 tiles than its %2 cells")
                             .arg(std::is_lt(found) ? "fewer" : "more")
                             .arg(cells)
                             .toStdString());
    }
}

} // namespace

Gid parseGid(QStringView text) {
    bool isNumber = false;
    const Gid gid = text.toUInt(&isNumber);
    if (!isNumber) {
        throw InputError((excerpt(text.trimmed()) + " is no tile's id").toStdString());
    }
    return gid;
}

std::vector<Gid> decodeTiles(const QJsonObject& layer, const QJsonValue& data, std::size_t count) {
    const QString encoding = layer["encoding"].toString();
    std::vector<Gid> tiles;
    if (data.isArray()) {
        const QJsonArray list = data.toArray();
        tiles.reserve(list.size());
        for (const auto& value : list) {
            const qint64 gid = value.toInteger(-1);
            tiles.push_back(std::in_range<Gid>(gid) ? Gid(gid) : parseGid(textOf(value)));
        }
    } else if (encoding == "base64") {
        tiles.resize(count);
        const Room room = std::as_writable_bytes(std::span(tiles));
        const QByteArray packed = QByteArray::fromBase64(data.toString().toLatin1());
        checkCount(unpack(packed, layer["compression"].toString(), room) <=> room.size(), count);
        qFromLittleEndian<Gid>(tiles.data(), qsizetype(count), tiles.data());
    } else if (encoding == "csv" || encoding.isEmpty()) {
        const QString text = data.toString();
        for (const QStringView field :
             QStringView(text).trimmed().tokenize(u',', Qt::SkipEmptyParts)) {
            tiles.push_back(parseGid(field));
        }
    } else {
        throw InputError(
            ("its encoding is " + excerpt(encoding) + ", and not csv or base64").toStdString());
    }
    checkCount(tiles.size() <=> count, count);
    return tiles;
}

} // namespace pathlight::tiled
