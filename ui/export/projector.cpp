#include "ui/export/projector.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace pathlight {
namespace {

QStringList titlesOf(const Film& film) {
    QStringList titles;
    std::ranges::transform(film.takes, std::back_inserter(titles), &Film::Take::title);
    return film.difference ? QStringList{differenceTitle(titles[0], titles[1])} : titles;
}

QByteArray svgOf(QSize size, const std::function<void(QPainter&)>& paint) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96);
    svg.setSize(size);
    svg.setViewBox(QRect({}, size));
    svg.setTitle("Pathlight");
    QPainter painter(&svg);
    paint(painter);
    painter.end();
    // Qt writes its own name for the font, such as "Sans Serif", which no viewer knows.
    const QString family = R"(font-family="%1")";
    return buffer.buffer().replace(
        family.arg(QFont().family()).toUtf8(),
        family.arg('\'' + QFontInfo(QFont()).family().toHtmlEscaped() + "', sans-serif").toUtf8());
}

// What an SVG document draws, as an element that shows only this area of it.
QByteArray clipped(const QByteArray& document, const QRectF& area, const QString& id) {
    const qsizetype first = document.indexOf("<defs>");
    QByteArray drawing = document.sliced(first, document.lastIndexOf("</svg>") - first);
    // Each document numbers its own gradients from 1.
    drawing.replace("\"gradient", '"' + id.toUtf8() + "gradient");
    drawing.replace("#gradient", '#' + id.toUtf8() + "gradient");
    return QString(R"(<clipPath id="%1"><rect x="%2" y="%3" width="%4" height="%5"/></clipPath>)"
                   "\n<g clip-path=\"url(#%1)\">\n")
               .arg(id)
               .arg(area.x())
               .arg(area.y())
               .arg(area.width())
               .arg(area.height())
               .toUtf8() +
           drawing + "</g>\n";
}

} // namespace

Projector::Projector(const Film& film, std::stop_token stop)
    : film_(film), stop_(std::move(stop)), theme_(themeFor(film.look)), scenes_(makeScenes()),
      sheet_(scenes_, titlesOf(film),
             {.width = film.width.value_or(film.usualWidth()),
              .part = film.part,
              .captions = film.captions,
              .legend = film.legend,
              .rulers = film.rulers}) {}

std::vector<Scene> Projector::makeScenes() {
    for (const Film::Take& take : film_.takes) {
        runs_.emplace_back(take.narrator).update(take.run);
    }
    const std::size_t count = film_.difference ? 1 : runs_.size();
    for (std::size_t i = 0; i < count && film_.overlay != Overlay::None; ++i) {
        const Run::Request& request = film_.takes[i].request;
        std::optional<Field> field = measureField(film_.overlay, *request.terrain->get(),
                                                  request.markers, request.options, stop_);
        if (!field) {
            throw Stopped();
        }
        fields_.push_back(std::move(*field));
    }
    std::vector<Scene> scenes(count);
    for (std::size_t i = 0; i < count; ++i) {
        scenes[i] = {.map = &film_.map,
                     .run = &runs_[i],
                     .other = film_.difference ? &runs_[1] : nullptr,
                     .field = fields_.empty() ? nullptr : &fields_[i],
                     .overview = &overview_,
                     .showValues = film_.numbers,
                     .showWeights = film_.numbers,
                     .showTree = film_.tree,
                     .showArt = film_.art};
    }
    return scenes;
}

std::int64_t Projector::lastStep() const {
    return std::ranges::max_element(runs_, {}, &RunView::lastStep)->lastStep();
}

bool Projector::hasPath() const {
    return std::ranges::any_of(runs_, &RunView::hasPath);
}

void Projector::seek(std::int64_t step, std::optional<double> drive) {
    for (RunView& run : runs_) {
        for (bool arrived = false; !arrived; arrived = run.seek(step, 1'000'000)) {
            if (stop_.stop_requested()) {
                throw Stopped();
            }
        }
    }
    for (Scene& scene : scenes_) {
        scene.drive = drive;
    }
}

void Projector::paintBackground(QPainter& painter) const {
    if (film_.background != Background::Clear) {
        // A PDF's page is rounded up to whole points.
        painter.fillRect(QRect({}, size() + QSize(2, 2)),
                         film_.background == Background::White ? Qt::white : theme_.backdrop);
    }
}

void Projector::paint(QPainter& painter) const {
    paintBackground(painter);
    sheet_.paintAroundMaps(painter, theme_);
    for (std::size_t pane = 0; pane < sheet_.paneCount(); ++pane) {
        sheet_.paintMap(painter, pane, theme_);
    }
}

QImage Projector::image() const {
    // With an alpha channel, text is smoothed in grey, not for one kind of screen.
    QImage image(size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint(painter);
    return image;
}

// QSvgGenerator does not clip, and paths would run out of a part. So each map is drawn apart.
QByteArray Projector::svg() const {
    QByteArray document = svgOf(size(), [&](QPainter& painter) {
        paintBackground(painter);
        sheet_.paintAroundMaps(painter, theme_);
    });
    for (std::size_t pane = 0; pane < sheet_.paneCount(); ++pane) {
        const QByteArray map =
            svgOf(size(), [&](QPainter& painter) { sheet_.paintMap(painter, pane, theme_); });
        document.insert(document.lastIndexOf("</svg>"),
                        clipped(map, sheet_.viewport(pane).area, QString("map%1").arg(pane + 1)));
    }
    return document;
}

} // namespace pathlight
