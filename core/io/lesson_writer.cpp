#include "core/io/files.h"
#include "core/io/lesson_file.h"
#include "core/io/lesson_syntax.h"
#include "core/io/setup_text.h"
#include "core/map/changes.h"

namespace pathlight {
namespace {

using namespace syntax;

QString oneLine(const std::string& text) {
    return QString::fromStdString(text).simplified();
}

QString directive(Word word, const QString& rest = {}) {
    return (wordNames.of(word).c_str() + (' ' + rest)).trimmed() + '\n';
}

QString indented(const QStringList& rows) {
    return "    " + rows.join("\n    ") + '\n';
}

QString spellStep(std::int64_t step) {
    return step == finalStep ? "end" : QString::number(step);
}

// With a blank line after it.
QString spellText(const std::string& text) {
    QStringList lines = QString::fromStdString(tidied(text)).split('\n');
    bool inComment = false;
    for (QString& line : lines) {
        if (!inComment && needsShield(line)) {
            line.prepend('\\');
        }
        inComment = endsInComment(line, inComment);
    }
    return tidied(text).empty() ? "" : lines.join('\n') + (inComment ? " -->\n\n" : "\n\n");
}

// One plain line goes beside its word, and anything else below it.
QString spellSection(Word word, const std::string& text) {
    const QString spelt = spellText(text);
    if (spelt.isEmpty()) {
        return {};
    }
    const bool isPlain = spelt.count('\n') == 2 && spelt.front().isLetterOrNumber();
    return isPlain ? directive(word, spelt) : directive(word) + spelt.chopped(1);
}

QString spellMap(const Map& map) {
    const bool fit = fitInRows(map);
    const Unit unit = map.grid.unit();
    QString text =
        directive(Word::Map, unit.isOne() ? "" : ("unit " + cellCostText(unit.toCost(1))).c_str()) +
        indented(spellMarkedRows(map.grid, fit ? map.markers : Markers()));
    for (const Word word : {Word::Starts, Word::Ends, Word::Stations}) {
        if (const std::vector<Point>& cells = map.markers.*markersOf(word);
            !fit && !cells.empty()) {
            text += directive(word, spellCells(cells));
        }
    }
    if (!map.markers.landmarks.empty()) {
        text += directive(Word::Landmarks, spellCells(map.markers.landmarks));
    }
    QStringList changes;
    for (const Change& change : map.markers.changes) {
        changes << changeText(change, unit).c_str();
    }
    text += changes.isEmpty() ? "" : directive(Word::Changes, changes.join(' '));
    return text;
}

QString spellSetup(const Setup& setup, const Setup& before) {
    QString text = setup.map == before.map ? "" : spellMap(setup.map);
    if (setup.panes != before.panes) {
        for (const Options& pane : setup.panes) {
            text += directive(Word::Pane, spellFlags(pane, {.algorithm = ""}));
        }
    }
    if (setup.active != 0) {
        text += directive(Word::Active, QString::number(setup.active + 1));
    }
    if (setup.step != 0) {
        text += directive(Word::Step, spellStep(setup.step));
    }
    if (setup.overlay != Overlay::None) {
        text += directive(Word::Overlay, overlayNames.of(setup.overlay).c_str());
    }
    return text;
}

struct TaskSpeller {
    const Setup& setup;

    QString operator()(std::monostate /*none*/) const { return {}; }
    QString operator()(const task::Choose& task) const {
        QString text;
        for (std::size_t i = 0; i < task.choices.size(); ++i) {
            text +=
                directive(i == task.right ? Word::Right : Word::Wrong, oneLine(task.choices[i]));
        }
        return text;
    }
    QString operator()(const task::ClickNext& task) const {
        return directive(Word::Click,
                         task.times == 1 ? "next" : QString("next %1").arg(task.times));
    }
    QString operator()(const task::Click& task) const {
        return directive(Word::Click, (task.all ? "all " : "") + spellCells(task.cells));
    }
    QString operator()(const task::Play& task) const {
        return directive(Word::Play, spellStep(task.step));
    }
    QString operator()(const task::Paint& task) const {
        return directive(Word::Paint, task.goal.text().c_str());
    }
    QString operator()(const task::Set& task) const {
        return directive(Word::Set, spellFlags(task.wanted, setup.panes[setup.active]));
    }
};

QString spellPage(const Page& page, const Setup& before) {
    const QString shown =
        spellSetup(page.setup, before) +
        (page.pointed.empty() ? "" : directive(Word::Point, spellCells(page.pointed)));
    const QString asked =
        spellSection(Word::Ask, page.question) + std::visit(TaskSpeller{page.setup}, page.task) +
        spellSection(Word::Hint, page.hint) +
        (page.answerStep ? directive(Word::Then, spellStep(*page.answerStep)) : "") +
        spellSection(Word::Answer, page.answer);
    return ("## " + oneLine(page.heading)).trimmed() + "\n\n" +
           (shown.isEmpty() ? "" : shown + '\n') + spellText(page.text) +
           (asked.isEmpty() ? "" : asked + '\n');
}

QString spellPicture(const std::string& name, const std::string& bytes) {
    constexpr qsizetype width = 96;
    const QByteArray base64 = QByteArray::fromStdString(bytes).toBase64();
    QStringList rows;
    for (qsizetype from = 0; from < base64.size(); from += width) {
        rows << base64.mid(from, width);
    }
    return directive(Word::Picture, name.c_str()) + indented(rows) + '\n';
}

} // namespace

QString spellLesson(const Lesson& lesson) {
    QString text = signature + QString::number(version) + "\n\n# " + oneLine(lesson.title) +
                   "\n\n" + spellText(lesson.notes);
    for (Setup before; const Page& page : lesson.pages) {
        text += spellPage(page, std::exchange(before, page.setup));
    }
    for (const auto& [name, bytes] : lesson.pictures) {
        text += spellPicture(name, bytes);
    }
    return text.chopped(1);
}

void writeLesson(const QString& path, const Lesson& lesson) {
    const QString text = spellLesson(lesson);
    const QByteArray bytes = text.toUtf8();
    if (bytes.size() > largestLesson) {
        refuse(path, tooLarge);
    }
    parseLesson(text, path);
    writeFile(path, [&](QIODevice& out) { out.write(bytes); });
}

} // namespace pathlight
