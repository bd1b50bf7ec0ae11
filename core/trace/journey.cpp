#include "core/trace/journey.h"

namespace pathlight {

void Journey::apply(Event event, int sense) {
    const auto [type, number] = Marking::of(event);
    if (event.kind() == Event::Act) {
        moves_ += type == Move ? sense : 0;
        rounds_ += type == Plan || type == Trial ? sense : 0;
        earlierMoves_ += type == Trial ? sense * std::int64_t{number} : 0;
    } else if (type == Knowledge) {
        cells_[event.node()].isKnown ^= number;
    } else if (type == Touch) {
        cells_[event.node()].round ^= number;
    } else if (type >= Value) {
        const unsigned half = type - Value;
        values_[event.node()][half / 2] ^= std::uint64_t{number} << half % 2 * Marking::numberBits;
    }
}

std::array<Marking, 2> Journey::setting(Cell cell, unsigned index, Cost value) const {
    const std::uint64_t bits = values_[cell][index] ^ (value >= infiniteCost ? 0 : value + 1);
    return {{{Value + 2 * index, std::uint32_t(bits & Marking::highest)},
             {Value + 2 * index + 1, std::uint32_t(bits >> Marking::numberBits)}}};
}

} // namespace pathlight
