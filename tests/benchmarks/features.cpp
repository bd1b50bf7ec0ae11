// Times every feature at three sizes: through the library, and where there is a command or the
// window adds work of its own, through those too. Each size has 64 times the cells of the last.
#include "core/io/formats.h"
#include "core/map/generate.h"
#include "tests/benchmarks/timing.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

using namespace pathlight;
using namespace pathlight::test;

namespace {

struct Subject {
    Map map;
    QString stem; // of its files
};

void row(const QString& name, const std::vector<Subject>& subjects,
         const std::function<void(const Subject&)>& work) {
    std::printf("%-44s", qPrintable(name));
    for (const Subject& subject : subjects) {
        std::printf(" %10.2f", millisOf([&] { work(subject); }));
    }
    std::printf("\n");
    std::fflush(stdout);
}

void command(const QStringList& arguments) {
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(QCoreApplication::applicationDirPath() + "/pathlight", arguments);
    if (!process.waitForFinished(-1) || process.exitCode() == 2) {
        qFatal("%s", process.readAllStandardError().constData());
    }
}

void showResult(MainWindow& window) {
    window.session().player.seekEnd();
    while (!window.session().player.isSettled()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    window.repaint();
}

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    MainWindow window;
    window.show();
    std::vector<Subject> subjects;
    for (const int side : {64, 512, 4096}) {
        subjects.push_back({generate(blankMap(side, side), {.kind = "caves"}),
                            home.filePath(QString::number(side))});
    }
    std::printf("\n%-44s %10s %10s %10s\n", "Milliseconds, on caves", "64x64", "512x512",
                "4096x4096");

    for (const QString suffix : {".pathlight", ".txt", ".csv", ".map", ".png"}) {
        row("save " + suffix, subjects, [&](const Subject& each) {
            writeMap(each.stem + suffix, {each.map, {}}, true);
        });
        row("load " + suffix, subjects, [&](const Subject& each) { readMap(each.stem + suffix); });
    }
    row("open .txt in the window, and solve", subjects, [&](const Subject& each) {
        window.files().open(each.stem + ".txt");
        showResult(window);
    });
    for (const Generator& generator : generators()) {
        const QString name = QString::fromStdString(generator.name);
        row("generate " + name, subjects,
            [&](const Subject& each) { generate(each.map, {.kind = generator.name}); });
    }
    row("generate caves, command", subjects, [&](const Subject& each) {
        command({"generate", "caves", "--size", QString("%1x%1").arg(each.map.grid.width()), "-o",
                 each.stem + "-new.txt"});
    });
    row("fill", subjects, [](Subject each) { paintArea(each.map, each.map.markers.starts[0], 5); });
    row("set all weights", subjects, [](Subject each) { setAllWeights(each.map, 5); });
    for (const auto& [overlay, name] : {std::pair{Overlay::Contours, "contours"},
                                        {Overlay::Heuristic, "heuristic"},
                                        {Overlay::Overestimate, "overestimates"},
                                        {Overlay::Gap, "gaps"}}) {
        row(QString("overlay of ") + name, subjects, [overlay = overlay](const Subject& each) {
            measureField(overlay, Terrain(each.map.grid), each.map.markers, {});
        });
    }
    for (const QString suffix : {".png", ".svg", ".gif"}) {
        row("render " + suffix + ", command", subjects, [&](const Subject& each) {
            command({"render", each.stem + ".txt", "-o", each.stem + "-run" + suffix});
        });
    }
    const auto timeRun = [&](const QString& name, const QStringList& flags,
                             const Options& options) {
        row(name, subjects, [&](const Subject& each) { solve(each.map, options); });
        row(name + ", command", subjects, [&](const Subject& each) {
            command(QStringList{"solve", each.stem + ".txt"} + flags);
        });
        row(name + ", window", subjects, [&](const Subject& each) {
            window.session().document.load({each.map, {options}}, name);
            showResult(window);
        });
    };
    const std::vector<std::pair<QStringList, Options>> variants{
        {{"--heuristic", "landmarks"}, {.heuristic = Heuristic::Landmarks}},
        {{"--formula", "max(dx,dy)"}, {.formula = "max(dx,dy)"}},
        {{"--smooth"}, {.smooth = true}},
        {{"--nearest"}, {.nearest = true}},
        {{"--algorithm", "dstar-lite", "--sight", "10"}, {.algorithm = "dstar-lite", .sight = 10}}};
    for (const auto& [flags, options] : variants) {
        timeRun(flags.join(' '), flags, options);
    }
    for (const Algorithm& algorithm : catalog()) {
        const QString name = QString::fromStdString(algorithm.name);
        // Iterative deepening gets one second, and on the larger maps uses it up.
        const Options options{
            .algorithm = algorithm.name, .maxCost = 1e6, .timeLimit = algorithm.isSlow ? 1 : 60};
        timeRun(name, {"--algorithm", name, "--time-limit", QString::number(*options.timeLimit)},
                options);
    }
}
