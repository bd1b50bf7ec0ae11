#pragma once

#include <cstdint>

namespace pathlight {

using TypeTag = std::uintptr_t;

// A number of its own for each type. `typeid` will not do: some compilers tell types apart by name,
// and so take two files' private types of one name for the same.
template <class Type>
TypeTag tagOf() {
    static char place = 0;
    return reinterpret_cast<TypeTag>(&place);
}

} // namespace pathlight
