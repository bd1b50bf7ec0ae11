#include "core/io/statement.h"

#include <QRegularExpression>

namespace pathlight {

using Kind = Token::Kind;

void Statement::readBefore(const Token& token) {
    static const QRegularExpression target(R"(([\w.]+) (\[ \] )*$)");
    static const QRegularExpression operation(R"([-+*/^&|!<>=] $)");
    QString& lead = leads_.last();
    if (token.beginsLine && depth_ == 0 && !lead.isEmpty() && !lead.endsWith("\\ ")) {
        lead.clear();
        name_.clear();
    }
    const bool assigns = token.is('=') && !followsEquals_ && !lead.right(2).contains(operation);
    followsEquals_ = token.is('=');
    if (assigns && depth_ == 0) {
        name_ = target.match(lead.right(100)).captured(1);
    }
    if (assigns || token.is(':') || token.is(';') || token.is(',')) {
        lead.clear();
    } else if (token.kind == Kind::Close && leads_.size() > 1) {
        leads_.removeLast();
        depth_ -= leads_.last().endsWith("{ ") ? 0 : 1;
        leads_.last() += token.text + ' ';
    } else {
        lead += token.text + ' ';
    }
    if (token.kind == Kind::Open) {
        leads_ << QString();
        depth_ += token.is('{') ? 0 : 1;
    }
}

bool Statement::open() {
    // Words and types, as in "return" or "new int[][]", but not the "in" of a loop over the rows.
    static const QRegularExpression declaration(R"(^(?!.*\bin )[\w\s<>.\\[\]]*[\[({] $)");
    static const QRegularExpression wrapper(
        R"(^((return|>>>|\\) )*([\[(]|(\w+\.)*)"
        R"((array|asarray|matrix|[tT]ensor|DataFrame|list|tuple|print) \() $)");
    leads_.removeLast();
    bool isHarmless = leads_.takeLast().contains(declaration);
    // What lies outside a block or an object is not applied to the array.
    for (; !leads_.isEmpty() && !leads_.last().endsWith("{ "); ++wrappers_) {
        isHarmless = leads_.takeLast().contains(wrapper) && isHarmless;
    }
    depth_ = wrappers_;
    return isHarmless;
}

bool Statement::readAfter(const Tokens& tokens) {
    const Token& token = tokens.peek();
    const bool setsCell = token.is(']') && tokens.peek(1).is('=') && !tokens.peek(2).is('=') &&
                          tokens.peek(2).kind != Kind::Open;
    if (setsCell || (followsArray_ && !endsValue(token)) || beginsWithName(tokens)) {
        return false;
    }
    if (token.is('(') || token.is('[')) {
        ++depth_;
    } else if ((token.is(')') || token.is(']')) && depth_ > 0) {
        --depth_;
    }
    followsArray_ = depth_ < wrappers_;
    wrappers_ = std::min(wrappers_, depth_);
    followsSemicolon_ = token.is(';');
    return true;
}

bool Statement::endsValue(const Token& token) const {
    static const QRegularExpression operation("^[-+*/.]");
    return token.kind == Kind::Close || token.is(',') || token.is(';') ||
           (token.beginsLine && wrappers_ == 0 &&
            (token.kind == Kind::String || !token.text.contains(operation)));
}

// As "maze = 1 - maze" and "maze.reverse()" do. The name alone only shows the array.
bool Statement::beginsWithName(const Tokens& tokens) const {
    const Token& token = tokens.peek();
    if (name_.isEmpty() || depth_ > 0 || token.kind != Kind::Word ||
        !(token.beginsLine || followsSemicolon_) || !token.text.startsWith(name_)) {
        return false;
    }
    if (token.text == name_) {
        return !tokens.peek(1).beginsLine && tokens.peek(1).kind != Kind::End;
    }
    const QChar next = token.text[name_.size()];
    return !next.isLetterOrNumber() && next != u'_';
}

} // namespace pathlight
