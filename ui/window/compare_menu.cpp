#include "ui/text/figures.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/widgets.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"

namespace pathlight {
namespace {

void addPane(Session& session) {
    std::vector<Options> panes = session.document.panes();
    if (panes.size() < maxPanes) {
        panes.push_back(nextPane(panes, session.activeOptions()));
        session.document.setPanes(panes);
        session.player.activate(panes.size() - 1);
    }
}

} // namespace

// The menu's first action is the one for the tool bar.
void fillCompareMenu(QMenu* menu, MainWindow& window) {
    Session& session = window.session();
    QAction* compare = addSwitch(
        menu, QObject::tr("&Compare"), false,
        [&session](bool on) {
            on ? addPane(session) : session.document.setPanes({session.document.panes().front()});
        },
        {Qt::CTRL | Qt::Key_D});
    compare->setIcon(icon("compare"));
    compare->setIconVisibleInMenu(false);
    setToolTipWithKey(compare, QObject::tr("Algorithms side by side on this map"));
    QAction* add = addCommand(menu, QObject::tr("&Add a pane"), [&session] { addPane(session); },
                              {Qt::CTRL | Qt::Key_T});
    QAction* next = addCommand(menu, QObject::tr("&Next pane"),
                               [&window, &session] {
                                   session.player.activate((session.player.activeIndex() + 1) %
                                                           session.player.paneCount());
                                   window.panes().activeCanvas().setFocus();
                               },
                               {Qt::Key_F6});
    QAction* difference =
        addSwitch(menu, QObject::tr("Show the &difference"), false,
                  [&session](bool on) { session.changeView().difference = on; }, {Qt::Key_D});
    menu->addSeparator();

    std::vector<QAction*> pointToPoint;
    for (const std::vector<const Algorithm*>& algorithms : pairings()) {
        QStringList titles;
        for (const Algorithm* algorithm : algorithms) {
            titles << translated(algorithm->title);
        }
        QAction* pairing = addCommand(menu, titles.join("  /  "), [&session, algorithms] {
            std::vector<Options> panes(algorithms.size());
            std::ranges::transform(algorithms, panes.begin(), [&](const Algorithm* algorithm) {
                return sameProblem(session.activeOptions(), *algorithm);
            });
            session.document.setPanes(panes);
        });
        if (!algorithms.front()->visitsStations) {
            pointToPoint.push_back(pairing);
        }
    }
    menu->addSeparator();

    const auto refresh = [=, &session] {
        const std::size_t count = session.player.paneCount();
        if (count == 1) {
            session.changeView().difference = false;
        }
        compare->setChecked(count > 1);
        add->setEnabled(count < maxPanes);
        next->setEnabled(count > 1);
        difference->setEnabled(count > 1);
        difference->setChecked(session.view().difference);
        for (QAction* pairing : pointToPoint) {
            pairing->setEnabled(session.document.map().markers.stations.empty());
        }
    };
    QObject::connect(&session.player, &Player::restarted, menu, refresh);
    refresh();
}

} // namespace pathlight
