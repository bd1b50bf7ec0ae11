#include "ui/learn/prose.h"

#include "core/io/lesson_file.h"
#include "core/io/setup_text.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/markdown.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QImageReader>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>

namespace pathlight {
namespace {

// A cursor on each character that `wanted` accepts the format of; for text, on each run of them.
QList<QTextCursor> placesOf(QTextDocument& document, bool (*wanted)(const QTextCharFormat&)) {
    QList<QTextCursor> places;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            const QTextFragment run = part.fragment();
            const int length = run.charFormat().isImageFormat() ? 1 : run.length();
            for (int at = 0; at < run.length() && wanted(run.charFormat()); at += length) {
                QTextCursor& place = places.emplace_back(&document);
                place.setPosition(run.position() + at);
                place.setPosition(run.position() + at + length, QTextCursor::KeepAnchor);
            }
        }
    }
    return places;
}

bool isPicture(const QTextCharFormat& format) {
    return format.isImageFormat();
}

bool isCode(const QTextCharFormat& format) {
    return format.hasProperty(QTextFormat::FontFamilies) || format.fontFixedPitch();
}

// Qt takes the gap between paragraphs from a size in points, which this type need not have.
void spaceOut(QTextDocument& document, int gap) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        const bool goesOn =
            cursor.currentTable() || block.blockNumber() == 0 ||
            (block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage) &&
             block.previous().blockFormat().hasProperty(QTextFormat::BlockCodeLanguage));
        QTextBlockFormat format;
        format.setTopMargin(goesOn ? 0 : block.textList() ? gap / 2 : gap);
        format.setBottomMargin(0);
        format.setLineHeight(gap / 4.0, QTextBlockFormat::LineDistanceHeight);
        cursor.mergeBlockFormat(format);
    }
}

// Nothing follows a link, so none looks like one. The names of cells can be pointed at.
void markCells(QTextDocument& document, const QColor& colour) {
    for (QTextCursor& link :
         placesOf(document, [](const auto& format) { return format.isAnchor(); })) {
        QTextCharFormat plain = link.charFormat();
        plain.clearForeground();
        plain.setAnchor(false);
        plain.clearProperty(QTextFormat::AnchorHref);
        link.setCharFormat(plain);
    }
    static const QRegularExpression cell(R"(\(\d{1,5},\d{1,5}\))");
    for (QTextCursor name = document.find(cell); !name.isNull(); name = document.find(cell, name)) {
        QTextCharFormat format;
        format.setAnchor(true);
        format.setAnchorHref(name.selectedText().mid(1).chopped(1));
        format.setForeground(colour);
        name.mergeCharFormat(format);
    }
}

} // namespace

QStringList picturesIn(const QString& markdown) {
    QTextDocument document;
    readMarkdown(document, withoutComments(markdown));
    QStringList names;
    for (const QTextCursor& place : placesOf(document, isPicture)) {
        names << place.charFormat().toImageFormat().name();
    }
    return names;
}

QImage decodePicture(const QByteArray& bytes) {
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    return QByteArrayList{"png", "jpeg", "gif"}.contains(reader.format()) ? reader.read()
                                                                          : QImage();
}

Prose::Prose(const QString& name, bool strong) : strong_(strong) {
    setAccessibleName(name);
    setMouseTracking(true);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    hide();
}

void Prose::say(const QString& markdown, const PictureSource& source) {
    markdown_ = withoutComments(markdown);
    images_.clear();
    for (const QString& name : picturesIn(markdown_)) {
        if (!images_.contains(name)) {
            images_[name] = decodePicture(source(name));
        }
    }
    build();
    setAccessibleDescription(text());
    setVisible(!markdown_.trimmed().isEmpty());
}

void Prose::build() {
    // Laid out, a document would load any picture by its name. A new one is not, until it is asked.
    document_ = std::make_unique<QTextDocument>();
    QFont type = font();
    type.setWeight(strong_ ? QFont::DemiBold : QFont::Normal);
    document_->setDefaultFont(type);
    readMarkdown(*document_, markdown_);
    pictures_.clear();
    for (QTextCursor& place : placesOf(*document_, isPicture)) {
        const QString name = place.charFormat().toImageFormat().name();
        if (const QImage& image = images_[name]; image.isNull()) {
            place.insertText(tr("[picture not shown: %1]").arg(name), {});
        } else {
            QTextImageFormat format;
            format.setName(QString("picture:%1").arg(pictures_.size()));
            document_->addResource(QTextDocument::ImageResource, format.name(), image);
            place.setCharFormat(format);
            pictures_.push_back({place.selectionStart(), image.size()});
        }
    }
    dressMarkdown(*document_, palette());
    spaceOut(*document_, fontMetrics().height() / 2);
    markCells(*document_, appliedTheme().accent);
    for (QTextCursor& code : placesOf(*document_, isCode)) {
        QTextCharFormat format = code.charFormat(); // with a size of its own, it would never grow
        format.clearProperty(QTextFormat::FontPointSize);
        format.clearProperty(QTextFormat::FontPixelSize);
        code.setCharFormat(format);
    }
    document_->setDocumentMargin(0);
    updateGeometry();
    update();
}

void Prose::fitTo(int width) const {
    if (document_->textWidth() == width) {
        return;
    }
    for (const auto& [position, size] : pictures_) {
        QTextCursor place(document_.get());
        place.setPosition(position);
        place.setPosition(position + 1, QTextCursor::KeepAnchor);
        const QSize room = size.boundedTo({width, fontMetrics().height() * 16});
        const QSize shown = size.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
        QTextImageFormat format = place.charFormat().toImageFormat();
        format.setWidth(shown.width());
        format.setHeight(shown.height());
        place.setCharFormat(format);
    }
    document_->setTextWidth(width);
}

int Prose::heightForWidth(int width) const {
    fitTo(width);
    return qCeil(document_->size().height());
}

bool Prose::event(QEvent* event) {
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange) {
        build();
    } else if (event->type() == QEvent::MouseMove) {
        fitTo(width());
        const std::vector<Point> cells = readCells(
            document_->documentLayout()->anchorAt(static_cast<QMouseEvent*>(event)->position()));
        emit pointed(cells.empty() ? std::nullopt : std::optional(cells.front()));
    } else if (event->type() == QEvent::Leave) {
        emit pointed({});
    }
    return QWidget::event(event);
}

void Prose::paintEvent(QPaintEvent* /*event*/) {
    fitTo(width());
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, appliedTheme().text);
    document_->documentLayout()->draw(&painter, context);
}

} // namespace pathlight
