// Reads tree files in BehaviorTree.CPP's XML, with the files that they include.
#pragma once

#include "core/base/files.h"
#include "core/behavior/tree_source.h"

#include <span>

namespace botscope {

struct MarkupElement;

/// The limit on one file, and on all included files together.
constexpr std::size_t largestTreeFile = 16 * mebibyte;
constexpr std::size_t mostIncludedFiles = 1000;
constexpr std::size_t deepestInclude = 32;

/// `origin` names the text in diagnostics. Includes are looked for in `included`, never on the disk.
Result<std::shared_ptr<const TreeSource>> parseTreeXml(std::string text, const std::string& origin,
                                                       Diagnostics& warnings,
                                                       std::span<const IncludedFile> included = {});

Result<std::shared_ptr<const TreeSource>> loadTreeXml(const Path& path, Diagnostics& warnings);

/// As much of a file as could be read, which is what an editor needs of one that is half-made.
struct TreeReading {
    std::shared_ptr<const TreeSource> source;
    /// With an error among them, the source must not be compiled.
    Diagnostics problems;
};

/// Includes are read from the folder of `origin`. `root` is the text's markup, if that is at hand.
TreeReading readTrees(std::string text, const std::string& origin, const MarkupElement* root = nullptr);

/// Gives the source of a reading that has no errors, and moves its warnings to `warnings`.
Result<std::shared_ptr<const TreeSource>> completed(TreeReading reading, Diagnostics& warnings);

/// The outermost element of a text, if that is <root>.
Result<MarkupElement> parseTreeMarkup(std::string_view text);

} // namespace botscope
