#include "app/cli/command_files.h"

#include "app/cli/standard_streams.h"
#include "core/base/numbered_frames.h"
#include "core/base/output_files.h"
#include "core/experiment/resuming.h"
#include "core/file_type/file_type.h"
#include "core/logs/log_import.h"
#include "core/tree_xml/tree_xml.h"
#include "core/tuning/run_book.h"

namespace botscope::cli {
namespace {

Output outputAt(const std::string& name) {
    return {pathFromUtf8(name)};
}

std::vector<Output> outputsOf(const ResultArguments& arguments) {
    return {outputAt(arguments.output), outputAt(arguments.table), outputAt(arguments.plot), outputAt(arguments.heat),
            outputAt(arguments.report)};
}

void addFilesOf(const TreeSource& tree, std::vector<Path>& files) {
    files.push_back(pathFromUtf8(tree.origin));
    for (const IncludedFile& included : tree.included) {
        files.push_back(pathFromUtf8(included.path));
    }
}

/// What cannot be read names nothing, and the command itself will tell why.
void addFilesNamedBy(const Path& mapOrLog, std::vector<Path>& files) {
    if (isLogFile(mapOrLog)) {
        LogImport log(mapOrLog, [] { return Recording::create(nullDevice); });
        std::ignore = log.run();
        for (const auto& [first, scene] : log.recording() ? log.recording()->segments() : Recording().segments()) {
            for (const Squad& squad : scene->squads) {
                if (squad.tree) {
                    addFilesOf(*squad.tree->source, files);
                }
            }
            if (!scene->backdrop.file.empty()) {
                files.push_back(pathFromUtf8(scene->backdrop.file));
            }
        }
    } else {
        std::ranges::move(filesNamedByMap(mapOrLog), std::back_inserter(files));
    }
}

std::vector<Path> inputsOf(const CommandFiles& files) {
    std::vector<Path> inputs;
    for (const auto* names : {&files.inputs, &files.mapsAndLogs, &files.trees}) {
        std::ranges::transform(*names, std::back_inserter(inputs), pathFromUtf8);
    }
    // To learn what a file names takes reading it. That is worth it only if an output could be such a file, and a
    // pipe cannot be read twice.
    const auto couldBeNamed = [](const Output& output) {
        return !peek(output.path, 1).empty() && recogniseFile(output.path).kind != FileKind::Recording;
    };
    if (std::ranges::none_of(files.outputs, couldBeNamed)) {
        return inputs;
    }
    for (const std::string& name : files.mapsAndLogs) {
        if (const Path path = pathFromUtf8(name); !isStream(path) && name != standardInputName) {
            addFilesNamedBy(path, inputs);
        }
    }
    for (const std::string& name : files.trees) {
        const Path path = pathFromUtf8(name);
        if (const auto text = isStream(path) ? std::string() : readText(path, largestTreeFile)) {
            addFilesOf(*readTrees(*text, name).source, inputs);
        }
    }
    return inputs;
}

} // namespace

CommandFiles filesOf(const GenerateArguments& arguments) {
    return {.outputs = {outputAt(arguments.output)}};
}

CommandFiles filesOf(const ImportArguments& arguments) {
    Output output = outputAt(arguments.output);
    // One of our own maps is written again with all that it holds.
    if (const Path input = pathFromUtf8(arguments.file);
        !isImported(input) && !isLogFile(input) && !isImported(output.path)) {
        output.updates = {input};
    }
    return {.mapsAndLogs = {arguments.file}, .outputs = {output}};
}

CommandFiles filesOf(const TreeFormatArguments& arguments) {
    return {.trees = {arguments.file}, .outputs = {{pathFromUtf8(arguments.output), {pathFromUtf8(arguments.file)}}}};
}

CommandFiles filesOf(const TreeModelArguments& arguments) {
    return {.inputs = arguments.plugins, .outputs = {outputAt(arguments.output)}};
}

CommandFiles filesOf(const ReferenceArguments& arguments) {
    return {.outputs = {outputAt(arguments.output)}};
}

CommandFiles filesOf(const PathsArguments& arguments) {
    return {.inputs = {arguments.scenario}, .mapsAndLogs = {arguments.map}, .outputs = {outputAt(arguments.trace)}};
}

CommandFiles filesOf(const RunArguments& arguments) {
    return {.inputs = arguments.plugins,
            .mapsAndLogs = {arguments.map},
            .trees = {arguments.tree, arguments.red, arguments.blue},
            .outputs = {outputAt(arguments.record)}};
}

CommandFiles filesOf(const BatchArguments& arguments) {
    CommandFiles files = filesOf(static_cast<const RunArguments&>(arguments));
    files.trees.push_back(arguments.exec.empty() ? arguments.versus : "");
    files.outputs = outputsOf(arguments);
    if (const Path output = pathFromUtf8(arguments.output); progressFileOf(output) != output) {
        files.outputs.push_back({progressFileOf(output)});
    }
    return files;
}

CommandFiles filesOf(const TuneArguments& arguments) {
    CommandFiles files = filesOf(static_cast<const RunArguments&>(arguments));
    // The tuned tree has all that its original has, so it may take that one's place.
    const Path output = pathFromUtf8(arguments.output);
    files.outputs = {{output, {pathFromUtf8(arguments.tree), pathFromUtf8(arguments.red)}}, outputAt(arguments.plot)};
    if (!isWrittenDirectly(output)) {
        files.outputs.push_back({runBookFileOf(output)});
    }
    return files;
}

CommandFiles filesOf(const AvertArguments& arguments) {
    CommandFiles files{.inputs = arguments.plugins, .outputs = {outputAt(arguments.record)}};
    files.inputs.push_back(arguments.recording);
    return files;
}

CommandFiles filesOf(const BlameArguments& arguments) {
    CommandFiles files{.inputs = arguments.plugins, .outputs = {outputAt(arguments.plot)}};
    files.inputs.push_back(arguments.results);
    return files;
}

CommandFiles filesOf(const MergeArguments& arguments) {
    CommandFiles files{.inputs = arguments.files, .outputs = outputsOf(arguments)};
    // The whole batch holds all that any of its shards does. A table does not.
    if (Output& whole = files.outputs.front(); extensionOf(whole.path) != ".csv") {
        std::ranges::transform(arguments.files, std::back_inserter(whole.updates), pathFromUtf8);
    }
    return files;
}

CommandFiles filesOf(const SpectateArguments& arguments) {
    return {.outputs = {outputAt(arguments.record)}};
}

CommandFiles filesOf(const ListenArguments& arguments) {
    return {.outputs = {outputAt(arguments.record)}};
}

CommandFiles filesOf(const AttachArguments& arguments) {
    return {.outputs = {outputAt(arguments.record)}};
}

CommandFiles filesOf(const BranchArguments& arguments) {
    CommandFiles files{.inputs = arguments.plugins,
                       .trees = {arguments.tree, arguments.red, arguments.blue},
                       .outputs = {outputAt(arguments.record)}};
    files.inputs.push_back(arguments.recording);
    return files;
}

CommandFiles filesOf(const ExportArguments& arguments) {
    CommandFiles files{.inputs = {arguments.recording, arguments.compare}, .outputs = {outputAt(arguments.output)}};
    if (arguments.writesNumberedFrames()) {
        const Path pattern = pathFromUtf8(arguments.output);
        files.outputs = {{numberedFrame(pattern, 0)}};
        // Of the further frames, only one that has the name of an input could destroy it.
        for (const std::string& input : files.inputs) {
            if (const auto number = frameNumberOf(pathFromUtf8(input)); number > 0) {
                files.outputs.push_back({numberedFrame(pattern, *number)});
            }
        }
    }
    return files;
}

Result<void> guardFiles(CommandFiles files, Console& console) {
    std::erase_if(files.outputs, [](const Output& output) { return output.path.empty(); });
    for (auto* names : {&files.inputs, &files.mapsAndLogs, &files.trees}) {
        std::erase(*names, "");
    }
    RETURN_IF_FAILED(checkOutputs(files.outputs, inputsOf(files)));
    for (const Output& output : files.outputs) {
        if (isStream(output.path)) {
            surviveBrokenPipe();
        }
        console.outputIsTaken = console.outputIsTaken || isStandardOutput(output.path);
    }
    return {};
}

} // namespace botscope::cli
