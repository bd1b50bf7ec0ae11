#include "ui/learn/lesson_editor.h"

#include "core/io/files.h"
#include "ui/learn/controls.h"
#include "ui/learn/page_form.h"
#include "ui/learn/prose.h"
#include "ui/learn/setup.h"
#include "ui/learn/tutor.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace pathlight {
namespace {

constexpr qint64 largestPicture = 16 << 20;

// Empty if it has none.
QString faultOf(const Page& page) {
    try {
        checkSetup(page.setup);
        checkTask(page);
        return {};
    } catch (const InputError& error) {
        return error.what();
    }
}

QString asFileName(QString name) {
    static const QRegularExpression unsafe(R"([^\w.-]+)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    return name.replace(unsafe, "-");
}

} // namespace

LessonEditor::LessonEditor(Session& session, Tutor& tutor, std::function<bool()> mayDiscard)
    : session_(session), tutor_(tutor), mayDiscard_(std::move(mayDiscard)), title_(new QLineEdit),
      list_(new QListWidget), up_(iconButton("up", tr("Move the page up"))),
      down_(iconButton("down", tr("Move the page down"))),
      delete_(iconButton("delete", tr("Delete the page"))),
      take_(textButton(tr("Update the page"))), form_(new PageForm(session)),
      problem_(plainLabel()) {
    title_->setAccessibleName(tr("Title of the lesson"));
    title_->setPlaceholderText(title_->accessibleName());
    list_->setAccessibleName(tr("Pages of the lesson"));
    list_->setFixedHeight(fontMetrics().height() * 5);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    problem_->setObjectName("problem");
    QToolButton* close = iconButton("close", tr("Close the editor"));
    QPushButton* trial = textButton(tr("Try it out"));
    QPushButton* keep = textButton(tr("Save"));
    QPushButton* keepAs = textButton(tr("Save as…"));

    auto* top = new QGridLayout;
    top->setContentsMargins(14, 8, 14, 0);
    top->addWidget(title_, 0, 0);
    top->addWidget(close, 0, 1);
    top->addWidget(list_, 1, 0, 1, 2);
    top->addLayout(makePageButtons(), 2, 0, 1, 2);
    auto* bottom = new QGridLayout;
    bottom->setContentsMargins(14, 0, 14, 10);
    bottom->addWidget(problem_, 0, 0, 1, 3);
    bottom->addWidget(trial, 1, 0);
    bottom->addWidget(keepAs, 1, 1);
    bottom->addWidget(keep, 1, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(form_, 1);
    layout->addLayout(bottom);

    connect(title_, &QLineEdit::textEdited, this,
            [this](const QString& text) { manuscript_->change().title = text.toStdString(); });
    // Queued, since the list cannot go back to its row while it is still changing it.
    connect(
        list_, &QListWidget::currentRowChanged, this,
        [this] {
            if (const auto row = std::size_t(list_->currentRow()); isOpen() && row != index_) {
                mayLeaveScreen() ? show(row) : refresh();
            }
        },
        Qt::QueuedConnection);
    connect(form_, &PageForm::edited, this, &LessonEditor::store);
    connect(form_, &PageForm::pictureWanted, this, [this] {
        attempt(
            this, [this] { addPicture(); }, tr("The picture was not added"));
    });
    connect(close, &QToolButton::clicked, this, &LessonEditor::finish);
    connect(trial, &QPushButton::clicked, this, &LessonEditor::tryOut);
    connect(keep, &QPushButton::clicked, this, [this] { save(false); });
    connect(keepAs, &QPushButton::clicked, this, [this] { save(true); });
    connect(&session.player, &Player::frame, this, &LessonEditor::compareWithScreen);
    connect(&tutor, &Tutor::left, this, [this] {
        if (isOpen() && tutor_.purpose() == Tutor::Purpose::TryingOut && mayDiscard_()) {
            show(tutor_.pageIndex());
        }
    });
}

QLayout* LessonEditor::makePageButtons() {
    QPushButton* add = textButton(tr("Add a page"));
    const QString what = tr("the map, the panes, the step and the overlay that are on the screen");
    add->setToolTip(tr("Add a page with %1").arg(what));
    take_->setToolTip(tr("Give this page %1").arg(what));
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QWidget* each : std::initializer_list<QWidget*>{add, take_, up_, down_, delete_}) {
        row->addWidget(each);
    }
    connect(add, &QPushButton::clicked, this, &LessonEditor::addPage);
    connect(take_, &QPushButton::clicked, this, &LessonEditor::takeScreen);
    connect(up_, &QToolButton::clicked, this, [this] { movePage(-1); });
    connect(down_, &QToolButton::clicked, this, [this] { movePage(1); });
    connect(delete_, &QToolButton::clicked, this, &LessonEditor::deletePage);
    return row;
}

// From its own fields, the key that saves means the lesson and not the map.
bool LessonEditor::event(QEvent* event) {
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Save)) {
        return QWidget::event(event);
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        save(false);
    }
    return true;
}

