#include "core/io/expansions.h"

#include "core/io/foreign.h"
#include "core/io/lines.h"
#include "core/io/posthoc_reader.h"
#include "core/io/printed_lines.h"

#include <QBuffer>

namespace pathlight {
namespace {

Printout read(QIODevice& device, const QString& name, const Map& map) {
    refuseForeign(device, name);
    if (std::optional<Printout> trace = readPosthoc(device, name)) {
        return std::move(*trace);
    }
    // A whole list may be printed as one line.
    Lines lines(device, name, {50'000'000, "50 million characters"});
    return readPrintedLines(lines, map);
}

} // namespace

Printout readPrintout(const QString& path, const Map& map) {
    return read(*openFile(path), path, map);
}

Printout parsePrintout(const QByteArray& text, const QString& name, const Map& map) {
    QBuffer buffer;
    buffer.setData(text);
    buffer.open(QIODevice::ReadOnly);
    return read(buffer, name, map);
}

} // namespace pathlight
