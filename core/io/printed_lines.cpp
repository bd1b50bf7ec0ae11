#include "core/io/printed_lines.h"

#include "core/io/lines.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>
#include <span>
#include <unordered_map>
#include <utility>

namespace pathlight {
namespace {

constexpr int mostHeadings = 100'000; // lines of words before the first cell
constexpr std::size_t deepest = 64;   // brackets within brackets

enum class Word : std::uint8_t {
    // The names of numbers.
    X,
    Y,
    G,
    H,
    F,
    Cost,
    Counter,
    Other,
    Filler,  // stands between a name and its number
    Wrapper, // a type around one number, as in np.int64(3)
    Path,
    Order,
    Aside,    // names a cell that is not the one expanded
    From,     // the same, after that one
    Landmark, // the same, or begins a message about the map
    News,     // is in a message about the search
    Nothing,
};

Word meaningOf(const std::string& word) {
    static const auto meanings = [] {
        const std::initializer_list<std::pair<Word, const char*>> groups{
            {Word::X, "x col column c"},
            {Word::Y, "y row r"},
            {Word::G, "g gcost gscore"},
            {Word::H, "h hcost hscore"},
            {Word::F, "f fcost fscore"},
            {Word::Cost, "cost totalcost pathcost"},
            {Word::Counter, "step depth"},
            {Word::Filler, "np numpy is of score value"},
            {Word::Wrapper, "int8 int16 int32 int64 uint8 uint16 uint32 uint64 float32 float64"},
            {Word::Path, "path shortestpath"},
            {Word::Order, "expanded expansions visited explored closed order"},
            {Word::Aside, "parent prev previous camefrom neighbors neighbours"},
            {Word::From, "from via to"},
            {Word::Landmark, "start goal end target source destination size grid map"},
            {Word::News, "found reached done total nodes cells time"},
            {Word::Nothing, "no not none null nil inf infinity unreachable"}};
        std::unordered_map<std::string, Word> all;
        for (const auto& [meaning, names] : groups) {
            for (const QByteArray& name : QByteArray(names).split(' ')) {
                all[name.toStdString()] = meaning;
            }
        }
        return all;
    }();
    const auto found = meanings.find(word);
    return found == meanings.end() ? Word::Other : found->second;
}

// A statement is a line, or as many as it takes to close a list. Any two numbers that stand
// together in it are a cell, and so are an x and a y.
class Reader {
public:
    Reader(Lines& lines, const Map& map) : lines_(lines), map_(map) {}

    Printout read() {
        while (headings_ <= mostHeadings && lines_.next()) {
            line_ = lines_.text().trimmed();
            if (groups_.empty() && isDrawing()) {
                if (std::exchange(inPath_, false) && printout_.path && printout_.path->empty()) {
                    printout_.path.reset(); // it is drawn, and not listed
                }
            } else if (!isComment()) {
                readLine();
            }
        }
        if (!groups_.empty()) {
            lines_.fail("a list is cut short: its bracket is never closed");
        }
        if (printout_.order.empty() && headings_ > 0 && !hasEnding_) {
            refuse(
                lines_.name(),
                "no line is a cell; write one a line, such as 3,4, and name any others, as in g=5");
        }
        printout_.numbers.resize(printout_.numbers.empty() ? 0 : printout_.order.size());
        return std::move(printout_);
    }

private:
    enum class Target : std::uint8_t { Order, Path, Nowhere };

    // A pair of brackets, or the statement itself.
    struct Group {
        Target target;
        std::size_t cellsBefore;
        std::size_t tokensBefore;
        bool spansLines = false;
        std::array<double, 5> named{NAN, NAN, NAN, NAN, NAN}; // x, y, g, h and f
        std::size_t bareCells = 0;
        bool holdsCells = false; // in brackets of their own
        bool isDamaged = false;
    };

