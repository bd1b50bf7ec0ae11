#include "ui/learn/tutor.h"

#include "core/io/lesson_file.h"
#include "core/search/catalog.h"
#include "ui/learn/progress.h"
#include "ui/learn/setup.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace pathlight {
namespace {

// On any other page, a stray wall would make the words false. A lesson without tasks can ask for
// anything.
bool isForPainting(const Lesson& lesson, const Page& page) {
    static const QRegularExpression verbs(R"(\b(paint|eras|drag|draw(ing)?\b))",
                                          QRegularExpression::CaseInsensitiveOption);
    return std::holds_alternative<task::Paint>(page.task) ||
           std::ranges::none_of(lesson.pages, &Page::hasTask) ||
           QString::fromStdString(page.text + ' ' + page.question + ' ' + page.answer)
               .contains(verbs);
}

} // namespace

Tutor::Tutor(Session& session, std::function<bool()> mayDiscard)
    : session_(session), mayDiscard_(std::move(mayDiscard)) {
    // A lesson's words are about its own maps.
    connect(&session.document, &Document::loaded, this, [this] {
        if (!loading_ && isOpen()) {
            close();
            if (session_.document.panes() == lastPanes_) {
                givePanesBack();
            }
        }
    });
    connect(&session.document, &Document::panesChanged, this,
            [this] { lastPanes_ = session_.document.panes(); });
    connect(&session.document.undoStack(), &UndoStack::changed, this, &Tutor::keepClean);
    connect(&session.player, &Player::frame, this, &Tutor::watch);
    connect(&session.editor, &Editor::released, &session.player, &Player::requestFrame);
}

void Tutor::open(Lesson lesson, const QString& path) {
    if (mayDiscard_()) {
        const std::vector<bool> done = pagesDone(lesson);
        const auto page = std::size_t(std::ranges::find(done, false) - done.begin());
        begin(std::move(lesson), path, Purpose::Learning, page % done.size());
    }
}

void Tutor::tryOut(Lesson lesson, const QString& path, std::size_t page) {
    begin(std::move(lesson), path, Purpose::TryingOut, page);
}

void Tutor::begin(Lesson lesson, const QString& path, Purpose purpose, std::size_t page) {
    if (!isOpen()) {
        ownPanes_ = session_.document.project().panes;
        ownTool_ = session_.editor.settings();
        ownTool_.kind = noKind; // it is of a map that is about to go
    }
    lesson_ = std::move(lesson);
    sequel_ = purpose == Purpose::Learning ? lessonAfter(path) : QString();
    path_ = path;
    purpose_ = purpose;
    show(page);
}

void Tutor::close() {
    if (!isOpen()) {
        return;
    }
    ViewState& view = session_.changeView();
    if (attempt_->takesClicks()) {
        view.picker = {};
        view.predicting = false;
    }
    view.flags = {};
    view.ringed.erase(this);
    session_.player.showOverlay(Overlay::None);
    session_.editor.setSettings(ownTool_);
    attempt_.reset();
    emit turned();
}

void Tutor::leave() {
    close();
    givePanesBack();
    emit left();
}

// A project keeps those that it was saved with.
void Tutor::givePanesBack() {
    if (purpose_ != Purpose::Learning || session_.document.savesToSource()) {
        return;
    }
    for (Options& pane : ownPanes_) {
        if (findAlgorithm(pane.algorithm).visitsStations) {
            pane.algorithm = defaultAlgorithm(session_.document.map().markers);
        }
    }
    session_.document.setPanes(ownPanes_);
}

void Tutor::turnTo(std::size_t page) {
    if (mayDiscard_()) {
        show(page);
    }
}

void Tutor::turnOn() {
    if (!isOnLastPage()) {
        turnTo(index_ + 1);
    } else if (!sequel_.isEmpty() && mayDiscard_()) {
        begin(readLesson(sequel_), QString(sequel_), Purpose::Learning, 0);
    }
}

void Tutor::show(std::size_t page) {
    const QScopedValueRollback loading(loading_, true);
    index_ = page;
    const Page& shown = attempt_.emplace(lesson_.pages[page]).page();
    putOnScreen(session_, shown.setup, QString::fromStdString(lesson_.title));
    session_.changeView().picker = {};
    session_.changeView().predicting = isPredicting();
    session_.changeView().ringed[this] = shown.pointed;
    session_.editor.setSettings(
        {.tool = isForPainting(lesson_, shown) ? Tool::Wall : Tool::Inspect});
    if (!shown.hidesSomething() && purpose_ == Purpose::Learning) {
        markDone(lesson_, shown);
    }
    emit turned();
}

