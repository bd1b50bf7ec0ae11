// What the window says about a run, with the real numbers. All of it is plain text.
#pragma once

#include "ui/paint/scene.h"

#include <QObject>

namespace pathlight {

enum class Mood : std::uint8_t { Neutral, Good, Poor, Bad };

struct ResultLine {
    QString verdict; // a few words, which claim no more than is known
    QString figures;
    Mood mood = Mood::Neutral;
};

// The result, once playback has reached it; until then, how far the search has come.
ResultLine resultLine(const Replay& replay, bool withTime = true);

// What just happened, and why.
QString explanation(const Replay& replay);

// Which setting makes a path longer than the shortest.
QString whyNotShortest(const Options& settledOptions, bool weighted);

// A cell, what is on it, and its values at this step.
QString cellSummary(const Scene& scene, Point cell);

} // namespace pathlight