    struct Statement {
        std::size_t cellsBefore = 0;
        std::size_t tokens = 0;
        std::string label = {}; // the words before the first cell
        std::vector<Word> words = {};
        std::vector<Point> path = {};
        std::optional<double> cost = {};
        Word name = Word::Other; // of the next number
        int wrappers = 0;
        bool hasNumber = false;
        bool skipsNext = false;
        bool hasEmptyPath = false;
        bool wordAfterCell = false;
        bool isMixed = false; // it has words between its cells
    };

    [[nodiscard]] bool isDrawing() const {
        static const QRegularExpression symbols(R"(^(?=.*[.#*])(?:[^\s,;:=]+|\S(?: \S)*)$)");
        const qsizetype width = map_.grid.width();
        return (line_.size() == width || line_.size() == 2 * width - 1) && !line_.contains(u',') &&
               line_.toString().contains(symbols);
    }

    // "#N/A,3" is a spreadsheet's damaged cell, and "# row,col" is NumPy's header.
    [[nodiscard]] bool isComment() const {
        static const QRegularExpression more(
            R"(^#([A-Z]\S*[,;]|\s*(row|y)\W+(col|column|x)\b\D*$))");
        return line_.startsWith(u"//") ||
               (line_.startsWith(u'#') && !line_.toString().contains(more));
    }

    [[nodiscard]] char16_t at(qsizetype i) const {
        return i < line_.size() ? line_.utf16()[i] : u'\0';
    }
    static bool isDigit(char16_t c) { return c >= u'0' && c <= u'9'; }
    [[nodiscard]] std::size_t cellsSaid() const {
        return printout_.order.size() - said_.cellsBefore;
    }
    [[nodiscard]] bool says(Word word) const { return std::ranges::count(said_.words, word) > 0; }

    void readLine() {
        if (groups_.empty()) {
            said_ = {printout_.order.size()};
            groups_.push_back({inPath_ ? Target::Path : Target::Order, printout_.order.size(), 0});
        }
        for (qsizetype i = 0; i < line_.size();) {
            const char16_t c = at(i);
            if (isDigit(c) || ((c == u'-' || c == u'+') && isDigit(at(i + 1)) &&
                               (i == 0 || !isDigit(at(i - 1))))) {
                i = readNumber(i);
            } else if (c > u'@' && QChar::isLetter(c)) {
                i = readWord(i);
            } else if (c == u'\x1b') { // a terminal's colour
                i = line_.indexOf(u'm', i) < 0 ? line_.size() : line_.indexOf(u'm', i) + 1;
            } else {
                readSign(c);
                ++i;
            }
        }
        if (groups_.size() == 1 || !groups_[1].spansLines) {
            while (groups_.size() > 1) {
                closeGroup();
            }
            endStatement();
        }
    }

    qsizetype readNumber(qsizetype first) {
        qsizetype end = first + 1;
        double value = at(first) - u'0';
        bool isPlain = isDigit(at(first));
        for (;; ++end) {
            const char16_t c = at(end);
            if (isDigit(c)) {
                value = value * 10 + (c - u'0');
            } else if (c == u'.' && at(end + 1) != u'.') {
                isPlain = false;
            } else if ((c == u'e' || c == u'E') &&
                       isDigit(at(end + (at(end + 1) == u'-' || at(end + 1) == u'+' ? 2 : 1)))) {
                isPlain = false;
                ++end;
            } else {
                break;
            }
        }
        if (!isPlain) {
            bool isNumber = false;
            value = line_.sliced(first, end - first - (at(end - 1) == u'.' ? 1 : 0))
                        .toDouble(&isNumber);
            value = isNumber ? value : NAN;
        }

        ++said_.tokens;
        said_.hasNumber = true;
        const Word name = std::exchange(said_.name, Word::Other);
        if (name <= Word::F) {
            groups_.back().named[std::size_t(name)] = value;
        } else if (name == Word::Cost) {
            noteCost(value);
        } else if (name != Word::Counter) {
            run_.push_back(value);
        }
        return end;
    }

    void noteCost(double cost) {
        if (groups_.size() <= 2 && !std::isnan(cost)) {
            said_.cost = cost < 0 ? INFINITY : cost;
        }
    }

