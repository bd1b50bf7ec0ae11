#include "core/map/generate.h"
#include "app/command.h"
#include "app/map_options.h"
#include "app/output.h"
#include "core/io/formats.h"

#include <QRegularExpression>

namespace pathlight {
namespace {

Grid blankGrid(const QString& size) {
    static const QRegularExpression form(R"(^\s*(\d{1,18})\s*[xX×]\s*(\d{1,18})\s*$)");
    const QRegularExpressionMatch match = form.match(size);
    if (!match.hasMatch()) {
        refuse("--size", excerpt(size) + " is not a width and a height, such as 40x30");
    }
    const qint64 width = match.captured(1).toLongLong();
    const qint64 height = match.captured(2).toLongLong();
    checkAt("--size", [&] { checkSize(width, height); });
    return {int(width), int(height)};
}

Exit run(const Arguments& arguments) {
    const QString path = arguments.text("output");
    const Map like{blankGrid(arguments.text("size")),
                   {arguments.points("from"), arguments.points("to"), arguments.points("via")}};
    const Recipe recipe{.kind = arguments.operand(0).toStdString(),
                        .seed = arguments.seed().value_or(1),
                        .density = arguments.number("density"),
                        .loops = arguments.number("loops")};
    const Project project{generate(like, recipe), {}};

    // Unlike a conversion, this loses nothing that the same command cannot make again.
    writeWhatFits(path, project);
    return Exit::Done;
}

QString kindNotes() {
    Glossary entries;
    for (const Generator& generator : generators()) {
        const auto takes = [](const QString& option, std::optional<double> usual) {
            return usual ? QString(" Takes %1 (default %2).").arg(option).arg(*usual) : QString();
        };
        entries.emplace_back(generator.name.c_str(), generator.title + QString(".") +
                                                         takes("--density", generator.density) +
                                                         takes("--loops", generator.loops));
    }
    return "Kinds:\n" + glossary(entries);
}

} // namespace

Command generateCommand() {
    const QList<QCommandLineOption> own{
        {"size", "The width and the height, in cells.", "WxH"},
        {"seed", "The same seed gives the same map (default 1).", "N"},
        {"density", "The share of cells that begin as walls.", "0..1"},
        {"loops", "The share of spare passages that are opened.", "0..1"},
        outputOption("The file to write: .pathlight, .txt, .csv, .tsv, .map or .png.")};
    return {.name = "generate",
            .operands = {"KIND"},
            .summary = "Make a seeded map, with a path from its start to its end.",
            .options = own + markerOptions(),
            .run = run,
            .notes = kindNotes()};
}

} // namespace pathlight
