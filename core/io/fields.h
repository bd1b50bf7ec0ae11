// Cutting a line into its cells.
#pragma once

#include <QStringList>

#include <algorithm>

namespace pathlight {

// A field without its quotes and the spaces around it.
inline QStringView bare(QStringView field) {
    const auto isPlain = [](QChar letter) { return letter > u'"' && letter < u'\x7F'; };
    if (field.isEmpty() || (isPlain(field.front()) && isPlain(field.back()))) {
        return field;
    }
    field = field.trimmed();
    const bool inQuotes = field.size() >= 2 && field.front() == u'"' && field.back() == u'"';
    return inQuotes ? field.sliced(1, field.size() - 2).trimmed() : field;
}

inline bool hasSpace(QStringView text) {
    return text.contains(u' ') || text.contains(u'\t') || text.contains(QChar(QChar::Nbsp));
}

class Fields {
public:
    // Without a separator each symbol is a cell. But once spaces part them, "12" is one and not
    // two.
    explicit Fields(QChar separator = {}) : separator_(separator) {}

    [[nodiscard]] QChar separator() const { return separator_; }

    template <class Visit>
    void forEach(QStringView line, Visit visit) const {
        if (!separator_.isNull()) {
            forEachSeparated(line, visit);
        } else if (line = line.trimmed(); hasSpace(line)) {
            forEachSpaced(line, visit);
        } else {
            for (const QChar& symbol : line) {
                visit(QStringView(&symbol, 1));
            }
        }
    }
    [[nodiscard]] QStringList split(QStringView line) const;

    // The first and the last field that are not empty, without a walk over those between.
    struct Ends {
        QStringView first;
        QStringView last;
        bool areSpaced = false;
    };
    [[nodiscard]] Ends ends(QStringView line) const;
    [[nodiscard]] QStringView afterFirst(QStringView line) const;

private:
    template <class Visit>
    void forEachSeparated(QStringView line, Visit visit) const {
        const QChar separator = separator_;
        bool inQuotes = false;
        qsizetype begin = 0;
        for (qsizetype i = 0; i <= line.size(); ++i) {
            if (i == line.size() || (line[i] == separator && !inQuotes)) {
                visit(bare(line.sliced(begin, i - begin)));
                begin = i + 1;
            } else if (line[i] == u'"') {
                inQuotes = !inQuotes;
            }
        }
    }

    template <class Visit>
    static void forEachSpaced(QStringView line, Visit visit) {
        const auto isSpace = [](QChar letter) { return letter.isSpace(); };
        for (auto cell = line.begin(); cell != line.end();) {
            const auto end = std::find_if(cell, line.end(), isSpace);
            visit(bare(QStringView(cell, end)));
            cell = std::find_if_not(end, line.end(), isSpace);
        }
    }

    [[nodiscard]] bool parts(QChar letter) const {
        return separator_.isNull() ? letter.isSpace() : letter == separator_;
    }

    QChar separator_;
};

} // namespace pathlight
