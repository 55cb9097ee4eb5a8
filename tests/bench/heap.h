// How much memory the process has allocated.
#pragma once

#include "core/base/files.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace botscope::bench {

/// Zero where the C library cannot tell.
inline double heapMebibytes() {
#ifdef __GLIBC__
    const auto info = mallinfo2();
    return static_cast<double>(info.uordblks + info.hblkhd) / mebibyte;
#else
    return 0;
#endif
}

} // namespace botscope::bench
