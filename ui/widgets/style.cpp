#include "ui/widgets/style.h"

#include "ui/paint/symbols.h"
#include "ui/widgets/appearance.h"

#include <QAbstractSpinBox>
#include <QDialogButtonBox>
#include <QPainter>
#include <QStyleOption>

namespace pathlight {
namespace {

// Smooth lines, faint if the control is disabled, until it goes out of scope.
class Pen {
public:
    Pen(QPainter& painter, const QStyleOption& option) : painter_(painter), option_(option) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(has(QStyle::State_Enabled) ? 1 : 0.4);
    }
    ~Pen() { painter_.restore(); }
    Pen(const Pen&) = delete;
    Pen& operator=(const Pen&) = delete;

    void field() {
        box(has(QStyle::State_HasFocus)    ? theme_.accent
            : has(QStyle::State_MouseOver) ? theme_.quietText
                                           : edgeColour(theme_),
            option_.palette.base(), 6);
    }

    void checkBox() {
        const bool on = has(QStyle::State_On);
        box(on ? theme_.accent : theme_.quietText, on ? theme_.accent : option_.palette.base(), 3);
        if (on) {
            tick(theme_.window);
        }
    }

    void tick(const QColor& colour) {
        stroke({{-3.2, 0}, {-0.8, 2.6}, {3.4, -2.6}}, option_.rect, colour, 1.8);
    }

    // It points down for a positive size.
    void chevron(const QRect& area, double size, const QColor& colour) {
        stroke({{-size, -size / 2}, {0, size / 2}, {size, -size / 2}}, area, colour, 1.5);
    }

private:
    [[nodiscard]] bool has(QStyle::StateFlag flag) const { return option_.state.testFlag(flag); }

    void box(const QColor& edge, const QBrush& fill, double radius) {
        painter_.setPen(edge);
        painter_.setBrush(fill);
        painter_.drawRoundedRect(QRectF(option_.rect).adjusted(0.5, 0.5, -0.5, -0.5), radius,
                                 radius);
    }

    void stroke(const QPolygonF& points, const QRectF& area, const QColor& colour, double width) {
        painter_.setPen(roundPen(colour, width));
        painter_.drawPolyline(points.translated(area.center()));
    }

    QPainter& painter_;
    const QStyleOption& option_;
    const Theme& theme_ = appliedTheme();
};

} // namespace

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_IndicatorCheckBox) {
        Pen(*painter, *option).checkBox();
    } else if (element == PE_IndicatorMenuCheckMark) {
        Pen(*painter, *option).tick(appliedTheme().accent);
    } else if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0) {
        Pen(*painter, *option).field();
    } else if (element != PE_PanelLineEdit || !widget ||
               !qobject_cast<QAbstractSpinBox*>(widget->parent())) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                               QPainter* painter, const QWidget* widget) const {
    const Theme& theme = appliedTheme();
    const auto areaOf = [&](SubControl part) {
        return subControlRect(control, option, part, widget);
    };
    if (control == CC_ComboBox) {
        Pen pen(*painter, *option);
        pen.field();
        pen.chevron(areaOf(SC_ComboBoxArrow).translated(-2, 0), 4, theme.quietText);
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        Pen pen(*painter, *option);
        pen.field();
        for (const auto& [part, step, sign] :
             {std::tuple{SC_SpinBoxUp, QAbstractSpinBox::StepUpEnabled, -1},
              {SC_SpinBoxDown, QAbstractSpinBox::StepDownEnabled, 1}}) {
            pen.chevron(areaOf(part).translated(-1, -sign), 3 * sign,
                        !spin->stepEnabled.testFlag(step) ? faded(theme.quietText, 0.3)
                        : spin->activeSubControls == part ? theme.accent
                                                          : theme.quietText);
        }
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const bool isField = type == CT_ComboBox || type == CT_LineEdit;
    return isField ? QSize(size.width() + 4, fieldHeight(option->fontMetrics)) : size;
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                            SubControl part, const QWidget* widget) const {
    const QRect area = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isText ? area.adjusted(3, 0, 0, 0) : area;
}

QIcon Style::standardIcon(StandardPixmap which, const QStyleOption* option,
                          const QWidget* widget) const {
    return which == SP_TitleBarCloseButton || which == SP_LineEditClearButton
               ? icon("close")
               : QProxyStyle::standardIcon(which, option, widget);
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* more) const {
    if (hint == SH_DialogButtonLayout) {
        return QDialogButtonBox::GnomeLayout; // the verb comes last, as in a MessageBox
    }
    const bool unwanted = hint == SH_DockWidget_ButtonsHaveFrame ||
                          hint == SH_DialogButtonBox_ButtonsHaveIcons ||
                          hint == SH_EtchDisabledText;
    return unwanted ? 0 : QProxyStyle::styleHint(hint, option, widget, more);
}

int fieldHeight(const QFontMetrics& metrics) {
    return metrics.height() + 12;
}

QColor edgeColour(const Theme& theme) {
    return mix(theme.border, theme.quietText, 0.2);
}

} // namespace pathlight
