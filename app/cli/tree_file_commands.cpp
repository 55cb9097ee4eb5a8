// tree format and tree model, which write a tree file, and reference.

#include "app/cli/commands.h"
#include "core/base/output_files.h"
#include "core/json/json.h"
#include "core/plugins/plugin_loader.h"
#include "core/run/catalog.h"
#include "core/run/reference.h"
#include "core/tree_edit/tree_text.h"
#include "core/tree_xml/tree_models.h"
#include "core/tree_xml/tree_xml.h"

#include <fmt/core.h>

namespace botscope::cli {

Result<void> execute(const TreeFormatArguments& arguments, Console& console) {
    const auto file = TreeFile::load(pathFromUtf8(arguments.file));
    RETURN_IF_FAILED(file);
    const auto source = completed(readTrees(file->text.text(), arguments.file, &file->text.root()), console.warnings);
    RETURN_IF_FAILED(source);
    RETURN_IF_FAILED(saveTreeText(pathFromUtf8(arguments.output), file->text.text(), file->encoding));
    console.result(
        {{"file", arguments.output}, {"nodes", (*source)->nodeCount}, {"format", (*source)->format}},
        fmt::format("Wrote {}: format {}; nodes: {}\n", arguments.output, (*source)->format, (*source)->nodeCount));
    return {};
}

Result<void> execute(const TreeModelArguments& arguments, Console& console) {
    const auto plugins = loadPlugins(arguments.plugins);
    RETURN_IF_FAILED(plugins);
    const GameType& game = **findGame(arguments.game);
    const Vocabulary vocabulary = *vocabularyOf(game, game.defaultRules(), *plugins);
    RETURN_IF_FAILED(writeAtomically(pathFromUtf8(arguments.output), formatModelFile(vocabulary)));
    console.result({{"file", arguments.output}, {"leaves", vocabulary.leaves.size()}},
                   fmt::format("Wrote {}; leaves: {}\n", arguments.output, vocabulary.leaves.size()));
    return {};
}

Result<void> execute(const ReferenceArguments& arguments, Console& console) {
    const std::string text = formatReference();
    if (arguments.output.empty()) {
        console.result({{"text", text}}, text);
        return {};
    }
    RETURN_IF_FAILED(writeAtomically(pathFromUtf8(arguments.output), text));
    console.result({{"file", arguments.output}}, fmt::format("Wrote {}\n", arguments.output));
    return {};
}

} // namespace botscope::cli
