#include "ui/widgets/cell_label.h"

#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

namespace pathlight {

CellLabel::CellLabel() {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMouseTracking(true);
}

void CellLabel::say(const QString& text) {
    if (text == this->text()) {
        return;
    }
    setText(text);
    names_.clear();
    static const QRegularExpression name(R"(\((\d{1,5}),(\d{1,5})\))");
    for (const QRegularExpressionMatch& match : name.globalMatch(text)) {
        names_.push_back({int(match.capturedStart()), int(match.capturedLength()),
                          Point{match.captured(1).toInt(), match.captured(2).toInt()}});
    }
    tellNames();
    point(pointer_);
}

void CellLabel::layOut(QTextLayout& layout) const {
    layout.setText(text().replace('\n', QChar::LineSeparator));
    layout.setFont(font());
    layout.setTextOption(QTextOption(alignment() & Qt::AlignHorizontal_Mask));
    QTextCharFormat format;
    format.setForeground(palette().link());
    QList<QTextLayout::FormatRange> ranges;
    for (const Name& name : names_) {
        ranges.push_back({name.start, name.length, format});
    }
    layout.setFormats(ranges);

    const QRect area = contentsRect();
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(area.width());
        line.setPosition({0, height});
        height += fontMetrics().lineSpacing();
    }
    layout.endLayout();
    const double spare = alignment().testFlag(Qt::AlignVCenter) ? area.height() - height : 0;
    layout.setPosition(area.topLeft() + QPoint(0, std::max(int(spare / 2), 0)));
}

std::vector<QRectF> CellLabel::namePlaces() const {
    QTextLayout layout;
    layOut(layout);
    std::vector<QRectF> places;
    for (const Name& name : names_) {
        const QTextLine line = layout.lineForTextPosition(name.start);
        const double left = line.cursorToX(name.start);
        places.emplace_back(layout.position() + QPointF(left, line.y()),
                            QSizeF(line.cursorToX(name.start + name.length) - left, line.height()));
    }
    return places;
}

void CellLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const std::vector<QRectF> places = namePlaces();
    for (std::size_t i = 0; i < names_.size(); ++i) {
        QColor tint = palette().link().color();
        tint.setAlphaF(names_[i].cell == pointed_ ? 0.28F : 0.1F);
        painter.setBrush(tint);
        painter.drawRoundedRect(places[i].adjusted(-1, 0, 1, 0), 4, 4);
    }
    QTextLayout layout;
    layOut(layout);
    painter.setPen(palette().color(foregroundRole()));
    layout.draw(&painter, {});
}

void CellLabel::tellNames() {
    std::vector<Point> cells;
    if (isVisible()) {
        std::ranges::transform(names_, std::back_inserter(cells), &Name::cell);
    }
    emit named(cells);
}

void CellLabel::point(std::optional<QPointF> position) {
    pointer_ = position;
    std::optional<Point> cell;
    const std::vector<QRectF> places = position ? namePlaces() : std::vector<QRectF>();
    for (std::size_t i = 0; position && i < places.size(); ++i) {
        cell = places[i].contains(*position) ? names_[i].cell : cell;
    }
    if (cell != std::exchange(pointed_, cell)) {
        setCursor(cell ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
        emit pointed(cell);
    }
}

bool CellLabel::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
        point(static_cast<QMouseEvent*>(event)->position());
        if (pointed_ && event->type() == QEvent::MouseButtonPress) {
            emit clicked(*pointed_);
        }
        break;
    case QEvent::Show:
    case QEvent::Hide:
        tellNames();
        [[fallthrough]];
    case QEvent::Leave:
        point({});
        break;
    default:
        break;
    }
    return QLabel::event(event);
}

} // namespace pathlight