void LessonEditor::create() {
    if (finish()) {
        const Page first{.setup = setupOnScreen(session_)};
        begin(std::make_unique<Manuscript>(Lesson{.pages = {first}}, QString()), 0);
        title_->setFocus();
    }
}

void LessonEditor::edit(std::unique_ptr<Manuscript> manuscript, std::size_t page) {
    if (finish() && mayDiscard_()) {
        begin(std::move(manuscript), page);
        show(page);
    }
}

void LessonEditor::begin(std::unique_ptr<Manuscript> manuscript, std::size_t page) {
    const Overlay overlay = session_.player.overlay();
    tutor_.close();
    session_.player.showOverlay(overlay);
    manuscript_ = std::move(manuscript);
    connect(manuscript_.get(), &Manuscript::failed, this, [this](const QString& why) {
        emit session_.notice(tr("No backup could be made: %1").arg(why));
    });
    index_ = page;
    title_->setText(QString::fromStdString(manuscript_->lesson().title));
    load();
    emit openChanged();
}

bool LessonEditor::finish() {
    if (!isOpen()) {
        return true;
    }
    if (manuscript_->isModified()) {
        const std::optional<int> answer =
            ask(this, {.heading = tr("Save the lesson?"),
                       .text = tr("If you discard its changes, they cannot be brought back."),
                       .answers = {tr("&Save"), tr("&Discard")}});
        if (answer != 1 && !(answer == 0 && save(false))) {
            return false;
        }
    }
    std::exchange(manuscript_, {})->discard();
    tutor_.close();
    emit openChanged();
    return true;
}

// Whether a page has the map that is on the screen, and no file of the user's is waiting for it.
bool LessonEditor::holdsTheMap() const {
    const Document& document = session_.document;
    return document.source().path.isEmpty() && std::ranges::any_of(pages(), [&](const Page& page) {
               return page.setup.map == document.map();
           });
}

// It is easy to set up the screen, and to forget that the page has not taken it.
bool LessonEditor::offerScreen() {
    const Setup& setup = pages()[index_].setup;
    const Project project{setup.map, setup.panes};
    // Until the player has settled, it may still be on its way to the page's step.
    if (tutor_.isOpen() || (session_.player.isSettled() ? isOnScreen(setup, session_)
                                                        : project == session_.document.project())) {
        return true;
    }
    const std::optional<int> answer = ask(
        this,
        {.heading = tr("Update page %1?").arg(index_ + 1),
         .text = tr(
             "The map, the panes, the step or the overlay on the screen is not as the page has it."),
         .answers = {tr("&Update it"), tr("&Leave it as it is")}});
    if (answer == 0) {
        takeScreen();
    }
    return answer.has_value();
}

bool LessonEditor::mayLeaveFile() {
    return session_.document.source().path.isEmpty() || mayDiscard_();
}

bool LessonEditor::mayLeaveScreen() {
    return offerScreen() && mayLeaveFile();
}

void LessonEditor::show(std::size_t page) {
    index_ = page;
    putOnScreen(session_, pages()[page].setup, tr("Lesson"));
    load();
}

void LessonEditor::load() {
    form_->load(pages()[index_]);
    unreadable_.clear();
    refresh();
}

void LessonEditor::store() {
    Page& page = manuscript_->change().pages[index_];
    try {
        unreadable_.clear();
        form_->store(page);
    } catch (const InputError& error) {
        unreadable_ = error.what();
    }
    dropCellsOffTheMap(page);
    refresh();
}

