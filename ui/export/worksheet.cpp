#include "ui/export/worksheet.h"

#include "core/io/files.h"
#include "core/study/exercise_rules.h"
#include "ui/paint/painter.h"
#include "ui/paint/symbols.h"
#include "ui/text/figures.h"

#include <QCoreApplication>
#include <QPdfWriter>

namespace pathlight {
namespace {

// Lengths are in ninety-sixths of an inch, which the painter takes for a screen's pixels.
constexpr int unitsPerInch = 96;
constexpr QRectF body(56, 48, 682, 1027); // of an A4 page
constexpr double cellSide = 58;
constexpr double lineHeight = 24;
constexpr double textSize = 12;

enum class Copy : std::uint8_t { Sheet, Key };

// Draws one exercise, from the top of the page down.
class Page {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    Page(QPainter& painter, const Exercise& exercise, Copy copy)
        : painter_(painter), exercise_(exercise), options_(exercise.run.trace->options()),
          run_(exercise.run), isKey_(copy == Copy::Key) {}

    void draw(int number, std::uint64_t seed) {
        drawHeading(number, seed);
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

    [[nodiscard]] QRectF band(double height) const {
        return {body.left(), top_, body.width(), height};
    }

    void drawHeading(int number, std::uint64_t seed) {
        write(band(30), tr("Exercise %1").arg(number), Qt::AlignBottom, 22, true);
        write(band(30), isKey_ ? tr("Answer key") : tr("Name") + ' ' + QString(36, '_'),
              Qt::AlignBottom | Qt::AlignRight, isKey_ ? 18 : textSize, isKey_);
        top_ += 34;
        write(band(lineHeight), QString::fromStdString(optionsTitle(options_)), Qt::AlignVCenter);
        write(band(lineHeight), tr("Pathlight · seed %1").arg(seed),
              Qt::AlignVCenter | Qt::AlignRight);
        top_ += lineHeight;
        painter_.fillRect(band(1), Qt::black);
        top_ += 8;
    }

    void drawMap() {
        const Grid& grid = exercise_.map.grid;
        const QPointF origin(body.left() + 18, top_ + 18);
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

        drawLegend(
            QRectF(QPointF(area.right() + 28, area.top()), QPointF(body.right(), area.bottom())),
            theme);
        top_ = area.bottom() + 12;
    }

    void drawLegend(QRectF box, const Theme& theme) {
        box.adjust(0,
                   14 + write(box,
                              tr("Carry out the search by the rules below. For each step, write "
                                 "the cell expanded, its numbers, and the open list after the "
                                 "step. Then give the path and its cost."),
                              Qt::AlignTop, 13),
                   0, 0);
        const auto entry = [&](const QString& name, auto drawSymbol) {
            drawSymbol(painter_, QRectF(box.topLeft(), QSizeF(lineHeight, lineHeight)), theme);
            write(QRectF(box.left() + 32, box.top(), box.width(), lineHeight), name,
                  Qt::AlignVCenter);
            box.translate(0, lineHeight + 4);
        };
        entry(tr("Start, at %1").arg(cellText(exercise_.map.markers.starts.front())), drawStart);
        entry(tr("End, at %1").arg(cellText(exercise_.map.markers.ends.front())), drawEnd);
        if (isKey_) {
            entry(tr("Still open; shaded cells are expanded"),
                  [](QPainter& painter, const QRectF& square, const Theme& colours) {
                      drawFrontier(painter, square, colours, Side::Forward);
                  });
        }
    }

    void drawRules() {
        for (const std::string& rule : exerciseRules(options_)) {
            write(band(lineHeight), "•", Qt::AlignTop, 11);
            top_ += 2 + write(band(lineHeight).adjusted(12, 0, 0, 0), translated(rule),
                              Qt::AlignTop, 11);
        }
        top_ += 8;
    }

    [[nodiscard]] std::vector<Column> columns() const {
        std::vector<Column> list{
            {tr("Cell"), 52, [](const auto& step) { return cellText(step.expanded.cell); }}};
        const Outline& outline = run_.outline();
        for (std::size_t i = 0; i < outline.values.size(); ++i) {
            list.push_back({translated(outline.values[i]), 48, [i](const auto& step) {
                                return QString::fromStdString(step.expanded.texts[i]);
                            }});
        }
        const bool sorted = applies(setting::ties, options_);
        const auto openList = [sorted, key = outline.key](const Exercise::Step& step) {
            QStringList cells;
            for (const Exercise::Entry& entry : step.open) {
                cells << cellText(entry.cell) +
                             (sorted ? QChar::Nbsp + amountText(entry.values[key]) : "");
            }
            return cells.join("   ");
        };
        list.push_back({sorted
                            ? tr("Open list, next first, each with its %1").arg(list.back().title)
                            : tr("Open list, next first"),
                        0, openList});
        return list;
    }

    // The sheet always has as many rows as the longest exercise, so that it gives nothing away.
    void drawTable() {
        const std::vector<Column> all = columns();
        const double rowHeight = (body.bottom() - top_ - 3 * lineHeight) / maxExerciseSteps;
        const int rows = isKey_ ? int(exercise_.steps.size()) : maxExerciseSteps;
        painter_.fillRect(band(lineHeight), QColor(235, 235, 235));
        for (int row = 0; row <= rows; ++row) {
            QRectF box = band(row == 0 ? lineHeight : rowHeight);
            top_ = box.bottom();
            const auto cell = [&](double width, const QString& text) {
                const bool isLast = width == 0;
                box.setRight(isLast ? body.right() : box.left() + width);
                painter_.setPen(QPen(Qt::gray, 1));
                painter_.setBrush(Qt::NoBrush);
                painter_.drawRect(box);
                write(box.adjusted(isLast ? 6 : 0, 0, 0, 0), text,
                      isLast ? Qt::AlignVCenter : Qt::AlignCenter, isLast && row > 0 ? 10 : 11,
                      row == 0);
                box.moveLeft(box.right());
            };
            cell(38, row == 0 ? tr("Step") : QString::number(row));
            for (const Column& column : all) {
                cell(column.width, row == 0 ? column.title
                                   : isKey_ ? column.answer(exercise_.steps[row - 1])
                                            : "");
            }
        }
    }

    void drawPath() {
        QStringList cells;
        for (const Point cell : exercise_.run.result->path) {
            cells << cellText(cell);
        }
        top_ += 18;
        write(band(lineHeight), tr("Path: %1").arg(isKey_ ? cells.join(' ') : QString(80, '_')),
              Qt::AlignTop);
        top_ += lineHeight + 4;
        write(
            band(lineHeight),
            tr("Cost: %1").arg(isKey_ ? amountText(exercise_.run.result->cost) : QString(12, '_')),
            Qt::AlignTop);
    }

    QPainter& painter_;
    const Exercise& exercise_;
    const Options& options_;
    RunView run_;
    bool isKey_;
    double top_ = body.top();
};

void writeCopy(QIODevice& out, const std::vector<Exercise>& exercises, std::uint64_t seed,
               Copy copy) {
    QPdfWriter writer(&out);
    writer.setCreator("Pathlight");
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({});
    writer.setResolution(unitsPerInch);
    QPainter painter(&writer);
    QFont font = painter.font();
    font.setHintingPreference(QFont::PreferNoHinting); // paper has no pixels to fit letters to
    painter.setFont(font);
    for (std::size_t index = 0; index < exercises.size(); ++index) {
        if (index > 0) {
            writer.newPage();
        }
        Page(painter, exercises[index], copy).draw(int(index) + 1, seed);
    }
}

} // namespace

QString answerKeyPath(const QString& sheetPath) {
    return sheetPath.left(sheetPath.lastIndexOf('.')) + "-answers.pdf";
}

void writeWorksheet(const QString& path, const std::vector<Exercise>& exercises,
                    std::uint64_t seed) {
    if (!path.endsWith(".pdf", Qt::CaseInsensitive)) {
        refuse(path, QObject::tr("a worksheet's name must end in .pdf"));
    }
    writeFiles({{path, [&](QIODevice& out) { writeCopy(out, exercises, seed, Copy::Sheet); }},
                {answerKeyPath(path),
                 [&](QIODevice& out) { writeCopy(out, exercises, seed, Copy::Key); }}});
}

} // namespace pathlight
