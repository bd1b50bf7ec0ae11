#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace pathlight {

// Seeded numbers that are the same on every machine, which the standard distributions and
// std::shuffle are not. The generator is SplitMix64.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }

    // From 0 to count - 1.
    int below(int count) { return int((next() >> 32) * std::uint64_t(count) >> 32); }
    int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }
    // At least 0 and less than 1.
    double fraction() { return double(next() >> 11) * 0x1p-53; }
    bool chance(double probability) { return fraction() < probability; }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (int i = int(items.size()) - 1; i > 0; --i) {
            std::swap(items[i], items[below(i + 1)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace pathlight
