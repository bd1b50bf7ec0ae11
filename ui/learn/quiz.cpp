#include "ui/learn/quiz.h"

#include "core/study/predict.h"
#include "ui/canvas/pane_grid.h"
#include "ui/text/figures.h"
#include "ui/widgets/banner.h"

namespace pathlight {
namespace {

constexpr double leastCell = 40;       // in pixels; it has room for a key with its decimals
constexpr double roomyCell = 68;       // and this for g and h too
constexpr std::size_t mostOpen = 2000; // more would fit no screen

// A view in which the open cells' numbers can be read. Nothing if this one will do.
std::optional<ViewState::Camera> closerLook(const RunView& run, const Viewport& view) {
    const std::vector<RunView::Node> open = run.openList(mostOpen);
    if (open.empty()) {
        return std::nullopt;
    }
    const auto cellOf = [](const RunView::Node& node) {
        return QRect(int(node.spot.x), int(node.spot.y), 1, 1);
    };
    QRect all;
    for (const RunView::Node& node : open) {
        all |= cellOf(node);
    }
    const QSizeF room = view.area.size();
    const double fitting =
        std::min(room.width() / (all.width() + 2), room.height() / (all.height() + 2));
    const QRect next = cellOf(open.front());
    const bool fits = fitting >= leastCell;
    if (view.cell >= leastCell && view.area.contains(view.rectOf(fits ? all : next))) {
        return std::nullopt;
    }
    if (fits) {
        return {{QRectF(all).center(), std::min(fitting, roomyCell)}};
    }
    // The answer must be in sight, but to centre on it would give it away.
    const auto coarse = [](int place, double pixels) {
        const double stride = 0.7 * pixels / leastCell;
        return std::round(place / stride) * stride;
    };
    return {{{coarse(next.x(), room.width()), coarse(next.y(), room.height())}, leastCell}};
}

class Quiz : public QObject {
public:
    Quiz(Session& session, Banner& banner, const PaneGrid& panes)
        : session_(session), banner_(banner), panes_(panes) {
        connect(&session.player, &Player::frame, this, [this] { keepInSight(); });
    }

    void answer(Point cell) {
        Player& player = session_.player;
        const RunView& run = player.activePane().run();
        QString reply = QObject::tr(
            "No cell is about to be expanded. Step back, or press Home to begin again.");
        if (const std::optional<Prediction> prediction = predict(run, cell)) {
            right_ += prediction->right ? 1 : 0;
            ++asked_;
            session_.changeView().flags = {};
            session_.changeView().flags[player.activeIndex()] = {{prediction->answer, true},
                                                                 {cell, prediction->right}};
            const bool isLast = run.step() + 1 == run.lastStep();
            reply = translated(prediction->reply) + ' ' +
                    (isLast ? QObject::tr("That ends the search.")
                            : QObject::tr("Which is next?") + hint(run.step() + 1));
            player.seek(run.step() + 1);
        }
        banner_.reword(QObject::tr("%1   Score: %2 of %3.").arg(reply).arg(right_).arg(asked_));
    }

    [[nodiscard]] QString hint(std::int64_t step) const {
        const QString text = translated(hintAfter(session_.player.activePane().run(), step));
        return text.isEmpty() ? text : ' ' + text;
    }

    void end() {
        disconnect(&session_.player, nullptr, this, nullptr);
        ViewState& view = session_.changeView();
        view.picker = {};
        view.flags = {};
        view.predicting = false;
        if (zoomed_) {
            view.camera.reset();
        }
    }

private:
    // Once a question, so that the learner can still look around.
    void keepInSight() {
        const Player& player = session_.player;
        if (!player.isSettled() || player.isPlaying() ||
            std::exchange(framed_, player.step()) == player.step()) {
            return;
        }
        if (const auto camera =
                closerLook(player.activePane().run(), panes_.activeCanvas().viewport())) {
            zoomed_ = zoomed_ || !session_.view().camera;
            session_.changeView().camera = camera;
        }
    }

    Session& session_;
    Banner& banner_;
    const PaneGrid& panes_;
    int right_ = 0;
    int asked_ = 0;
    std::int64_t framed_ = -1;
    bool zoomed_ = false; // in from the whole map, to which the view goes back
};

} // namespace

void startQuiz(Session& session, Banner& banner, const PaneGrid& panes) {
    Player& player = session.player;
    if (player.isWalking()) {
        throw InputError(QObject::tr("Predict is for one search, and a walk has many. Choose an "
                                     "algorithm that does not walk.")
                             .toStdString());
    }
    if (!player.activePane().run().outline().hasOpenList) {
        throw InputError(
            QObject::tr("Predict needs a search with an open list, which this pane does not have.")
                .toStdString());
    }
    if (!player.activePane().run().outline().nodesAreCells) {
        throw InputError(
            QObject::tr(
                "Predict needs a search of cells, and this pane's goes from corner to corner.")
                .toStdString());
    }
    // The first expansion is always the start, which is no puzzle.
    const RunView& run = player.activePane().run();
    const std::int64_t step = std::max(run.result() ? 0 : player.step(), run.leadIn() + 1);
    player.seek(step);
    const auto quiz = std::make_shared<Quiz>(session, banner, panes);
    banner.say(QObject::tr("Click the cell that will be expanded next.") + quiz->hint(step), {},
               [quiz] { quiz->end(); });
    session.changeView().predicting = true;
    session.changeView().picker = [quiz](Point cell) { quiz->answer(cell); };
}

} // namespace pathlight
