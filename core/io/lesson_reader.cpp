#include "core/io/formats.h"
#include "core/io/lesson_file.h"
#include "core/io/lesson_syntax.h"
#include "core/io/lines.h"
#include "core/io/setup_text.h"
#include "core/map/changes.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace pathlight {
namespace {

using namespace syntax;

int wholeNumber(const QString& text, int lowest) {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (!isNumber || number < lowest) {
        throw InputError(excerpt(text).toStdString() + " is no whole number of " +
                         std::to_string(lowest) + " or more");
    }
    return number;
}

std::int64_t readStep(const QString& text) {
    return text == "end" ? finalStep : wholeNumber(text, 0);
}

// A line that begins with @, and for a map or a picture the indented lines below it.
struct Directive {
    int line;
    Word word;
    QString rest;
    QStringList rows = {};
};

// Takes a lesson line by line. A page's directives may come in any order, so they wait for its end.
class Reader : public Cursor {
public:
    Reader(const QString& name, Pages pages) : Cursor(name), pages_(pages) {}

    Lesson read(const QString& text) {
        for (const QStringView line : QStringView(text).tokenize(u'\n')) {
            setLine(number() + 1);
            take(line.toString());
        }
        if (commentLine_ != 0) {
            refuse(lineOf(name(), commentLine_), "this comment has no --> to end it");
        }
        endPage();
        if (lesson_.pages.empty()) {
            fail("the lesson has no page; each begins with a line such as \"## Heading\"");
        }
        lesson_.notes = tidied(lesson_.notes);
        return std::move(lesson_);
    }

private:
    void take(const QString& line) {
        const bool inComment = commentLine_ != 0;
        takesRows_ = takesRows_ && !line.trimmed().isEmpty() && line.front().isSpace();
        if (!begun_) {
            begin(line);
        } else if (takesRows_) {
            directives_.back().rows << line.trimmed();
        } else if (!inComment && isHeading(line)) {
            endPage();
            if (lesson_.pages.size() == mostPages) {
                fail(QString("a lesson has at most %1 pages").arg(mostPages));
            }
            pageLine_ = number();
            page_ = {.heading = line.mid(2).trimmed().toStdString()};
            words_ = &page_.text;
        } else if (!inComment && line.startsWith('@')) {
            direct(line);
        } else if (!inComment && pageLine_ == 0 && line.startsWith("# ")) {
            lesson_.title = line.mid(2).trimmed().toStdString();
        } else {
            say(!inComment && line.startsWith('\\') && needsShield(line) ? line.mid(1) : line);
        }
    }

    void begin(const QString& line) {
        const QString found = line.simplified();
        if (!found.startsWith(signature)) {
            fail(QString("a lesson begins with the line \"%1%2\"").arg(signature).arg(version));
        }
        if (const QString number = found.mid(signature.size()); number.toInt() != version) {
            fail(QString("this lesson is version %1; this Pathlight reads version %2")
                     .arg(excerpt(number))
                     .arg(version));
        }
        begun_ = true;
    }

    void say(const QString& line) {
        const bool wasInComment = commentLine_ != 0;
        if (pageLine_ == 0 &&
            !withoutComments((wasInComment ? "<!--" : "") + line).trimmed().isEmpty()) {
            fail("text belongs on a page, which begins with a line such as \"## Heading\"");
        }
        commentLine_ = !endsInComment(line, wasInComment) ? 0
                       : wasInComment                     ? commentLine_
                                                          : number();
        *words_ += line.toStdString() + '\n';
    }

    void direct(const QString& line) {
        const QString name = line.simplified().section(' ', 0, 0);
        const QString rest = line.trimmed().mid(name.size()).trimmed();
        const Word word = checkAt(place(), [&] { return wordNames.parse(name.toStdString()); });
        if (pageLine_ == 0) {
            fail(name + " belongs on a page, which begins with a line such as \"## Heading\"");
        }
        if (word == Word::Ask || word == Word::Hint || word == Word::Answer) {
            words_ = word == Word::Ask    ? &page_.question
                     : word == Word::Hint ? &page_.hint
                                          : &page_.answer;
            say(rest);
        } else {
            directives_.push_back({number(), word, rest});
            takesRows_ = word == Word::Map || word == Word::Picture;
        }
    }

