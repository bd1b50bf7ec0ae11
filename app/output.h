// Results go to standard output, and messages to standard error.
#pragma once

#include <QStringList>

#include <vector>

namespace pathlight {

// Both write the text as it is, with no line end added.
void print(const QString& text);
void printMessage(const QString& text);

// Up to six decimals, without trailing zeros.
QString costText(double cost);
// Three figures, in the unit that suits.
QString timeText(double seconds);

// Aligned columns: the first `textColumns` to the left, and the rest to the right.
QString table(const std::vector<QStringList>& rows, int textColumns = 1);

// Terms beside their meanings, wrapped to a terminal's width.
using Glossary = std::vector<std::pair<QString, QString>>;
QString glossary(const Glossary& entries);

// A line that counts up and then vanishes. It shows only where standard error is a terminal.
class ProgressLine {
public:
    explicit ProgressLine(QString label);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    void show(std::size_t done, std::size_t total);
    // `show`, for a task that tells of its progress.
    [[nodiscard]] auto callback() {
        return [this](std::size_t done, std::size_t total) { show(done, total); };
    }

private:
    QString label_;
    bool onTerminal_;
    int percent_ = -1;
};

} // namespace pathlight
