#pragma once

#include "core/io/formats.h"
#include "core/trace/recording.h"

#include <QRegularExpression>
#include <QTest>

namespace pathlight::test {

inline const QString lessonFolder = PATHLIGHT_SOURCE_DIR "/resources/lessons/";

// A lesson whose sentences are ticked off against real runs. When it goes out of scope, any number
// that is left unticked fails the test.
class Lesson {
public:
    explicit Lesson(const QString& name)
        : project_(readMap(lessonFolder + name + ".pathlight")),
          text_(readText(lessonFolder + name + ".md").simplified().remove('\\')), unticked_(text_) {
    }
    Lesson(const Lesson&) = delete;
    Lesson& operator=(const Lesson&) = delete;
    ~Lesson() {
        static const QRegularExpression number(
            R"(.{0,30}(\d|\b(two|three|four|five|six|seven|eight|nine|ten|half|twice)\b).{0,30})",
            QRegularExpression::CaseInsensitiveOption);
        QCOMPARE(number.match(unticked_).captured(), "");
    }

    [[nodiscard]] const Map& map() const { return project_.map; }
    [[nodiscard]] Options pane(int index) const { return project_.panes.at(index); }
    [[nodiscard]] Result run(int index) const { return solve(map(), pane(index)); }
    // The same with one setting changed.
    template <class Value>
    [[nodiscard]] Result run(int index, Value Options::*option,
                             std::type_identity_t<Value> value) const {
        Options options = pane(index);
        options.*option = value;
        return solve(map(), options);
    }

    // The lesson has these words, with the numbers, to two decimals, in the place of each `%`.
    template <class... Numbers>
    void says(QString words, Numbers... numbers) {
        for (const double number : {double(numbers)...}) {
            words.replace(words.indexOf('%'), 1,
                          QString::number(std::round(number * 100) / 100, 'g', 12));
        }
        const QRegularExpression whole(R"((?<![\d.]))" + QRegularExpression::escape(words) +
                                       R"((?!\.?\d))");
        QVERIFY2(text_.contains(whole), qPrintable("The lesson should say: " + words));
        unticked_.remove(whole);
    }

    // The lesson has these words, and they are true.
    void claims(const QString& words, bool truth) const {
        QVERIFY2(text_.contains(words), qPrintable("The lesson should say: " + words));
        QVERIFY2(truth, qPrintable("This is not so: " + words));
    }

private:
    Project project_;
    QString text_;
    QString unticked_;
};

} // namespace pathlight::test
