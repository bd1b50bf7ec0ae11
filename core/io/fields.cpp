#include "core/io/fields.h"

namespace pathlight {

QStringList Fields::split(QStringView line) const {
    QStringList fields;
    forEach(line, [&](QStringView field) { fields << field.toString(); });
    return fields;
}

Fields::Ends Fields::ends(QStringView line) const {
    const auto isWritten = [&](QChar letter) {
        return !parts(letter) && !letter.isSpace() && letter != u'"';
    };
    const auto isBreak = [&](QChar letter) { return parts(letter) || letter == u'"'; };
    const auto begin = std::find_if(line.begin(), line.end(), isWritten);
    if (begin == line.end()) {
        return {};
    }
    line = QStringView(begin, std::find_if(line.rbegin(), line.rend(), isWritten).base());
    if (separator_.isNull() && !hasSpace(line)) {
        return {line.first(1), line.last(1)};
    }
    return {
        QStringView(begin, std::find_if(begin, line.end(), isBreak)).trimmed(),
        QStringView(std::find_if(line.rbegin(), line.rend(), isBreak).base(), line.end()).trimmed(),
        separator_.isNull()};
}

QStringView Fields::afterFirst(QStringView line) const {
    line = separator_.isNull() ? line.trimmed() : line;
    bool inQuotes = false;
    for (qsizetype i = 0; i < line.size(); ++i) {
        if (parts(line[i]) && !inQuotes) {
            return line.sliced(i + 1);
        }
        inQuotes = inQuotes != (line[i] == u'"');
    }
    return {};
}

} // namespace pathlight
