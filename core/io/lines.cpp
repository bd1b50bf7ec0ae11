#include "core/io/lines.h"

namespace pathlight {
namespace {

constexpr qsizetype pieceSize = 1 << 16;
constexpr qsizetype longestLine = 1 << 20; // room for the widest row of the longest numbers
constexpr int mostLines = 10'000'000;

} // namespace

Lines::Lines(QIODevice& device, QString name) : device_(device), name_(std::move(name)) {
    restart();
}

void Lines::restart(bool tabsAreCells) {
    device_.seek(0);
    stream_.emplace(&device_);
    piece_.clear();
    unread_ = 0;
    line_ = {};
    number_ = 0;
    tabsAreCells_ = tabsAreCells;
}

bool Lines::next() {
    while (readLine()) {
        if (!isBlank()) {
            return true;
        }
    }
    return false;
}

int Lines::countRest(int most) {
    const int here = number_;
    int count = 1;
    while (count < most && next()) {
        ++count;
    }
    restart(tabsAreCells_);
    while (number_ < here && readLine()) {
    }
    return count;
}

bool Lines::readLine() {
    qsizetype end = piece_.indexOf('\n', unread_);
    while (end < 0 && !stream_->atEnd()) {
        if (piece_.size() - unread_ > longestLine) {
            refuse(lineOf(name_, number_ + 1),
                   "this line is past the limit of 16,384 cells a side");
        }
        QString more = stream_->read(pieceSize);
        if (more.endsWith('\r')) {
            more += stream_->read(1); // keeps a CRLF in one piece
        }
        if (more.contains('\r')) {
            more.replace("\r\n", "\n").replace('\r', '\n');
        }
        piece_ = piece_.sliced(unread_) + more;
        unread_ = 0;
        end = piece_.indexOf('\n');
    }
    if (unread_ == piece_.size()) {
        return false;
    }
    line_ = QStringView(piece_).sliced(unread_, (end < 0 ? piece_.size() : end) - unread_);
    unread_ = end < 0 ? piece_.size() : end + 1;
    if (++number_ > mostLines) {
        fail("the file is past the limit of 10 million lines");
    }
    return true;
}

// A code fence comes along when a map is copied from a README.
bool Lines::isBlank() const {
    const QStringView content = line_.trimmed();
    return content.isEmpty() ? !(tabsAreCells_ && line_.contains('\t'))
                             : content.startsWith(u"```");
}

} // namespace pathlight
