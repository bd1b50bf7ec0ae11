#include "ui/learn/quiz.h"

#include "core/study/predict.h"
#include "ui/canvas/session.h"
#include "ui/text/figures.h"
#include "ui/widgets/banner.h"

namespace pathlight {

void startQuiz(Session& session, Banner& banner) {
    Player& player = session.player;
    if (!player.activePane().run().outline().hasOpenList) {
        throw InputError(
            QObject::tr("Predict needs a search with an open list, which this pane does not have.")
                .toStdString());
    }
    // The first expansion is always the start, which is no puzzle.
    player.seek(player.activePane().run().result() ? 1 : std::max<std::int64_t>(player.step(), 1));
    banner.say(QObject::tr("Click the cell that will be expanded next."), {}, [&session] {
        session.changeView().picker = {};
        session.changeView().flags = {};
    });
    const auto score = std::make_shared<std::pair<int, int>>(); // right, and asked
    session.changeView().picker = [&session, &banner, &player, score](Point cell) {
        const RunView& run = player.activePane().run();
        const std::optional<Prediction> prediction = predict(run, cell);
        QString reply = QObject::tr(
            "No cell is about to be expanded. Step back, or press Home to begin again.");
        if (prediction) {
            score->first += prediction->right ? 1 : 0;
            ++score->second;
            session.changeView().flags = {};
            session.changeView().flags[player.activeIndex()] = {{prediction->answer, true},
                                                                {cell, prediction->right}};
            const bool isLast = run.step() + 1 == run.lastStep();
            reply = translated(prediction->reply) + ' ' +
                    (isLast ? QObject::tr("That ends the search.") : QObject::tr("Which is next?"));
            player.seek(run.step() + 1);
        }
        banner.reword(
            QObject::tr("%1   Score: %2 of %3.").arg(reply).arg(score->first).arg(score->second));
    };
}

} // namespace pathlight
