#include "core/io/overwrite.h"
#include "core/map/changes.h"
#include "core/study/counterexample.h"
#include "core/study/exercise.h"
#include "ui/export/worksheet.h"
#include "ui/learn/quiz.h"
#include "ui/text/figures.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/window/checking.h"
#include "ui/window/classroom.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"
#include "ui/window/my_program.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace pathlight {
namespace {

Options activeOptions(MainWindow& window) {
    return window.session().player.activePane().request().options;
}

void showCounterexample(MainWindow& window) {
    const Options options = activeOptions(window);
    const QString title = QString::fromStdString(optionsTitle(options));
    Counterexample found;
    if (!runWithProgress(&window, QObject::tr("Looking for a counterexample"),
                         [&](const std::stop_token& stop, const auto&) {
                             found = findCounterexample(options, 1, stop);
                         })) {
        return;
    }
    if (found.outcome == Counterexample::Outcome::Impossible) {
        window.banner().say(
            QObject::tr("There is no counterexample: %1 gives the best answer on every map.")
                .arg(title));
    } else if (found.outcome != Counterexample::Outcome::Found) {
        window.banner().say(
            QObject::tr(
                "%1 promises no shortest path, but it found one on every small map that was tried.")
                .arg(title));
    } else if (window.files().replaceWith({found.map, {options, found.reference}},
                                          QObject::tr("Counterexample"))) {
        window.session().player.seekEnd();
        window.banner().say(
            found.missed.stations.size() != found.best.stations.size()
                ? QObject::tr("Here %1 visits %2 of the stations, and %3 can be visited.")
                      .arg(title)
                      .arg(found.missed.stations.size())
                      .arg(found.best.stations.size())
                : QObject::tr("Here %1 pays %2, and the least cost is %3. %4")
                      .arg(title, amountText(found.missed.cost), amountText(found.best.cost),
                           translated(found.cause)));
    }
}

// An empty box stands for a fresh seed.
std::uint64_t seedIn(const QLineEdit& box) {
    bool fits = true;
    const std::uint64_t seed = box.text().isEmpty() ? secretSeed() : box.text().toULongLong(&fits);
    if (!fits) {
        throw InputError("the seed must be a whole number that fits in 64 bits");
    }
    return seed;
}

void makeWorksheet(MainWindow& window) {
    FormDialog dialog(&window, QObject::tr("Worksheet"), QObject::tr("Save as PDF…"));
    auto* title = dialog.add(QObject::tr("Course &title"), new QLineEdit);
    title->setMaxLength(maxCourseTitle);
    auto* paper = dialog.add(QObject::tr("&Paper"), new QComboBox);
    paper->addItems({QObject::tr("A4"), QObject::tr("Letter")});
    const auto* algorithm =
        dialog.add(QObject::tr("&Algorithm"), algorithmBox(activeOptions(window), canSetExercises));
    auto* source = dialog.add(QObject::tr("&Maps"), new QComboBox);
    source->addItems({QObject::tr("Random maps"), QObject::tr("This map")});
    auto* count = dialog.add(QObject::tr("&Exercises"), wholeBox(1, maxExercises, 4));
    auto* seed = dialog.add(QObject::tr("&Seed"), new QLineEdit);
    seed->setPlaceholderText(QObject::tr("A fresh one, printed on the key"));
    seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,20}"), seed));
    QObject::connect(source, &QComboBox::currentIndexChanged, &dialog, [&](int index) {
        dialog.form().setRowVisible(count, index == 0);
        dialog.form().setRowVisible(seed, index == 0);
    });
    dialog.form().addRow(plainLabel(QObject::tr(
        "The move rule, the heuristic and the tie rule are those on the left. The answers go in a second file.")));

    // What cannot be set is refused before a name is asked for, and the dialog keeps its answers.
    Worksheet worksheet;
    const auto prepare = [&] {
        const Options options = withAlgorithm(activeOptions(window), *algorithm);
        if (source->currentIndex() == 1) {
            worksheet = {{exerciseOn(afterChanges(window.session().document.map()), options)}};
            return;
        }
        worksheet = {.exercises = {}, .seed = seedIn(*seed)};
        runWithProgress(&window, QObject::tr("Making the exercises"),
                        [&, count = count->value()](const std::stop_token& stop, const auto&) {
                            worksheet.exercises =
                                makeExercises(options, count, *worksheet.seed, stop);
                        });
    };
    do {
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
    } while (!attempt(&window, prepare) || worksheet.exercises.empty());
    worksheet.title = title->text();
    worksheet.paper = Paper(paper->currentIndex());

    const QString path = askSavePath(&window, QObject::tr("Save the worksheet"), "worksheet",
                                     {QObject::tr("PDF (*.pdf)")});
    if (path.isEmpty() || !mayReplace(&window, answerKeyPath(path))) {
        return;
    }
    for (const QString& output : {path, answerKeyPath(path)}) {
        checkSparesMap(output, window.session().document.source().path);
    }
    if (runWithProgress(&window, QObject::tr("Writing %1").arg(path),
                        [&](const auto&, const auto&) { writeWorksheet(path, worksheet); })) {
        window.banner().say(
            QObject::tr("The exercises are in %1, and the answers in %2.")
                .arg(path, answerKeyPath(path)) +
            (worksheet.seed ? QObject::tr(" Their seed is %1.").arg(*worksheet.seed) : ""));
    }
}

} // namespace

void fillLearnMenu(QMenu* menu, MainWindow& window) {
    addCommand(menu, QObject::tr("&Tour"), [&window] { window.showTour(); });
    window.classroom().fillMenu(menu);
    menu->addSeparator();
    addCommand(menu, QObject::tr("&Predict the next cell"),
               [&window] { startQuiz(window.session(), window.banner(), window.panes()); },
               {Qt::Key_P});
    addCommand(menu, QObject::tr("&Check my search…"), [&window] { checkMySearch(window); });
    addCommand(menu, QObject::tr("&Run my program…"), [&window] { runMyProgram(window); });
    addCommand(menu, QObject::tr("Find a counter&example"),
               [&window] { showCounterexample(window); });
    addCommand(menu, QObject::tr("&Worksheet…"), [&window] { makeWorksheet(window); });
    menu->addSeparator();
    addCommand(menu, QObject::tr("Pre&sent"),
               [&window] { window.setPresenting(!window.isPresenting()); }, {Qt::Key_F5});
}

} // namespace pathlight
