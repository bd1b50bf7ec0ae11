#include "ui/widgets/appearance.h"

#include "ui/paint/symbols.h"
#include "ui/widgets/field_style.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QStyleOption>
#include <QSvgRenderer>

namespace pathlight {
namespace {

using Draw = std::function<void(QPainter&, const QRectF&, const Theme&)>;

// Like the palette, the look belongs to the application.
std::optional<Look> appliedLook;

const Theme& appliedTheme() {
    return themeFor(appliedLook.value_or(Look::Light));
}

// Fusion takes its colours from the palette, but its check boxes and close buttons vanish on a dark
// one.
class Style : public FieldStyle {
public:
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element != PE_IndicatorCheckBox) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        const Theme& theme = appliedTheme();
        const bool on = option->state.testFlag(State_On);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(option->state.testFlag(State_Enabled) ? 1 : 0.35);
        painter->setPen(on ? theme.accent : theme.quietText);
        painter->setBrush(on ? theme.accent : option->palette.base());
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        if (on) {
            painter->translate(QRectF(option->rect).center());
            painter->setPen(roundPen(theme.window, 1.8));
            painter->drawPolyline(QPolygonF{{-3.2, 0}, {-0.8, 2.6}, {3.4, -2.6}});
        }
        painter->restore();
    }

    [[nodiscard]] QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                                     const QWidget* widget) const override {
        return which == SP_TitleBarCloseButton ? icon("close")
                                               : QProxyStyle::standardIcon(which, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override {
        const bool unwanted = hint == SH_DockWidget_ButtonsHaveFrame ||
                              hint == SH_DialogButtonBox_ButtonsHaveIcons ||
                              hint == SH_EtchDisabledText || hint == SH_ComboBox_Popup;
        return unwanted ? 0 : QProxyStyle::styleHint(hint, option, widget, more);
    }
};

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

QPalette paletteOf(const Theme& theme) {
    const bool dark = theme.window.lightness() < 128;
    QPalette palette(dark ? mix(theme.window, theme.text, 0.06) : theme.window, theme.window);
    palette.setColor(QPalette::Base, dark ? theme.backdrop : theme.floor);
    palette.setColor(QPalette::AlternateBase, mix(theme.window, theme.text, 0.035));
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, inkOn(theme.accent));
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.quietText);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, mix(theme.window, theme.text, 0.4));
    }
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    return QString(R"(
        QToolBar { border: none; background: %1; padding: 4px 6px; spacing: 2px; }
        QToolBar#tools { border-bottom: 1px solid %2; }
        QToolBar#transport { border-top: 1px solid %2; }
        QToolBar::separator { background: %2; width: 1px; margin: 6px; }
        QToolButton { border: 1px solid transparent; border-radius: 6px; padding: 4px; color: %6; }
        QToolButton[popupMode="1"], QToolButton[popupMode="2"] { padding-right: 16px; }
        QToolButton::menu-button { border: none; width: 16px; }
        QToolButton::menu-indicator { subcontrol-position: right center; right: 3px; }
        QToolButton#closePane, QToolButton#qt_toolbar_ext_button { padding: 0; }
        QToolButton:hover { background: %3; }
        QToolButton:checked { background: %4; border-color: %5; }
        QToolButton:focus { border: 1px dashed %6; }
        QToolButton:disabled { color: %2; }
        QMainWindow::separator { background: %2; width: 1px; height: 1px; }
        QDockWidget::title { background: %1; padding: 7px 10px; }
        QStatusBar { border-top: 1px solid %2; }
        QStatusBar::item { border: none; }
        QSlider::groove:horizontal { height: 4px; border-radius: 2px; background: %2; }
        QSlider::sub-page:horizontal { border-radius: 2px; background: %5; }
        QSlider::handle:horizontal { width: 14px; margin: -6px 0; border-radius: 8px;
                                     background: %5; border: 1px solid %1; }
        QSlider::handle:horizontal:focus { background: %6; }
        QHeaderView::section { background: %1; border: none; border-bottom: 1px solid %2; padding: 4px 6px; }
        QAbstractSpinBox { min-height: 20px; }
        QComboBox QAbstractItemView { border: 1px solid %2; outline: none; }
        QComboBox QAbstractItemView::item { padding: 3px 6px; border: none; }
        QComboBox QAbstractItemView::item:selected { background: %5; color: palette(highlighted-text); }
        QScrollBar#slim { width: 8px; background: %1; }
        QScrollBar#slim::handle { margin: 2px; border-radius: 2px; background: %2; }
        QScrollBar#slim::add-line, QScrollBar#slim::sub-line { height: 0; }
        QScrollBar#slim::add-page, QScrollBar#slim::sub-page { background: none; }
        QLabel#promise { background: %4; border-radius: 6px; padding: 6px 4px; }
        QFrame#banner { background: %4; border-bottom: 1px solid %2; }
    )")
        .arg(theme.window.name(), theme.border.name(), mix(theme.window, theme.text, 0.08).name(),
             mix(theme.window, theme.accent, 0.14).name(), theme.accent.name(), theme.text.name());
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
