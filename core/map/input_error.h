#pragma once

#include <stdexcept>

namespace pathlight {

// Bad input. The message names the cause and is fit to show to a user, in UTF-8.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// The input is sound, but this algorithm cannot answer it. The message says what to use.
class Refusal : public InputError {
public:
    using InputError::InputError;
};

} // namespace pathlight
