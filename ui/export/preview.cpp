#include "ui/export/preview.h"

#include "core/search/failure.h"
#include "ui/export/projector.h"
#include "ui/widgets/appearance.h"

#include <QPainter>

namespace pathlight {
namespace {

// What shows through a clear background.
QImage chequers(const QColor& base) {
    QImage tile(16, 16, QImage::Format_RGB32);
    tile.fill(base);
    QPainter painter(&tile);
    for (const int at : {0, 8}) {
        painter.fillRect(at, at, 8, 8, mix(base, Qt::gray, 0.25));
    }
    return tile;
}

} // namespace

Preview::Preview() {
    setAccessibleName(tr("Preview"));
    setMinimumSize(280, 200);
}

void Preview::project(const Film& film, std::int64_t step) {
    isCurrent_ = false;
    const auto deliver = [this, request = ++requests_](const QImage& picture,
                                                       const QString& failure) {
        QMetaObject::invokeMethod(
            this, [=, this] { take(request, picture, failure); }, Qt::QueuedConnection);
    };
    paper_ = themeFor(film.look).window;
    worker_.start(
        [film, step, deliver](const std::stop_token& stop) {
            Projector projector(film, stop);
            projector.seek(step);
            deliver(projector.image(), {});
        },
        // Only a newer request stops one, and so what a stop throws is never shown.
        [deliver](const std::exception_ptr& failure) {
            deliver({}, QString::fromStdString(failureText(failure)));
        });
}

void Preview::take(int request, const QImage& picture, const QString& failure) {
    if (request == requests_) {
        picture_ = picture;
        scaled_ = {};
        failure_ = failure;
        isCurrent_ = true;
        update();
        emit drawn();
    }
}

void Preview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (picture_.isNull()) {
        painter.setPen(appliedTheme().quietText);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         isCurrent_ ? tr("There is no preview: %1.").arg(failure_)
                                    : tr("Drawing…"));
        return;
    }
    const double ratio = devicePixelRatioF();
    const QSize shown = picture_.size()
                            .scaled(size() - QSize(2, 2), Qt::KeepAspectRatio)
                            .boundedTo(picture_.size())
                            .expandedTo({1, 1});
    if (scaled_.size() != shown * ratio) {
        scaled_ = picture_.scaled(shown * ratio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    const QRect place({(width() - shown.width()) / 2, (height() - shown.height()) / 2}, shown);
    painter.fillRect(place.adjusted(-1, -1, 1, 1), appliedTheme().border);
    painter.fillRect(place, chequers(paper_));
    painter.drawImage(place, scaled_);
}

} // namespace pathlight