    void endPage() {
        if (pageLine_ == 0) {
            return;
        }
        const int line = number();
        Setup& setup = page_.setup;
        std::ranges::stable_sort(directives_, {}, [](const Directive& directive) {
            return std::min(directive.word, Word::Right); // tasks and choices keep their order
        });
        auto applyUpTo = [&, next = directives_.begin()](Word last) mutable {
            for (; next != directives_.end() && next->word <= last; ++next) {
                setLine(next->line);
                next->word == Word::Map ? readGrid(*next) : checkAt(place(), [&] { apply(*next); });
            }
        };
        if (!lesson_.pages.empty()) {
            setup.map = lesson_.pages.back().setup.map;
        }
        applyUpTo(Word::Pane);
        setLine(pageLine_);
        if (setup.map.grid.cellCount() == 0) {
            fail("the first page needs a map: @map, and its rows indented below");
        }
        if (setup.panes.empty()) {
            setup.panes = lesson_.pages.empty()
                              ? std::vector<Options>{{defaultAlgorithm(setup.map.markers)}}
                              : lesson_.pages.back().setup.panes;
        }
        applyUpTo(Word::Picture);
        if (pages_ == Pages::Checked) {
            checkAt(lineOf(name(), pageLine_), [&] { checkSetup(setup); });
            checkAt(lineOf(name(), taskLine_), [&] { checkTask(page_); });
        }
        for (std::string* words : {&page_.text, &page_.question, &page_.hint, &page_.answer}) {
            *words = tidied(*words);
        }
        lesson_.pages.push_back(std::move(page_));
        directives_.clear();
        setLine(line);
    }

    void readGrid(const Directive& directive) {
        const bool hasUnit = directive.rest.startsWith("unit ");
        if (directive.rows.isEmpty() || (!directive.rest.isEmpty() && !hasUnit)) {
            fail("the rows of a map go right below @map, indented");
        }
        const Unit unit = checkAt(place(), [&] {
            return Unit(hasUnit ? parseCellCost(directive.rest.sliced(5).toStdString()) : 1);
        });
        Map map;
        for (int y = 0; y < directive.rows.size(); ++y) {
            setLine(directive.line + 1 + y);
            checkAt(place(), [&] {
                const std::vector<Weight> row = readMarkedRow(directive.rows[y], y, map.markers);
                if (y == 0) {
                    checkSize(std::ssize(row), directive.rows.size());
                    map.grid = Grid(int(row.size()), int(directive.rows.size()), Weight{1}, unit);
                } else if (std::ssize(row) != map.grid.width()) {
                    throw InputError("this row is " + std::to_string(row.size()) +
                                     " cells wide, but the first is " +
                                     std::to_string(map.grid.width()));
                }
                map.grid.write({0, y}, row);
            });
        }
        page_.setup.map = std::move(map);
    }

    void apply(const Directive& directive) {
        const auto& [line, word, rest, rows] = directive;
        Setup& setup = page_.setup;
        switch (word) {
        case Word::Starts:
        case Word::Ends:
        case Word::Stations:
        case Word::Landmarks:
            setup.map.markers.*markersOf(word) = readCells(rest);
            return checkMarkers(setup.map.grid, setup.map.markers);
        case Word::Changes:
            setup.map.markers.changes.clear();
            for (const QString& text : rest.simplified().split(' ', Qt::SkipEmptyParts)) {
                addChange(setup.map, text.toStdString());
            }
            return checkMarkers(setup.map.grid, setup.map.markers);
        case Word::Pane:
            if (setup.panes.size() == maxPanes) {
                throw InputError("a page has at most " + std::to_string(maxPanes) + " panes");
            }
            return setup.panes.push_back(readFlags(rest));
        case Word::Active:
            setup.active = std::size_t(wholeNumber(rest, 1) - 1);
            if (setup.active >= setup.panes.size()) {
                throw InputError("the page has no pane " + rest.toStdString());
            }
            return;
        case Word::Step:
            setup.step = readStep(rest);
            return;
        case Word::Overlay:
            setup.overlay = overlayNames.parse(rest.toStdString());
            return;
        case Word::Point:
            page_.pointed = readCells(rest);
            return checkCells(page_.pointed, setup.map.grid);
        case Word::Then:
            page_.answerStep = readStep(rest);
            return;
        case Word::Picture:
            return addPicture(rest, rows.join("").toLatin1());
        case Word::Right:
        case Word::Wrong:
            return addChoice(rest, word == Word::Right);
        default:
            return setTask(readTask(word, rest));
        }
    }

    [[nodiscard]] Task readTask(Word word, const QString& rest) const {
        if (word == Word::Play) {
            return task::Play{readStep(rest)};
        }
        if (word == Word::Paint) {
            return task::Paint{Goal(rest.toStdString())};
        }
        if (word == Word::Set) {
            return task::Set{readFlags(rest, page_.setup.panes[page_.setup.active])};
        }
        const QString first = rest.section(' ', 0, 0);
        const QString others = rest.mid(first.size()).trimmed();
        if (first == "next") {
            return task::ClickNext{others.isEmpty() ? 1 : wholeNumber(others, 1)};
        }
        return task::Click{readCells(first == "all" ? others : rest), first == "all"};
    }

    void setTask(Task task) {
        if (page_.hasTask()) {
            throw InputError("a page has one task at most");
        }
        page_.task = std::move(task);
        taskLine_ = number();
    }

