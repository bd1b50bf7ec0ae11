#include "core/io/posthoc.h"

#include "core/io/files.h"
#include "core/trace/playhead.h"

#include <charconv>
#include <cmath>
#include <utility>

namespace pathlight {
namespace {

constexpr std::size_t eventsAPiece = 4096;

// Posthoc has no grid view of its own, so the trace says how to draw a cell.
constexpr const char* opening = R"({
  "version": "1.4.0",
  "views": {"main": [{"$": "rect", "x": "${{ $.x }}", "y": "${{ $.y }}", "width": 1, "height": 1,
                      "fill": "${{ color[$.type] }}"}]},
  "pivot": {"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1},
  "events": [)";

// Replays a trace, and spells its events as JSON.
class Speller {
public:
    explicit Speller(const std::shared_ptr<const Trace>& trace) : trace_(*trace), playhead_(trace) {
        playhead_.seekPosition(0);
        for (const Point start : trace_.map().markers.starts) {
            addMarker("source", start);
        }
        for (const Point end : trace_.map().markers.ends) {
            addMarker("destination", end);
        }
    }

    void step() {
        const Event event = trace_.event(playhead_.position());
        const Point point = trace_.layout().point(event.node());
        // Before an iteration's cells lose their values.
        const bool forgets = event.kind() == Event::Raise && expanding_ && forgetsNext();
        if (event.kind() == Event::Expand || forgets) {
            closeExpansion();
        }
        playhead_.seekPosition(playhead_.position() + 1);
        if (event.kind() == Event::Expand) {
            addCell("expanding", point, event.side());
            expanding_ = event;
        } else if (event.opens()) {
            addCell(event.kind() == Event::Open ? "generating" : "updating", point, event.side());
        }
    }

    void finish(const Result& result) {
        closeExpansion();
        const std::vector<Point>& path = result.searched().path;
        const bool arrived = result.found() || result.missedEnd;
        if (arrived && trace_.options().bidirectional) {
            joinHalves(path);
        } else if (arrived) {
            // A flood from the ends has its chain of parents the other way.
            addCell("end", result.field ? path.front() : path.back(), Side::Forward);
        }
        text_ += "\n  ]\n}\n";
    }

    void flushTo(QIODevice& out) {
        out.write(text_.data(), qint64(text_.size()));
        text_.clear();
    }

private:
    // From 1, since Posthoc takes a parent of 0 for none. Each side has its own tree of parents.
    [[nodiscard]] std::int64_t idOf(Point point, Side side) const {
        const Grid& grid = trace_.map().grid;
        const std::int64_t row = point.y + (side == Side::Forward ? 0 : grid.height());
        return row * grid.width() + point.x + 1;
    }

    void add(std::string_view key, auto number) {
        std::array<char, 32> digits{};
        char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
        text_.append(",\"").append(key).append("\":").append(digits.data(), end);
    }

    void addCost(std::string_view key, Cost cost) {
        add(key, std::round(toReal(cost, trace_.unit()) * 1e6) / 1e6);
    }

    void begin(std::string_view type, Point point, Side side, std::optional<Point> parent) {
        text_.append(std::exchange(first_, false) ? "\n" : ",\n");
        text_.append(R"(    {"type":")").append(type).append("\"");
        add("id", idOf(point, side));
        if (parent) {
            add("pId", idOf(*parent, side));
        } else {
            text_ += R"(,"pId":null)";
        }
        add("x", point.x);
        add("y", point.y);
    }

    void addMarker(std::string_view type, Point point) {
        begin(type, point, Side::Forward, std::nullopt);
        text_ += '}';
    }

    void addCell(std::string_view type, Point point, Side side) {
        begin(type, point, side, playhead_.parent(point, side));
        addCost("g", playhead_.g(point, side));
        addCost("h", playhead_.h(point, side));
        addCost("f", playhead_.key(point, side));
        text_ += side == Side::Forward ? "}" : R"(,"side":"backward"})";
    }

    // Whether the silent events that come next lead to the forgetting of a node.
    [[nodiscard]] bool forgetsNext() const {
        std::size_t index = playhead_.position();
        while (trace_.event(index).kind() >= Event::Link) {
            ++index;
        }
        return !trace_.event(index).hasLine();
    }

    // Posthoc draws a path by following parents from the last event. So the forward tree grows on
    // from the meeting, along the backward half.
    void joinHalves(const std::vector<Point>& path) {
        const auto meeting = std::ranges::adjacent_find(path, [&](Point from, Point to) {
            return playhead_.parent(to, Side::Forward) != from;
        });
        for (auto from = meeting; from != path.end() && from + 1 != path.end(); ++from) {
            begin(from + 2 == path.end() ? "end" : "updating", from[1], Side::Forward, *from);
            text_ += '}';
        }
        if (meeting == path.end()) {
            addCell("end", path.back(), Side::Forward);
        }
    }

    void closeExpansion() {
        if (const std::optional<Event> event = std::exchange(expanding_, std::nullopt)) {
            addCell("closing", trace_.layout().point(event->node()), event->side());
        }
    }

    const Trace& trace_;
    Playhead playhead_;
    std::string text_ = opening;
    std::optional<Event> expanding_;
    bool first_ = true;
};

} // namespace

bool writePosthoc(const QString& path, const std::shared_ptr<const Trace>& trace,
                  const Result& result, const std::stop_token& stop,
                  const std::function<void(std::size_t done, std::size_t total)>& onProgress) {
    const Trace::Extent extent = trace->published();
    const Outline& outline = trace->narrator()->outline();
    if (!outline.hasOpenList || outline.walks) {
        refuse(path, "a trace file holds one search with an open list, which this run is not");
    }
    if (!outline.nodesAreCells) {
        refuse(path,
               "a trace file holds a search of cells, and this one goes from corner to corner");
    }
    if (extent.truncated) {
        refuse(path, "this search is past the limit on trace memory, so it was not recorded whole");
    }

    return writeFileOrGiveUp(path, [&](QIODevice& out) {
        Speller speller(trace);
        for (std::size_t done = 0; done < extent.events; ++done) {
            if (done % eventsAPiece == 0) {
                speller.flushTo(out);
                if (onProgress) {
                    onProgress(done, extent.events);
                }
                if (stop.stop_requested()) {
                    return false;
                }
            }
            speller.step();
        }
        speller.finish(result);
        speller.flushTo(out);
        return true;
    });
}

} // namespace pathlight
