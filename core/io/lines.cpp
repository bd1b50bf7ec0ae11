#include "core/io/lines.h"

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
    return true;
}

} // namespace pathlight
