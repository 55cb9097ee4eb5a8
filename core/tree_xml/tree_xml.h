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

/// What the user says of a file from outside it. It comes before what the file says.
struct TreeChoices {
    /// The ID of the tree to run. Empty leaves that to the file.
    std::string main;
    Declarations declarations;
};

/// `origin` names the text in diagnostics. It can include no file.
Result<std::shared_ptr<const TreeSource>> parseTreeXml(std::string text, const std::string& origin,
                                                       Diagnostics& warnings);

/// For a tree that a recording or a batch has stored. `main` is what `storedMainOf` gave.
Result<std::shared_ptr<const TreeSource>> parseStoredTree(std::string text, const std::string& origin,
                                                          std::span<const IncludedFile> included,
                                                          const std::string& main);
/// Empty for the first tree. The files of the first release have none, and ran the first unless the text named another.
std::string storedMainOf(const TreeSource& source);

/// It also takes a project of Groot2. Any other file is named for what it seems to be.
Result<std::shared_ptr<const TreeSource>> loadTreeXml(const Path& path, Diagnostics& warnings,
                                                      const TreeChoices& choices = {});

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
