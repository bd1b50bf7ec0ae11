#include "ui/paint/captions.h"

#include "core/query/waypoints.h"
#include "ui/text/figures.h"

#include <QFontMetricsF>
#include <QPainter>

namespace pathlight {

Caption captionOf(const Scene& scene, bool withTime) {
    const RunView& run = scene.other && !scene.other->isRecorded() ? *scene.other : *scene.run;
    Caption caption = run.caption(withTime);
    if (const Result* result = run.result();
        result && scene.map->frame && !result->path.empty() && result->paths.size() <= 1) {
        caption.figures.insert(caption.figures.begin(),
                               amountText(metresAlong(result->line(), *scene.map)).toStdString() +
                                   " m");
    }
    return caption;
}

double resultLineHeight(const QFontMetricsF& metrics, double width) {
    const int rows = width < metrics.height() * 24 ? 3 : 2;
    return metrics.height() * rows + 4;
}

void paintResultLine(QPainter& painter, const QRectF& area, const Caption& line,
                     const Theme& theme) {
    painter.save();
    const QString verdict = translated(line.verdict);
    const QFont plain = painter.font();
    QFont bold = plain;
    bold.setBold(true);
    const QFontMetricsF metrics(plain, painter.device());
    const double indent =
        verdict.isEmpty() ? 0
                          : QFontMetricsF(bold, painter.device()).horizontalAdvance(verdict + "  ");

    // The figures that do not fit beside the verdict go on the rows below it.
    QStringList rows{QString()};
    const auto add = [&](const QString& text, const char* joint) {
        const QString longer = rows.last().isEmpty() ? text : rows.last() + joint + text;
        const double room = area.width() - (rows.size() == 1 ? indent : 0);
        if (metrics.horizontalAdvance(longer) > room &&
            double(rows.size() + 1) * metrics.height() <= area.height()) {
            rows.append(text);
        } else {
            rows.last() = longer;
        }
    };
    for (const std::string& figure : line.figures) {
        // One that is too long for any row is broken between its words.
        const QString text = translated(figure);
        const QStringList pieces =
            metrics.horizontalAdvance(text) > area.width() ? text.split(' ') : QStringList{text};
        for (qsizetype i = 0; i < pieces.size(); ++i) {
            add(pieces[i], i == 0 ? " · " : " ");
        }
    }
    const QPointF origin(area.center().x() - (indent + metrics.horizontalAdvance(rows[0])) / 2,
                         area.top() + 2 + metrics.ascent() +
                             (rows.size() == 1 ? metrics.height() / 2 : 0));

    painter.setPen(theme.text);
    painter.drawText(origin + QPointF(indent, 0), rows[0]);
    for (int i = 1; i < rows.size(); ++i) {
        const QString row = metrics.elidedText(rows[i], Qt::ElideRight, area.width());
        painter.drawText(QPointF(area.center().x() - metrics.horizontalAdvance(row) / 2,
                                 origin.y() + i * metrics.height()),
                         row);
    }
    painter.setFont(bold);
    painter.setPen(std::array{theme.text, theme.shortest, theme.heavyWeight,
                              theme.end}[std::size_t(line.mood)]);
    painter.drawText(origin, verdict);
    painter.restore();
}

} // namespace pathlight
