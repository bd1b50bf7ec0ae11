#include "core/io/foreign.h"

#include "core/io/files.h"

#include <QRegularExpression>

#include <array>

namespace pathlight {
namespace {

using namespace std::string_view_literals;

struct Signature {
    std::string_view begins;
    std::string_view holds;
    const char* description;
};

constexpr const char* tiff = "a TIFF picture; save it as PNG";
constexpr const char* picture = "a picture, where text is needed";
constexpr const char* workbook = "a spreadsheet's workbook; save the sheet as CSV";
constexpr const char* office = "an Office document; save a sheet as CSV, or text as plain text";
constexpr const char* numpy = "a NumPy binary file; write it with numpy.savetxt";
constexpr const char* compressed = "a compressed file; unpack it first";
constexpr const char* markup = "an XML or HTML document; copy the cells out of it";
constexpr const char* trace = "a search trace, which holds no map; open the map that was searched";

// The first to match counts.
constexpr auto signatures = std::to_array<Signature>({
    {"II*\0"sv, "", tiff},
    {"MM\0*"sv, "", tiff},
    {"RIFF", "WEBPVP8", "a WebP picture; save it as PNG"},
    {"\0"sv, "ftyphei", "a HEIC picture; save it as PNG"},
    {"\0"sv, "ftypavif", "an AVIF picture; save it as PNG"},
    {"8BPS\0"sv, "", "a Photoshop picture; save it as PNG"},
    {"\x89PNG\r\n", "", picture},
    {"\xFF\xD8\xFF", "", picture},
    {"%PDF-", "", "a PDF document; save the map in it as a PNG picture"},
    {"PK\3\4", "xl/", workbook},
    {"PK\3\4", "opendocument.spreadsheet", workbook},
    {"PK\3\4", "[Content_Types]", office},
    {"PK\3\4", "opendocument", office},
    {"PK\3\4", ".npy", numpy},
    {"PK\3\4", "", "a zip archive; unpack it first"},
    {"\xD0\xCF\x11\xE0", "", office},
    {"\x93NUMPY", "", numpy},
    {"MATLAB ", "MAT-file", "a MATLAB binary file; write it with writematrix"},
    {"\x1F\x8B", "", compressed},
    {"BZh", "1AY&SY", compressed},
    {"\3757zXZ", "", compressed},
    {"7z\xBC\xAF", "", compressed},
    {"\x28\xB5\x2F\xFD", "", compressed},
    {"Rar!\x1A", "", compressed},
    {"{\\rtf", "", "rich text; save it as plain text"},
    {"<", "<svg", "an SVG drawing; save it as PNG"},
    {"<", "<tileset ", "a Tiled tileset; open a map that uses it"},
    {"<?xml", "", markup},
    {"<", "html", markup},
});

struct NonMap {
    const char* clue; // spares most files the time that a pattern takes to compile
    const char* pattern;
    const char* description;
};

constexpr auto nonMaps = std::to_array<NonMap>({
    {"event", R"(^\s*\{.*"event(s|List)\W\s*:\s*\[)", trace},
    {"event", "(?m)^event(s|List):", trace},
    {"cell_type", R"(^\s*\{)", "a Jupyter notebook; copy the array out of it"},
    {".map", R"((?im)^\s*version\s+\S+\s+\d+\s+\S+\.map\s)",
     "a Moving AI scenario, which lists queries; open its map instead"},
    {"version", R"(^\s*version\s+2\s+height\s)",
     "a changing scenario, which lists queries and edits; pathlight bench runs it"},
    {"step", R"(^\s*step,x,y,weight,cost\s)",
     "a path, which holds no map; open the map that was searched"},
    {"y", R"((?i)^\s*"?x"?[,;\t] *"?y"?[\r\n])", "a list of x,y pairs, not the rows of a map"},
    {"[,1]", R"((?m)^\s*\[,1\]\s)", "a matrix as R prints it; write it with write.csv"},
});

// Plain letters, each beside a zero byte.
bool looksLikeUtf16(const QByteArray& bytes) {
    return bytes.count('\0') * 2 == bytes.size() && !bytes.contains(QByteArray(2, '\0'));
}

} // namespace

void refuseForeign(QIODevice& device, const QString& name) {
    device.seek(0);
    const QByteArray bytes = device.peek(4096);
    for (const auto& [begins, holds, description] : signatures) {
        if (bytes.startsWith(QByteArrayView(begins)) && bytes.contains(QByteArrayView(holds))) {
            refuse(name, QString("this is ") + description);
        }
    }
    if (readHead(device).contains(QChar::Null)) {
        refuse(name, looksLikeUtf16(bytes)
                         ? "this is UTF-16 without a byte-order mark; save it as UTF-8"
                         : "this is neither text nor a picture in a format that Pathlight reads");
    }
}

void refuseNonMap(const QString& head, const QString& name) {
    for (const auto& [clue, pattern, description] : nonMaps) {
        if (head.contains(clue, Qt::CaseInsensitive) &&
            head.contains(
                QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption))) {
            refuse(name, QString("this is ") + description);
        }
    }
}

} // namespace pathlight
