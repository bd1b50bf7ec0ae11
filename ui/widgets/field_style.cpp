#include "ui/widgets/field_style.h"

#include "ui/paint/symbols.h"

#include <QPainter>
#include <QStyleOption>

namespace pathlight {
namespace {

constexpr int indent = 4; // of a field's text, beyond Fusion's

void drawFrame(QPainter& painter, const QStyleOption& option) {
    const QColor base = option.palette.base().color();
    const QColor quiet = option.palette.placeholderText().color();
    const QStyle::State state = option.state;
    painter.setPen(!state.testFlag(QStyle::State_Enabled)    ? mix(base, quiet, 0.25)
                   : state.testFlag(QStyle::State_HasFocus)  ? option.palette.highlight().color()
                   : state.testFlag(QStyle::State_MouseOver) ? quiet
                                                             : mix(base, quiet, 0.5));
    painter.setBrush(base);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

// It points down, or up if `depth` is negative.
void drawChevron(QPainter& painter, QPointF middle, double depth, const QColor& colour) {
    const double reach = std::abs(depth);
    painter.setPen(roundPen(colour, 1.4));
    painter.drawPolyline(
        QPolygonF{{-reach, -depth / 2}, {0, depth / 2}, {reach, -depth / 2}}.translated(middle));
}

} // namespace

void FieldStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                    QPainter* painter, const QWidget* widget) const {
    if (control != CC_ComboBox && control != CC_SpinBox) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const auto middleOf = [&](SubControl part) {
        return QRectF(subControlRect(control, option, part, widget)).center();
    };
    const auto ink = [&](bool enabled) {
        return faded(option->palette.placeholderText().color(),
                     enabled && option->state.testFlag(State_Enabled) ? 1 : 0.3);
    };
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    drawFrame(*painter, *option);
    if (const auto* box = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        drawChevron(*painter, middleOf(SC_SpinBoxUp) + QPointF(-1, 1), -3,
                    ink(box->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled)));
        drawChevron(*painter, middleOf(SC_SpinBoxDown) + QPointF(-1, -1), 3,
                    ink(box->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled)));
    } else {
        drawChevron(*painter, middleOf(SC_ComboBoxArrow) + QPointF(-2, 0), 4, ink(true));
    }
    painter->restore();
}

QRect FieldStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                 SubControl part, const QWidget* widget) const {
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return QProxyStyle::subControlRect(control, option, part, widget)
        .adjusted(isText ? indent : 0, 0, 0, 0);
}

QSize FieldStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                   const QSize& contents, const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    return type == CT_ComboBox || type == CT_SpinBox
               ? QSize(size.width() + indent, option->fontMetrics.height() + 12)
               : size;
}

} // namespace pathlight
