#pragma once

#include "core/io/files.h"

#include <QTextStream>

#include <optional>

namespace pathlight {

// Where in a file a reader is, which is the place to blame for a fault.
class Cursor {
public:
    explicit Cursor(QString name) : name_(std::move(name)) {}

    void setLine(int number) { number_ = number; }
    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] const QString& name() const { return name_; }
    [[nodiscard]] QString place() const { return lineOf(name_, std::max(number_, 1)); }
    [[noreturn]] void fail(const QString& cause) const { refuse(place(), cause); }

private:
    QString name_;
    int number_ = 0;
};

struct LineLimit {
    qsizetype characters = 1 << 20; // room for the widest row of the longest numbers
    const char* name = "16,384 cells a side";
};

// Walks the lines of a text that are not blank, holding only a piece of it in memory, so that a
// file of any size can be refused cheaply.
class Lines : public Cursor {
public:
    Lines(QIODevice& device, QString name, LineLimit limit = {});

    // Goes back to before the first line. Where tabs part cells, a line of tabs is not blank.
    void restart(bool tabsAreCells = false);
    // Goes back to a line by its number.
    void returnTo(int line);
    // False at the end of the text.
    bool next();
    bool nextEvenIfBlank();

    // Valid until the next move.
    [[nodiscard]] QStringView text() const { return line_; }

private:
    bool readLine();
    void dropLongQuotes();

    QIODevice& device_;
    LineLimit limit_;
    std::optional<QTextStream> stream_;
    QString piece_;
    qsizetype unread_ = 0; // where in `piece_` the next line begins
    QStringView line_;
    bool tabsAreCells_ = false;
    int longQuotes_ = 0; // passed so far
};

} // namespace pathlight
