#include "core/study/counterexample.h"
#include "ui/learn/quiz.h"
#include "ui/text/figures.h"
#include "ui/widgets/widgets.h"
#include "ui/window/checking.h"
#include "ui/window/classroom.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"
#include "ui/window/my_program.h"
#include "ui/window/worksheet_dialog.h"

namespace pathlight {
namespace {

void showCounterexample(MainWindow& window) {
    const Options options = window.session().player.activePane().request().options;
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
