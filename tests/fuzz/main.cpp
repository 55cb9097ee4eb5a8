// libFuzzer's entry. BOTSCOPE_FUZZ names the target, and its samples are added to the folder of the first argument.

#include "core/base/files.h"
#include "core/base/output_files.h"
#include "tests/fuzz/targets.h"

#include <algorithm>
#include <iostream>

namespace {

using namespace botscope;

const fuzz::Target& chosen() {
    static const fuzz::Target& target = []() -> const fuzz::Target& {
        const char* name = std::getenv("BOTSCOPE_FUZZ");
        const auto found = std::ranges::find(fuzz::targets(), name != nullptr ? name : "", &fuzz::Target::name);
        if (found == fuzz::targets().end()) {
            std::cerr << "The targets are:";
            std::ranges::for_each(fuzz::targets(), [](const fuzz::Target& one) { std::cerr << ' ' << one.name; });
            std::cerr << '\n';
            std::_Exit(2);
        }
        return *found;
    }();
    return target;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    int number = 0;
    for (const Bytes& sample : chosen().samples()) {
        if (*argc > 1 && std::filesystem::is_directory((*argv)[1])) {
            std::ignore = writeAtomically(Path((*argv)[1]) / ("sample-" + std::to_string(++number)), sample);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosen().run({data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
