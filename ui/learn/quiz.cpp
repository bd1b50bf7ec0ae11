#include "ui/learn/quiz.h"

#include "core/study/predict.h"
#include "ui/canvas/session.h"
#include "ui/text/figures.h"
#include "ui/widgets/banner.h"

namespace pathlight {
namespace {

QString numbersOf(const Prediction::Candidate& candidate, const Algorithm& algorithm) {
    const QString cell = cellText(candidate.point);
    if (candidate.state != CellState::Open) {
        return (candidate.state == CellState::Expanded ? QObject::tr("%1 has been expanded already")
                                                       : QObject::tr("%1 is not open"))
            .arg(cell);
    }
    if (algorithm.order == Order::LowestH) {
        return QObject::tr("%1 has h %2").arg(cell, exactText(candidate.h));
    }
    return algorithm.takes(setting::heuristic)
               ? QObject::tr("%1 has f %2 (g %3 + h %4)")
                     .arg(cell, exactText(candidate.key), exactText(candidate.g),
                          exactText(candidate.h))
               : (algorithm.countsSteps ? QObject::tr("%1 has depth %2")
                                        : QObject::tr("%1 has g %2"))
                     .arg(cell, exactText(candidate.g));
}

QString replyTo(const Prediction& prediction, const Algorithm& algorithm) {
    if (prediction.right) {
        return prediction.guess.point == prediction.answer.point
                   ? QObject::tr("Right: %1.").arg(numbersOf(prediction.answer, algorithm))
                   : QObject::tr("Right: %1. It ties with %2, which this tie rule takes first.")
                         .arg(numbersOf(prediction.guess, algorithm),
                              cellText(prediction.answer.point));
    }
    const bool stacked = algorithm.order == Order::Stack || algorithm.order == Order::Deepening;
    return (stacked ? QObject::tr("No: %1, but %2 and is on top of the stack.")
                    : QObject::tr("No: %1, but %2."))
        .arg(numbersOf(prediction.guess, algorithm), numbersOf(prediction.answer, algorithm));
}

} // namespace

void startQuiz(Session& session, Banner& banner) {
    Player& player = session.player;
    if (findAlgorithm(player.activePane().request().options.algorithm).order == Order::Route) {
        throw InputError(
            QObject::tr(
                "Predict is for searches from a start to an end. Remove the stations and choose one.")
                .toStdString());
    }
    // The first expansion is always the start, which is no puzzle.
    player.seek(player.activePane().replay().result() ? 1
                                                      : std::max<std::int64_t>(player.step(), 1));
    banner.say(QObject::tr("Click the cell that will be expanded next."), {}, [&session] {
        session.changeView().picker = {};
        session.changeView().flags.clear();
    });
    const auto score = std::make_shared<std::pair<int, int>>(); // right, and asked
    session.changeView().picker = [&session, &banner, &player, score](Point cell) {
        const Playhead* playhead = player.activePane().replay().playhead();
        const std::optional<Prediction> prediction =
            playhead ? predict(*playhead, cell) : std::nullopt;
        QString reply = QObject::tr(
            "No cell is about to be expanded. Step back, or press Home to begin again.");
        if (prediction) {
            score->first += prediction->right ? 1 : 0;
            ++score->second;
            session.changeView().flags = {{prediction->answer.point, true},
                                          {cell, prediction->right}};
            const bool isLast = playhead->step() + 1 == player.activePane().replay().lastStep();
            reply = replyTo(*prediction, playhead->trace().algorithm()) + ' ' +
                    (isLast ? QObject::tr("That ends the search.") : QObject::tr("Which is next?"));
            player.seek(playhead->step() + 1);
        }
        banner.reword(
            QObject::tr("%1   Score: %2 of %3.").arg(reply).arg(score->first).arg(score->second));
    };
}

} // namespace pathlight
