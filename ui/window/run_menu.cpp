#include "ui/text/figures.h"
#include "ui/widgets/widgets.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"

namespace pathlight {
namespace {

void runToACell(Session& session, Banner& banner) {
    banner.say(QObject::tr("Click a cell, and the search runs until it expands it."), {},
               [&session] { session.changeView().picker = {}; });
    session.changeView().picker = [&player = session.player, &banner](Point cell) {
        if (const auto step = player.activePane().run().expansionOf(cell, player.step())) {
            player.seek(*step);
            banner.dismiss();
        } else {
            banner.reword(QObject::tr("This search does not expand %1. Click another cell.")
                              .arg(cellText(cell)));
        }
    };
}

} // namespace

// After the playback bar's own commands.
void fillRunMenu(QMenu* menu, MainWindow& window) {
    Player& player = window.session().player;
    menu->addSeparator();
    const QList<QAction*> strides =
        addChoice(menu,
                  {QObject::tr("Step by &expansion"), QObject::tr("Step by li&ne"),
                   QObject::tr("Step by f-la&yer or iteration"), QObject::tr("Step by &move"),
                   QObject::tr("Step by replan or &trial")},
                  0, [&player](int stride) { player.setStride(Stride(stride)); });
    QObject::connect(menu, &QMenu::aboutToShow, menu,
                     [&player, strides] { strides[int(player.stride())]->setChecked(true); });
    QObject::connect(&player, &Player::frame, menu, [&player, strides] {
        strides[int(Stride::Layer)]->setVisible(!player.isWalking());
        strides[int(Stride::Move)]->setVisible(player.isWalking());
        strides[int(Stride::Replan)]->setVisible(player.isWalking());
    });
    addCommand(menu, QObject::tr("&Run to a cell"),
               [&window] { runToACell(window.session(), window.banner()); }, {Qt::Key_J});
}

} // namespace pathlight
