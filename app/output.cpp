#include "app/output.h"

#include "core/io/files.h"
#include "core/query/words.h"

#include <algorithm>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace pathlight {
namespace {

constexpr qsizetype lineWidth = 80;

bool put(const QString& text, std::FILE* stream) {
    const QByteArray bytes = text.toUtf8();
    const std::size_t written = std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    return std::fflush(stream) == 0 && qsizetype(written) == bytes.size();
}

bool messagesGoToTerminal() {
#ifdef Q_OS_WIN
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

} // namespace

void print(const QString& text) {
    if (!put(text, stdout)) {
        refuse("standard output", "cannot be written: " + qt_error_string());
    }
}

void printMessage(const QString& text) {
    put(text, stderr);
}

QString costText(double cost) {
    return QString::fromStdString(words::amount(cost, 6));
}

QString timeText(double seconds) {
    const auto inUnit = [](double count, const char* unit) {
        return QString::number(count, 'f', count < 10 ? 2 : count < 100 ? 1 : 0) + unit;
    };
    if (seconds < 1e-3) {
        return inUnit(seconds * 1e6, " us");
    }
    return seconds < 1 ? inUnit(seconds * 1e3, " ms") : inUnit(seconds, " s");
}

QString table(const std::vector<QStringList>& rows, int textColumns) {
    std::vector<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (int column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    QString text;
    for (const QStringList& row : rows) {
        QStringList cells;
        for (int column = 0; column < row.size(); ++column) {
            cells << (column < textColumns ? row[column].leftJustified(widths[column])
                                           : row[column].rightJustified(widths[column]));
        }
        text += cells.join("  ") + '\n';
    }
    return text;
}

QString glossary(const Glossary& entries) {
    qsizetype indent = 0;
    for (const auto& [term, meaning] : entries) {
        indent = std::max(indent, term.size() + 3);
    }
    QString text;
    for (const auto& [term, meaning] : entries) {
        QString line = ("  " + term).leftJustified(indent);
        for (const QString& word : meaning.split(' ')) {
            if (line.size() + word.size() >= lineWidth) {
                text += line + '\n';
                line = QString(indent, ' ');
            }
            line += ' ' + word;
        }
        text += line + '\n';
    }
    return text;
}

ProgressLine::ProgressLine(QString label)
    : label_(std::move(label)), onTerminal_(messagesGoToTerminal()) {}

ProgressLine::~ProgressLine() {
    if (percent_ >= 0) {
        // Not every console knows the code that erases a line.
        const QString longest = label_ + ": 100%";
        printMessage('\r' + QString(longest.size(), ' ') + '\r');
    }
}

void ProgressLine::show(std::size_t done, std::size_t total) {
    const int percent = int(100 * done / std::max<std::size_t>(total, 1));
    if (onTerminal_ && percent != percent_) {
        percent_ = percent;
        printMessage('\r' + label_ + ": " + QString::number(percent) + '%');
    }
}

} // namespace pathlight
