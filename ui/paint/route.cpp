// What a route search draws: straight lines between stops while it thinks, then the route itself.
#include "ui/paint/layers.h"
#include "ui/paint/symbols.h"
#include "ui/text/figures.h"

namespace pathlight {
namespace {

void paintLegs(const Easel& easel, const Result& result) {
    // Each leg has its own colour and its own lane, so legs that share cells can be told apart.
    const double width = easel.lineWidth() * 0.7;
    std::size_t begin = 0;
    for (std::size_t leg = 0; leg < result.legEnds.size(); ++leg) {
        const double lane = (double(leg % 3) - 1) * width;
        strokePath(easel, std::span(result.path).subspan(begin, result.legEnds[leg] + 1 - begin),
                   easel.theme.series[leg % 4], width, Qt::SolidLine, QPointF(lane, lane * 0.6));
        begin = result.legEnds[leg];
    }
}

void paintThought(const Easel& easel, const Note& note) {
    const Theme& theme = easel.theme;
    const double width = easel.lineWidth();
    const auto join = [&](Point from, Point to, const QColor& colour, double share,
                          Qt::PenStyle style) {
        if (from != to) {
            strokePath(easel, std::array{from, to}, colour, std::max(width * share, 1.5), style);
        }
    };
    for (std::size_t i = 1; note.best && i < note.best->stops.size(); ++i) {
        join(note.best->stops[i - 1], note.best->stops[i], theme.sides[0].path, 0.7, Qt::SolidLine);
    }
    // A flood's legs to hundreds of stops would hide the map.
    if (note.cue != Cue::Best && note.cue != Cue::Insert &&
        (note.cue != Cue::Flood || note.total <= 40)) {
        const bool rejected = note.cue == Cue::Cut || note.cue == Cue::Skip;
        for (const auto& [from, to] : note.links) {
            join(from, to, rejected ? theme.end : theme.sides[0].frontier, 0.4, Qt::DashLine);
        }
    }
    for (const Score& score : note.scores) {
        drawTag(easel.painter,
                easel.view.centreOf(score.station) - QPointF(0, easel.view.markerSize() * 0.6 + 11),
                "f " + amountText(score.f),
                score.station == note.cell ? theme.accent : theme.window);
    }
}

} // namespace

void paintRoute(const Easel& easel) {
    const Scene& scene = easel.scene;
    if (scene.result()) {
        paintLegs(easel, *scene.result());
    } else if (scene.search()) {
        paintThought(easel, *scene.search()->note());
    }
    if (scene.other && scene.other->result()) {
        strokePath(easel, scene.other->result()->path, easel.theme.text, easel.lineWidth() * 0.5,
                   Qt::DashLine);
    }
}

} // namespace pathlight
