#include "ui/export/worksheet.h"

#include "core/io/files.h"
#include "core/study/exercise_rules.h"
#include "ui/paint/painter.h"
#include "ui/paint/symbols.h"
#include "ui/text/figures.h"

#include <QCoreApplication>
#include <QPdfWriter>
#include <QRandomGenerator>

namespace pathlight {
namespace {

// Lengths are in ninety-sixths of an inch, which the painter takes for a screen's pixels.
constexpr int unitsPerInch = 96;
constexpr QMarginsF margins(56, 48, 56, 48);
constexpr double tallestMap = 416;
constexpr double legendWidth = 260;
constexpr double lowestRow = 28; // that can be written in
constexpr double stepWidth = 38;
constexpr double lineHeight = 24;
constexpr double textSize = 12;

enum class Copy : std::uint8_t { Sheet, Key };

// Draws one exercise, from the top of a page down, and on to more pages if it must.
class Pages {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    Pages(QPdfWriter& writer, QPainter& painter, const Worksheet& worksheet, std::size_t index,
          Copy copy)
        : writer_(writer), painter_(painter), worksheet_(worksheet),
          exercise_(worksheet.exercises[index]), options_(exercise_.run.trace->options()),
          run_(exercise_.run), isKey_(copy == Copy::Key),
          name_(worksheet.exercises.size() > 1 ? tr("Exercise %1").arg(index + 1) : tr("Exercise")),
          body_(QRectF(0, 0, writer.width(), writer.height()) - margins), top_(body_.top()) {}

    void draw() {
        drawHeading();
        drawMap();
        drawRules();
        drawTable();
        drawPath();
    }

private:
    struct Column {
        QString title;
        double width;
        std::function<QString(const Exercise::Step&)> answer;
    };

    // Gives the height that the text took.
    double write(const QRectF& box, const QString& text, int alignment, double size = textSize,
                 bool bold = false) {
        QRectF used;
        setFontSize(painter_, size, bold);
        painter_.setPen(Qt::black);
        painter_.drawText(box, alignment | Qt::TextWordWrap | Qt::TextDontClip, text, &used);
        return used.height();
    }

    [[nodiscard]] double heightOf(const QString& text, double width, double size) const {
        setFontSize(painter_, size, false);
        return painter_.boundingRect(QRectF(0, 0, width, 0), Qt::TextWordWrap, text).height();
    }

    [[nodiscard]] QRectF band(double height) const {
        return {body_.left(), top_, body_.width(), height};
    }

    // True if that takes a new page.
    bool makeRoom(double height) {
        if (top_ + height <= body_.bottom() + 1) {
            return false;
        }
        writer_.newPage();
        top_ = body_.top();
        drawCourse();
        write(band(lineHeight), tr("%1, continued").arg(name_), Qt::AlignTop, textSize, true);
        top_ += lineHeight;
        return true;
    }

    void drawCourse() {
        if (!worksheet_.title.isEmpty()) {
            top_ += 2 + write(band(lineHeight), worksheet_.title.simplified(), Qt::AlignTop, 14);
        }
    }

    void drawHeading() {
        drawCourse();
        write(band(30), name_, Qt::AlignBottom, 22, true);
        write(band(30), isKey_ ? tr("Answer key") : tr("Name") + ' ' + QString(36, '_'),
              Qt::AlignBottom | Qt::AlignRight, isKey_ ? 18 : textSize, isKey_);
        top_ += 38;
        // Whoever has the seed can make the key.
        write(band(lineHeight),
              isKey_ && worksheet_.seed ? tr("Pathlight · seed %1").arg(*worksheet_.seed)
                                        : tr("Pathlight"),
              Qt::AlignTop | Qt::AlignRight);
        top_ += 4 + write(band(lineHeight).adjusted(0, 0, -240, 0),
                          QString::fromStdString(optionsTitle(options_)), Qt::AlignTop);
        painter_.fillRect(band(1), Qt::black);
        top_ += 8;
    }

