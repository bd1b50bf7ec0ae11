#include "ui/widgets/message.h"

#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>

namespace pathlight {
namespace {

// A label breaks lines only between words, and would cut off a long file name.
QString breakable(const QString& text) {
    constexpr int longestRun = 28;
    QString result;
    int run = 0;
    for (const QChar letter : text) {
        run = letter.isSpace() || letter == '/' ? 0 : run + 1;
        if (run > longestRun && !letter.isLowSurrogate() && !letter.isMark()) {
            result += QChar(0x200B); // a space of no width
        }
        result += letter;
    }
    return result;
}

} // namespace

MessageBox::MessageBox(QWidget* parent, Message message)
    : QDialog(parent), message_(std::move(message)) {
    setWindowTitle(tr("Pathlight"));
    setAccessibleName(message_.heading);
    setAccessibleDescription(message_.text);
    QLabel* text = plainLabel(breakable(message_.text));
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text->setFocusPolicy(Qt::NoFocus);
    auto* words = new QVBoxLayout;
    words->setSpacing(8);
    words->addWidget(headingLabel(breakable(message_.heading)));
    words->addWidget(text);
    words->addStretch();
    auto* body = new QHBoxLayout;
    int width = fontMetrics().height() * 28;
    if (!message_.picture.isNull()) {
        auto* picture = new QLabel;
        picture->setPixmap(message_.picture);
        body->addWidget(picture, 0, Qt::AlignTop);
        width += picture->sizeHint().width() * 3 / 4;
    }
    body->addLayout(words, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 22, 24, 20);
    layout->setSpacing(20);
    layout->addLayout(body);
    QLayout* buttons = makeButtons();
    layout->addLayout(buttons);
    ensurePolished();
    // The style sheet's least width would let a button cut off its words.
    const int rowWidth = buttons->sizeHint().grownBy(layout->contentsMargins()).width();
    width = std::max({width, rowWidth, layout->totalMinimumSize().width()});
    setFixedSize(width, layout->totalHeightForWidth(width));
}

QLayout* MessageBox::makeButtons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addStretch();
    const auto add = [&](const QString& verb, std::optional<int> answer) {
        auto* button = new QPushButton(verb, this);
        connect(button, &QPushButton::clicked, this, [this, answer] {
            answer_ = answer;
            done(answer ? Accepted : Rejected);
        });
        row->addWidget(button);
        return button;
    };
    const QString usual = message_.answers.isEmpty() ? tr("Close") : tr("Cancel");
    QPushButton* last = add(message_.refusal.isEmpty() ? usual : message_.refusal, std::nullopt);
    for (int i = int(message_.answers.size()); i-- > 0;) {
        last = add(message_.answers[i], i);
    }
    last->setDefault(true);
    last->setFocus();
    return row;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 1.3);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

void tell(QWidget* parent, Message message) {
    auto* box = new MessageBox(parent, std::move(message));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

std::optional<int> ask(QWidget* parent, Message question) {
    MessageBox box(parent, std::move(question));
    box.exec();
    return box.answer();
}

bool mayReplace(QWidget* parent, const QString& path) {
    const QFileInfo file(path);
    return !file.exists() ||
           ask(parent,
               {.heading = QObject::tr("Replace %1?").arg(file.fileName()),
                .text =
                    QObject::tr(
                        "There is a file of that name in %1 already. What it holds will be lost.")
                        .arg(QDir::toNativeSeparators(file.absolutePath())),
                .answers = {QObject::tr("&Replace")}});
}

} // namespace pathlight
