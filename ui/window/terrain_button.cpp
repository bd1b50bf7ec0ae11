#include "ui/window/terrain_button.h"

#include "ui/paint/ground.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/widgets.h"
#include "ui/window/terrain_dialog.h"

#include <QPainter>

namespace pathlight {
namespace {

// A swatch of one kind, or stripes of the first few.
QIcon swatchOf(std::span<const Kind> kinds) {
    const std::span first = kinds.first(std::min<std::size_t>(kinds.size(), 3));
    return drawnIcon([shown = std::vector(first.begin(), first.end())](
                         QPainter& painter, const QRectF& square, const Theme& theme) {
        const QRectF box = square.adjusted(1, 1, -1, -1);
        QRectF stripe(box.topLeft(), QSizeF(box.width() / double(shown.size()), box.height()));
        for (const Kind& kind : shown) {
            painter.fillRect(stripe, kindColour(theme, kind));
            stripe.moveLeft(stripe.right());
        }
        painter.setPen(QPen(theme.quietText, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box);
    });
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

} // namespace

TerrainButton::TerrainButton(Editor& editor, QMenu* menu) : editor_(editor) {
    setAccessibleName(QObject::tr("Terrain"));
    setToolTip(QObject::tr("Paint with one of the map's terrains, or change their costs"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setPopupMode(QToolButton::InstantPopup);
    setCheckable(true);
    setMenu(menu);
    addCommand(menu, QObject::tr("&Change costs, names and colours…"),
               [this] { editTerrains(window(), editor_.document()); });
    menu->addSeparator();
    connect(menu, &QMenu::aboutToShow, this, &TerrainButton::fillMenu);
}

void TerrainButton::refresh() {
    const std::span<const Kind> kinds = editor_.document().map().grid.kinds();
    const KindId chosen = editor_.settings().kind;
    menu()->menuAction()->setVisible(!kinds.empty());
    setChecked(chosen != noKind);
    if (!kinds.empty()) {
        setIcon(swatchOf(chosen == noKind ? kinds : kinds.subspan(chosen - 1, 1)));
        setText(chosen == noKind ? QObject::tr("Terrain")
                                 : withoutMnemonics(fontMetrics().elidedText(
                                       QString::fromStdString(kinds[chosen - 1].name).simplified(),
                                       Qt::ElideRight, 4 * fontMetrics().height())));
    }
}

void TerrainButton::fillMenu() {
    qDeleteAll(std::exchange(choices_, {}));
    KindId id = noKind;
    for (const Kind& kind : editor_.document().map().grid.kinds()) {
        QAction* action =
            menu()->addAction(swatchOf({&kind, 1}), withoutMnemonics(kindTitle(kind)));
        choices_ << action;
        connect(action, &QAction::triggered, this, [this, chosen = ++id] {
            Editor::Settings settings = editor_.settings();
            settings.tool = Tool::Weighted;
            settings.kind = chosen;
            editor_.setSettings(settings);
        });
    }
}

} // namespace pathlight