// A page's map is there to be painted on. Once it is saved, or given another size, it is the
// user's.
void Tutor::keepClean() {
    Document& document = session_.document;
    if (isOpen() && !document.undoStack().isClean() && document.source().path.isEmpty() &&
        document.map().grid.sameSize(attempt_->page().setup.map.grid)) {
        document.undoStack().setClean(true);
    }
}

bool Tutor::isPredicting() const {
    return std::holds_alternative<task::ClickNext>(attempt_->page().task) && !attempt_->isOver();
}

void Tutor::watch() {
    if (!isOpen()) {
        return;
    }
    // Others borrow the clicks now and then, as Predict does.
    if (attempt_->takesClicks() && !session_.view().picker) {
        session_.changeView().picker = [this](Point cell) { click(cell); };
        session_.changeView().predicting = isPredicting();
    }
    const Player& player = session_.player;
    if (attempt_->isOver() || !player.isSettled() || session_.editor.isActive()) {
        return;
    }
    std::vector<Result> results;
    for (std::size_t i = 0; i < player.paneCount(); ++i) {
        if (const auto& result = player.pane(i).run().output().result) {
            results.push_back(*result);
        }
    }
    const std::string reply = attempt_->reply();
    if (results.size() == player.paneCount()) {
        attempt_->see({session_.document.panes(), results, player.step(), player.lastStep()});
    }
    if (attempt_->isOver() || attempt_->reply() != reply) {
        tell(false);
    }
}

void Tutor::choose(std::size_t choice) {
    const bool wasOver = attempt_->isOver();
    attempt_->choose(choice);
    tell(wasOver);
}

void Tutor::click(Point cell) {
    const bool wasOver = attempt_->isOver();
    const RunView& run = session_.player.activePane().run();
    if (attempt_->click(cell, run)) {
        session_.player.seek(run.step() + 1);
    }
    tell(wasOver);
}

std::optional<std::int64_t> Tutor::stepToReach() const {
    const Page& page = attempt_->page();
    if (const auto* next = std::get_if<task::ClickNext>(&page.task)) {
        return page.setup.step + next->times;
    }
    const auto* play = std::get_if<task::Play>(&page.task);
    return play ? std::optional(play->step) : std::nullopt;
}

void Tutor::reveal() {
    if (attempt_->isOver()) {
        return;
    }
    attempt_->reveal();
    const Page& page = attempt_->page();
    if (const auto* set = std::get_if<task::Set>(&page.task)) {
        session_.document.setPanes(panesAfter(page.setup, *set));
    } else if (const std::optional<std::int64_t> step = stepToReach()) {
        runTo(*step);
    }
    tell(false);
}

void Tutor::runTo(std::int64_t step) {
    Player& player = session_.player;
    if (step != finalStep) {
        player.seek(step);
    } else if (!player.isPlaying() && (player.isSearching() || player.step() < player.lastStep())) {
        player.play();
    }
}

void Tutor::tell(bool wasOver) {
    const Page& page = attempt_->page();
    if (attempt_->takesClicks()) {
        session_.changeView().predicting = isPredicting();
        auto& flags = session_.changeView().flags;
        flags = {};
        for (const auto& [cell, right] : attempt_->marks()) {
            flags[session_.player.activeIndex()].push_back({cell, right});
        }
    }
    if (attempt_->isOver() && !wasOver) {
        if (page.answerStep) {
            runTo(*page.answerStep);
        }
        if (purpose_ == Purpose::Learning) {
            markDone(lesson_, page);
        }
    }
    emit changed();
}

void Tutor::forward() {
    Player& player = session_.player;
    const std::int64_t target = stepToReach().value_or(finalStep);
    if (!isWaiting()) {
        turnOn();
    } else if (target != finalStep && player.step() + 1 < std::min(target, player.lastStep())) {
        player.seek(player.step() + 1);
    } else {
        reveal();
    }
}

void Tutor::back() {
    turnTo(attempt_->isOver() || index_ == 0 ? index_ : index_ - 1);
}

} // namespace pathlight
