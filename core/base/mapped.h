// std::expected::transform, which the library of GCC 12 lacks.
#pragma once

#include "core/base/diagnostic.h"

namespace botscope {

template <class T, class Change>
Result<std::invoke_result_t<Change, const T&>> mapped(const Result<T>& result, const Change& change) {
    RETURN_IF_FAILED(result);
    return change(*result);
}

/// Drops the value of a result, and keeps its errors.
template <class T>
Result<void> outcomeOf(const Result<T>& result) {
    RETURN_IF_FAILED(result);
    return {};
}

} // namespace botscope
