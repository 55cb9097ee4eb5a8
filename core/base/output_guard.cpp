#include "core/base/output_guard.h"

#include "core/base/output_files.h"

#include <algorithm>

namespace botscope {

bool isSameFile(const Path& a, const Path& b) {
    if (a.empty() || b.empty()) {
        return false;
    }
    std::error_code ignored;
    return std::filesystem::equivalent(a, b, ignored) || destinationOf(a) == destinationOf(b);
}

Result<void> checkOutputs(const std::vector<Output>& outputs, const std::vector<Path>& inputs) {
    std::vector<Path> taken;
    for (const auto& [path, updates] : outputs) {
        if (isStream(path)) {
            continue; // It keeps nothing, so nothing in it can be lost.
        }
        const auto isThisOutput = [&](const Path& other) { return isSameFile(path, other); };
        const auto input = std::ranges::find_if(inputs, isThisOutput);
        if (std::error_code ignored; input != inputs.end() && std::filesystem::exists(path, ignored) &&
                                     std::ranges::none_of(updates, isThisOutput)) {
            return failIn(
                path,
                Message::tr("writing it would destroy %1, which is an input; choose another name").arg(toUtf8(*input)));
        }
        if (const auto twin = std::ranges::find_if(taken, isThisOutput); twin != taken.end()) {
            return failIn(path, Message::tr("writing it would destroy %1, which is another output; choose another name")
                                    .arg(toUtf8(*twin)));
        }
        RETURN_IF_FAILED(checkWritable(path));
        RETURN_IF_FAILED(checkNotGrowing(path));
        taken.push_back(path);
    }
    return {};
}

} // namespace botscope
