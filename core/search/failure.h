#pragma once

#include <exception>
#include <string>

namespace pathlight {

// Why something failed, whatever was thrown, as a clause that is fit to show to a user.
std::string failureText(const std::exception_ptr& failure);

} // namespace pathlight
