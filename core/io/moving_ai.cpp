#include "core/io/moving_ai.h"

#include "core/io/cells.h"

namespace pathlight {
namespace {

constexpr int longestHeader = 20; // lines, with room for a title
constexpr int unknown = -1;

constexpr std::array<int, 128> weightOfSymbol = [] {
    std::array<int, 128> weights{};
    weights.fill(unknown);
    for (const char ground : std::string_view(".GSEgse")) {
        weights[ground] = 1;
    }
    for (const char obstacle : std::string_view("@OTWotw")) {
        weights[obstacle] = wall;
    }
    return weights;
}();

// Reads up to the line "map", and gives an open grid of the declared size.
Grid readHeader(Lines& lines) {
    std::optional<qint64> width;
    std::optional<qint64> height;
    for (int count = 0; count < longestHeader && lines.next(); ++count) {
        const QString line = lines.text().toString().simplified().toLower();
        const QString key = line.section(' ', 0, 0);
        const QString value = line.section(' ', 1);
        if (key == "width" || key == "height") {
            bool isWhole = false;
            (key == "width" ? width : height) = value.toLongLong(&isWhole);
            if (!isWhole) {
                lines.fail("the " + key + " " + excerpt(value) + " is not a whole number in range");
            }
            if (width && height) {
                checkAt(lines.place(), [&] { checkSize(*width, *height); });
            }
        } else if (line == "map" && (width || height)) {
            if (!width || !height) {
                lines.fail(width ? "the header gives no height" : "the header gives no width");
            }
            return {int(*width), int(*height)};
        } else if (key != "type" && (width || height)) {
            break;
        }
    }
    lines.fail("a Moving AI header needs the lines \"height H\", \"width W\" and \"map\"");
}

class RowReader {
public:
    explicit RowReader(const ReadOptions& options) : kinds_(options) {
        for (std::size_t code = 0; code < weights_.size(); ++code) {
            const QChar symbol = QChar(char16_t(code));
            if (kinds_.isGiven({&symbol, 1}) || (options.draft && symbol.isLetter())) {
                weights_[code] = unknown;
            }
        }
    }

    void read(const Lines& lines, Grid& grid, int y) {
        row_.clear();
        ids_.clear();
        for (const QChar& symbol : lines.text()) {
            const bool isAscii = symbol.unicode() < weights_.size();
            if (const int weight = isAscii ? weights_[symbol.unicode()] : unknown;
                weight != unknown) {
                row_.push_back(Weight(weight));
            } else if (!symbol.isSpace()) {
                addKind(lines, symbol, isAscii ? weightOfSymbol[symbol.unicode()] : unknown);
            }
        }
        if (std::ssize(row_) != grid.width()) {
            lines.fail(QString("this row is %1 cells wide, but the header's width is %2")
                           .arg(row_.size())
                           .arg(grid.width()));
        }
        grid.write({0, y}, row_);
        kinds_.write(grid, y, ids_);
    }

    void finish(Grid& grid) const { kinds_.finish(grid); }

private:
    void addKind(const Lines& lines, const QChar& symbol, int usual) {
        const QStringView key(&symbol, 1);
        KindId id = kinds_.find(key);
        if (id == noKind && (symbol.isLetterOrNumber() || kinds_.isGiven(key))) {
            id = kinds_.add(key, key,
                            usual == unknown ? std::nullopt : std::optional<double>(usual));
        }
        if (id == noKind) {
            lines.fail("unknown symbol " + excerpt(key) + " in column " +
                       QString::number(row_.size() + 1) + "; a Moving AI map has . @ and letters");
        }
        ids_.resize(row_.size());
        ids_.push_back(id);
        row_.push_back(1);
    }

    std::array<int, 128> weights_ = weightOfSymbol;
    KindList kinds_;
    std::vector<Weight> row_;
    std::vector<KindId> ids_; // up to the last cell that has a kind
};

} // namespace

Grid readMovingAi(Lines& lines, const ReadOptions& options) {
    Grid grid = readHeader(lines);
    RowReader rows(options);
    for (int y = 0; y < grid.height(); ++y) {
        if (!lines.next()) {
            lines.fail(QString("the file ends after %1 of its %2 rows").arg(y).arg(grid.height()));
        }
        rows.read(lines, grid, y);
    }
    rows.finish(grid);
    if (lines.next()) {
        lines.fail(
            QString("there are more rows than the header's height of %1").arg(grid.height()));
    }
    return grid;
}

void writeMovingAi(QIODevice& out, const Grid& grid) {
    Spellings spellings;
    spellings.fill(".");
    spellings[wall] = '@';
    out.write(QString("type octile\nheight %1\nwidth %2\nmap\n")
                  .arg(grid.height())
                  .arg(grid.width())
                  .toLatin1());
    for (int y = 0; y < grid.height(); ++y) {
        out.write(spellRow(grid, {}, y, spellings) + '\n');
    }
}

} // namespace pathlight
