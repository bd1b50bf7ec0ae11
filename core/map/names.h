// The public names of an enum's values, as the command line and saved files spell them.
#pragma once

#include "core/map/input_error.h"

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace pathlight {

inline std::string listOfNames(std::span<const std::string_view> names) {
    std::string text;
    for (const std::string_view name : names) {
        text.append(text.empty() ? "" : ", ").append(name);
    }
    return text;
}

inline std::size_t indexOfName(std::string_view what, std::span<const std::string_view> names,
                               std::string_view name) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i] == name) {
            return i;
        }
    }
    throw InputError("unknown " + std::string(what) + " \"" + std::string(name) +
                     "\"; choose from " + listOfNames(names));
}

template <class Enum, std::size_t Count>
struct Names {
    std::string_view what;
    std::array<std::string_view, Count> names; // in the enum's order

    [[nodiscard]] std::string of(Enum value) const {
        return std::string(names[static_cast<std::size_t>(value)]);
    }

    [[nodiscard]] std::string list() const { return listOfNames(names); }

    [[nodiscard]] Enum parse(std::string_view name) const {
        return static_cast<Enum>(indexOfName(what, names, name));
    }
};

} // namespace pathlight
