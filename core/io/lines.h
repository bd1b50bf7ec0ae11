#pragma once

#include "core/io/files.h"

#include <QTextStream>

#include <optional>

namespace pathlight {

// Walks the lines of a text that are not blank, holding only a piece of it in memory, so that a
// file of any size can be refused cheaply.
class Lines {
public:
    Lines(QIODevice& device, QString name);

    // Goes back to before the first line. Where tabs part cells, a line of tabs is not blank.
    void restart(bool tabsAreCells = false);
    // False at the end of the text.
    bool next();
    // How many lines there are from this one on, counted no further than `most`.
    int countRest(int most);

    // Valid until the next move.
    [[nodiscard]] QStringView text() const { return line_; }
    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] const QString& name() const { return name_; }
    [[nodiscard]] QString place() const { return lineOf(name_, std::max(number_, 1)); }
    [[noreturn]] void fail(const QString& cause) const { refuse(place(), cause); }

private:
    bool readLine();
    [[nodiscard]] bool isBlank() const;

    QIODevice& device_;
    QString name_;
    std::optional<QTextStream> stream_;
    QString piece_;
    qsizetype unread_ = 0; // where in `piece_` the next line begins
    QStringView line_;
    int number_ = 0;
    bool tabsAreCells_ = false;
};

} // namespace pathlight
