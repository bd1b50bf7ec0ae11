// Options of the commands that judge a student's search.
#pragma once

#include "app/search_options.h"
#include "core/study/check.h"

namespace pathlight {

inline QCommandLineOption diagonalCostOption() {
    return {"diagonal-cost", "What a diagonal step costs: 1.4 for costs of 10 and 14.", "COST"};
}

// The search options, as they bear on a student's search.
inline QList<QCommandLineOption> judgedOptions(const QList<QCommandLineOption>& all,
                                               const QStringList& useless) {
    QList<QCommandLineOption> options =
        narrowed(all, canCheck, useless + QStringList(setting::bidirectional.name));
    reword(options, setting::ties.name,
           QString("Demand one rule for equal keys: %1. Without it, any order of ties passes.")
               .arg(setting::ties.choiceList().c_str()));
    reword(options, setting::timeLimit.name, "How long a program may run on a map (default 10).");
    return options;
}

inline std::optional<double> diagonalCostFrom(const Arguments& arguments) {
    const std::optional<double> cost = arguments.number("diagonal-cost");
    if (cost && (*cost < 1 || *cost > 2)) {
        throw InputError("--diagonal-cost must be from 1 to 2, with a straight step at 1; "
                         "for costs of 10 and 14 it is 1.4");
    }
    return cost;
}

// What a program is meant to do, on no map yet.
inline Submission taskFrom(const Arguments& arguments, Options options) {
    Submission task;
    task.options = std::move(options);
    task.exactTies = arguments.has("ties");
    task.diagonalCost = diagonalCostFrom(arguments);
    return task;
}

} // namespace pathlight
