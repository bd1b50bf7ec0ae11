#include "ui/export/pictures.h"

#include "core/io/files.h"
#include "ui/export/gif.h"
#include "ui/export/projector.h"
#include "ui/text/figures.h"

#include <QPainter>
#include <QPdfWriter>

namespace pathlight {
namespace {

void require(bool condition, const QString& otherwise) {
    if (!condition) {
        throw InputError(otherwise.toStdString());
    }
}

void writeGif(QIODevice& out, Projector& projector, const ProgressCallback& onProgress) {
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

void writePdf(QIODevice& out, Projector& projector, Film::Steps steps,
              const ProgressCallback& onProgress) {
    require(steps.first <= projector.lastStep(),
            QObject::tr("the pages begin at step %1, but the run ends at step %2")
                .arg(steps.first)
                .arg(projector.lastStep()));
    steps.last = std::min(steps.last, projector.lastStep());
    QPdfWriter writer(&out);
    writer.setCreator("Pathlight");
    writer.setResolution(96); // so that a pixel is three quarters of a point
    writer.setPageSize(
        QPageSize((projector.size() * 3 + QSize(1, 1)) / 4, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering); // a large map is an image
    for (std::int64_t step = steps.first; step <= steps.last; ++step) {
        projector.seek(step);
        if (step > steps.first) {
            writer.newPage();
        }
        projector.paint(painter);
        if (onProgress) {
            onProgress(step - steps.first, steps.last - steps.first + 1);
        }
    }
}

void write(QIODevice& out, const Film& film, const QString& suffix, Projector& projector,
           const ProgressCallback& onProgress) {
    const std::int64_t last = projector.lastStep();
    const std::int64_t step = std::min(film.step.value_or(last), last);
    if (suffix == "gif") {
        require(
            std::ranges::all_of(film.takes, [](const Film::Take& take) { return take.run.done; }),
            QObject::tr("The search has not finished. Wait for it, or stop it."));
        return writeGif(out, projector, onProgress);
    }
    if (suffix == "pdf") {
        return writePdf(out, projector, film.pages.value_or(Film::Steps{step, step}), onProgress);
    }
    projector.seek(step);
    if (suffix == "svg") {
        out.write(projector.svg());
        return;
    }
    const QImage::Format format =
        film.background == Background::Clear ? QImage::Format_ARGB32 : QImage::Format_RGB32;
    if (!projector.image().convertToFormat(format).save(&out, "png")) {
        throw InputError("the picture could not be written: " + out.errorString().toStdString());
    }
}

} // namespace

void checkFilm(const Film& film, const QString& suffix) {
    require(QStringList{"png", "svg", "pdf", "gif"}.contains(suffix),
            QObject::tr("a picture's name must end in .png, .svg, .pdf or .gif"));
    require(film.background != Background::Clear || suffix != "gif",
            QObject::tr("a GIF's background cannot be clear, since it has no half-clear pixels "
                        "for the edges of letters; white and the theme's both work"));
    require(film.background != Background::White || film.look != Look::Dark,
            QObject::tr("the dark theme's words cannot be read on white; choose another theme "
                        "or background"));
    if (const auto& pages = film.pages) {
        require(suffix == "pdf", QObject::tr("only a PDF has a page for each step"));
        require(pages->first <= pages->last, QObject::tr("the first step comes after the last"));
        require(pages->last - pages->first < Film::mostPages,
                QObject::tr("that is %1 pages, and the limit is %2")
                    .arg(countText(pages->last - pages->first + 1))
                    .arg(Film::mostPages));
    }
    const Grid& grid = film.map.grid;
    require(!film.part || QRect(0, 0, grid.width(), grid.height()).contains(*film.part),
            QObject::tr("the part must lie within the map, which runs from 0,0 to %1,%2")
                .arg(grid.width() - 1)
                .arg(grid.height() - 1));
}

void exportPicture(const QString& path, const Film& film, const std::stop_token& stop,
                   const ProgressCallback& onProgress) {
    checkAt(path, [&] { checkFilm(film, suffixOf(path)); });
    try {
        Projector projector(film, stop);
        writeFile(path, [&](QIODevice& out) {
            write(out, film, suffixOf(path), projector, onProgress);
            if (stop.stop_requested()) {
                throw Projector::Stopped();
            }
        });
    } catch (const Projector::Stopped&) {
        return; // it only had to get out of writeFile
    }
}

} // namespace pathlight