    void drawMap() {
        const Grid& grid = exercise_.map.grid;
        const QPointF origin(body_.left() + 18, top_ + 18);
        const double largestCell =
            worksheet_.paper == Paper::A4 ? 58 : 44; // so that the table fits
        const double cellSide =
            std::floor(std::min({largestCell, (body_.right() - origin.x()) / grid.width(),
                                 tallestMap / grid.height()}));
        const QRectF area(origin, QSizeF(grid.width(), grid.height()) * cellSide);
        const Viewport view{area.adjusted(-2, -2, 2, 2), origin, cellSide};
        for (int x = 0; x < grid.width(); ++x) {
            write(view.rectOf(Point{x, -1}).translated(0, -3), QString::number(x),
                  Qt::AlignHCenter | Qt::AlignBottom);
        }
        for (int y = 0; y < grid.height(); ++y) {
            write(view.rectOf(Point{-1, y}).translated(-6, 0), QString::number(y),
                  Qt::AlignVCenter | Qt::AlignRight);
        }

        run_.seek(run_.lastStep());
        Theme theme = themeFor(Look::Light);
        theme.floor = Qt::white;
        theme.gridLine = theme.border = Qt::gray; // the screen's are too faint to survive a copier
        paintScene(painter_, view,
                   {.map = &exercise_.map, .run = isKey_ ? &run_ : nullptr, .showValues = false},
                   theme);

        const bool beside = area.right() + 28 + legendWidth <= body_.right();
        const QPointF corner = beside ? QPointF(area.right() + 28, area.top())
                                      : QPointF(body_.left(), area.bottom() + 12);
        const double below = drawLegend(QRectF(corner, body_.bottomRight()), theme, beside);
        top_ = std::max(area.bottom() + 12, below);
    }

    // Its entries go in a column, or else in a row. Gives where it ends.
    double drawLegend(QRectF box, const Theme& theme, bool inColumn) {
        box.adjust(0,
                   (inColumn ? 14 : 6) +
                       write(box,
                             tr("Carry out the search by the rules below. For each step, write "
                                "the cell expanded, its numbers, and the open list after the "
                                "step. Then give the path and its cost."),
                             Qt::AlignTop, 13),
                   0, 0);
        double bottom = 0;
        const auto entry = [&](const QString& name, auto drawSymbol) {
            drawSymbol(painter_, QRectF(box.topLeft(), QSizeF(lineHeight, lineHeight)), theme);
            write(QRectF(box.left() + 32, box.top(), box.width(), lineHeight), name,
                  Qt::AlignVCenter);
            bottom = box.top() + lineHeight + 8;
            box.translate(inColumn ? QPointF(0, lineHeight + 4) : QPointF(170, 0));
        };
        const std::vector<Point>& starts = exercise_.map.markers.starts;
        const std::vector<Point>& ends = exercise_.map.markers.ends;
        entry(starts.size() > 1 ? tr("Starts") : tr("Start, at %1").arg(cellText(starts.front())),
              drawStart);
        entry(ends.size() > 1 ? tr("Ends") : tr("End, at %1").arg(cellText(ends.front())), drawEnd);
        if (isKey_) {
            entry(tr("Still open; shaded cells are expanded"),
                  [](QPainter& painter, const QRectF& square, const Theme& colours) {
                      drawFrontier(painter, square, colours, Side::Forward);
                  });
        }
        return bottom;
    }

    void drawRules() {
        for (const std::string& rule : exerciseRules(exercise_)) {
            makeRoom(heightOf(QString::fromStdString(rule), body_.width() - 12, 11));
            write(band(lineHeight), "•", Qt::AlignTop, 11);
            top_ += 2 + write(band(lineHeight).adjusted(12, 0, 0, 0), QString::fromStdString(rule),
                              Qt::AlignTop, 11);
        }
        top_ += 8;
    }

    [[nodiscard]] double valueWidth() const {
        std::size_t longest = 0;
        for (const Exercise::Step& step : exercise_.steps) {
            for (const std::string& text : step.expanded.texts) {
                longest = std::max(longest, text.size());
            }
        }
        return std::max(48.0, 7.0 * double(longest) + 6);
    }

    [[nodiscard]] std::vector<Column> columns() const {
        std::vector<Column> list{
            {tr("Cell"), 52, [](const auto& step) { return cellText(step.expanded.cell); }}};
        const Outline& outline = run_.outline();
        for (std::size_t i = 0; i < outline.values.size(); ++i) {
            list.push_back({translated(outline.values[i]), valueWidth(), [i](const auto& step) {
                                return QString::fromStdString(step.expanded.texts[i]);
                            }});
        }
        const bool sorted = applies(setting::ties, options_);
        const auto openList = [sorted, key = outline.key](const Exercise::Step& step) {
            QStringList cells;
            for (const Exercise::Entry& entry : step.open) {
                cells << cellText(entry.cell) +
                             (sorted ? QChar::Nbsp + QString::fromStdString(entry.texts[key]) : "");
            }
            return cells.join("   ");
        };
        list.push_back({sorted
                            ? tr("Open list, next first, each with its %1").arg(list.back().title)
                            : tr("Open list, next first"),
                        0, openList});
        return list;
    }

    // `text` is asked for each column.
    void drawRow(const std::vector<Column>& all, double height, const QString& first, bool isHeader,
                 auto text) {
        QRectF box = band(height);
        top_ = box.bottom();
        const auto cell = [&](double width, const QString& words) {
            const bool isLast = width == 0;
            box.setRight(isLast ? body_.right() : box.left() + width);
            painter_.setPen(QPen(Qt::gray, 1));
            painter_.setBrush(isHeader ? QBrush(QColor(235, 235, 235)) : Qt::NoBrush);
            painter_.drawRect(box);
            write(box.adjusted(isLast ? 6 : 0, 0, 0, 0), words,
                  isLast ? Qt::AlignVCenter : Qt::AlignCenter, isLast && !isHeader ? 10 : 11,
                  isHeader);
            box.moveLeft(box.right());
        };
        cell(stepWidth, first);
        for (const Column& column : all) {
            cell(column.width, text(column));
        }
    }

