#include "ui/widgets/appearance.h"

#include "ui/widgets/style.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace pathlight {
namespace {

using Draw = std::function<void(QPainter&, const QRectF&, const Theme&)>;

// Like the palette, the look belongs to the application.
std::optional<Look> appliedLook;

class DrawnIcon : public QIconEngine {
public:
    explicit DrawnIcon(Draw draw) : draw_(std::move(draw)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
        draw_(*painter, rect, appliedTheme());
        painter->restore();
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }
    [[nodiscard]] QIconEngine* clone() const override { return new DrawnIcon(draw_); }

private:
    Draw draw_;
};

QColor faintText(const Theme& theme) {
    return mix(theme.window, theme.text, 0.4);
}

QPalette paletteOf(const Theme& theme) {
    const bool dark = theme.isDark();
    QPalette palette(dark ? mix(theme.window, theme.text, 0.06) : theme.window, theme.window);
    palette.setColor(QPalette::Base, dark ? theme.backdrop : theme.floor);
    palette.setColor(QPalette::AlternateBase, mix(theme.window, theme.text, 0.035));
    palette.setColor(QPalette::Mid, theme.border);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, inkOn(theme.accent));
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.quietText);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, faintText(theme));
    }
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QString sheet = R"(
        QToolBar { border: none; background: @window; padding: 4px 6px; spacing: 2px; }
        QToolBar#tools { border-bottom: 1px solid @border; }
        QToolBar#transport { border-top: 1px solid @border; }
        QToolBar::separator { background: @border; width: 1px; margin: 6px; }
        QToolButton { border: 1px solid transparent; border-radius: 6px; padding: 4px; color: @text; }
        QToolButton[popupMode="1"], QToolButton[popupMode="2"] { padding-right: 16px; }
        QToolButton::menu-button { border: none; width: 16px; }
        QToolButton::menu-indicator { subcontrol-position: right center; right: 3px; }
        QToolButton#closePane, QToolButton#qt_toolbar_ext_button { padding: 0; }
        QToolButton#fold { padding: 0; }
        QToolButton:hover { background: @hover; }
        QToolButton:checked { background: @tint; border-color: @accent; }
        QToolButton:focus { border: 1px dashed @text; }
        QToolButton:disabled { color: @faint; }

        QPushButton { border: 1px solid @edge; border-radius: 6px; padding: 5px 14px; min-width: 48px;
                      background: @raised; color: @text; outline: none; }
        QPushButton:hover, QPushButton:pressed { background: @hover; }
        QPushButton:focus { border-color: @accent; }
        QPushButton:default { background: @accent; border-color: @accent; color: @onAccent; }
        QPushButton:default:hover, QPushButton:default:pressed { background: @pressed; }
        QPushButton:disabled { background: @window; border-color: @border; color: @faint; }

        QAbstractSpinBox { min-height: @field; }

        QMenuBar { background: @window; padding: 2px 4px 0; }
        QMenuBar::item { padding: 4px 9px; border-radius: 5px; }
        QMenuBar::item:selected, QMenuBar::item:pressed { background: @tint; }
        QMenu { background: @raised; border: 1px solid @edge; padding: 5px; }
        QMenu::item { padding: 5px 22px 5px 10px; border: 1px solid transparent; border-radius: 5px; color: @text; }
        QMenu::item:selected { background: @tint; border-color: @chosenEdge; }
        QMenu::item:disabled { color: @faint; }
        QMenu::icon { left: 6px; }
        QMenu::separator { height: 1px; background: @border; margin: 5px 8px; }
        QComboBox QAbstractItemView { background: @raised; border: 1px solid @edge; }
        QToolTip { background: @text; color: @window; border: none; padding: 5px 7px; }

        QMainWindow::separator { background: @border; width: 1px; height: 1px; }
        QDockWidget::title { background: @window; padding: 7px 10px; }
        QTabBar { qproperty-drawBase: 0; }
        QTabBar::tab { padding: 7px 12px; border: none; border-bottom: 2px solid transparent; color: @quiet; }
        QTabBar::tab:hover { color: @text; }
        QTabBar::tab:selected { border-color: @accent; color: @text; }
        QStatusBar { border-top: 1px solid @border; }
        QStatusBar::item { border: none; }

        QScrollBar { background: transparent; }
        QScrollBar:vertical { width: 12px; }
        QScrollBar:horizontal { height: 12px; }
        QScrollBar::handle { background: @handle; border-radius: 3px; margin: 3px; }
        QScrollBar::handle:vertical { min-height: 32px; }
        QScrollBar::handle:horizontal { min-width: 32px; }
        QScrollBar::handle:hover, QScrollBar::handle:pressed { background: @quiet; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QSlider::groove:horizontal { height: 4px; border-radius: 2px; background: @border; }
        QSlider::sub-page:horizontal { border-radius: 2px; background: @accent; }
        QSlider::handle:horizontal { width: 14px; margin: -6px 0; border-radius: 8px;
                                     background: @accent; border: 1px solid @window; }
        QSlider::handle:horizontal:focus { background: @text; }
        QProgressBar { qproperty-textVisible: 0; border: none; border-radius: 3px; max-height: 6px; background: @track; }
        QProgressBar::chunk { border-radius: 3px; background: @accent; }

        QHeaderView::section { background: @window; border: none; border-bottom: 1px solid @border; padding: 4px 6px; }
        QLabel#promise { background: @tint; border-radius: 6px; padding: 6px 4px; }
        QFrame#banner { background: @tint; border-bottom: 1px solid @border; }
        QFrame#contents { background: @window; border-right: 1px solid @border; }
        QFrame#contents QListView { background: transparent; border: none; outline: none; }
        QFrame#contents QListView::item { padding: 6px; border: 1px solid transparent; border-radius: 6px; color: @text; }
        QFrame#contents QListView::item:hover { background: @hover; }
        QFrame#contents QListView::item:selected { background: @tint; border-color: @chosenEdge; }
        QFrame#contents QListView::item:selected:focus { border-color: @accent; }
    )";
    const QColor tint = mix(theme.window, theme.accent, theme.isDark() ? 0.22 : 0.14);
    // Where lines are as strong as text, a tint alone would be too weak a mark.
    const bool stark = theme.border == theme.text;
    for (const auto& [name, colour] : std::initializer_list<std::pair<QString, QColor>>{
             {"@window", theme.window},
             {"@raised", theme.isDark() ? mix(theme.window, theme.text, 0.05) : QColor(Qt::white)},
             {"@hover", mix(theme.window, theme.text, 0.09)},
             {"@track", mix(theme.window, theme.text, 0.16)},
             {"@tint", tint},
             {"@chosenEdge", stark ? theme.accent : tint},
             {"@border", theme.border},
             {"@edge", edgeColour(theme)},
             {"@handle", mix(theme.border, theme.quietText, 0.35)},
             {"@text", theme.text},
             {"@quiet", theme.quietText},
             {"@faint", faintText(theme)},
             {"@accent", theme.accent},
             {"@pressed", mix(theme.accent, theme.text, 0.2)},
             {"@onAccent", inkOn(theme.accent)}}) {
        sheet.replace(name, colour.name());
    }
    // Under a style sheet, a spin box does not ask the style for its size. Its frame is extra.
    return sheet.replace("@field", QString("%1px").arg(fieldHeight(QFontMetrics(QFont())) - 6));
}

} // namespace

void applyLook(Look look) {
    if (!appliedLook) {
        QApplication::setStyle(new Style);
    }
    if (std::exchange(appliedLook, look) != look) {
        QApplication::setPalette(paletteOf(themeFor(look)));
        qApp->setStyleSheet(styleSheetOf(themeFor(look)));
    }
}

const Theme& appliedTheme() {
    return themeFor(appliedLook.value_or(Look::Light));
}

QIcon icon(const QString& name) {
    QFile file(":/icons/" + name + ".svg");
    const QByteArray svg = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return drawnIcon([svg](QPainter& painter, const QRectF& square, const Theme& theme) {
        QSvgRenderer(QByteArray(svg).replace("currentColor", theme.text.name().toLatin1()))
            .render(&painter, square);
    });
}

QIcon drawnIcon(Draw draw) {
    return QIcon(new DrawnIcon(std::move(draw)));
}

} // namespace pathlight
