#include "ui/export/pictures.h"

#include "core/io/files.h"
#include "ui/export/gif.h"
#include "ui/paint/sheet.h"

#include <QPainter>
#include <QSvgGenerator>

namespace pathlight {
namespace {

struct Stopped {};

// It has views of its own, so that the window can go on playing.
class Projector {
public:
    Projector(const Film& film, int usualWidth) : theme_(themeFor(film.look)) {
        runs_.reserve(film.takes.size()); // the scenes point to them
        for (std::size_t i = 0; i < film.takes.size(); ++i) {
            runs_.emplace_back(film.takes[i].narrator).update(film.takes[i].run);
            sheet_.titles << film.takes[i].title;
            sheet_.scenes.push_back({.map = &film.map,
                                     .run = &runs_[i],
                                     .field = film.takes[i].field.get(),
                                     .overview = &overview_,
                                     .showValues = film.showValues});
        }
        if (film.difference) {
            sheet_.scenes.resize(1);
            sheet_.scenes[0].other = &runs_[1];
            sheet_.titles = {differenceTitle(sheet_.titles[0], sheet_.titles[1])};
        }
        size_ =
            sheet_.size(film.width.value_or(usualWidth * (sheet_.scenes.size() > 1 ? 4 : 3) / 3));
    }

    [[nodiscard]] QSize size() const { return size_; }
    [[nodiscard]] std::int64_t lastStep() const {
        return std::ranges::max_element(runs_, {}, &RunView::lastStep)->lastStep();
    }
    [[nodiscard]] bool hasPath() const { return std::ranges::any_of(runs_, &RunView::hasPath); }

    void seek(std::int64_t step, std::optional<double> drive = {}) {
        for (RunView& run : runs_) {
            run.seek(step);
        }
        for (Scene& scene : sheet_.scenes) {
            scene.drive = drive;
        }
    }

    void paintOn(QPaintDevice& device) const {
        QPainter painter(&device);
        sheet_.paint(painter, size_, theme_);
    }

    [[nodiscard]] QImage image() const {
        // With an alpha channel, text is smoothed in grey, not for one kind of screen.
        QImage image(size_, QImage::Format_ARGB32_Premultiplied);
        if (image.isNull()) {
            throw std::bad_alloc();
        }
        paintOn(image);
        return image;
    }

private:
    const Theme& theme_;
    std::vector<RunView> runs_;
    Overview overview_;
    Sheet sheet_;
    QSize size_;
};

void writeGif(QIODevice& out, const Film& film, const std::stop_token& stop,
              const ProgressCallback& onProgress) {
    Projector projector(film, 840);
    const std::int64_t last = projector.lastStep();
    QList<QImage> samples;
    for (const std::int64_t step : {std::int64_t{0}, last / 8, last / 2, last}) {
        projector.seek(step, 0.5);
        samples << projector.image();
    }
    const int searchFrames = int(std::min<std::int64_t>(last, 90));
    const int frames = searchFrames + (projector.hasPath() ? 30 : 0);
    GifWriter gif(out, samples);
    for (int frame = 0; frame <= frames; ++frame) {
        if (stop.stop_requested()) {
            throw Stopped();
        }
        if (frame <= searchFrames) {
            projector.seek(last * frame / std::max(searchFrames, 1));
        } else {
            projector.seek(last, double(frame - searchFrames) / (frames - searchFrames));
        }
        gif.add(projector.image(), frame == frames        ? 200
                                   : frame == 0           ? 60
                                   : frame > searchFrames ? 5
                                                          : std::min(500 / searchFrames, 50));
        if (onProgress) {
            onProgress(frame, frames);
        }
    }
    gif.finish();
}

void writeStill(QIODevice& out, const Film& film, bool asSvg) {
    Projector projector(film, 1400);
    projector.seek(film.step.value_or(projector.lastStep()));
    if (asSvg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&out);
        svg.setResolution(96);
        svg.setSize(projector.size());
        svg.setViewBox(QRect({}, projector.size()));
        svg.setTitle("Pathlight");
        projector.paintOn(svg);
    } else if (!projector.image().convertToFormat(QImage::Format_RGB32).save(&out, "png")) {
        throw InputError("the picture could not be written: " + out.errorString().toStdString());
    }
}

} // namespace

void checkPictureName(const QString& path) {
    if (!QStringList{"png", "svg", "gif"}.contains(suffixOf(path))) {
        refuse(path, QObject::tr("a picture's name must end in .png, .svg or .gif"));
    }
}

void exportPicture(const QString& path, const Film& film, const std::stop_token& stop,
                   const ProgressCallback& onProgress) {
    checkPictureName(path);
    try {
        writeFile(path, [&](QIODevice& out) {
            if (suffixOf(path) == "gif") {
                writeGif(out, film, stop, onProgress);
            } else {
                writeStill(out, film, suffixOf(path) == "svg");
            }
            if (stop.stop_requested()) {
                throw Stopped();
            }
        });
    } catch (const Stopped&) {
        return; // it only had to get out of writeFile
    }
}

} // namespace pathlight