    qsizetype readWord(qsizetype end) {
        std::string text;
        for (; QChar::isLetterOrNumber(at(end)) || at(end) == u'_'; ++end) {
            if (at(end) != u'_') {
                text += char(QChar::toLower(at(end)));
            }
        }
        const Word word = meaningOf(text);
        const bool isType = at(end) == u'(';
        if (word == Word::Wrapper && isType) {
            ++said_.wrappers;
            return end + 1;
        }
        const Word before = said_.name;
        if (word == Word::Filler ||
            (word == Word::Cost && before >= Word::G && before <= Word::F)) {
            return end;
        }
        endRun();
        ++said_.tokens;
        const bool isFirst = said_.words.empty();
        if (groups_.size() <= 2) {
            said_.words.push_back(word);
        }
        if (groups_.size() == 1 && word > Word::Cost && cellsSaid() == 0 &&
            std::isnan(groups_[0].named[0])) {
            said_.label += text;
        }
        said_.wordAfterCell |= groups_.size() == 1 && !isType && cellsSaid() > 0;
        // "x, y = 3, 4" names neither number.
        said_.name =
            word < Word::Other && (word > Word::Y || before > Word::Y) ? word : Word::Other;
        said_.skipsNext =
            word == Word::Aside || (said_.skipsNext && isType) ||
            (word == Word::From && (cellsSaid() > 0 || (says(Word::Path) && said_.path.empty()))) ||
            (word == Word::Landmark && !isFirst && cellsSaid() > 0) ||
            (word == Word::Landmark && groups_.size() > 1);
        if (word == Word::Nothing && before == Word::Cost) {
            noteCost(INFINITY);
        }
        Target& target = groups_.back().target;
        if (word == Word::Path) {
            target = groups_.size() <= 2 ? Target::Path : Target::Nowhere;
        } else if (word == Word::Order && target == Target::Path) {
            target = Target::Order;
            inPath_ = false;
        }
        return line_.sliced(end).startsWith(u"(n)") ? end + 3 : end;
    }

    void readSign(char16_t sign) {
        switch (sign) {
        case u'(':
        case u'[':
        case u'{':
            endRun();
            if (groups_.size() > deepest) {
                lines_.fail("these brackets are nested too deeply for a list of cells");
            }
            said_.name = Word::Other;
            groups_.push_back(
                {std::exchange(said_.skipsNext, false) ? Target::Nowhere : groups_.back().target,
                 printout_.order.size(), said_.tokens, sign != u'('});
            break;
        case u')':
        case u']':
        case u'}':
            if (said_.wrappers > 0) {
                --said_.wrappers;
            } else if (groups_.size() > 1) {
                closeGroup();
            }
            break;
        case u':':
        case u'>':
        case u'→':
            endRun();
            break;
        default:
            break;
        }
    }

    // The numbers that stand together.
    void endRun() {
        if (run_.empty()) {
            return;
        }
        Group& group = groups_.back();
        if (std::exchange(said_.skipsNext, false) || group.holdsCells || run_.size() == 1) {
            // Beside a cell in brackets, they are its key or its number.
        } else if (run_.size() > 2 && run_.size() == columns_.size()) {
            for (std::size_t i = 0; i < run_.size(); ++i) {
                if (columns_[i] <= Word::F) {
                    group.named[std::size_t(columns_[i])] = run_[i];
                }
            }
        } else if (run_.size() == 2 || (group.target == Target::Path && run_.size() % 2 == 0)) {
            for (std::size_t i = 0; i < run_.size(); i += 2) {
                group.bareCells +=
                    addCell(run_[i + (rowFirst_ ? 1 : 0)], run_[i + (rowFirst_ ? 0 : 1)]) ? 1 : 0;
            }
        } else {
            group.isDamaged = true;
        }
        run_.clear();
    }

