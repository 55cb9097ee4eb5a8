#include "core/run/tree_check.h"

#include "core/behavior/compiler.h"
#include "core/portability/differences.h"
#include "core/run/catalog.h"
#include "core/tree_edit/tree_edits.h"
#include "core/tree_xml/tree_spelling.h"

#include <set>

namespace botscope {
namespace {

TreeProblem located(const TreeDraft& draft, const Diagnostic& diagnostic) {
    const Place& place = diagnostic.place;
    const bool own = diagnostic.file == draft.reading.source->origin;
    if (place.line == 0 || (!own && !draft.included.contains(diagnostic.file))) {
        return {diagnostic};
    }
    return {diagnostic, {own ? "" : diagnostic.file, draft.textOf(diagnostic.file).pathAt(place.line, place.column)}};
}

/// The main tree, and those that no tree calls.
std::vector<std::size_t> topTrees(const TreeSource& source) {
    std::vector<std::size_t> tops = source.uncalledTrees();
    if (!source.trees.empty()) {
        std::erase(tops, source.main);
        tops.insert(tops.begin(), source.main);
    }
    return tops;
}

/// What is wrong with a tree whatever its leaves and keys are.
Diagnostics faultsOf(const Tree& tree) {
    Diagnostics faults = tree.obstacles;
    std::erase_if(faults, [](const Diagnostic& obstacle) { return obstacle.severity != Severity::Error; });
    const std::size_t errors = faults.size();
    for (const NodeLabel& label : tree.labels) {
        if (!label.fault.empty() &&
            std::ranges::count(std::span(faults).first(errors), label.fault, &Diagnostic::cause) == 0) {
            faults.push_back(
                {Severity::Warning, label.fault, atLine(label.line).inAttribute(label.faultyAttribute), label.file});
        }
    }
    return inFile(std::move(faults), tree.source->origin);
}

void checkAgainstCatalog(const SourceNode& node, const NodeCatalog& catalog, int format, Diagnostics& problems) {
    const Place place = atLine(node.line, node.column);
    const bool callsTree = !node.subtree.empty();
    const NodeEntry* entry = catalog.find(callsTree ? node.subtree : node.type, callsTree);
    if (entry != nullptr && callsTree && entry->origin != NodeEntry::Origin::Subtree) {
        problems.push_back(
            warning(Message::tr("the subtree \"%1\" is not defined in this file").arg(node.subtree), place));
    }
    if (entry == nullptr || callsTree || entry->origin == NodeEntry::Origin::Use) {
        return;
    }
    const auto written = [&](const std::string& port) {
        return format == 3 ? portNameInFormat3(node.type, port) : port;
    };
    std::vector<std::string> names;
    names.reserve(entry->ports.size());
    for (const PortEntry& port : entry->ports) {
        names.push_back(port.name);
    }
    for (const Attribute& attribute : node.attributes) {
        if (!attribute.name.starts_with('_') && entry->port(written(attribute.name)) == nullptr) {
            Message cause = Message::tr("%1 has no port \"%2\"").arg(node.type).arg(attribute.name);
            problems.push_back(
                warning(withSuggestion(std::move(cause), attribute.name, names), place.inAttribute(attribute.name)));
        }
    }
}

/// A subtree's faults are found again with each tree that calls it.
Diagnostics withoutRepeats(Diagnostics problems) {
    std::set<std::string> told;
    std::erase_if(problems, [&](const Diagnostic& one) { return !told.insert(one.message().text()).second; });
    return problems;
}

} // namespace

Diagnostics compilerProblems(const TreeSource& original, const GameType* game, const PluginLeaves& plugins) {
    constexpr std::size_t mostTops = 100;
    const auto source = std::make_shared<TreeSource>(original);
    for (SourceTree& tree : source->trees) {
        if (tree.root.type.empty()) {
            tree.root = {"AlwaysSuccess"}; // The reader has told of it, and the rest can still be checked.
        }
    }
    const auto vocabulary =
        game != nullptr ? vocabularyOf(*game, game->defaultRules(), plugins) : std::make_shared<const Vocabulary>();
    std::vector<std::size_t> tops = topTrees(original);
    tops.resize(std::min(tops.size(), mostTops));
    Diagnostics problems;
    for (const std::size_t top : tops) {
        source->main = top;
        const auto tree = compileTree(source, vocabulary);
        if (!tree) {
            append(problems, tree.error());
        } else {
            append(problems, game != nullptr ? (*tree)->obstacles : faultsOf(**tree));
            append(problems, findRunningDifferences(**tree));
        }
    }
    append(problems, findSpellingDifferences(original));
    return withoutRepeats(std::move(problems));
}

std::shared_ptr<const TreeDraft> TreeDraft::of(TreeText text, const std::string& origin) {
    auto draft = std::make_shared<TreeDraft>(TreeDraft{std::move(text)});
    draft->reading = readTrees(draft->text.text(), origin, &draft->text.root());
    for (const IncludedFile& file : draft->reading.source->included) {
        if (auto parsed = TreeText::parse(file.text)) {
            draft->included.emplace(file.path, std::move(*parsed));
        }
    }
    return draft;
}

const TreeText& TreeDraft::textOf(const std::string& file) const {
    const auto found = included.find(file);
    return found == included.end() ? text : found->second;
}

TreePlace TreeDraft::placeOfTree(std::string_view id) const {
    const auto& trees = reading.source->trees;
    const auto found = std::ranges::find(trees, id, &SourceTree::id);
    return found == trees.end() ? TreePlace() : TreePlace{found->file, findTree(textOf(found->file), id)};
}

const GameType* likelyGame(const TreeSource& source, const GameType* preferred) {
    std::set<std::string> types;
    for (const SourceTree& tree : source.trees) {
        forEachNode(tree.root, [&](const SourceNode& node) { types.insert(node.type); });
    }
    for (const NodeModel& model : source.trees.empty() ? std::span(source.models) : std::span<const NodeModel>()) {
        types.insert(model.id);
    }
    for (const SourceTree& tree : source.trees) {
        types.erase(tree.id);
    }
    std::erase_if(types, [](const std::string& type) { return type.empty() || findBuiltIn(type) != nullptr; });
    const auto knownTo = [&](const GameType* game) {
        return std::ranges::count_if(game->vocabulary().leaves,
                                     [&](const LeafType& leaf) { return types.contains(leaf.name); });
    };
    const GameType* best = preferred;
    for (const GameType* game : games()) {
        if (knownTo(game) > knownTo(best)) {
            best = game;
        }
    }
    const bool callsElsewhere = types.empty() && !source.models.empty();
    return 2 * knownTo(best) >= std::ssize(types) && !callsElsewhere ? best : nullptr;
}

std::vector<TreeProblem> findProblems(const TreeDraft& draft, const GameType* game, const NodeCatalog& catalog,
                                      const PluginLeaves& plugins) {
    const TreeSource& source = *draft.reading.source;
    Diagnostics all = draft.reading.problems;
    append(all, compilerProblems(source, game, plugins));
    for (const SourceTree& tree : game == nullptr ? std::span(source.trees) : std::span<const SourceTree>()) {
        Diagnostics own;
        forEachNode(tree.root, [&](const SourceNode& node) { checkAgainstCatalog(node, catalog, source.format, own); });
        append(all, inFile(std::move(own), tree.file.empty() ? source.origin : tree.file));
    }
    std::ranges::stable_partition(all, [](const Diagnostic& one) { return one.severity == Severity::Error; });
    std::vector<TreeProblem> problems;
    for (const Diagnostic& diagnostic : withoutRepeats(std::move(all))) {
        problems.push_back(located(draft, diagnostic));
    }
    return problems;
}

} // namespace botscope