void LessonEditor::refresh() {
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const Page& page : pages()) {
        list_->addItem(QString("%1  %2").arg(list_->count() + 1).arg(page.heading.c_str()));
    }
    list_->setCurrentRow(int(index_));
    up_->setEnabled(index_ > 0);
    down_->setEnabled(index_ + 1 < pages().size());
    delete_->setEnabled(pages().size() > 1);
    const QString fault = unreadable_.isEmpty() ? faultOf(pages()[index_]) : unreadable_;
    problem_->setText(tr("Not ready: %1.").arg(fault));
    problem_->setVisible(!fault.isEmpty());
    compareWithScreen();
}

void LessonEditor::compareWithScreen() {
    if (isOpen() && session_.player.isSettled()) {
        take_->setEnabled(!isOnScreen(pages()[index_].setup, session_));
    }
}

void LessonEditor::addPage() {
    std::vector<Page>& all = manuscript_->change().pages;
    all.insert(all.begin() + std::ptrdiff_t(++index_), {.setup = setupOnScreen(session_)});
    load();
    form_->beginTyping();
}

void LessonEditor::deletePage() {
    if (ask(this, {.heading = tr("Delete page %1?").arg(index_ + 1),
                   .text = tr("Its words and its map cannot be brought back."),
                   .answers = {tr("&Delete")}}) &&
        mayLeaveFile()) {
        std::vector<Page>& all = manuscript_->change().pages;
        all.erase(all.begin() + std::ptrdiff_t(index_));
        show(std::min(index_, all.size() - 1));
    }
}

void LessonEditor::movePage(int by) {
    std::vector<Page>& all = manuscript_->change().pages;
    std::swap(all[index_], all[index_ + by]);
    index_ += by;
    refresh();
}

void LessonEditor::takeScreen() {
    setSetup(manuscript_->change().pages[index_], setupOnScreen(session_));
    load();
}

void LessonEditor::addPicture() {
    const QString path =
        askOpenPath(this, tr("Add a picture"), {tr("Pictures (*.png *.jpg *.jpeg *.gif)")});
    if (path.isEmpty()) {
        return;
    }
    const QByteArray bytes = openFile(path)->read(largestPicture + 1);
    if (bytes.size() > largestPicture || decodePicture(bytes).isNull()) {
        refuse(path, tr("a picture must be a PNG, a JPEG or a GIF, of 16 MB at most"));
    }
    auto& pictures = manuscript_->change().pictures;
    QString name = asFileName(QFileInfo(path).fileName());
    while (pictures.emplace(name.toStdString(), bytes.toStdString()).first->second !=
           bytes.toStdString()) {
        name.prepend("other-");
    }
    form_->insertText(QString("\n\n![picture](%1)\n\n").arg(name));
}

bool LessonEditor::checkPages() {
    const auto found =
        std::ranges::find_if(pages(), [](const Page& page) { return !faultOf(page).isEmpty(); });
    if (unreadable_.isEmpty() && found == pages().end()) {
        return true;
    }
    const bool isHere = !unreadable_.isEmpty();
    tell(this, {tr("Page %1 is not ready")
                    .arg((isHere ? index_ : std::size_t(found - pages().begin())) + 1),
                tr("The cause: %1.").arg(isHere ? unreadable_ : faultOf(*found))});
    return false;
}

void LessonEditor::tryOut() {
    if (mayLeaveScreen() && checkPages()) {
        tutor_.tryOut(manuscript_->lesson(), manuscript_->path(), index_);
    }
}

bool LessonEditor::save(bool asksWhere) {
    if (!offerScreen() || !checkPages()) {
        return false;
    }
    const QString path =
        !asksWhere && manuscript_->savesInPlace()
            ? manuscript_->path()
            : askSavePath(this, tr("Save the lesson"),
                          title_->text().isEmpty() ? "lesson"
                                                   : asFileName(title_->text()).replace('.', '-'),
                          {tr("Lessons (*.lesson)")});
    if (path.isEmpty() ||
        !attempt(
            this, [&] { manuscript_->save(path); }, tr("The lesson was not saved"))) {
        return false;
    }
    if (holdsTheMap()) {
        session_.document.undoStack().setClean(true);
    }
    emit session_.notice(tr("Saved the lesson as %1.").arg(path));
    return true;
}

} // namespace pathlight
