#include "core/search/failure.h"

#include "core/map/input_error.h"

#include <system_error>

namespace pathlight {

std::string failureText(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const InputError& error) {
        return error.what();
    } catch (const std::bad_alloc&) {
        return "there is not enough memory";
    } catch (const std::system_error& error) {
        return error.code() == std::errc::resource_unavailable_try_again
                   ? "no thread can be started, for lack of memory or by a limit on processes"
                   : error.what();
    } catch (const std::exception& error) {
        return std::string("a fault in Pathlight: ") + error.what();
    } catch (...) {
        return "a fault in Pathlight";
    }
}

} // namespace pathlight
