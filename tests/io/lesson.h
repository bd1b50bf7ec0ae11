#pragma once

#include "core/io/lesson_file.h"
#include "core/query/words.h"
#include "core/study/attempt.h"

#include <QRegularExpression>
#include <QTest>

#include <set>

namespace pathlight::test {

inline const QString lessonFolder = PATHLIGHT_SOURCE_DIR "/resources/lessons/";

inline RunView viewOf(const Map& map, const Options& options, std::int64_t step) {
    RunView view(runToEnd({std::make_shared<SharedTerrain>(map.grid), map.markers, options}));
    view.seek(std::min(step, view.lastStep()));
    return view;
}

// Shows an attempt what the window would: this map and these panes, at this step.
inline void show(Attempt& attempt, const Map& map, const std::vector<Options>& panes,
                 std::int64_t step) {
    std::vector<Result> results;
    std::int64_t last = 0;
    for (const Options& pane : panes) {
        const RunView view = viewOf(map, pane, finalStep);
        results.push_back(*view.result());
        last = std::max(last, view.lastStep());
    }
    attempt.see({panes, results, std::min(step, last), last});
}

// A lesson whose sentences are ticked off against real runs, a page at a time. A page fails the
// test if it is left with a number unticked, or with a task to click or to paint that nothing has
// proved.
class Audited {
public:
    explicit Audited(const QString& name) : lesson_(readLesson(lessonFolder + name + ".lesson")) {
        begin();
    }
    Audited(const Audited&) = delete;
    Audited& operator=(const Audited&) = delete;
    ~Audited() {
        end();
        QCOMPARE(index_ + 1, lesson_.pages.size());
    }

    void turn() {
        end();
        ++index_;
        begin();
    }

    [[nodiscard]] const Page& page() const { return lesson_.pages.at(index_); }
    [[nodiscard]] const Map& map() const { return page().setup.map; }
    [[nodiscard]] Point start() const { return map().markers.starts[0]; }
    [[nodiscard]] Point goal() const { return map().markers.ends[0]; }
    [[nodiscard]] Point pointed(int index = 0) const { return page().pointed.at(index); }
    [[nodiscard]] Options pane(int index = 0) const { return page().setup.panes.at(index); }
    [[nodiscard]] Result run(int index = 0) const { return solve(map(), pane(index)); }
    // The same with one setting changed.
    template <class Value>
    [[nodiscard]] Result run(int index, Value Options::*option,
                             std::type_identity_t<Value> value) const {
        Options options = pane(index);
        options.*option = value;
        return solve(map(), options);
    }
    // The active pane once the page's option is set.
    [[nodiscard]] Options wanted() const { return std::get<task::Set>(page().task).wanted; }
    [[nodiscard]] Result runWanted() const { return solve(map(), wanted()); }
    // The first pane, so many steps after the page's own.
    [[nodiscard]] RunView view(int later = 0) const {
        return viewOf(map(), pane(), page().setup.step + later);
    }

    // The page has these words, with a cell or a number, to two decimals, in the place of each `%`.
    template <class... Values>
    void says(QString words, Values... values) {
        for (const QString& value : {spelt(values)...}) {
            words.replace(words.indexOf('%'), 1, value);
        }
        const QRegularExpression whole(R"((?<![\d.]))" + QRegularExpression::escape(words) +
                                       R"((?!\.?\d))");
        QVERIFY2(text_.contains(whole), qPrintable("The page should say: " + words));
        tick(whole);
    }

    // The page has these words, and they are true.
    void claims(const QString& words, bool truth) {
        QVERIFY2(text_.contains(words), qPrintable("The page should say: " + words));
        QVERIFY2(truth, qPrintable("This is not so: " + words));
        tick(QRegularExpression(QRegularExpression::escape(words)));
    }

    void rightChoiceIs(double number) { says("Right: %", number); }

    void cellsToClickAre(const std::set<Point>& cells) {
        const std::vector<Point>& listed = std::get<task::Click>(page().task).cells;
        QVERIFY2(std::set(listed.begin(), listed.end()) == cells, page().heading.c_str());
        proved_ = true;
    }

    void isSolvedBy(const Map& painted) {
        Attempt attempt(page());
        show(attempt, painted, page().setup.panes, finalStep);
        QVERIFY2(attempt.isSolved(), page().heading.c_str());
        proved_ = true;
    }

private:
    static QString spelt(Point cell) { return words::cell(cell).c_str(); }
    static QString spelt(auto number) {
        return QString::number(std::round(double(number) * 100) / 100, 'g', 12);
    }

    void tick(const QRegularExpression& words) {
        for (const QRegularExpressionMatch& match : words.globalMatch(text_)) {
            unticked_.replace(match.capturedStart(), match.capturedLength(),
                              QString(match.capturedLength(), '_'));
        }
    }

    void begin() {
        const auto* choose = std::get_if<task::Choose>(&page().task);
        const std::string right = choose ? "Right: " + choose->choices[choose->right] : "";
        text_ = QString::fromStdString(
                    words::joined({page().text, page().question, right, page().hint, page().answer},
                                  " / "))
                    .simplified()
                    .remove("**");
        unticked_ = text_;
        if (const auto* next = std::get_if<task::ClickNext>(&page().task)) {
            says("% times", next->times);
        }
        proved_ = !std::holds_alternative<task::Click>(page().task) &&
                  !std::holds_alternative<task::Paint>(page().task);
    }

    void end() const {
        static const QRegularExpression number(
            R"(.{0,30}(\d|\b(two|three|four|five|six|seven|eight|nine|ten|half|twice)\b).{0,30})",
            QRegularExpression::CaseInsensitiveOption);
        QVERIFY2(proved_, page().heading.c_str());
        QCOMPARE(number.match(unticked_).captured(), "");
    }

    Lesson lesson_;
    std::size_t index_ = 0;
    QString text_;
    QString unticked_;
    bool proved_ = false;
};

} // namespace pathlight::test
