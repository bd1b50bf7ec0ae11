#include "ui/learn/lesson_panel.h"

#include "core/io/lesson_file.h"
#include "ui/learn/controls.h"
#include "ui/learn/page_view.h"
#include "ui/learn/progress.h"
#include "ui/learn/tutor.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace pathlight {
namespace {

// A bar for each page: filled if it is done, and thick if it is open. A click turns to it.
class Track : public QWidget {
public:
    explicit Track(Tutor& tutor) : tutor_(tutor) {
        setFixedHeight(16);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = appliedTheme();
        const std::vector<bool> done = pagesDone(tutor_.lesson());
        const double pitch = width() / double(done.size());
        const double gap = std::min(4.0, pitch / 4);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (std::size_t i = 0; i < done.size(); ++i) {
            const bool isOpen = i == tutor_.pageIndex();
            const double thickness = isOpen ? 8 : 4;
            painter.setBrush(done[i] ? theme.accent : faded(theme.quietText, isOpen ? 0.7 : 0.3));
            painter.drawRoundedRect(
                QRectF(double(i) * pitch, (height() - thickness) / 2, pitch - gap, thickness), 2,
                2);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        const std::size_t count = tutor_.lesson().pages.size();
        tutor_.turnTo(
            std::min(std::size_t(event->position().x() / width() * double(count)), count - 1));
    }

private:
    Tutor& tutor_;
};

} // namespace

LessonPanel::LessonPanel(Session& session, Tutor& tutor)
    : session_(session), tutor_(tutor), title_(plainLabel()),
      close_(iconButton("close", tr("Close the lesson"))), track_(new Track(tutor)),
      strayed_(plainLabel(tr(
          "You have changed the map, so the numbers on this page may not hold. The arrow at the top starts it again."))),
      back_(textButton(tr("Back"))), reveal_(textButton(tr("Show answer"))), next_(textButton()) {
    title_->setForegroundRole(QPalette::PlaceholderText);
    strayed_->setForegroundRole(QPalette::PlaceholderText);
    strayed_->setContentsMargins(14, 0, 14, 4);
    QToolButton* again = iconButton("again", tr("Start the page again"));
    auto* top = new QGridLayout;
    top->setContentsMargins(14, 6, 10, 0);
    top->setVerticalSpacing(0);
    top->addWidget(title_, 0, 0);
    top->addWidget(again, 0, 1);
    top->addWidget(close_, 0, 2);
    top->addWidget(track_, 1, 0, 1, 3);

    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(14, 0, 14, 10);
    buttons->setSpacing(6);
    for (QPushButton* button : {back_, reveal_, next_}) {
        buttons->addWidget(button, button == next_ ? 1 : 0);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(new PageView(session, tutor, PageView::Place::Panel), 1);
    layout->addWidget(strayed_);
    layout->addLayout(buttons);

    connect(close_, &QToolButton::clicked, &tutor, &Tutor::leave);
    connect(back_, &QPushButton::clicked, this, [this] { tutor_.turnTo(tutor_.pageIndex() - 1); });
    connect(again, &QToolButton::clicked, this, [this] { tutor_.turnTo(tutor_.pageIndex()); });
    connect(reveal_, &QPushButton::clicked, &tutor, &Tutor::reveal);
    connect(next_, &QPushButton::clicked, this, [this] {
        attempt(this, [this] { tutor_.hasMore() ? tutor_.turnOn() : tutor_.leave(); });
    });
    connect(&tutor, &Tutor::turned, this, &LessonPanel::refresh);
    connect(&session.document, &Document::mapChanged, this, &LessonPanel::refresh);
    connect(&tutor, &Tutor::changed, this, &LessonPanel::refresh);
}

void LessonPanel::refresh() {
    if (!tutor_.isOpen()) {
        return;
    }
    const Lesson& lesson = tutor_.lesson();
    const bool isWaiting = tutor_.isWaiting();
    title_->setText(tr("%1 · %2 of %3")
                        .arg(withoutComments(QString::fromStdString(lesson.title)),
                             QString::number(tutor_.pageIndex() + 1),
                             QString::number(lesson.pages.size())));
    track_->update();
    close_->setToolTip(tutor_.purpose() == Tutor::Purpose::TryingOut ? tr("Back to the editor")
                                                                     : tr("Close the lesson"));
    const Page& page = tutor_.attempt().page();
    strayed_->setVisible(page.hasTask() && !std::holds_alternative<task::Paint>(page.task) &&
                         session_.document.map() != page.setup.map);
    back_->setEnabled(tutor_.pageIndex() > 0);
    reveal_->setEnabled(isWaiting);
    next_->setText(!tutor_.isOnLastPage() ? tr("Next")
                   : tutor_.hasMore()     ? tr("Next lesson")
                                          : tr("Finish"));
    next_->setDefault(!isWaiting);
}

} // namespace pathlight
