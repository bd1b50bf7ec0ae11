// The commands that change the whole map. Each is one undo step.
#include "core/map/changes.h"
#include "core/map/generate.h"
#include "core/map/place.h"
#include "ui/text/figures.h"
#include "ui/widgets/number_box.h"
#include "ui/widgets/widgets.h"
#include "ui/window/main_window.h"
#include "ui/window/marker_dialogs.h"
#include "ui/window/menus.h"

#include <QComboBox>
#include <QRandomGenerator>
#include <QSpinBox>

namespace pathlight {
namespace {

int freshSeed() {
    return QRandomGenerator::global()->bounded(1, 100'000);
}

// The new cells lie where the old ones did, and all of them are known.
void replaceCells(Session& session, Map map, const QString& text) {
    map.frame = session.document.map().frame;
    session.document.edit(std::move(map), text);
    if (session.view().fitted) {
        session.fit();
    }
}

void generateWith(Session& session, const Recipe& recipe) {
    const QString title = translated(findGenerator(recipe.kind).title);
    replaceCells(session, generate(session.document.map(), recipe), title);
    emit session.notice(QObject::tr("%1, seed %2").arg(title).arg(recipe.seed));
}

void askAndGenerate(MainWindow& window) {
    FormDialog dialog(&window, QObject::tr("Generate a map"), QObject::tr("Generate"));
    auto* kind = dialog.add(QObject::tr("&Kind"), new QComboBox);
    auto* density = dialog.add(QObject::tr("&Density"), wholeBox(0, 100, 0));
    auto* loops = dialog.add(QObject::tr("&Loops"), wholeBox(0, 100, 0));
    auto* seed =
        dialog.add(QObject::tr("&Seed"), wholeBox(0, std::numeric_limits<int>::max(), freshSeed()));
    QObject::connect(kind, &QComboBox::currentIndexChanged, &dialog, [&](int index) {
        for (const auto& [box, usual] : {std::pair{density, generators()[index].density},
                                         {loops, generators()[index].loops}}) {
            box->setSuffix("%");
            box->setEnabled(usual.has_value());
            box->setValue(qRound(100 * usual.value_or(0)));
        }
    });
    for (const Generator& generator : generators()) {
        kind->addItem(translated(generator.title));
    }
    if (dialog.exec() == QDialog::Accepted) {
        const auto share = [](const QSpinBox* box) {
            return box->isEnabled() ? std::optional(box->value() / 100.0) : std::nullopt;
        };
        generateWith(window.session(),
                     {generators()[kind->currentIndex()].name, std::uint64_t(seed->value()),
                      share(density), share(loops)});
    }
}

void askAndResize(MainWindow& window) {
    Document& document = window.session().document;
    FormDialog dialog(&window, QObject::tr("Resize the map"), QObject::tr("Resize"));
    const auto* width =
        dialog.add(QObject::tr("&Width"), wholeBox(1, maxSide, document.map().grid.width()));
    const auto* height =
        dialog.add(QObject::tr("&Height"), wholeBox(1, maxSide, document.map().grid.height()));
    if (dialog.exec() == QDialog::Accepted) {
        document.edit(resized(document.map(), width->value(), height->value()),
                      QObject::tr("Resize"));
        window.session().fit();
    }
}

void askAndSetWeights(MainWindow& window) {
    Session& session = window.session();
    FormDialog dialog(&window, QObject::tr("Set all weights"), QObject::tr("Set weights"));
    auto* weight = dialog.add(QObject::tr("Every weighted cell gets the &weight"),
                              new NumberBox(0.01, maxWeight, 2));
    weight->display(session.editor.settings().weight);
    if (dialog.exec() == QDialog::Accepted) {
        Map map = session.document.map();
        setAllWeights(map, weight->value());
        session.document.edit(std::move(map), QObject::tr("Set all weights"));
    }
}

} // namespace

void fillGenerateMenu(QMenu* menu, MainWindow& window) {
    for (const Generator& generator : generators()) {
        addCommand(menu, translated(generator.title), [&window, &generator] {
            generateWith(window.session(),
                         {.kind = generator.name, .seed = std::uint64_t(freshSeed())});
        });
    }
    menu->addSeparator();
    addCommand(menu, QObject::tr("&Choose seed, density and loops…"),
               [&window] { askAndGenerate(window); }, {Qt::CTRL | Qt::Key_G});
}

void fillMapMenu(QMenu* menu, MainWindow& window) {
    Document& document = window.session().document;
    addCommand(menu, QObject::tr("&Resize…"), [&window] { askAndResize(window); },
               {Qt::CTRL | Qt::Key_R});
    addCommand(menu, QObject::tr("Set all &weights…"), [&window] { askAndSetWeights(window); });
    menu->addSeparator();
    addCommand(menu, QObject::tr("Type the mar&kers…"),
               [&window] { askAndTypeMarkers(&window, window.session()); }, {Qt::CTRL | Qt::Key_M});
    addCommand(menu, QObject::tr("Sc&atter markers…"),
               [&window] { askAndScatter(&window, window.session(), freshSeed()); });
    menu->addSeparator();
    addCommand(menu, QObject::tr("Clear &search"), [&window] { window.session().player.seek(0); },
               {Qt::Key_C});
    addCommand(menu, QObject::tr("Remove all s&tations"), [&document] {
        Map map = document.map();
        map.markers.stations.clear();
        placeMarkers(map);
        document.edit(std::move(map), QObject::tr("Remove stations"));
    });
    QAction* keep = addCommand(menu, QObject::tr("Make the changes &part of the map"), [&document] {
        document.edit(afterChanges(document.map()), QObject::tr("Make changes part of the map"));
    });
    QAction* remove = addCommand(menu, QObject::tr("Remove all c&hanges"), [&document] {
        Map map = document.map();
        map.markers.changes.clear();
        document.edit(std::move(map), QObject::tr("Remove changes"));
    });
    const auto refresh = [keep, remove, &document] {
        keep->setVisible(!document.map().markers.changes.empty());
        remove->setVisible(keep->isVisible());
    };
    QObject::connect(&document, &Document::mapChanged, menu, refresh);
    QObject::connect(&document, &Document::loaded, menu, refresh);
    refresh();
    addCommand(menu, QObject::tr("Clear &map"),
               [&window, &document] {
                   replaceCells(window.session(),
                                blankMap(document.map().grid.width(), document.map().grid.height()),
                                QObject::tr("Clear map"));
                   window.session().player.seek(0);
               },
               {Qt::SHIFT | Qt::Key_C});
}

} // namespace pathlight
