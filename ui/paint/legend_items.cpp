// Which items a legend has.
#include "core/search/legend.h"
#include "ui/paint/captions.h"
#include "ui/paint/faults.h"
#include "ui/paint/ground.h"
#include "ui/text/figures.h"

namespace pathlight {
namespace {

std::vector<LegendItem> groundItems(const Relief& relief, std::span<const Kind> kinds) {
    constexpr std::size_t mostKinds = 12; // more would crowd out the map
    const auto costOf = [&](Weight weight) { return relief.unit.toCost(weight); };
    const auto titleOf = [&](std::array<Weight, 2> range) {
        const QString lightest = cellCostText(costOf(range[0])).c_str();
        return range[0] == range[1] ? QObject::tr("Weight %1").arg(lightest)
                                    : QObject::tr("Weight %1–%2")
                                          .arg(lightest, cellCostText(costOf(range[1])).c_str());
    };
    std::vector<LegendItem> items;
    if (const auto [lightest, heaviest] = relief.cheap; lightest != wall) {
        items.push_back({.symbol = Symbol::Ground,
                         .text = titleOf(relief.cheap),
                         .ground = {cheapGround(costOf(lightest)), cheapGround(costOf(heaviest))}});
    }
    if (const auto [lightest, heaviest] = relief.dear; lightest != wall) {
        items.push_back({.symbol = Symbol::Weighted,
                         .text = titleOf(relief.dear),
                         .shades = {relief.shades[lightest], relief.shades[heaviest]}});
    }
    const std::size_t named = kinds.size() > mostKinds ? mostKinds - 1 : kinds.size();
    for (const Kind& kind : kinds.first(named)) {
        items.push_back(
            {.symbol = Symbol::Ground, .text = kindTitle(kind), .ground = {kind, kind}});
    }
    if (named < kinds.size()) {
        items.push_back({.symbol = Symbol::Ground,
                         .text = QObject::tr("%1 more terrains").arg(kinds.size() - named),
                         .ground = {kinds[named], kinds.back()}});
    }
    return items;
}

std::vector<LegendItem> overlayItems(const Field* field) {
    const LegendItem tooHigh{Symbol::Overestimate, QObject::tr("h is too high")};
    switch (field ? field->overlay : Overlay::None) {
    case Overlay::None:
        return {};
    case Overlay::Overestimate:
        return {tooHigh};
    case Overlay::Gap: {
        std::vector<LegendItem> items{{Symbol::Untinted, QObject::tr("h is exact")},
                                      {Symbol::Underestimate, QObject::tr("h is too low")}};
        items.insert(items.end(), field->lowest < 0 ? 1 : 0, tooHigh);
        return items;
    }
    case Overlay::Landmarks:
        if (field->landmarks.empty()) {
            return {{Symbol::Untinted, QObject::tr("h uses no landmarks")}};
        }
        return {
            {Symbol::Givers, QObject::tr("h from that colour's landmark, deeper if expanded"), 3},
            {Symbol::Untinted, QObject::tr("h from the distance")}};
    default:
        return {{Symbol::Contour, QObject::tr("Contours")}};
    }
}

// Empty unless cells of this size show values.
QStringList valueNames(const Scene& scene, double cell) {
    const Outline& outline = scene.run->outline();
    QStringList names;
    if (scene.showsValuesAt(cell) && !scene.other && !outline.values.empty()) {
        std::ranges::transform(outline.values, std::back_inserter(names), translated);
        names = names.mid(0, valuesInACell);
        names.move(qsizetype(outline.key), 0);
    }
    return names;
}

} // namespace

std::vector<LegendItem> legendFor(std::span<const Scene> scenes, double cell) {
    std::vector<LegendItem> items;
    const auto add = [&](bool wanted, const LegendItem& item) {
        if (wanted && std::ranges::count(items, item) == 0) {
            items.push_back(item);
        }
    };
    const Markers& markers = scenes.front().map->markers;
    add(true, {Symbol::Start, QObject::tr("Start")});
    add(!markers.ends.empty(), {Symbol::End, QObject::tr("End")});
    add(!markers.stations.empty(), {Symbol::Station, QObject::tr("Station")});
    add(true, {Symbol::Wall, QObject::tr("Wall")});
    Census own;
    Overview* kept = scenes.front().overview;
    const Relief& relief = (kept ? kept->census : own).reliefOf(scenes.front().grid());
    for (const LegendItem& item : groundItems(relief, scenes.front().grid().kinds())) {
        add(true, item);
    }
    for (const Scene& scene : scenes) {
        const Outline& outline = scene.run->outline();
        add(!outline.body.isSmall(), {Symbol::Margin, QObject::tr("Agent does not fit")});
        for (const auto& [role, text, series] : legendOf(*scene.run)) {
            add(!scene.other || role == Role::Path || role == Role::Leg,
                {role, translated(text), series});
        }
        const bool differs = scene.other && !outline.values.empty();
        add(scene.other != nullptr, {Symbol::SecondPath, QObject::tr("Second path")});
        add(differs, {Symbol::OnlyFirst, QObject::tr("Only the first")});
        add(differs, {Symbol::OnlySecond, QObject::tr("Only the second")});
        add(differs, {Symbol::Both, QObject::tr("Both")});
        const Audit* audit = shownAudit(scene);
        add(audit && !audit->admissible(), {Symbol::Inadmissible, QObject::tr("h overestimates")});
        add(audit && !audit->consistent(),
            {Symbol::Inconsistent, QObject::tr("Inconsistent move")});
        for (const LegendItem& item : overlayItems(scene.field)) {
            add(true, item);
        }
        add(scene.showTree && !scene.other && !outline.values.empty(),
            {Symbol::Tree, QObject::tr("Search tree")});
    }
    LegendItem values{Symbol::Numbers, QObject::tr("Values")};
    for (const Scene& scene : scenes) {
        if (const QStringList names = valueNames(scene, cell);
            !names.isEmpty() && !values.names.contains(names)) {
            values.names << names;
        }
    }
    add(!values.names.isEmpty(), values);
    return items;
}

} // namespace pathlight
