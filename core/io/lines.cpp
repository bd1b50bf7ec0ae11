#include "core/io/lines.h"

#include <QRegularExpression>

namespace pathlight {
namespace {

constexpr qsizetype pieceSize = 1 << 16;
constexpr int mostLines = 10'000'000;

} // namespace

Lines::Lines(QIODevice& device, QString name, LineLimit limit)
    : Cursor(std::move(name)), device_(device), limit_(limit) {
    restart();
}

void Lines::restart(bool tabsAreCells) {
    device_.seek(0);
    stream_.emplace(&device_);
    piece_.clear();
    unread_ = 0;
    line_ = {};
    setLine(0);
    longQuotes_ = 0;
    tabsAreCells_ = tabsAreCells;
}

void Lines::returnTo(int line) {
    if (line != number() || line_.isEmpty()) {
        restart(tabsAreCells_);
        while (number() < line && readLine()) {
        }
    }
}

bool Lines::next() {
    while (nextEvenIfBlank()) {
        if (!line_.trimmed().isEmpty() || (tabsAreCells_ && line_.contains('\t'))) {
            return true;
        }
    }
    return false;
}

// A code fence comes along when a map is copied from a README.
bool Lines::nextEvenIfBlank() {
    while (readLine()) {
        if (!line_.trimmed().startsWith(u"```")) {
            return true;
        }
    }
    return false;
}

bool Lines::readLine() {
    line_ = {};
    qsizetype end = piece_.indexOf('\n', unread_);
    while (end < 0 && !stream_->atEnd()) {
        const qsizetype begun = piece_.size() - unread_;
        if (begun > limit_.characters) {
            refuse(lineOf(name(), number() + 1),
                   QString("this line is past the limit of ") + limit_.name);
        }
        QString more = stream_->read(pieceSize);
        if (more.endsWith('\r')) {
            more += stream_->read(1); // keeps a CRLF in one piece
        }
        if (more.contains('\r')) {
            more.replace("\r\n", "\n").replace('\r', '\n');
        }
        piece_.remove(0, unread_).append(more);
        unread_ = 0;
        end = piece_.indexOf('\n', begun);
    }
    if (unread_ == piece_.size()) {
        return false;
    }
    line_ = QStringView(piece_).sliced(unread_, (end < 0 ? piece_.size() : end) - unread_);
    unread_ = end < 0 ? piece_.size() : end + 1;
    setLine(number() + 1);
    if (number() > mostLines) {
        fail("the file is past the limit of 10 million lines");
    }
    if ((line_.contains(u'"') && line_.contains(uR"(""")")) ||
        (line_.contains(u'\'') && line_.contains(u"'''"))) {
        dropLongQuotes();
    }
    return true;
}

// The quotes of a long string come along when a map is copied from Python.
void Lines::dropLongQuotes() {
    static const QRegularExpression opening(
        R"(^(?:[\w\s.:]*=\s*r?("{3}|'{3})|\s*("{3}|'{3})(?!.*["']\s*[,;\t]))\\?)");
    static const QRegularExpression closing(
        R"(("{3}|'{3})(\.(strip|split|splitlines)\((["']\\n["'])?\))*;?\s*$)");
    static const QRegularExpression code(R"(=.*("{3}|'{3}))");
    bool isKnown = false;
    if (const auto match = opening.match(line_.toString()); longQuotes_ != 1 && match.hasMatch()) {
        if (longQuotes_++ > 0) {
            fail("a second string begins here; keep only the map's");
        }
        line_ = line_.sliced(match.capturedEnd());
        isKnown = true;
    }
    if (const auto match = closing.match(line_.toString()); longQuotes_ == 1 && match.hasMatch()) {
        ++longQuotes_;
        line_ = line_.first(match.capturedStart());
        line_ = line_.trimmed().isEmpty() ? line_.first(0) : line_; // an indent is no row of floor
    } else if (!isKnown && (longQuotes_ == 1 || line_.left(200).toString().contains(code))) {
        fail("this code could change the map; keep only its rows");
    }
}

} // namespace pathlight
