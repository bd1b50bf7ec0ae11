#include "ui/learn/tour.h"

#include "ui/canvas/session.h"
#include "ui/widgets/banner.h"

#include <QScopedValueRollback>
#include <QSettings>

namespace pathlight {
namespace {

class Guide : public QObject {
public:
    Guide(Session& session, Banner& banner, const QWidget& explain,
          std::function<void()> beginCourse)
        : QObject(&banner), session_(session), banner_(banner), explain_(explain),
          beginCourse_(std::move(beginCourse)), step_(session.player.step()) {
        connect(&session.document, &Document::mapChanged, this, [this] { done_[Paint] = true; });
        connect(&session.player, &Player::restarted, this, [this] { restarted_ = true; });
        connect(&session.document, &Document::panesChanged, this,
                [this] { done_[Compare] = true; });
        connect(&session.player, &Player::frame, this, &Guide::observe);
        connect(&session.editor, &Editor::released, this, &Guide::show);
        show();
    }

private:
    enum Page : std::uint8_t { Watch, Paint, Compare, Explain, Farewell, PageCount };

    void observe() {
        const Player& player = session_.player;
        const bool moved = std::exchange(step_, player.step()) != step_ && !restarted_;
        restarted_ = restarted_ && !player.isSettled();
        if (moved && player.isSettled() && step_ == player.lastStep()) {
            done_[Watch] = true;
        }
        if (moved && !player.isPlaying() && explain_.isVisible()) {
            done_[Explain] = true;
        }
        show();
    }

    [[nodiscard]] QString textOf(Page page) const {
        switch (page) {
        case Watch:
            if (session_.player.isPlaying()) {
                return tr(
                    "The search spreads from the start, one cell a step, until it reaches the end.");
            }
            return step_ > 0 && step_ < session_.player.lastStep()
                       ? tr("Space plays on from here, and End jumps to the result.")
                       : tr("Welcome. Press Space to watch the search find its way from the start to the end.");
        case Paint:
            return tr(
                "Now change the map: drag to paint walls, or drag the end. At the last step, the path follows at once.");
        case Compare:
            return tr(
                "Choose another algorithm on the left, or click Compare to race two side by side.");
        case Explain:
            return explain_.isVisible()
                       ? tr("Step with the comma and full stop keys, and read why each cell is taken.")
                       : tr("Click Explain to see why each cell is taken.");
        default:
            return tr("That is the tour. The Learn menu has lessons, and F1 opens the manual.");
        }
    }

    void show() {
        // A banner of another height would move the map under the pointer.
        if (over_ || session_.editor.isActive()) {
            return;
        }
        const auto page = Page(std::ranges::find(done_, false) - done_.begin());
        if (std::exchange(shown_, page) != page) {
            turnTo(page);
        } else if (banner_.text() != textOf(page)) {
            banner_.reword(textOf(page));
        }
    }

    void turnTo(Page page) {
        const Banner::Button next{tr("Next (%1 of %2)").arg(page + 1).arg(PageCount), [this, page] {
                                      done_[page] = true;
                                      show();
                                  }};
        const Banner::Button close{tr("Done"), [this] { banner_.dismiss(); }};
        std::vector<Banner::Button> buttons{page == Farewell ? close : next};
        if (page == Watch || page == Farewell) {
            const Banner::Button course{tr("Begin the lessons"), [this] {
                                            banner_.dismiss();
                                            beginCourse_();
                                        }};
            buttons.insert(buttons.begin(), course);
        }
        const QScopedValueRollback turning(turning_, true);
        banner_.say(textOf(page), buttons, [this] {
            if (!turning_) {
                over_ = true;
                deleteLater();
            }
        });
    }

    Session& session_;
    Banner& banner_;
    const QWidget& explain_;
    std::function<void()> beginCourse_;
    std::array<bool, PageCount> done_{};
    std::optional<Page> shown_;
    std::int64_t step_;
    bool restarted_ = false; // so the step moves, though the user has not moved it
    bool turning_ = false;
    bool over_ = false;
};

} // namespace

void startTour(Session& session, Banner& banner, const QWidget& explain,
               std::function<void()> beginCourse) {
    QSettings().setValue("tourSeen", true);
    new Guide(session, banner, explain, std::move(beginCourse)); // the banner owns it
}

} // namespace pathlight
