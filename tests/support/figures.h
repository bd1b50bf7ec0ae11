// Reading back what an export wrote.
#pragma once

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace pathlight::test {

// Nothing if the document is not well formed.
inline QStringList textsOfSvg(const QByteArray& document) {
    QStringList texts;
    QXmlStreamReader svg(document);
    while (!svg.atEnd()) {
        if (svg.readNext() == QXmlStreamReader::Characters) {
            texts << svg.text().toString().trimmed();
        }
    }
    return svg.hasError() ? QStringList() : texts;
}

inline QStringList pageSizesOfPdf(const QByteArray& document) {
    QStringList sizes;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(R"(/MediaBox \[(.*)\])").globalMatch(QString::fromLatin1(document))) {
        sizes << match.captured(1);
    }
    return sizes;
}

} // namespace pathlight::test
