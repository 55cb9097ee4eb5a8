// The files that each subcommand reads and writes, and the guard that every subcommand passes before it starts.
#pragma once

#include "app/cli/commands.h"
#include "core/base/output_guard.h"

namespace botscope::cli {

/// Empty names stand for options that were not given.
struct CommandFiles {
    /// Files that name no others.
    std::vector<std::string> inputs;
    /// Maps and logs. The tilesets, templates and trees that they name are inputs too.
    std::vector<std::string> mapsAndLogs;
    /// Tree files. The files that they include are inputs too.
    std::vector<std::string> trees;
    std::vector<Output> outputs;
};

CommandFiles filesOf(const GenerateArguments& arguments);
CommandFiles filesOf(const ImportArguments& arguments);
CommandFiles filesOf(const TreeFormatArguments& arguments);
CommandFiles filesOf(const TreeModelArguments& arguments);
CommandFiles filesOf(const ReferenceArguments& arguments);
CommandFiles filesOf(const PathsArguments& arguments);
CommandFiles filesOf(const RunArguments& arguments);
CommandFiles filesOf(const BatchArguments& arguments);
CommandFiles filesOf(const TuneArguments& arguments);
CommandFiles filesOf(const AvertArguments& arguments);
CommandFiles filesOf(const BlameArguments& arguments);
CommandFiles filesOf(const MergeArguments& arguments);
CommandFiles filesOf(const SpectateArguments& arguments);
CommandFiles filesOf(const ListenArguments& arguments);
CommandFiles filesOf(const AttachArguments& arguments);
CommandFiles filesOf(const BranchArguments& arguments);
CommandFiles filesOf(const ExportArguments& arguments);

/// These write nothing. A new subcommand does not compile until it is either here or above.
template <class Arguments>
    requires std::same_as<Arguments, CheckArguments> || std::same_as<Arguments, RulesArguments> ||
             std::same_as<Arguments, FindingsArguments> || std::same_as<Arguments, FindArguments> ||
             std::same_as<Arguments, DiffArguments> || std::same_as<Arguments, WhyArguments> ||
             std::same_as<Arguments, TreeTraceArguments>
CommandFiles filesOf(const Arguments& /*arguments*/) {
    return {};
}

/// Fails if an output would destroy an input or another output, or cannot be written. Otherwise it readies the program
/// for outputs that are pipes.
Result<void> guardFiles(CommandFiles files, Console& console);

} // namespace botscope::cli
