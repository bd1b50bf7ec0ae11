#include "core/io/tokens.h"

namespace pathlight {
namespace {

using Kind = Token::Kind;

constexpr qsizetype pieceSize = 1 << 16;
constexpr qsizetype longestToken = 1 << 20;

Kind kindOf(QChar letter) {
    switch (letter.unicode()) {
    case '[':
    case '{':
    case '(':
        return Kind::Open;
    case ']':
    case '}':
    case ')':
        return Kind::Close;
    case ',':
        return Kind::Comma;
    case '=':
    case ':':
    case ';':
        return Kind::Sign;
    case '"':
    case '\'':
        return Kind::String;
    default:
        return Kind::Word;
    }
}

bool endsLine(QChar letter) {
    return letter == u'\n' || letter == u'\r';
}

} // namespace

Tokens::Tokens(QIODevice& device, QString name) : Cursor(std::move(name)), stream_(&device) {
    device.seek(0);
    for (Token& token : tokens_) {
        read(token);
    }
    setLine(peek().line);
}

void Tokens::advance() {
    read(tokens_[current_]);
    current_ = (current_ + 1) % tokens_.size();
    if (!at(Kind::End)) {
        setLine(peek().line);
    }
}

bool Tokens::refill(qsizetype ahead) {
    dropped_ += unread_;
    piece_ = piece_.sliced(unread_) + stream_.read(pieceSize);
    unread_ = 0;
    return ahead < piece_.size();
}

void Tokens::skipLetter() {
    if (!atEnd()) {
        line_ += letter() == u'\n' || (letter() == u'\r' && letter(1) != u'\n') ? 1 : 0;
        ++unread_;
    }
}

void Tokens::skipSpaceAndComments() {
    while (!atEnd()) {
        const QChar first = letter();
        // Java prints a wall without quotes, as in [#, ., #].
        const bool isHashComment = first == u'#' && letter(1) != u',' && letter(1) != u']';
        if (first.isSpace()) {
            skipLetter();
        } else if (isHashComment || ((first == u'/' || first == u'`') && letter(1) == first)) {
            while (!endsLine(letter())) {
                skipLetter();
            }
        } else if (first == u'/' && letter(1) == u'*') {
            unread_ += 2;
            while (!atEnd() && (letter() != u'*' || letter(1) != u'/')) {
                skipLetter();
            }
            skipLetter();
            skipLetter();
        } else {
            return;
        }
    }
}

void Tokens::read(Token& token) {
    const int lastLine = line_;
    skipSpaceAndComments();
    token.line = line_;
    token.beginsLine = line_ != lastLine;
    token.text.resize(0);
    if (atEnd()) {
        token.kind = Kind::End;
        return;
    }
    const auto takeWhile = [&](auto belongs) {
        for (QChar next = letter(); belongs(next) && token.text.size() < longestToken;
             next = letter()) {
            token.text += next;
            ++unread_;
        }
    };
    const QChar first = letter();
    ++unread_;
    token.kind = kindOf(first);
    if (token.kind == Kind::String) {
        takeWhile([&](QChar next) { return next != first && !endsLine(next); });
        if (letter() == first) {
            ++unread_;
        } else {
            token.kind = Kind::Sign; // an apostrophe, or a string that is cut short
            token.text.prepend(first);
        }
        return;
    }
    token.text += first;
    if (token.kind == Kind::Word) {
        takeWhile([](QChar next) {
            return kindOf(next) == Kind::Word && !next.isSpace() && next != u'/';
        });
    }
}

} // namespace pathlight
