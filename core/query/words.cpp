#include "core/query/words.h"

#include <array>
#include <charconv>
#include <cmath>

namespace pathlight::words {

std::string amount(double number, int decimals) {
    if (number == INFINITY) {
        return "∞";
    }
    const double scale = std::pow(10, decimals);
    std::array<char, 400> digits{}; // the largest double has 309
    // Adding 0 turns -0 into 0.
    const double rounded =
        std::abs(number) < 1e15 ? std::round(number * scale) / scale + 0 : number;
    std::string text(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(),
                                                  rounded, std::chars_format::fixed, decimals)
                                        .ptr);
    while (text.find('.') != std::string::npos && (text.back() == '0' || text.back() == '.')) {
        text.pop_back();
    }
    return text;
}

std::string count(std::int64_t number) {
    std::string text = std::to_string(number);
    for (auto place = std::ssize(text) - 3; place > (number < 0 ? 1 : 0); place -= 3) {
        text.insert(text.begin() + place, ',');
    }
    return text;
}

std::string some(std::int64_t number, std::string_view noun) {
    return fill(number > 1 ? "%1 %2s" : "%1 %2", {number == 0 ? "no" : count(number), noun});
}

std::string cell(Point point) {
    return fill("(%1)", {toString(point)});
}

std::string place(Spot spot) {
    // A path can have millions, and `amount` is slow.
    const auto halves = [](float at) {
        return std::to_string(int(at)) + (at > float(int(at)) ? ".5" : "");
    };
    return halves(spot.x) + ',' + halves(spot.y);
}

std::string percent(double share) {
    return share < 1e-4 ? "under 0.01%" : amount(100 * share, share < 0.01 ? 2 : 1) + '%';
}

std::string duration(double seconds) {
    return seconds < 1e-3 ? amount(seconds * 1e6, seconds < 1e-5 ? 1 : 0) + " µs"
           : seconds < 1  ? amount(seconds * 1e3, seconds < 0.1 ? 1 : 0) + " ms"
                          : amount(seconds) + " s";
}

std::string memory(std::size_t bytes) {
    const double kilobytes = double(bytes) / 1e3;
    return kilobytes < 999.5 ? amount(kilobytes, kilobytes < 10 ? 1 : 0) + " kB"
                             : amount(kilobytes / 1e3, kilobytes < 1e5 ? 1 : 0) + " MB";
}

std::vector<std::string> addingUp(double first, double second) {
    constexpr int mostDecimals = 9;
    int decimals = 2;
    for (double scale = 100; decimals < mostDecimals; scale *= 10, ++decimals) {
        if (std::round(first * scale) + std::round(second * scale) ==
            std::round((first + second) * scale)) {
            break;
        }
    }
    return {amount(first, decimals), amount(second, decimals), amount(first + second, decimals)};
}

std::string fill(std::string_view text, std::initializer_list<std::string_view> parts) {
    std::string filled;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool isPlace =
            text[i] == '%' && i + 1 < text.size() && std::size_t(text[i + 1] - '1') < parts.size();
        filled += isPlace ? parts.begin()[text[++i] - '1'] : text.substr(i, 1);
    }
    return filled;
}

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
    std::string text;
    for (const std::string& part : parts) {
        text.append(text.empty() || part.empty() ? "" : between).append(part);
    }
    return text;
}

} // namespace pathlight::words
