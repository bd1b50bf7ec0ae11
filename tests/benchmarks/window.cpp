// Times the real window at 1920×1080. A frame is all the time that the window's thread spends from
// one picture to the next: input, edits, seeking, painting and handing the picture to the screen.
#include "core/map/generate.h"
#include "tests/benchmarks/timing.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QFile>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>

using namespace pathlight;
using namespace pathlight::test;

namespace {

class Stopwatch : public QApplication {
public:
    using QApplication::QApplication;

    std::vector<double> frames;

    bool notify(QObject* receiver, QEvent* event) override {
        painted_ = painted_ || (event->type() == QEvent::Paint && qobject_cast<Canvas*>(receiver));
        if (std::exchange(inside_, true)) {
            return QApplication::notify(receiver, event);
        }
        bool handled = false;
        busy_ += millisOf([&] { handled = QApplication::notify(receiver, event); });
        if (std::exchange(painted_, false)) {
            frames.push_back(std::exchange(busy_, 0));
        }
        inside_ = false;
        return handled;
    }

    void reset() {
        frames.clear();
        busy_ = 0;
    }

private:
    bool inside_ = false;
    bool painted_ = false;
    double busy_ = 0;
};

class Bench {
public:
    explicit Bench(Stopwatch& application) : application_(application) {
        window_->resize(1920, 1080);
        window_->show();
        settle();
    }

    void largeMap(const char* kind, const std::vector<Options>& panes, bool explained) {
        std::printf("\n4096x4096 %s, %zu pane(s)%s\n", kind, panes.size(),
                    explained ? ", explained" : "");
        Map map{Grid(4096, 4096), {{{1, 1}}, {{4094, 4094}}, {}}};
        session_.document.load(
            {kind == std::string("open") ? map : generate(map, {.kind = kind}), panes}, kind);
        window_->findChild<QWidget*>("explain")->setVisible(explained);
        report("Play at once, to the first step", [&] {
            player_.play();
            waitUntil([&] { return player_.pane(0).run().step() > 0; });
        });
        frames("playing", 420, [](int) {});
        player_.seekEnd();
        settle();
        std::printf("  %-36s %7.0f MB\n", "most memory so far", peakMegabytes());
        seeks();
        player_.seek(player_.lastStep() / 2);
        settle();
        frames("zooming", 200, [&](int i) { turnWheel(i); });
        canvas().zoom(3, middle());
        drag("panning", Qt::MiddleButton);
        session_.changeView().showTree = true;
        drag("panning, with the tree", Qt::MiddleButton);
        session_.changeView().camera = {{100, 100}, 6};
        drag("the same, every link", Qt::MiddleButton);
        session_.changeView().showTree = false;
        session_.changeView().camera = {{60, 60}, 26};
        drag("panning over numbers", Qt::MiddleButton);
        session_.changeView().camera.reset();
        player_.seekEnd();
        settle();
        drag("painting", Qt::LeftButton);
        QTest::qWait(150);
        report("an edit during a run", [&] {
            QTest::mouseClick(&canvas(), Qt::LeftButton, {},
                              canvas().viewport().centreOf({2000, 900}).toPoint());
            nextPicture();
        });
        QTest::qWait(150);
        report("Stop during a run", [&] {
            player_.stopSearching();
            waitUntil([&] { return !player_.isSearching(); });
        });
    }

    // Depth-first search leaves a path of millions of cells.
    void longPath() {
        std::printf("\n4096x4096 random, depth-first\n");
        const Map map{Grid(4096, 4096), {{{1, 1}}, {{4094, 4094}}, {}}};
        session_.document.load({generate(map, {.kind = "random"}), {{.algorithm = "dfs"}}},
                               "random");
        player_.seekEnd();
        settle();
        std::printf("  %-36s %7zu\n", "moves in the path", player_.pane(0).run().result()->steps());
        frames("pointing", 100, [&](int i) { move(middle() + QPointF(i, 2 * i), Qt::NoButton); });
        frames("zooming", 100, [&](int i) { turnWheel(i); });
        canvas().zoom(3, middle());
        drag("panning", Qt::MiddleButton);
        session_.changeView().camera.reset();
        frames("stepping back", 100, [&](int) { player_.advance(false); });
    }

    void draggingTheEnd() {
        std::printf("\n512x512 caves\n");
        session_.document.load({generate(blankMap(512, 512), {.kind = "caves"}), {Options()}},
                               "caves");
        player_.seekEnd();
        settle();
        const Point end = session_.document.map().markers.ends[0];
        QTest::mousePress(&canvas(), Qt::LeftButton, {},
                          canvas().viewport().centreOf(end).toPoint());
        std::vector<double> times;
        for (int i = 0; i < 200; ++i) {
            if (const Point next{440, 56 + 2 * i}; session_.document.map().grid.isOpen(next)) {
                times.push_back(millisOf([&] {
                    move(canvas().viewport().centreOf(next), Qt::LeftButton);
                    waitUntil([&] { return player_.pane(0).run().result() != nullptr; });
                }));
            }
        }
        QTest::mouseRelease(&canvas(), Qt::LeftButton);
        std::printf("  %-36s %7.1f ms at the median\n", "dragging the end, to the new path",
                    percentile(times, 0.5));
    }