    // Whether it went to the order.
    bool addCell(double across, double down) {
        Group& group = groups_.back();
        const std::optional<int> x = asCoordinate(across);
        const std::optional<int> y = asCoordinate(down);
        group.isDamaged |= !x || !y;
        if (!x || !y || group.target == Target::Nowhere) {
            return false;
        }
        if (group.target == Target::Path) {
            said_.path.push_back({*x, *y});
            return false;
        }
        said_.isMixed |= said_.wordAfterCell;
        printout_.order.push_back({*x, *y});
        return true;
    }

    Group popGroup() {
        endRun();
        const auto [x, y, g, h, f] = groups_.back().named;
        if (!std::isnan(x) && !std::isnan(y)) {
            addCell(x, y);
        }
        const Group group = groups_.back();
        groups_.pop_back();
        if (printout_.order.size() == group.cellsBefore + 1) {
            setLastNumbers(printout_, {g, h, f});
        }
        return group;
    }

    void closeGroup() {
        const Group inner = popGroup();
        Group& outer = groups_.back();
        said_.name = Word::Other;
        said_.hasEmptyPath |= inner.target == Target::Path && inner.tokensBefore == said_.tokens;
        if (inner.target == Target::Nowhere) {
            return;
        }
        if (printout_.order.size() == inner.cellsBefore) {
            // As in "3,4 (g=1)".
            for (auto name = std::size_t(Word::G); name < inner.named.size(); ++name) {
                outer.named[name] =
                    std::isnan(inner.named[name]) ? outer.named[name] : inner.named[name];
            }
        } else if (!std::exchange(outer.holdsCells, true)) {
            // What came before was a key, as in (7.0, 2.0, (3, 4)).
            const auto first = printout_.order.begin() + std::ptrdiff_t(outer.cellsBefore);
            printout_.order.erase(first, first + std::ptrdiff_t(std::exchange(outer.bareCells, 0)));
            outer.isDamaged = false;
            said_.isMixed &= cellsSaid() > 1;
        }
        outer.isDamaged |= inner.isDamaged;
    }

    [[noreturn]] void refuseLine() const {
        lines_.fail(excerpt(line_) + " is not one cell; write two whole numbers, such as 3,4");
    }

    // "Start: (0, 0)" and "Goal reached at (5, 5)" name cells, and are no expansions.
    [[nodiscard]] bool isMessage() const {
        if (said_.label.empty() || said_.label == label_) {
            return false;
        }
        return label_ ? says(Word::Landmark) || says(Word::News)
                      : said_.words[0] == Word::Landmark || said_.isMixed;
    }

    // As print(path) gives it, with no name: a list that leads to an end through expanded cells.
    [[nodiscard]] bool isBarePath() const {
        const auto isEnd = [&](Point cell) {
            return std::ranges::count(map_.markers.ends, cell) > 0;
        };
        const auto before = std::span(printout_.order).first(said_.cellsBefore);
        const auto cells = std::span(printout_.order).subspan(said_.cellsBefore);
        if (before.empty() || cells.empty() || !(isEnd(cells.front()) || isEnd(cells.back()))) {
            return false;
        }
        if (cells.size() == 1) { // one move, without its start
            return !hasLists_ && isEnd(before.back()) && line_.startsWith(u"[(");
        }
        // Among other lists, one that leaps is the last iteration of a deepening search.
        const auto leaps = [](Point a, Point b) {
            return std::abs(a.x - b.x) > 1 || std::abs(a.y - b.y) > 1;
        };
        if (hasLists_ && std::ranges::adjacent_find(cells, leaps) != cells.end()) {
            return false;
        }
        std::set<Point> unlisted(cells.begin(), cells.end());
        for (const Point cell : before) {
            unlisted.erase(cell);
        }
        return std::ranges::all_of(unlisted, isEnd);
    }

    void takeBackCells() {
        printout_.order.resize(said_.cellsBefore);
        printout_.numbers.resize(std::min(printout_.numbers.size(), said_.cellsBefore));
    }