    void addChoice(const QString& text, bool right) {
        constexpr std::size_t none = std::numeric_limits<std::size_t>::max();
        if (!std::holds_alternative<task::Choose>(page_.task)) {
            setTask(task::Choose{{}, none});
        }
        auto& task = std::get<task::Choose>(page_.task);
        if (right && std::exchange(task.right, task.choices.size()) != none) {
            throw InputError("only one choice can be right");
        }
        task.choices.push_back(text.toStdString());
    }

    void addPicture(const QString& name, const QByteArray& base64) {
        const auto bytes =
            QByteArray::fromBase64Encoding(base64, QByteArray::AbortOnBase64DecodingErrors);
        if (!bytes) {
            throw InputError("the lines of this picture are damaged");
        }
        lesson_.pictures[name.toStdString()] = bytes.decoded.toStdString();
    }

    Pages pages_;
    Lesson lesson_;
    Page page_;
    std::vector<Directive> directives_;
    std::string* words_ = &lesson_.notes; // where a line of text goes
    int pageLine_ = 0;
    int taskLine_ = 0;
    int commentLine_ = 0; // where the comment that is still open began
    bool begun_ = false;
    bool takesRows_ = false;
};

QString projectBeside(const QFileInfo& file) {
    return file.dir().filePath(file.completeBaseName() + ".pathlight");
}

Lesson readVersion1(const QFileInfo& file, const QString& whole) {
    constexpr auto byLine = QRegularExpression::MultilineOption;
    static const QRegularExpression titleLine("^# +(.+?) *$", byLine);
    static const QRegularExpression answerLine("^#+ *answers?:? *$",
                                               byLine | QRegularExpression::CaseInsensitiveOption);
    QString text = withoutComments(whole);
    const QRegularExpressionMatch title = titleLine.match(text);
    if (title.hasMatch()) {
        text.remove(title.capturedStart(), title.capturedLength());
    }
    QRegularExpressionMatch heading;
    const qsizetype answer = text.lastIndexOf(answerLine, &heading);
    Project project = readMap(projectBeside(file));
    project.panes.resize(std::clamp<std::size_t>(project.panes.size(), 1, maxPanes));
    return {
        .title = (title.hasMatch() ? title.captured(1).remove('\\') : file.completeBaseName())
                     .toStdString(),
        .pages = {
            {.text = tidied(text.left(answer).toStdString()),
             .setup = {std::move(project.map), std::move(project.panes)},
             .answer = answer < 0 ? "" : tidied(text.mid(heading.capturedEnd()).toStdString())}}};
}

} // namespace

Lesson parseLesson(const QString& text, const QString& name, Pages pages) {
    return Reader(name, pages).read(text);
}

Lesson readLesson(const QString& path) {
    const QFileInfo file(path);
    if (file.size() > largestLesson) {
        refuse(path, tooLarge);
    }
    const QString text = readText(path).replace("\r\n", "\n");
    Lesson lesson = suffixOf(path) == "md" && !text.startsWith(signature) ? readVersion1(file, text)
                                                                          : parseLesson(text, path);
    if (lesson.title.empty()) {
        lesson.title = file.completeBaseName().toStdString();
    }
    return lesson;
}

QString lessonAfter(const QString& path) {
    const QFileInfo present(path);
    for (const QFileInfo& file :
         present.dir().entryInfoList({"*.lesson", "*.md"}, QDir::Files, QDir::Name)) {
        if (file.fileName() > present.fileName() &&
            (file.suffix() != "md" || QFile::exists(projectBeside(file)))) {
            return file.filePath();
        }
    }
    return {};
}

QByteArray lessonPicture(const Lesson& lesson, const QString& path, const QString& name) {
    if (const auto held = lesson.pictures.find(name.toStdString()); held != lesson.pictures.end()) {
        return QByteArray::fromStdString(held->second);
    }
    const QUrl url(name);
    if (path.isEmpty() || !url.isRelative() || !url.host().isEmpty() ||
        QDir::isAbsolutePath(url.path())) {
        return {};
    }
    const QDir folder = QFileInfo(path).dir();
    const QFileInfo found(folder, url.path());
    QFile file(found.canonicalFilePath()); // with every link followed
    const bool mayShow = file.fileName().startsWith(folder.canonicalPath() + '/') &&
                         found.isFile() && found.size() <= largestLesson;
    return mayShow && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString withoutComments(QString markdown) {
    // A comment on lines of its own takes them with it, or it would split a paragraph or a table.
    static const QRegularExpression comment(R"(^ *(?><!--.*?(?:-->|\z)) *\n|<!--.*?(?:-->|\z))",
                                            QRegularExpression::DotMatchesEverythingOption |
                                                QRegularExpression::MultilineOption);
    return markdown.remove(comment);
}

} // namespace pathlight