    void quitDuringARun() {
        session_.document.load(
            {blankMap(4096, 4096), std::vector<Options>(4, {.algorithm = "dijkstra"})}, "open");
        player_.seekEnd();
        settle();
        std::printf("\n4096x4096 open, four Dijkstra searches\n  %-36s %7.0f MB\n", "most memory",
                    peakMegabytes());
        QTest::mouseClick(&canvas(), Qt::LeftButton);
        QTest::qWait(700);
        report("quit during the runs", [&] { window_.reset(); });
    }

private:
    [[nodiscard]] Canvas& canvas() const { return window_->panes().view(0).canvas(); }
    [[nodiscard]] QPointF middle() const { return canvas().rect().center(); }

    static double peakMegabytes() {
        QFile status("/proc/self/status");
        return status.open(QIODevice::ReadOnly)
                   ? QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() /
                         1024
                   : 0;
    }

    template <class Work>
    static void report(const char* what, Work work) {
        std::printf("  %-36s %7.1f ms\n", what, millisOf(work));
    }

    void nextPicture() {
        for (const std::size_t before = application_.frames.size();
             application_.frames.size() == before;) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    template <class Condition>
    void waitUntil(Condition condition) {
        do {
            player_.requestFrame();
            nextPicture();
        } while (!condition());
    }

    void settle() {
        waitUntil([&] { return player_.isSettled(); });
    }

    void move(QPointF position, Qt::MouseButton held) {
        QMouseEvent event(QEvent::MouseMove, position, position, Qt::NoButton, held, {});
        QApplication::sendEvent(&canvas(), &event);
    }

    // In for 50 turns, then out again.
    void turnWheel(int turn) {
        QWheelEvent wheel(middle(), {}, {}, {0, turn % 100 < 50 ? 60 : -60}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas(), &wheel);
    }

    template <class Input>
    void frames(const char* what, int count, Input input) {
        application_.reset();
        for (int i = 0; i < count; ++i) {
            input(i);
            waitUntil([] { return true; });
        }
        std::printf("  a frame while %-22s %7.1f ms at the 99th percentile, %.1f at the median\n",
                    what, percentile(application_.frames, 0.99),
                    percentile(application_.frames, 0.5));
    }

    void drag(const char* what, Qt::MouseButton button) {
        const auto place = [&](int i) {
            return middle() + QPointF(std::cos(i / 20.0), std::sin(i / 20.0)) * (20 + i / 2.0);
        };
        QTest::mousePress(&canvas(), button, {}, place(0).toPoint());
        frames(what, 200, [&](int i) { move(place(i), button); });
        QTest::mouseRelease(&canvas(), button);
    }

    // Goes to a step, and gives the events before it in all the panes together.
    std::size_t seek(std::int64_t step) {
        player_.seek(step);
        settle();
        std::size_t events = 0;
        for (std::size_t i = 0; i < player_.paneCount(); ++i) {
            events += player_.pane(i).run().playhead()->position();
        }
        return events;
    }

    // There and back over ten million events, from the beginning and from halfway.
    void seeks() {
        double slowest = 0;
        for (const std::int64_t from : {std::int64_t{0}, player_.lastStep() / 2}) {
            const std::size_t wanted = seek(from) + 10'000'000;
            std::int64_t far = from;
            while (far < player_.lastStep() && seek(far) < wanted) {
                far += player_.lastStep() / 200;
            }
            for (const std::int64_t to : {from, far}) {
                slowest = std::max(slowest, millisOf([&] { seek(to); }));
            }
        }
        std::printf("  %-36s %7.1f ms\n", "seeking over 10 million events", slowest);
    }

    Stopwatch& application_;
    std::unique_ptr<MainWindow> window_ = std::make_unique<MainWindow>();
    Session& session_ = window_->session();
    Player& player_ = session_.player;
};

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    QElapsedTimer launch;
    launch.start();
    Stopwatch application(argc, argv);
    Bench bench(application);
    std::printf("\nLaunch to the first picture: %lld ms\n", launch.elapsed());

    const Options dijkstra{.algorithm = "dijkstra"};
    const std::vector<Options> four{dijkstra, {}, {.algorithm = "jps"}, {.algorithm = "bfs"}};
    bench.draggingTheEnd();
    bench.largeMap("open", {dijkstra}, false);
    bench.largeMap("terrain", {Options()}, true);
    bench.largeMap("caves", four, false);
    bench.longPath();
    bench.quitDuringARun();
}