    void endStatement() {
        const Group whole = popGroup();
        if (isMessage()) {
            takeBackCells();
        } else if (said_.path.empty() && isBarePath()) {
            said_.path.assign(printout_.order.end() - std::ptrdiff_t(cellsSaid()),
                              printout_.order.end());
            printout_.path.reset();
            takeBackCells();
        }
        hasLists_ |= cellsSaid() > 1;
        const bool mayBeCell =
            said_.label.empty() || said_.label == label_ || cellsSaid() > 0 || !said_.path.empty();
        if ((whole.isDamaged && mayBeCell) || (said_.isMixed && cellsSaid() > 0)) {
            refuseLine();
        }
        if (cellsSaid() > 0) {
            if (label_ && said_.label != label_) {
                lines_.fail(excerpt(line_) +
                            " is worded unlike the cells above; list only expansions");
            }
            label_ = said_.label;
            // Those that came before were no results.
            printout_.path.reset();
            printout_.cost.reset();
        }
        if (cellsSaid() == 1) {
            return; // a path or a cost beside it is that cell's own
        }
        noteResults();
        if (cellsSaid() == 0 && said_.path.empty()) {
            noteHeading();
        }
    }

    // As in "Could not find a path" and "Path: None".
    [[nodiscard]] bool deniesPath() const {
        const auto place = [&](Word word) { return std::ranges::find(said_.words, word); };
        return says(Word::Path) && says(Word::Nothing) &&
               std::abs(place(Word::Path) - place(Word::Nothing)) <= 3;
    }

    void noteResults() {
        printout_.cost = said_.cost ? said_.cost : printout_.cost;
        const bool saysNone = said_.hasEmptyPath || deniesPath();
        const bool announces = says(Word::Path) && said_.path.empty() && line_.endsWith(u':');
        inPath_ |= announces;
        if (!said_.path.empty() || saysNone || (announces && said_.label == "path")) {
            std::vector<Point>& path = printout_.path ? *printout_.path : printout_.path.emplace();
            path.insert(path.end(), said_.path.begin(), said_.path.end());
        }
        hasEnding_ |=
            printout_.path || printout_.cost || (says(Word::News) && says(Word::Landmark));
    }

    void noteHeading() {
        static const QRegularExpression damaged(R"(^\S*[,;]\s*\d+$|^[-\d.]+\s*[,;]\s*\S*$)");
        if (said_.hasNumber &&
            (said_.words.empty() || line_.toString().contains(damaged) ||
             (said_.label == label_ && line_.contains(u',') && !line_.contains(u", ")))) {
            refuseLine();
        }
        if (!printout_.order.empty() || said_.words.empty()) {
            return;
        }
        ++headings_;
        if (!said_.hasNumber && says(Word::X) && says(Word::Y)) {
            columns_ = said_.words;
            rowFirst_ = std::ranges::find(columns_, Word::Y) < std::ranges::find(columns_, Word::X);
        }
    }

    Lines& lines_;
    const Map& map_;
    Printout printout_;
    std::optional<std::string> label_; // of the expansions
    std::vector<Word> columns_;
    bool rowFirst_ = false;
    bool inPath_ = false; // the lines that follow are the path's
    bool hasEnding_ = false;
    bool hasLists_ = false; // of several expansions in one statement
    int headings_ = 0;

    QStringView line_;
    Statement said_;
    std::vector<Group> groups_; // those that are open
    std::vector<double> run_;
};

} // namespace

Printout readPrintedLines(Lines& lines, const Map& map) {
    return Reader(lines, map).read();
}

std::optional<int> asCoordinate(double value) {
    // NumPy saves even whole numbers as 3.0e+00.
    return std::abs(value) < 1e9 && value == int(value) ? std::optional(int(value)) : std::nullopt;
}

void setLastNumbers(Printout& printout, PrintedNumbers numbers) {
    for (const auto name : {&PrintedNumbers::g, &PrintedNumbers::h, &PrintedNumbers::f}) {
        if (!std::isnan(numbers.*name)) {
            printout.numbers.resize(printout.order.size());
            printout.numbers.back().*name = numbers.*name;
        }
    }
}

} // namespace pathlight
