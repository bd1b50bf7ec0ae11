#include "ui/window/import_dialogs.h"

#include "core/io/art.h"
#include "core/io/files.h"
#include "core/io/picture.h"
#include "core/io/tiled.h"
#include "ui/text/figures.h"
#include "ui/widgets/widgets.h"
#include "ui/window/meaning_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

#include <set>

namespace pathlight {
namespace {

using Question = MeaningDialog::Question;

constexpr std::size_t mostColours = 256; // in a picture that is no photograph

Question questionFor(Grid draft, ReadOptions options) {
    const std::vector<std::int64_t> counts = countKinds(draft);
    std::vector<KindCard> cards;
    for (const Kind& kind : draft.kinds()) {
        cards.push_back({.kind = kind, .count = counts[cards.size() + 1]});
    }
    options.draft = false;
    return {std::move(options), std::move(draft), std::move(cards)};
}

bool isNumber(const Kind& kind) {
    bool is = false;
    QString::fromStdString(kind.key).toDouble(&is);
    return is;
}

// Nothing if there are more than `mostColours`.
std::optional<std::set<QRgb>> coloursOf(const QImage& picture) {
    std::set<QRgb> colours;
    forEachPixelRow(picture, [&](int, std::span<const QRgb> pixels) {
        for (std::size_t x = 0; x < pixels.size() && colours.size() <= mostColours; ++x) {
            if (x == 0 || pixels[x] != pixels[x - 1]) {
                colours.insert(pixels[x] & RGB_MASK);
            }
        }
    });
    return colours.size() <= mostColours ? std::optional(colours) : std::nullopt;
}

// The dark ones are suggested as walls, as a threshold would have them.
Question askColours(const QImage& picture, int scale) {
    const ReadOptions options{.scale = scale, .costs = {{otherKey, 1}}, .draft = true};
    Question question = questionFor(mapFromPicture(picture, options).grid, options);
    for (KindCard& card : question.cards) {
        card.isColour = !card.kind.cost;
        if (card.isColour && qGray(card.kind.colour) < options.threshold) {
            question.options.costs[card.kind.key] = wall;
        }
    }
    return question;
}

} // namespace

std::optional<Imported> askAboutText(QWidget* parent, const QString& title, const ReadWith& read,
                                     bool doubtsZero) {
    enum Numbers : std::uint8_t { ZeroIsOpen, ZeroIsWall, Ids };
    const auto questionWith = [&](int numbers) {
        const Zero zero = std::array{Zero::Open, Zero::Wall, Zero::Unset}[numbers];
        const ReadOptions options{.zero = zero, .draft = true};
        Question question = questionFor(read(options).map.grid, options);
        if (numbers == Ids) { // a cost for any number makes kinds of them all
            question.options.costs = {{"-1", 1}, {otherKey, 1}};
            for (KindCard& card : question.cards) {
                card.kind.cost = isNumber(card.kind) ? std::nullopt : card.kind.cost;
            }
        }
        return question;
    };
    Question weights = questionWith(ZeroIsWall);
    const auto has = [&](const std::function<bool(const Kind&)>& test) {
        return std::ranges::any_of(weights.draft.kinds(), test);
    };
    const bool hasIds = has([](const Kind& kind) { return isNumber(kind) && !kind.cost; });
    doubtsZero = doubtsZero || has([](const Kind& kind) { return kind.key == "0"; });

    MeaningDialog dialog(parent, title, read);
    if (!hasIds && !doubtsZero) {
        dialog.pose(std::move(weights));
        return dialog.ask();
    }
    auto* numbers = new QComboBox;
    numbers->setAccessibleName(QObject::tr("Numbers"));
    numbers->addItems({QObject::tr("0 is open, the rest are walls"),
                       QObject::tr("0 is a wall, the rest are weights"),
                       QObject::tr("Each stands for a kind of tile")});
    numbers->setCurrentIndex(hasIds ? Ids : ZeroIsOpen);
    dialog.form().addRow(QObject::tr("&Numbers"), numbers);
    dialog.pose(questionWith(numbers->currentIndex()));
    QObject::connect(numbers, &QComboBox::currentIndexChanged, &dialog, [&](int index) {
        attempt(&dialog, [&] { dialog.pose(questionWith(index)); });
    });
    return dialog.ask();
}

std::optional<Imported> askAboutPicture(QWidget* parent, const QString& title,
                                        const QImage& picture, const QString& path) {
    MeaningDialog dialog(parent, title, [picture, path](const ReadOptions& options) {
        Map map = withCosts(mapFromPicture(picture, options), options.costs);
        map.art = artOfPicture(picture, path, options.scale);
        return Project{std::move(map), {}};
    });
    QFormLayout& form = dialog.form();
    const ReadOptions usual;
    auto* way = new QComboBox;
    auto* scale = wholeBox(1, std::max(picture.width(), picture.height()), usual.scale);
    auto* threshold = wholeBox(0, 255, usual.threshold);
    auto* invert = new QCheckBox(QObject::tr("&Invert: light is wall"));
    auto* grey = new QCheckBox(QObject::tr("&Grey is weight"));
    way->setAccessibleName(QObject::tr("Read it by"));
    way->addItems({QObject::tr("Light and dark"), QObject::tr("Its colours")});
    form.addRow(QObject::tr("Read it &by"), way);
    form.addRow(QObject::tr("&Pixels along a cell"), scale);
    form.addRow(QObject::tr("Walls are &darker than"), threshold);
    form.addRow(QString(), invert);
    form.addRow(QString(), grey);
    const std::optional<std::set<QRgb>> colours = coloursOf(picture);
    form.setRowVisible(way, colours.has_value());
    way->setCurrentIndex(colours && !std::ranges::all_of(*colours, qIsGray) ? 1 : 0);
    if (artOfPicture(picture, path, 1)) {
        dialog.offerArt(false);
    }

    const auto pose = [&](bool keepsCosts) {
        const bool byColour = way->currentIndex() == 1;
        for (QWidget* field : std::initializer_list<QWidget*>{threshold, invert, grey}) {
            form.setRowVisible(field, !byColour);
        }
        Question question;
        if (byColour) {
            question = askColours(picture, scale->value());
        } else {
            question.options = {.threshold = threshold->value(),
                                .scale = scale->value(),
                                .invert = invert->isChecked(),
                                .greyAsWeight = grey->isChecked()};
        }
        dialog.pose(std::move(question), keepsCosts);
    };
    pose(false);
    QObject::connect(way, &QComboBox::currentIndexChanged, &dialog, [&] { pose(false); });
    for (const QSpinBox* box : {threshold, scale}) {
        QObject::connect(box, &QSpinBox::valueChanged, &dialog, [&] { pose(true); });
    }
    for (const QCheckBox* box : {invert, grey}) {
        QObject::connect(box, &QCheckBox::toggled, &dialog, [&] { pose(true); });
    }
    return dialog.ask();
}

std::optional<Imported> askAboutLevel(QWidget* parent, const QString& title, const QString& path) {
    const auto level =
        std::make_shared<const tiled::LevelArt>(tiled::readLevel(*openFile(path), path));
    MeaningDialog dialog(parent, title, [level, path](const ReadOptions& options) {
        return Project{withCosts(draftWithArt(level, path, options.costs), options.costs), {}};
    });
    const tiled::Survey survey = checkAt(path, [&] { return tiled::surveyOf(level->level()); });
    Question question = questionFor(survey.draft.grid, {.costs = survey.suggested});
    question.restIsOpen = !survey.suggested.contains(otherKey);
    for (std::size_t i = 0; i < question.cards.size(); ++i) {
        const tiled::Survey::Entry& entry = survey.entries[i];
        KindCard& card = question.cards[i];
        card.picture = level->tile(entry.look);
        card.count = entry.count;
        card.isStacked = entry.isStacked;
        card.hint = entry.hint;
        card.terrain = entry.terrain.toStdString();
        card.unset = entry.isObject   ? QObject::tr("ignored")
                     : entry.isNoWall ? QObject::tr("open")
                                      : QString();
    }
    if (level->hasPictures() && !isPipe(path)) {
        dialog.offerArt(true);
    }
    dialog.pose(std::move(question));
    return dialog.ask();
}

std::optional<Query> askForQuery(QWidget* parent, const std::vector<Query>& queries,
                                 const Grid* grid) {
    FormDialog dialog(parent, QObject::tr("Pick a start and an end"), QObject::tr("Use this row"));
    auto* list = new QListWidget;
    list->setUniformItemSizes(true);
    list->setMinimumSize(440, 360);
    list->setAccessibleName(QObject::tr("Rows of the scenario"));
    for (const Query& query : queries) {
        const bool usable = !grid || (grid->isOpen(query.start) && grid->isOpen(query.end));
        const QString outcome = !usable      ? QObject::tr("on a wall")
                                : query.cost ? QObject::tr("cost %1").arg(amountText(*query.cost))
                                             : QObject::tr("no path");
        auto* item =
            new QListWidgetItem(QObject::tr("Line %1:  %2 to %3,  %4")
                                    .arg(query.line)
                                    .arg(cellText(query.start), cellText(query.end), outcome),
                                list);
        if (!usable) {
            item->setFlags(Qt::NoItemFlags);
        } else if (!list->currentItem()) {
            list->setCurrentItem(item);
        }
    }
    dialog.form().addRow(list);
    list->setFocus();
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    return dialog.exec() == QDialog::Accepted && list->currentItem()
               ? std::optional(queries[list->currentRow()])
               : std::nullopt;
}

} // namespace pathlight
