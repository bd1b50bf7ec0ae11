#include "core/io/tables.h"

#include "core/map/changes.h"
#include "core/prepare/line_of_sight.h"
#include "core/query/waypoints.h"
#include "core/query/words.h"

#include <QByteArrayList>

#include <cmath>

namespace pathlight {
namespace {

// The only text in these tables is the catalog's and our own, which needs no escaping. They are
// put together directly, because a QJsonArray for each cell of a long path is slow.
using Fields = std::vector<std::pair<const char*, QByteArray>>;

QByteArray decimal(double number, int places = 6) {
    return QByteArray::number(number, 'f', places);
}

QByteArray signedDecimal(double number) {
    return decimal(words::withoutMinusZero(number));
}

QByteArray whole(std::integral auto number) {
    return QByteArray::number(qint64(number));
}

QByteArray text(const std::string& words) {
    return '"' + QByteArray::fromStdString(words) + '"';
}

QByteArray flag(bool value) {
    return value ? "true" : "false";
}

QByteArray spotsJson(const std::vector<Spot>& spots) {
    QByteArray json = "[";
    for (const Spot spot : spots) {
        json.append(json.size() > 1 ? ",[" : "[").append(words::place(spot).c_str()).append(']');
    }
    return json + ']';
}

QByteArray jsonObject(const Fields& fields) {
    QByteArrayList members;
    for (const auto& [key, value] : fields) {
        members << text(key) + ": " + (value.isEmpty() ? "null" : value);
    }
    return '{' + members.join(", ") + '}';
}

QByteArray jsonList(const QByteArrayList& items) {
    return "[\n  " + items.join(",\n  ") + "\n]\n";
}

// Nothing for an algorithm that takes none, or with one of the user's own.
QByteArray heuristicOf(const Options& options) {
    return applies(setting::heuristic, options) ? text(heuristicNames.of(options.heuristic)) : "";
}

// What CSV and JSON share. An empty value is one that does not exist.
Fields summary(const Options& options, const Result& result) {
    return {{"algorithm", text(options.algorithm)},
            {"status", text(statusNames.of(result.status))},
            {"cost", !result.path.empty() ? decimal(result.cost) : ""},
            {"optimal", flag(result.optimal)},
            {"steps", !result.path.empty() ? whole(result.steps()) : ""},
            {"expanded", whole(result.expanded)},
            {"scanned", whole(result.scanned)},
            {"largest_open", whole(result.largestOpen)},
            {"seconds", decimal(result.seconds)},
            {"cut_short", flag(result.cutShort)},
            {"bidirectional", flag(settled(options).bidirectional)},
            {"prepare_seconds", decimal(result.preparation.seconds)},
            {"prepare_bytes", whole(result.preparation.bytes)}};
}

Fields summary(const CompareRow& row) {
    Fields fields = summary(row.options, row.result);
    fields.insert(fields.begin() + 3, {"gap", row.gap ? decimal(*row.gap) : ""});
    fields.emplace_back("any_angle_gap", row.anyAngleGap ? decimal(*row.anyAngleGap) : "");
    fields.emplace_back("heuristic", heuristicOf(row.options));
    return fields;
}

Fields summary(const BenchRow& row) {
    const auto micros = [&](double time) { return row.meanMicros > 0 ? decimal(time, 3) : ""; };
    return {{"algorithm", text(row.options.algorithm)},
            {"queries", whole(row.queries)},
            {"wrong", whole(row.wrong.size())},
            {"blocked", whole(std::ranges::count(row.wrong, true, &Miss::blocked))},
            {"mean_us", micros(row.meanMicros)},
            {"median_us", micros(row.medianMicros)},
            {"p99_us", micros(row.p99Micros)},
            {"prepare_us", micros(row.prepareMicros)},
            {"mean_expanded", decimal(row.meanExpanded, 1)},
            {"bidirectional", flag(settled(row.options).bidirectional)},
            {"promise", text(promiseNames.of(promiseOf(row.options)))},
            {"mean_gap", row.meanGap ? decimal(*row.meanGap) : ""},
            {"mean_any_angle_gap", row.meanAnyAngleGap ? decimal(*row.meanAnyAngleGap) : ""},
            {"updates", whole(row.updates)},
            {"update_us", row.updates > 0 ? micros(row.updateMicros) : ""},
            {"heuristic", heuristicOf(row.options)},
            {"gap_share", row.gapShare ? decimal(*row.gapShare) : ""},
            {"prepare_bytes", whole(row.prepareBytes)},
            {"fallback", row.fallback.empty() ? "" : text(std::string(row.fallback))},
            {"payoff", row.payoff ? text(payoffNames.of(*row.payoff)) : ""},
            {"pays_after", row.payoff == Payoff::Pays ? whole(row.paysAfter) : ""}};
}

template <class Row>
QByteArray csvOf(const std::vector<Row>& rows) {
    QByteArrayList header;
    for (const auto& [key, value] : summary(Row{})) {
        header << key;
    }
    QByteArray csv = header.join(',') + '\n';
    for (const Row& row : rows) {
        QByteArrayList values;
        for (const auto& [key, value] : summary(row)) {
            values << value;
        }
        csv += values.join(',').replace('"', "") + '\n';
    }
    return csv;
}

QByteArray positionsJson(std::span<const Spot> spots, const Map& map) {
    QByteArrayList pairs;
    for (const Spot spot : spots) {
        const Position position = positionOf(map, spot);
        pairs << '[' + signedDecimal(position.x) + ',' + signedDecimal(position.y) + ']';
    }
    return '[' + pairs.join(',') + ']';
}

void addMetres(Fields& fields, const std::vector<Spot>& line, const Map& map) {
    if (map.frame) {
        fields.emplace_back("metres", line.empty() ? "" : decimal(metresAlong(line, map)));
        fields.emplace_back("path_m", positionsJson(line, map));
    }
}

QByteArray pathsJson(const std::vector<PathFrom>& paths, const Map& map) {
    QByteArrayList objects;
    for (const auto& [start, cost, path] : paths) {
        Fields fields{{"start", '[' + QByteArray::fromStdString(toString(start)) + ']'},
                      {"cost", cost ? decimal(*cost) : ""},
                      {"path", pointsJson(path)}};
        addMetres(fields, {path.begin(), path.end()}, map);
        objects << jsonObject(fields);
    }
    return '[' + objects.join(", ") + ']';
}

QByteArray waypointCsv(const Waypoint& point) {
    return QByteArrayList{signedDecimal(point.position.x),
                          signedDecimal(point.position.y),
                          signedDecimal(point.heading),
                          decimal(point.metres),
                          whole(point.leg),
                          point.station > 0 ? whole(point.station) : ""}
        .join(',');
}

QByteArray withDetails(Fields fields, const Options& options, const Result& result,
                       const Map& map) {
    if (settled(options).hasOwnHeuristic()) {
        fields.emplace_back("admissible", result.audit ? flag(result.audit->admissible()) : "");
        fields.emplace_back("consistent", result.audit ? flag(result.audit->consistent()) : "");
    }
    if (!result.fallback.empty()) {
        fields.emplace_back("fallback", text(std::string(result.fallback)));
    }
    if (const Walked* walk = result.walk.get()) {
        QByteArrayList trials;
        for (const double cost : walk->trials) {
            trials << decimal(cost);
        }
        fields.emplace_back("least_cost", walk->leastCost ? decimal(*walk->leastCost) : "");
        fields.emplace_back("replans", whole(walk->replans));
        fields.emplace_back("walls_skipped", whole(walk->wallsSkipped));
        fields.emplace_back("changes_left", whole(walk->changesLeft));
        fields.emplace_back("trials", '[' + trials.join(',') + ']');
    }
    if (result.costBound) {
        fields.emplace_back("cost_bound", decimal(*result.costBound));
    }
    if (result.stopsBound) {
        fields.emplace_back("stops_bound", whole(*result.stopsBound));
    }
    if (result.costNeeded) {
        fields.emplace_back("cost_needed", decimal(*result.costNeeded));
    }
    if (result.missedEnd) {
        fields.emplace_back("shortfall", decimal(result.shortfall()));
    }
    fields.emplace_back("unreachable", pointsJson(result.unreachable));
    fields.emplace_back("stations", pointsJson(result.stations));
    fields.emplace_back("path", spotsJson(result.line()));
    addMetres(fields, result.line(), map);
    if (map.frame) {
        const std::vector<Spot> stations(result.stations.begin(), result.stations.end());
        fields.emplace_back("stations_m", positionsJson(stations, map));
    }
    if (!result.paths.empty()) {
        fields.emplace_back("paths", pathsJson(result.paths, map));
    }
    return jsonObject(fields);
}

} // namespace

QByteArray pathCsv(const Result& result, const Map& map) {
    const Grid grid = gridAfter(map.grid, map.markers);
    QByteArray csv = "step,x,y,weight,cost";
    csv += map.frame ? ",x_m,y_m,heading,metres,leg,station\n" : "\n";
    const auto waypoints = map.frame ? waypointsOf(result, map) : std::vector<Waypoint>();
    const Terrain terrain(grid);
    const std::vector<Spot> line = result.line();
    double cost = 0;
    for (std::size_t step = 0; step < result.path.size(); ++step) {
        const Point point = result.path[step];
        const Weight weight = result.walk ? result.walk->weights[step] : grid.at(point);
        // A walker's map may have changed since, and corners are no cells.
        if (step > 0 && (result.walk || !result.exactPath.empty())) {
            cost += weight * std::hypot(double(line[step].x - line[step - 1].x),
                                        double(line[step].y - line[step - 1].y));
        } else if (step > 0) {
            // The path is legal already, so the loosest move rule will do to price it.
            cost += segmentCost(terrain, Moves::Squeeze, result.path[step - 1], point).value_or(0);
        }
        csv += whole(step) + ',' + words::place(line[step]).c_str() + ',' +
               cellCostText(grid.unit().toCost(weight)).c_str() + ',' +
               decimal(grid.unit().toCost(cost));
        csv += map.frame ? ',' + waypointCsv(waypoints[step]) + '\n' : QByteArray("\n");
    }
    return csv;
}

QByteArray comparisonCsv(const std::vector<CompareRow>& rows) {
    return csvOf(rows);
}

QByteArray benchCsv(const std::vector<BenchRow>& rows) {
    return csvOf(rows);
}

QByteArray comparisonJson(const std::vector<CompareRow>& rows, const Map& map) {
    QByteArrayList objects;
    for (const CompareRow& row : rows) {
        objects << withDetails(summary(row), row.options, row.result, map);
    }
    return jsonList(objects);
}

QByteArray resultJson(const Options& options, const Result& result, const Map& map) {
    return withDetails(summary(options, result), options, result, map) + '\n';
}

QByteArray benchJson(const std::vector<BenchRow>& rows) {
    QByteArrayList objects;
    for (const BenchRow& row : rows) {
        QByteArrayList wrongLines;
        for (const Miss& miss : row.wrong) {
            if (miss.query.line > 0) {
                wrongLines << whole(miss.query.line);
            }
        }
        Fields fields = summary(row);
        fields.emplace_back("wrong_lines", '[' + wrongLines.join(',') + ']');
        objects << jsonObject(fields);
    }
    return jsonList(objects);
}

QByteArray pointsJson(const std::vector<Point>& points) {
    return spotsJson({points.begin(), points.end()});
}

} // namespace pathlight
