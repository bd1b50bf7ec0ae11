// Source code as its words, strings and punctuation, in the ways that most languages agree on.
#pragma once

#include "core/io/lines.h"

namespace pathlight {

struct Token {
    enum class Kind : std::uint8_t { Open, Close, Comma, Sign, Word, String, End };

    Kind kind = Kind::End;
    QString text; // a string's is without its quotes
    int line = 0;
    bool beginsLine = false;

    [[nodiscard]] bool is(char16_t symbol) const {
        return kind != Kind::String && text.size() == 1 && text[0] == symbol;
    }
};

// Skips comments. It holds only a piece of the text, since an array may be one huge line.
class Tokens : public Cursor {
public:
    Tokens(QIODevice& device, QString name);

    // The current token, or one of the two after it.
    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
        return tokens_[(current_ + ahead) % tokens_.size()];
    }
    [[nodiscard]] bool at(Token::Kind kind) const { return peek().kind == kind; }
    void advance();
    // How many characters have been read.
    [[nodiscard]] qint64 offset() const { return dropped_ + unread_; }

private:
    // A line end after the end of the text.
    QChar letter(qsizetype ahead = 0) {
        return unread_ + ahead < piece_.size() || refill(ahead) ? piece_.at(unread_ + ahead)
                                                                : u'\n';
    }
    bool atEnd() { return unread_ >= piece_.size() && !refill(0); }
    bool refill(qsizetype ahead);
    void skipLetter();
    void skipSpaceAndComments();
    void read(Token& token);

    QTextStream stream_;
    QString piece_;
    qsizetype unread_ = 0;
    qint64 dropped_ = 0;
    int line_ = 1;
    std::array<Token, 3> tokens_;
    std::size_t current_ = 0;
};

} // namespace pathlight
