#include "core/query/audit.h"

#include "core/query/words.h"

namespace pathlight {
namespace {

// Enough for the excess to show, however small it is.
int decimalsFor(const Audit::Fault& fault) {
    return fault.h - fault.nextH - fault.cost < 0.02 ? 6 : 2;
}

} // namespace

std::string Audit::admissibleSentence() const {
    if (admissible()) {
        return "Admissible: h is never above the true cost.";
    }
    const Fault& worst = overestimates.worst;
    const auto amount = [&](double number) { return words::amount(number, decimalsFor(worst)); };
    return words::fill("Not admissible in %1: at %2 h%3 is %4, and the true cost is %5.",
                       {words::some(overestimates.count, "cell"), words::cell(worst.cell),
                        worst.backward ? " back to the start" : "", amount(worst.h),
                        amount(worst.cost)});
}

std::string Audit::consistentSentence() const {
    if (consistent()) {
        return "Consistent: no move lowers h by more than it costs.";
    }
    const Fault& worst = inconsistencies.worst;
    const auto amount = [&](double number) { return words::amount(number, decimalsFor(worst)); };
    return words::fill("Not consistent on %1: from %2 to %3 costs %4, and h%5 falls from %6 to %7.",
                       {words::some(inconsistencies.count, "move"), words::cell(worst.cell),
                        words::cell(worst.next), amount(worst.cost),
                        worst.backward ? " back to the start" : "", amount(worst.h),
                        amount(worst.nextH)});
}

} // namespace pathlight
