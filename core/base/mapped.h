// std::expected::transform, which the library of GCC 12 lacks.
#pragma once

#include "core/base/diagnostic.h"

namespace botscope {

template <class T, class Change>
Result<std::invoke_result_t<Change, const T&>> mapped(const Result<T>& result, const Change& change) {
    if (!result) {
        return fail(result);
    }
    return change(*result);
}

/// Only whether it failed.
template <class T>
Result<void> outcomeOf(const Result<T>& result) {
    return result ? Result<void>() : fail(result);
}

} // namespace botscope
