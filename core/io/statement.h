// The code around an array. Pathlight runs none, so it allows only what is known to change no cell.
#pragma once

#include "core/io/tokens.h"

#include <QStringList>

namespace pathlight {

class Statement {
public:
    // Each token up to the array, and its opening bracket last.
    void readBefore(const Token& token);
    // Goes on to the array. False unless it is only declared, named, printed or put in a container.
    [[nodiscard]] bool open();
    // Each token after the array. False once it is at code that could change the array.
    [[nodiscard]] bool readAfter(const Tokens& tokens);

private:
    [[nodiscard]] bool endsValue(const Token& token) const;
    [[nodiscard]] bool beginsWithName(const Tokens& tokens) const;

    QStringList leads_{QString()}; // the code before each bracket that is open, and since the last
    QString name_;                 // of the array's variable
    qsizetype wrappers_ = 0;       // brackets around the array that are still open
    qsizetype depth_ = 0;          // within any brackets but braces
    bool followsEquals_ = false;
    bool followsArray_ = true;
    bool followsSemicolon_ = false;
};

} // namespace pathlight
