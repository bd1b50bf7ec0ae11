#include "core/io/art.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/widgets.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"

#include <QApplication>
#include <QSettings>

namespace pathlight {

void fillViewMenu(QMenu* menu, MainWindow& window) {
    Session& session = window.session();
    const auto zoom = [&window](double factor) {
        Canvas& canvas = window.panes().activeCanvas();
        const std::optional<Point> pointed = window.session().view().hovered;
        canvas.zoom(factor, pointed ? canvas.viewport().centreOf(*pointed)
                                    : canvas.viewport().area.center());
    };
    addCommand(menu, QObject::tr("Zoom &in"), [zoom] { zoom(1.4); },
               {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    addCommand(menu, QObject::tr("Zoom &out"), [zoom] { zoom(1 / 1.4); }, {QKeySequence::ZoomOut});
    addCommand(menu, QObject::tr("&Fit the map"), [&session] { session.fit(); },
               {Qt::CTRL | Qt::Key_0});
    menu->addSeparator();

    QAction* values = addSwitch(menu, QObject::tr("&Values in cells"), session.view().showValues,
                                [&session](bool on) {
                                    session.changeView().showValues = on;
                                    QSettings().setValue("showValues", on);
                                });
    QAction* art = addSwitch(menu, QObject::tr("A&rt under the search"), session.view().showArt,
                             [&session](bool on) { session.changeView().showArt = on; });
    art->setObjectName("showArt");
    session.player.setMotion(QSettings().value("motion", true).toBool());
    addSwitch(menu, QObject::tr("&Motion"), session.player.hasMotion(), [&session](bool on) {
        session.player.setMotion(on);
        QSettings().setValue("motion", on);
    });
    QMenu* overlays = menu->addMenu(QObject::tr("Over&lay"));
    const QList<QAction*> fields = addChoice(
        overlays,
        {QObject::tr("&None"), QObject::tr("&Cost contours"), QObject::tr("The &heuristic"),
         QObject::tr("Where the heuristic &overestimates"),
         QObject::tr("How &far h is from the truth"), QObject::tr("Which &landmark gives h")},
        0, [&session](int overlay) { session.player.showOverlay(Overlay(overlay)); });
    overlays->addSeparator();
    addSwitch(overlays, QObject::tr("The search &tree"), session.view().showTree,
              [&session](bool on) { session.changeView().showTree = on; });
    const QList<QAction*> looks =
        addChoice(menu->addMenu(QObject::tr("T&heme")),
                  {QObject::tr("&Light"), QObject::tr("&Dark"), QObject::tr("&High contrast")},
                  int(session.view().look), [](int look) {
                      QSettings().setValue("theme", look);
                      applyLook(Look(look));
                      for (QWidget* widget : QApplication::topLevelWidgets()) {
                          if (auto* each = qobject_cast<MainWindow*>(widget)) {
                              each->session().changeView().look = Look(look);
                          }
                      }
                  });
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=, &session] {
        values->setChecked(session.view().showValues);
        art->setVisible(hasArt(session.document.map()));
        art->setChecked(session.view().showArt);
        fields[int(session.player.overlay())]->setChecked(true);
        fields[int(Overlay::Landmarks)]->setVisible(
            session.player.overlay() == Overlay::Landmarks ||
            std::ranges::any_of(session.document.panes(), [](const Options& pane) {
                return applies(setting::landmarks, pane);
            }));
        looks[int(session.view().look)]->setChecked(true);
    });
    menu->addSeparator();
}

} // namespace pathlight
