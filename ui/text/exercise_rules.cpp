#include "ui/text/exercise_rules.h"

#include "core/search/catalog.h"

#include <QCoreApplication>

namespace pathlight {
namespace {

class ExerciseRules {
    Q_DECLARE_TR_FUNCTIONS(ExerciseRules)

public:
    explicit ExerciseRules(const Options& options)
        : options_(options), algorithm_(findAlgorithm(options.algorithm)) {}

    [[nodiscard]] QStringList all() const {
        QStringList rules{tr("A cell is (x,y): its column, then its row. Dark cells are walls."),
                          moves(), costs()};
        if (algorithm_.takes(setting::heuristic)) {
            rules << heuristic();
        }
        return rules << taking() << adding()
                     << tr("The start is the first cell expanded. Stop when the end is expanded, "
                           "not when it is added; add nothing from it.");
    }

private:
    [[nodiscard]] QString moves() const {
        const QString all =
            tr("Add neighbours in the order N (up), E, S, W, NE, SE, SW, NW.") + ' ';
        return QStringList{
            tr("Add neighbours in the order N (up), E, S, W. There are no diagonal steps."),
            all + tr("A diagonal step needs both cells beside it free of walls."),
            all + tr("A diagonal step may pass one wall, but not between two."),
            all + tr("A diagonal step may pass between two walls.")}
            .at(int(options_.moves));
    }

    [[nodiscard]] QString costs() const {
        if (algorithm_.countsSteps) {
            return tr(
                "A cell's depth is its parent's plus 1, and the start's is 0. A path's cost is its length.");
        }
        return (options_.moves == Moves::Straight
                    ? tr("A step costs the weight of the cell entered: its number, or else 1.")
                    : tr("A step costs its length (1, or √2 ≈ 1.414 on a diagonal) times the weight "
                         "of the cell entered: its number, or else 1.")) +
               ' ' + tr("g is the cost from the start.");
    }

    [[nodiscard]] QString heuristic() const {
        if (options_.heuristic == Heuristic::Zero) {
            return tr("h is 0 for every cell.");
        }
        const QString formula = options_.heuristic == Heuristic::Manhattan   ? "dx + dy"
                                : options_.heuristic == Heuristic::Euclidean ? "√(dx² + dy²)"
                                : options_.heuristic == Heuristic::Chebyshev
                                    ? "max(dx, dy)"
                                    : "max(dx, dy) + (√2 − 1) × min(dx, dy)";
        const double weight = options_.heuristicWeight;
        return tr("h = %1, where dx and dy are the columns and rows to the end.")
            .arg(weight == 1 ? formula : QString("%1 × (%2)").arg(weight).arg(formula));
    }

    [[nodiscard]] QString taking() const {
        if (algorithm_.order == Order::Queue) {
            return tr("The open list is a queue: expand the cell that was added first.");
        }
        if (algorithm_.order == Order::Stack) {
            return tr("The open list is a stack: expand the cell that was added last.");
        }
        const QString key = algorithm_.order == Order::LowestF   ? "f = g + h"
                            : algorithm_.order == Order::LowestG ? "g"
                                                                 : "h";
        const bool byH = options_.ties == Ties::LowestH && algorithm_.takes(setting::heuristic);
        return tr("Expand the open cell with the lowest %1.").arg(key) + ' ' +
               (byH ? tr("On a tie, take the lowest h, and then the one added last.")
                : options_.ties == Ties::Oldest ? tr("On a tie, take the one added first.")
                                                : tr("On a tie, take the one added last."));
    }

    [[nodiscard]] QString adding() const {
        if (algorithm_.order == Order::Queue) {
            return tr("Never add a cell that is in the queue or has been expanded.");
        }
        return (algorithm_.order == Order::Stack
                    ? tr("A neighbour that is on the stack moves to the top, and takes the new parent.")
                    : tr("An open cell that is reached at a strictly lower g takes the new g and "
                         "parent, and counts as newly added.")) +
               ' ' + tr("Never add an expanded cell again.");
    }

    const Options& options_;
    const Algorithm& algorithm_;
};

} // namespace

QStringList exerciseRules(const Options& options) {
    return ExerciseRules(options).all();
}

} // namespace pathlight
