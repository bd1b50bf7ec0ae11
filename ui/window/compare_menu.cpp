#include "ui/text/figures.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/widgets.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"

namespace pathlight {
namespace {

const Options& activeOptions(const Session& session) {
    return session.document.panes()[session.player.activeIndex()];
}

// The same problem, for an algorithm with its usual options.
Options sameProblem(const Session& session, const std::string& algorithm) {
    const Options& active = activeOptions(session);
    return {.algorithm = algorithm, .moves = active.moves, .maxCost = active.maxCost};
}

void addPane(Session& session) {
    std::vector<Options> panes = session.document.panes();
    const Algorithm& active = findAlgorithm(activeOptions(session).algorithm);
    const auto candidates =
        active.takes.maxCost ? std::array{"most-stops", "greedy-stops", "visit-all", "round-trip"}
        : active.takes.stations
            ? std::array{"visit-all", "round-trip", "most-stops", "greedy-stops"}
            : std::array{"astar", "dijkstra", "best-first", "jps"};
    for (const std::string name : candidates) {
        if (panes.size() < maxPanes && std::ranges::count(panes, name, &Options::algorithm) == 0) {
            panes.push_back(sameProblem(session, name));
            session.document.setPanes(panes);
            session.player.activate(panes.size() - 1);
            return;
        }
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

    const std::vector<std::vector<std::string>> pairings{{"dijkstra", "astar"},
                                                         {"dijkstra", "astar", "jps"},
                                                         {"astar", "canonical-astar", "jps"},
                                                         {"astar", "best-first"},
                                                         {"astar", "theta"},
                                                         {"bfs", "dijkstra", "best-first", "astar"},
                                                         {"greedy-stops", "most-stops"},
                                                         {"visit-all", "round-trip"}};
    std::vector<QAction*> pointToPoint;
    for (const std::vector<std::string>& names : pairings) {
        QStringList titles;
        for (const std::string& name : names) {
            titles << translated(findAlgorithm(name).title);
        }
        QAction* pairing = addCommand(menu, titles.join("  /  "), [&session, names] {
            std::vector<Options> panes(names.size());
            std::ranges::transform(names, panes.begin(),
                                   std::bind_front(sameProblem, std::cref(session)));
            session.document.setPanes(panes);
        });
        if (!findAlgorithm(names.front()).takes.stations) {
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
