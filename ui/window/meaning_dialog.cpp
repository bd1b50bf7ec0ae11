#include "ui/window/meaning_dialog.h"

#include "core/search/failure.h"
#include "ui/text/typed_cost.h"
#include "ui/widgets/widgets.h"
#include "ui/window/import_preview.h"
#include "ui/window/placed_notice.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace pathlight {
namespace {

constexpr std::size_t fewCards = 12; // that need no search

QString textOf(std::optional<double> cost) {
    return cost ? QString::fromStdString(cellCostText(*cost)) : QString();
}

QPushButton* sideButton(const QString& text, const QString& name) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    button->setAccessibleName(name);
    return button;
}

} // namespace

MeaningDialog::MeaningDialog(QWidget* parent, const QString& title, ReadWith read)
    : QDialog(parent), read_(std::move(read)), form_(new QFormLayout), filter_(new QLineEdit),
      gallery_(new KindGallery), chosenLabel_(new QLabel), cost_(new QLineEdit),
      others_(new QLineEdit), preview_(new ImportPreview), size_(plainLabel()),
      art_(new QCheckBox(tr("Show the &art"))), note_(plainLabel()) {
    setWindowTitle(title);
    form_->setSpacing(8);
    kinds_ = makeKinds();
    size_->setForegroundRole(QPalette::PlaceholderText);
    note_->setObjectName("note");
    note_->setFixedHeight(fontMetrics().lineSpacing() * 2 + 4);
    connect(art_, &QCheckBox::toggled, preview_, &ImportPreview::showArt);
    connect(preview_, &ImportPreview::picked, gallery_, &KindGallery::pick);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Ok);
    open_->setText(tr("Open"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* left = new QVBoxLayout;
    left->setSpacing(12);
    left->addLayout(form_);
    left->addWidget(kinds_, 1);
    left->addStretch();
    auto* caption = new QHBoxLayout;
    caption->addWidget(size_, 1);
    caption->addWidget(art_);
    auto* right = new QVBoxLayout;
    right->setSpacing(8);
    right->addWidget(preview_, 1);
    right->addLayout(caption);
    auto* foot = new QHBoxLayout;
    foot->addWidget(note_, 1);
    foot->addWidget(buttons);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(24, 22, 24, 20);
    layout->setHorizontalSpacing(24);
    layout->setVerticalSpacing(14);
    layout->addWidget(headingLabel(title), 0, 0, 1, 2);
    layout->addLayout(left, 1, 0);
    layout->addLayout(right, 1, 1);
    layout->addLayout(foot, 2, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);
    art_->hide();
}

QWidget* MeaningDialog::makeKinds() {
    filter_->setAccessibleName(tr("Find a kind"));
    filter_->setPlaceholderText(tr("Find by name, number or terrain"));
    filter_->setClearButtonEnabled(true);
    cost_->setAccessibleName(tr("Cost"));
    others_->setAccessibleName(tr("All others"));
    others_->setPlaceholderText(tr("A cost, or wall"));
    chosenLabel_->setBuddy(cost_);
    chosenLabel_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Cost of 1000 kinds")));
    QPushButton* wallButton = sideButton(tr("&Wall"), tr("Wall"));
    QPushButton* reset = sideButton(tr("&Reset"), tr("Reset"));
    QPushButton* otherWalls = sideButton(tr("Wa&lls"), tr("All others are walls"));

    connect(filter_, &QLineEdit::textChanged, gallery_, &KindGallery::filter);
    connect(gallery_, &KindGallery::itemSelectionChanged, this, &MeaningDialog::choose);
    connect(cost_, &QLineEdit::textEdited, this, &MeaningDialog::setChosenCosts);
    connect(others_, &QLineEdit::textEdited, this,
            [this](const QString& text) { setCosts({otherKey}, text); });
    const auto setChosen = [this](const QString& text) {
        setChosenCosts(text);
        choose();
        gallery_->setFocus();
    };
    connect(wallButton, &QPushButton::clicked, this, [=] { setChosen("wall"); });
    connect(reset, &QPushButton::clicked, this, [=] { setChosen({}); });
    connect(otherWalls, &QPushButton::clicked, this, [this] {
        others_->setText("wall");
        setCosts({otherKey}, "wall");
    });
    connect(gallery_, &KindGallery::typed, this, [this, setChosen](const QString& text) {
        if (text == "w") {
            setChosen("wall");
        } else if (cost_->isEnabled()) {
            cost_->setFocus();
            cost_->clear();
            cost_->insert(text);
        }
    });

    chosenFields_ = new QWidget;
    auto* chosen = new QHBoxLayout(chosenFields_);
    chosen->setContentsMargins({});
    chosen->setSpacing(8);
    for (QWidget* field : std::initializer_list<QWidget*>{cost_, wallButton, reset}) {
        chosen->addWidget(field);
    }
    auto* othersLabel = new QLabel(tr("All &others"));
    othersLabel->setBuddy(others_);
    auto* kinds = new QWidget;
    auto* layout = new QGridLayout(kinds);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(filter_, 0, 0, 1, 3);
    layout->addWidget(gallery_, 1, 0, 1, 3);
    layout->addWidget(chosenLabel_, 2, 0);
    layout->addWidget(chosenFields_, 2, 1, 1, 2);
    layout->addWidget(othersLabel, 3, 0);
    layout->addWidget(others_, 3, 1);
    layout->addWidget(otherWalls, 3, 2);
    return kinds;
}

void MeaningDialog::offerArt(bool isShown) {
    art_->setChecked(isShown);
    art_->show();
}

void MeaningDialog::pose(Question question, bool keepsCosts) {
    suggested_ = question.options.costs;
    if (keepsCosts) {
        options_.costs.insert(suggested_.begin(), suggested_.end());
        question.options.costs = options_.costs;
    }
    options_ = std::move(question.options);
    kinds_->setVisible(!question.cards.empty());
    filter_->setVisible(question.cards.size() > fewCards ||
                        std::ranges::any_of(question.cards, [](const KindCard& card) {
                            return !card.hint.isEmpty();
                        }));
    filter_->clear();
    gallery_->setCards(std::move(question.cards), question.restIsOpen);
    preview_->setDraft(std::move(question.draft));
    others_->setText(textOf(costGiven(options_.costs, otherKey)));
    typingFault_.clear();
    choose();
    refresh();
}

std::optional<Imported> MeaningDialog::ask() {
    const double share = std::size_t(gallery_->count()) > fewCards ? 0.88 : 0;
    resize(sizeHint().expandedTo(parentWidget()->size() * share));
    if (gallery_->count() > 0) {
        gallery_->setFocus();
    }
    if (exec() != Accepted) {
        return std::nullopt;
    }
    return Imported{{preview_->map(), {}},
                    options_,
                    art_->isHidden() ? std::nullopt : std::optional(art_->isChecked()),
                    strays_};
}

void MeaningDialog::setChosenCosts(const QString& text) {
    const std::vector<std::string> keys = gallery_->chosenKeys();
    for (const KindId id : gallery_->chosen()) {
        const KindCard& card = gallery_->card(id);
        if (std::ranges::find(keys, card.terrain) != keys.end()) {
            options_.costs.erase(card.kind.key); // it would come before its terrain's
        }
    }
    setCosts(keys, text);
}

void MeaningDialog::choose() {
    const std::vector<KindId> ids = gallery_->chosen();
    QStringList costs;
    for (const KindId id : ids) {
        costs << textOf(gallery_->card(id).costWith(options_.costs));
    }
    costs.removeDuplicates();
    cost_->setText(costs.size() == 1 ? costs.front() : QString());
    cost_->setPlaceholderText(ids.empty() ? tr("Choose kinds above") : tr("A cost, or wall"));
    chosenLabel_->setText(ids.size() > 1 ? tr("&Cost of %1 kinds").arg(ids.size()) : tr("&Cost"));
    chosenFields_->setEnabled(!ids.empty());
    preview_->outline(ids);
    if (!std::exchange(typingFault_, {}).isEmpty()) {
        others_->setText(textOf(costGiven(options_.costs, otherKey)));
        refresh();
    }
}

// No text takes them back to what was suggested.
void MeaningDialog::setCosts(const std::vector<std::string>& keys, const QString& text) {
    typingFault_.clear();
    try {
        for (const std::string& key : keys) {
            if (!text.trimmed().isEmpty()) {
                options_.costs[key] = parseTypedCost(text);
            } else if (suggested_.contains(key)) {
                options_.costs[key] = suggested_[key];
            } else {
                options_.costs.erase(key);
            }
        }
    } catch (const InputError&) {
        typingFault_ = tr("A cost is a decimal above 0, such as 0.5 or 3, or the word wall.");
    }
    refresh();
}

void MeaningDialog::refresh() {
    gallery_->showCosts(options_.costs);
    isCurrent_ = false;
    const int request = ++requests_;
    if (!typingFault_.isEmpty()) {
        take({.fault = typingFault_});
        return;
    }
    open_->setEnabled(true); // until it is known not to work
    const auto deliver = [this, request](const Outcome& outcome) {
        QMetaObject::invokeMethod(
            this,
            [=, this] {
                if (request == requests_) {
                    take(outcome);
                }
            },
            Qt::QueuedConnection);
    };
    worker_.start(
        [read = read_, options = options_, deliver](const std::stop_token&) mutable {
            try {
                deliver({read(options).map, {}});
            } catch (const MissingCosts&) {
                options.costs[otherKey] = 1;
                deliver(
                    {read(options).map, tr("Each kind with a question mark needs a cost, or else "
                                           "give one to all others.")});
            }
        },
        [deliver](const std::exception_ptr& failure) {
            deliver({.fault = QString::fromStdString(failureText(failure))});
        });
}

void MeaningDialog::take(Outcome outcome) {
    QString note;
    if (outcome.map) {
        note = strays_ = dropStrayMarkers(*outcome.map);
        const Grid& grid = outcome.map->grid;
        size_->setText(tr("%1 × %2 cells").arg(grid.width()).arg(grid.height()));
        preview_->setMap(std::move(*outcome.map));
    }
    isCurrent_ = outcome.fault.isEmpty();
    open_->setEnabled(isCurrent_);
    const bool isCalm = isCurrent_ && note.isEmpty();
    if (isCalm && gallery_->count() > 0) {
        note = tr("Choose kinds in the list, or click or drag over them on the map. Then type a "
                  "cost, or W for wall.");
    }
    note_->setText(isCurrent_ ? note : outcome.fault);
    note_->setForegroundRole(isCalm ? QPalette::PlaceholderText : QPalette::WindowText);
}

void MeaningDialog::accept() {
    if (!isCurrent_) { // the preview has not caught up
        ++requests_;
        try {
            take({read_(options_).map, {}});
        } catch (...) {
            take({.fault = QString::fromStdString(failureText(std::current_exception()))});
        }
    }
    if (isCurrent_) {
        QDialog::accept();
    }
}

// Enter ends the typing of a cost or a search, and only then the dialog.
void MeaningDialog::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || (focusWidget() != cost_ && focusWidget() != filter_)) {
        QDialog::keyPressEvent(event);
        return;
    }
    if (focusWidget() == filter_) {
        gallery_->selectAll();
    }
    gallery_->setFocus();
}

} // namespace pathlight
