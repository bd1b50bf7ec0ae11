#include "ui/export/figure_dialog.h"

#include "core/io/art.h"
#include "ui/export/pictures.h"
#include "ui/export/preview.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace pathlight {
namespace {

enum Part : std::uint8_t { Whole, Typed, InView };

constexpr std::array suffixes{"png", "svg", "pdf", "pdf", "gif"}; // for each kind

// Remembered, so that a set of figures matches. The other switches follow the window.
constexpr std::array keptSwitches{std::pair{"figure/caption", &Film::captions},
                                  std::pair{"figure/legend", &Film::legend},
                                  std::pair{"figure/rulers", &Film::rulers}};

} // namespace

FigureDialog::FigureDialog(QWidget* parent, Film film, std::int64_t lastStep, const QRect& inView,
                           Save save)
    : QDialog(parent), film_(std::move(film)),
      lastStep_(int(std::min<std::int64_t>(lastStep, std::numeric_limits<int>::max()))),
      inView_(inView), save_(std::move(save)), form_(new QFormLayout), preview_(new Preview),
      note_(plainLabel()) {
    setWindowTitle(tr("Export a figure"));
    form_->setSpacing(8);
    addFields();
    addSwitches();
    note_->setObjectName("note");
    note_->setFixedHeight(fontMetrics().lineSpacing() * 2 + 4);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    export_ = buttons->button(QDialogButtonBox::Ok);
    export_->setText(tr("Export…"));
    connect(buttons, &QDialogButtonBox::accepted, this, &FigureDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(preview_, &Preview::drawn, this, [this] {
        if (export_->isEnabled()) {
            note_->setText(summary());
        }
    });

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(24, 22, 24, 20);
    layout->setHorizontalSpacing(24);
    layout->setVerticalSpacing(16);
    layout->addWidget(headingLabel(windowTitle()), 0, 0);
    layout->addLayout(form_, 1, 0);
    layout->addWidget(preview_, 0, 1, 2, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(note_, 1);
    foot->addWidget(buttons);
    layout->addLayout(foot, 2, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);
    // With every row still showing, so that none moves the preview when it appears.
    layout->setColumnMinimumWidth(0, form_->sizeHint().width());
    resize(sizeHint().expandedTo(parent->size() * 0.75));
    refresh();
    kind_->setFocus();
}

QComboBox* FigureDialog::addChoice(const QString& label, const QStringList& items, int chosen) {
    auto* box = new QComboBox;
    box->setAccessibleName(label);
    box->addItems(items);
    box->setCurrentIndex(std::clamp(chosen, 0, box->count() - 1));
    connect(box, &QComboBox::currentIndexChanged, this, &FigureDialog::refresh);
    form_->addRow(label, box);
    return box;
}

QSpinBox* FigureDialog::numberBox(const QString& name, int lowest, int highest, int value) {
    QSpinBox* box = wholeBox(lowest, highest, value);
    box->setAccessibleName(name);
    connect(box, &QSpinBox::valueChanged, this, &FigureDialog::refresh);
    return box;
}

FigureDialog::Range FigureDialog::addRange(const QString& label, int highest, int first, int last) {
    auto* row = new QHBoxLayout;
    const Range range{numberBox(tr("%1 from").arg(label), 0, highest, first),
                      numberBox(tr("%1 to").arg(label), 0, highest, last), row};
    row->addWidget(range.first, 1);
    row->addWidget(new QLabel(tr("to")));
    row->addWidget(range.last, 1);
    form_->addRow(label, row);
    return range;
}

void FigureDialog::addFields() {
    const QSettings settings;
    kind_ = addChoice(tr("Format"),
                      {tr("PNG picture"), tr("SVG drawing"), tr("PDF figure"),
                       tr("PDF slides, one a step"), tr("GIF animation")},
                      settings.value("figure/format").toInt());
    const int step = int(std::min<std::int64_t>(film_.step.value_or(lastStep_), lastStep_));
    step_ = numberBox(tr("Step"), 0, lastStep_, step);
    step_->setSuffix(tr(" of %1").arg(lastStep_));
    form_->addRow(tr("Step"), step_);
    const int first = step == lastStep_ ? 0 : step;
    steps_ = addRange(tr("Steps"), lastStep_, first, first + std::min(lastStep_ - first, 20));

    const Grid& grid = film_.map.grid;
    QStringList parts{tr("The whole map"), tr("A rectangle of cells")};
    if (!inView_.isEmpty() && inView_ != QRect(0, 0, grid.width(), grid.height())) {
        parts << tr("What is in view");
    }
    part_ = addChoice(tr("Part"), parts, parts.size() > InView ? InView : Whole);
    columns_ = addRange(tr("Columns"), grid.width() - 1, inView_.left(), inView_.right());
    rows_ = addRange(tr("Rows"), grid.height() - 1, inView_.top(), inView_.bottom());

    overlay_ = addChoice(tr("Overlay"),
                         {tr("None"), tr("Cost contours"), tr("The heuristic"), tr("Overestimates"),
                          tr("h from the truth"), tr("Landmarks' cells")},
                         int(film_.overlay));
    look_ = addChoice(tr("Theme"), {tr("Light"), tr("Dark"), tr("High contrast")}, int(film_.look));
    background_ =
        addChoice(tr("Background"), {tr("The theme's"), tr("White"), tr("Clear")},
                  film_.look == Look::Dark ? 0 : settings.value("figure/background").toInt());
    width_ = numberBox(tr("Width"), Film::leastWidth, Film::mostWidth, film_.usualWidth());
    width_->setPrefix(tr("up to "));
    width_->setSuffix(tr(" pixels"));
    width_->setSingleStep(100);
    form_->addRow(tr("Width"), width_);
}

void FigureDialog::addSwitches() {
    for (const auto& [key, field] : keptSwitches) {
        film_.*field = QSettings().value(key, film_.*field).toBool();
    }
    auto* grid = new QGridLayout;
    for (const auto& [text, field] : {std::pair{tr("Caption"), &Film::captions},
                                      {tr("Legend"), &Film::legend},
                                      {tr("Numbers"), &Film::numbers},
                                      {tr("Rulers"), &Film::rulers},
                                      {tr("Search tree"), &Film::tree},
                                      {tr("Art"), &Film::art}}) {
        if ((field == &Film::tree && film_.difference) ||
            (field == &Film::art && !hasArt(film_.map))) {
            continue;
        }
        auto* box = new QCheckBox(text);
        box->setChecked(film_.*field);
        connect(box, &QCheckBox::toggled, this, &FigureDialog::refresh);
        grid->addWidget(box, int(switches_.size() / 2), int(switches_.size() % 2));
        switches_.emplace_back(box, field);
    }
    form_->addRow(tr("Show"), grid);
}

FigureDialog::Kind FigureDialog::kind() const {
    return Kind(kind_->currentIndex());
}

Film FigureDialog::chosen() const {
    Film film = film_;
    film.step = kind() == Kind::Gif ? lastStep_ : step_->value();
    if (kind() == Kind::Slides) {
        film.pages = {steps_.first->value(), steps_.last->value()};
    }
    if (part_->currentIndex() == InView) {
        film.part = inView_;
    } else if (part_->currentIndex() == Typed) {
        film.part = QRect::span({columns_.first->value(), rows_.first->value()},
                                {columns_.last->value(), rows_.last->value()});
    }
    film.overlay = Overlay(overlay_->currentIndex());
    film.look = Look(look_->currentIndex());
    film.background = Background(background_->currentIndex());
    film.width = width_->value();
    for (const auto& [box, field] : switches_) {
        film.*field = box->isChecked();
    }
    return film;
}

QString FigureDialog::summary() const {
    const QSize size = preview_->picture().size();
    QString pixels = tr("%1 × %2 pixels.").arg(size.width()).arg(size.height());
    switch (kind()) {
    case Kind::Png:
        return pixels;
    case Kind::Slides:
        return tr("Pages: %1, all of one size.")
            .arg(steps_.last->value() - steps_.first->value() + 1);
    case Kind::Gif:
        return pixels + tr(" It plays the whole run, ends as shown, and loops.");
    default:
        return tr("Lines and words stay sharp at any size.");
    }
}

void FigureDialog::refresh() {
    form_->setRowVisible(step_, kind() < Kind::Slides);
    form_->setRowVisible(steps_.row, kind() == Kind::Slides);
    for (QLayout* row : {columns_.row, rows_.row}) {
        form_->setRowVisible(row, part_->currentIndex() == Typed);
    }
    const Film film = chosen();
    export_->setEnabled(true);
    try {
        checkFilm(film, suffixes[std::size_t(kind())]);
    } catch (const InputError& error) {
        export_->setEnabled(false);
        note_->setText(tr("This cannot be exported: %1.").arg(error.what()));
    }
    note_->setForegroundRole(export_->isEnabled() ? QPalette::PlaceholderText
                                                  : QPalette::WindowText);
    // Of slides, the one at the end of the range that is being set.
    preview_->project(film, !film.pages                ? film.step.value_or(0)
                            : steps_.first->hasFocus() ? film.pages->first
                                                       : film.pages->last);
}

void FigureDialog::save() {
    const QString filter =
        QString("%1 (*.%2)").arg(kind_->currentText(), suffixes[std::size_t(kind())]);
    attempt(this, [&] {
        if (save_(this, chosen(), filter)) {
            QSettings settings;
            settings.setValue("figure/format", kind_->currentIndex());
            settings.setValue("figure/background", background_->currentIndex());
            for (const auto& [key, field] : keptSwitches) {
                settings.setValue(key, chosen().*field);
            }
            accept();
        }
    });
}

} // namespace pathlight
