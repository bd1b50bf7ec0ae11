#include "ui/window/worksheet_dialog.h"

#include "core/io/overwrite.h"
#include "core/map/changes.h"
#include "core/study/exercise.h"
#include "ui/export/worksheet.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/window/checking.h"
#include "ui/window/main_window.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace pathlight {
namespace {

// An empty box stands for a fresh seed.
std::uint64_t seedIn(const QLineEdit& box) {
    bool fits = true;
    const std::uint64_t seed = box.text().isEmpty() ? secretSeed() : box.text().toULongLong(&fits);
    if (!fits) {
        throw InputError("the seed must be a whole number that fits in 64 bits");
    }
    return seed;
}

} // namespace

void makeWorksheet(MainWindow& window) {
    const Options active = window.session().player.activePane().request().options;
    FormDialog dialog(&window, QObject::tr("Worksheet"), QObject::tr("Save as PDF…"));
    auto* title = dialog.add(QObject::tr("Course &title"), new QLineEdit);
    title->setMaxLength(maxCourseTitle);
    auto* paper = dialog.add(QObject::tr("&Paper"), new QComboBox);
    paper->addItems({QObject::tr("A4"), QObject::tr("Letter")});
    const auto* algorithm =
        dialog.add(QObject::tr("&Algorithm"), algorithmBox(active, canSetExercises));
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
        const Options options = withAlgorithm(active, *algorithm);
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

} // namespace pathlight