    // The sheet's rows are all alike, and fill its last page, so that they do not tell how many
    // steps there are.
    void drawTable() {
        const std::vector<Column> all = columns();
        double listWidth = body_.width() - stepWidth - 6;
        for (const Column& column : all) {
            listWidth -= column.width;
        }
        const auto needed = [&](const Exercise::Step& step) {
            return std::max(lowestRow, 4 + heightOf(all.back().answer(step), listWidth, 10));
        };
        const double foot = 3 * lineHeight;
        const auto& steps = exercise_.steps;
        double usual = std::min((body_.bottom() - top_ - lineHeight - foot) / maxExerciseSteps,
                                1.5 * lowestRow);
        usual = std::max(usual, isKey_ ? lowestRow : needed(std::ranges::max(steps, {}, needed)));
        const std::size_t fewest =
            isKey_ ? steps.size() : std::max<std::size_t>(steps.size(), maxExerciseSteps);

        for (std::size_t row = 0;
             row < fewest || (!isKey_ && top_ + usual + foot <= body_.bottom()); ++row) {
            const double height = isKey_ ? std::max(usual, needed(steps[row])) : usual;
            // The last row keeps the path company.
            if (makeRoom(height + (row == 0 ? lineHeight : 0) + (row + 1 == fewest ? foot : 0)) ||
                row == 0) {
                drawRow(all, lineHeight, tr("Step"), true, std::mem_fn(&Column::title));
            }
            drawRow(all, height, QString::number(row + 1), false, [&](const Column& column) {
                return isKey_ ? column.answer(steps[row]) : QString();
            });
        }
    }

    void drawPath() {
        QStringList cells;
        for (const Point cell : exercise_.run.result->path) {
            cells << cellText(cell);
        }
        const QString path = tr("Path: %1")
                                 .arg(!isKey_           ? QString(80, '_')
                                      : cells.isEmpty() ? tr("there is none")
                                                        : cells.join(' '));
        top_ += 18;
        makeRoom(heightOf(path, body_.width(), textSize) + 30);
        top_ += 12 + write(band(lineHeight), path, Qt::AlignTop);
        if (!isKey_ || !cells.isEmpty()) {
            write(band(lineHeight),
                  tr("Cost: %1")
                      .arg(isKey_ ? QString::fromStdString(exercise_.cost) : QString(12, '_')),
                  Qt::AlignTop);
        }
    }

    QPdfWriter& writer_;
    QPainter& painter_;
    const Worksheet& worksheet_;
    const Exercise& exercise_;
    const Options& options_;
    RunView run_;
    bool isKey_;
    QString name_;
    QRectF body_;
    double top_;
};

void writeCopy(QIODevice& out, const Worksheet& worksheet, Copy copy) {
    QPdfWriter writer(&out);
    writer.setCreator("Pathlight");
    writer.setPageSize(QPageSize(worksheet.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter));
    writer.setTitle(worksheet.title.simplified());
    writer.setPageMargins({});
    writer.setResolution(unitsPerInch);
    QPainter painter(&writer);
    QFont font = painter.font();
    font.setHintingPreference(QFont::PreferNoHinting); // paper has no pixels to fit letters to
    painter.setFont(font);
    for (std::size_t index = 0; index < worksheet.exercises.size(); ++index) {
        if (index > 0) {
            writer.newPage();
        }
        Pages(writer, painter, worksheet, index, copy).draw();
    }
}

} // namespace

std::uint64_t secretSeed() {
    return QRandomGenerator::system()->generate64();
}

QString answerKeyPath(const QString& sheetPath) {
    return sheetPath.left(sheetPath.lastIndexOf('.')) + "-answers.pdf";
}

void writeWorksheet(const QString& path, const Worksheet& worksheet) {
    if (!path.endsWith(".pdf", Qt::CaseInsensitive)) {
        refuse(path, QObject::tr("a worksheet's name must end in .pdf"));
    }
    if (worksheet.title.size() > maxCourseTitle) {
        throw InputError(QObject::tr("a course's title has at most %1 characters")
                             .arg(maxCourseTitle)
                             .toStdString());
    }
    writeFiles(
        {{path, [&](QIODevice& out) { writeCopy(out, worksheet, Copy::Sheet); }},
         {answerKeyPath(path), [&](QIODevice& out) { writeCopy(out, worksheet, Copy::Key); }}});
}

} // namespace pathlight
