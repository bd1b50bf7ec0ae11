#pragma once

#include "core/map/point.h"

#include <QTextDocument>
#include <QWidget>

#include <optional>

namespace pathlight {

// The bytes of the picture of this name, or none.
using PictureSource = std::function<QByteArray(const QString& name)>;

// The names of the pictures that a text shows.
QStringList picturesIn(const QString& markdown);
// Null unless it is a PNG, a JPEG or a GIF. Other formats can refer to further files.
QImage decodePicture(const QByteArray& bytes);

// Some of a lesson's Markdown, without its comments, and as high as its width makes it. It is
// hidden while it has nothing to say.
class Prose : public QWidget {
    Q_OBJECT

public:
    explicit Prose(const QString& name, bool strong = false);

    void say(const QString& markdown, const PictureSource& source);
    [[nodiscard]] QString text() const { return document_->toPlainText(); }

    [[nodiscard]] int heightForWidth(int width) const override;

signals:
    void pointed(std::optional<Point> cell); // at its name

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Picture {
        int position;
        QSize size;
    };

    void build();
    void fitTo(int width) const;

    bool strong_;
    QString markdown_;
    std::map<QString, QImage> images_;
    std::unique_ptr<QTextDocument> document_ = std::make_unique<QTextDocument>();
    std::vector<Picture> pictures_;
};

} // namespace pathlight
